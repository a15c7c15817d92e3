//! The way in over HTTP: sockets, guards, limits and the page's files around the application's routes.

mod connections;
mod guard;
pub mod instance;
mod lan;
mod limits;
mod networks;
mod page;
pub mod port;
mod reach;
mod socket;
mod tablets;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use axum::{Router, middleware};
use touchmove_app::common::secret;
use touchmove_app::request::{Failure, Segment};
use touchmove_app::words::Message;

use self::{guard::HOST_COOKIE, limits::Limits};

pub use self::guard::DEVICE_COOKIE;
pub use self::reach::{PublicUrl, Reach, own_origin};

/// The address of the host link, without its secret.
pub const HOST_PATH: &str = "/host/";

struct Server {
    reach: Reach,
    host_secret: String,
    limits: Arc<Limits>,
}

pub async fn serve(listener: tokio::net::TcpListener, routes: Router, reach: Reach, host_secret: String) -> ! {
    let server = Arc::new(Server { reach, host_secret, limits: Limits::new() });
    let router = routes
        .merge(page::routes())
        .merge(tablets::routes(server.reach.clone()))
        .route(&format!("{HOST_PATH}{{secret}}"), get(enter_as_host).with_state(server.clone()))
        .fallback(async || Failure::no_such_route())
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, Message::new("no-such-method"))
        })
        .layer(middleware::from_fn_with_state(server.clone(), guard::guard));
    connections::accept(listener, &server.reach.lan, router, &server.limits).await
}

async fn enter_as_host(
    server: State<Arc<Server>>,
    Segment(offered): Segment,
    headers: axum::http::HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    if !secret::matches(&server.host_secret, &offered) {
        return Err(Failure::forbidden(Message::new("wrong-host-link")));
    }
    Ok((guard::set_cookie(HOST_COOKIE, &offered, server.reach.is_secure(&headers)), Redirect::to("/")))
}
