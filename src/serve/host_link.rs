//! Becoming the host by the host link, signing out, and replacing the link.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Redirect};
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use touchmove_app::access::HostLink;
use touchmove_app::platform;
use touchmove_app::request::{Failure, Host, Segment};
use touchmove_app::words::Message;

use super::{Server, cookies};

/// The address of the host link, without its secret.
pub const HOST_PATH: &str = "/host/";
pub const REPLACE_PATH: &str = "/api/host/link";

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route(&format!("{HOST_PATH}{{secret}}"), get(sign_in))
        .route("/api/host", delete(sign_out))
        .route(REPLACE_PATH, post(replace))
        .with_state(server)
}

async fn sign_in(
    server: State<Arc<Server>>,
    Segment(offered): Segment,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    if !server.access.is_host_secret(&offered) {
        return Err(Failure::forbidden(Message::new("wrong-host-link")));
    }
    Ok(([cookies::set_host(&offered, server.reach.is_secure(&headers))], Redirect::to("/")))
}

async fn sign_out(server: State<Arc<Server>>, headers: HeaderMap) -> impl IntoResponse {
    let is_secure = server.reach.is_secure(&headers);
    let ours = cookies::of_hosts(&headers).filter(|cookie| server.access.is_host_secret(cookie.value()));
    let removals: Vec<_> = ours.map(|cookie| cookies::remove(cookie.name(), is_secure)).collect();
    // The browser's other tabs still have the host's views.
    if !removals.is_empty() {
        server.hosts_sockets.close_all();
    }
    (StatusCode::NO_CONTENT, AppendHeaders(removals))
}

/// Whoever asks stays the host, and all others are signed out.
async fn replace(State(server): State<Arc<Server>>, _: Host, headers: HeaderMap) -> Result<impl IntoResponse, Failure> {
    let is_secure = server.reach.is_secure(&headers);
    // In a task of its own, which runs to its end even if the host hangs up.
    let replace = async move { server.access.replace_host_link().await.inspect(|_| server.hosts_sockets.close_all()) };
    let fresh = platform::spawn(replace).await??;
    Ok(([cookies::set_host(&fresh, is_secure)], Json(HostLink { path: format!("{HOST_PATH}{fresh}") })))
}
