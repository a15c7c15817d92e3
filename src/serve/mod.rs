//! The way in over HTTP: sockets, guards, limits and the page's files around the application's routes.

mod connections;
mod cookies;
mod guard;
mod host_link;
pub mod instance;
mod lan;
mod limits;
mod networks;
mod page;
pub mod port;
mod reach;
mod room_code;
mod socket;
mod tablets;

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use axum::{Router, middleware};
use touchmove_app::access::Access;
use touchmove_app::request::Failure;
use touchmove_app::words::Message;

use self::{limits::Limits, room_code::Guesses};

pub use self::cookies::DEVICE_COOKIE;
pub use self::host_link::HOST_PATH;
pub use self::reach::{PublicUrl, Reach, own_origin};

struct Server {
    reach: Reach,
    access: Arc<Access>,
    limits: Arc<Limits>,
    guesses: Mutex<Guesses>,
    hosts_sockets: socket::Group,
    guests_sockets: socket::Group,
}

pub async fn serve(listener: tokio::net::TcpListener, routes: Router, reach: Reach, access: Arc<Access>) -> ! {
    let server = Arc::new(Server {
        reach,
        access,
        limits: Limits::new(),
        guesses: Guesses::none(),
        hosts_sockets: socket::Group::default(),
        guests_sockets: socket::Group::default(),
    });
    let router = routes
        .merge(page::routes())
        .merge(tablets::routes(server.reach.clone()))
        .merge(host_link::routes(server.clone()))
        .merge(room_code::routes(server.clone()))
        .fallback(async || Failure::no_such_route())
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, Message::new("no-such-method"))
        })
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard));
    connections::accept(listener, &server.reach.lan, router, &server.limits).await
}
