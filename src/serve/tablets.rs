//! "Let tablets join": the host's switch for other devices.

use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use touchmove_app::people::{TabletAddress, Tablets, TabletsChange};
use touchmove_app::request::{Body, Failure, Host, Sent};
use touchmove_app::words::{self, Message};

use super::{Reach, networks::Network};

pub fn routes(reach: Reach) -> Router {
    let show = async |State(reach): State<Reach>, _: Host| view(&reach);
    Router::new().route("/api/tablets", get(show).put(change)).with_state(reach)
}

async fn change(State(reach): State<Reach>, _: Host, Body(wish): Body<TabletsChange>) -> Sent<Tablets> {
    check_no_proxy(&reach)?;
    if let Some(origin) = wish.chosen {
        let network = reach.lan.networks().into_iter().find(|network| reach.origin_in(network) == origin);
        reach.lan.choose(network.ok_or(Failure::conflict(Message::new("tablets-no-such-address")))?.address);
    }
    match wish.may_join {
        Some(true) => reach.lan.open().map_err(|error| {
            Failure::conflict(Message::new("port-failed").with("port", reach.port).because(words::cause(&error)))
        })?,
        Some(false) => reach.lan.close(),
        None => {}
    }
    view(&reach)
}

fn view(reach: &Reach) -> Sent<Tablets> {
    check_no_proxy(reach)?;
    let describe = |network: Network| TabletAddress { origin: reach.origin_in(&network), network: network.name };
    Ok(Json(Tablets {
        may_join: reach.lan.is_open(),
        addresses: reach.lan.networks().into_iter().map(describe).collect(),
        chosen: reach.addresses().into_iter().next(),
    }))
}

/// A proxy lets everybody in whatever the switch says, and may itself come by the network.
fn check_no_proxy(reach: &Reach) -> Result<(), Failure> {
    reach.public_url.as_ref().map_or(Ok(()), |_| Err(Failure::conflict(Message::new("tablets-behind-proxy"))))
}
