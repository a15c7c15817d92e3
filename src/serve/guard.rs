//! What every request passes: the checks on its sender, who that is, and the headers of every answer.

use std::{net::IpAddr, sync::Arc};

use axum::body::Body;
use axum::extract::{FromRequestParts, Request, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use touchmove_app::common::secret;
use touchmove_app::request::{Asking, Failure, Live, RememberDevice, Visitor};
use touchmove_app::words::Message;

use super::{Server, connections::Peer, cookies, instance, limits, room_code, socket};

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; media-src 'self' data: blob:; \
                              object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

struct Sender {
    visitor: Visitor,
    /// What its cookie is, or will be.
    device_secret: String,
    /// The one that limits and the room's code apply to. `None` for this computer.
    address: Option<IpAddr>,
}

pub async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let is_secure = server.reach.is_secure(&parts.headers);
    let sender = identify(&server, &parts);
    let response = pass(&server, &sender, parts, body, next).await.into_response();
    let mut response = Failure::put_in_words(response, sender.visitor.language);
    if response.extensions().get::<RememberDevice>().is_some() {
        response = (AppendHeaders([cookies::set_device(&sender.device_secret, is_secure)]), response).into_response();
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn identify(server: &Server, request: &Parts) -> Sender {
    let address = request.extensions.get().and_then(|peer: &Peer| server.reach.client(peer.address, &request.headers));
    let cookie = cookies::device(&request.headers);
    let device_secret = cookie.as_deref().map_or_else(secret::new, str::to_owned);
    let mut visitor = Visitor::of_request(request, secret::hash(&device_secret));
    let is_secret = |offered: &str| server.access.is_host_secret(offered);
    visitor.is_host = visitor.bearer.as_deref().is_some_and(is_secret)
        || cookies::of_hosts(&request.headers).any(|cookie| is_secret(cookie.value()));
    if let Some(address) = address {
        let counted = cookie.unwrap_or_else(|| address.to_string());
        let limits = server.limits.clone();
        visitor.allowance = Some(Arc::new(move |asking| limits.allow(&counted, address, asking)));
    }
    Sender { visitor, device_secret, address }
}

async fn pass(server: &Server, sender: &Sender, parts: Parts, body: Body, next: Next) -> Result<Response, Failure> {
    let visitor = &sender.visitor;
    server.reach.check(&parts.headers).map_err(Failure::forbidden)?;
    visitor.allow(Asking::Request)?;
    let is_known = server.access.is_admitted(&visitor.device);
    // A browser keeps other cookies for each name. One that has stored something under this name stays there.
    if let Some(address) = server.reach.instead_of_localhost(&parts).filter(|_| !is_known) {
        return Ok(Redirect::temporary(&address).into_response());
    }
    let stranger = sender.address.filter(|_| !is_known && !visitor.is_host);
    let has_code = match stranger.map(|address| room_code::check(server, &parts.uri, address)) {
        Some(Err(refusal)) if !is_open_to_all(parts.uri.path()) => return Err(refusal),
        checked => checked.is_some_and(|checked| checked.is_ok()),
    };
    let response = answer(server, sender, parts, body, next).await?;
    // Each new device takes room on the disk, so it counts as something made.
    if has_code && response.extensions().get::<RememberDevice>().is_some() && visitor.allow(Asking::Creation).is_ok() {
        server.access.admit(visitor.device.clone()).await;
    }
    Ok(response)
}

/// The page and its words are the same in every club, and it has to be there to ask for the code.
fn is_open_to_all(path: &str) -> bool {
    !path.starts_with("/api/") || path.starts_with("/api/words") || path.starts_with(instance::PROOF_PATH)
}

async fn answer(
    server: &Server,
    sender: &Sender,
    mut parts: Parts,
    body: Body,
    next: Next,
) -> Result<Response, Failure> {
    let body = limits::bounded(body, parts.uri.path() == "/api/library", sender.visitor.language)?;
    let upgrade = WebSocketUpgrade::from_request_parts(&mut parts, &()).await;
    let welcome = parts.extensions.get().map(|peer: &Peer| peer.welcome.clone()).unwrap_or_default();
    let group = if sender.visitor.is_host { &server.hosts_sockets } else { &server.guests_sockets };
    let membership = group.join();
    parts.extensions.insert(sender.visitor.clone());
    let mut response = next.run(Request::from_parts(parts, body)).await;
    let Some(live) = Live::take_from(&mut response) else { return Ok(response) };
    let upgrade = upgrade.map_err(Failure::bad_request)?;
    let slot = server.limits.connect(sender.address).ok_or(Failure::busy(Message::new("too-many-connections")))?;
    Ok(socket::carry(upgrade, live, slot, [welcome, membership]))
}
