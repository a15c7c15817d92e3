//! What every request passes: the checks on its sender, who that is, and the headers of every answer.

use std::{net::IpAddr, sync::Arc};

use axum::body::Body;
use axum::extract::{FromRequestParts, Request, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite};
use touchmove_app::common::secret;
use touchmove_app::request::{Asking, Failure, Live, RememberDevice, Visitor};
use touchmove_app::words::Message;

use super::{Server, connections::Peer, limits, socket};

/// Cookies, unlike a page's storage, outlive a change of port.
pub const DEVICE_COOKIE: &str = "touchmove-device";
pub const HOST_COOKIE: &str = "touchmove-host";
const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; media-src 'self' data: blob:; \
                              object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let address = parts.extensions.get().and_then(|peer: &Peer| server.reach.client(peer.address, &parts.headers));
    let is_secure = server.reach.is_secure(&parts.headers);
    let visitor = identify(&server, &parts, address);
    let response = pass(&server, &visitor, address, parts, body, next).await.into_response();
    let mut response = Failure::put_in_words(response, visitor.language);
    if response.extensions().get::<RememberDevice>().is_some() {
        response = (set_cookie(DEVICE_COOKIE, &visitor.device, is_secure), response).into_response();
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// `address` is the one that limits apply to, if any do.
fn identify(server: &Server, request: &Parts, address: Option<IpAddr>) -> Visitor {
    let cookie = |name: &str| {
        let mut cookies = Cookie::split_parse(request.headers.get(header::COOKIE)?.to_str().ok()?).flatten();
        cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
    };
    let device = cookie(DEVICE_COOKIE).filter(|device| secret::is_well_formed(device));
    let mut visitor = Visitor::of_request(request, device.clone().unwrap_or_else(secret::new));
    let is_secret = |offered: &String| secret::matches(&server.host_secret, offered);
    visitor.is_host = cookie(HOST_COOKIE).iter().chain(&visitor.bearer).any(is_secret);
    if let Some(address) = address {
        let counted = device.unwrap_or_else(|| address.to_string());
        let limits = server.limits.clone();
        visitor.allowance = Some(Arc::new(move |asking| limits.allow(&counted, address, asking)));
    }
    visitor
}

async fn pass(
    server: &Server,
    visitor: &Visitor,
    address: Option<IpAddr>,
    mut parts: Parts,
    body: Body,
    next: Next,
) -> Result<Response, Failure> {
    server.reach.check(&parts.headers).map_err(Failure::forbidden)?;
    visitor.allow(Asking::Request)?;
    let body = limits::bounded(body, parts.uri.path() == "/api/library", visitor.language)?;
    let upgrade = WebSocketUpgrade::from_request_parts(&mut parts, &()).await;
    let welcome = parts.extensions.get().map(|peer: &Peer| peer.welcome.clone()).unwrap_or_default();
    parts.extensions.insert(visitor.clone());
    let mut response = next.run(Request::from_parts(parts, body)).await;
    let Some(live) = Live::take_from(&mut response) else { return Ok(response) };
    let upgrade = upgrade.map_err(Failure::bad_request)?;
    let slot = server.limits.connect(address).ok_or(Failure::busy(Message::new("too-many-connections")))?;
    Ok(socket::carry(upgrade, live, slot, welcome))
}

pub fn set_cookie(name: &str, secret: &str, is_secure: bool) -> [(HeaderName, String); 1] {
    let cookie = Cookie::build((name, secret)).path("/").http_only(true).same_site(SameSite::Lax).secure(is_secure);
    // Browsers keep no cookie longer than 400 days.
    [(header::SET_COOKIE, cookie.max_age(cookie::time::Duration::days(400)).to_string())]
}
