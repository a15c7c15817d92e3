//! What every request passes: the checks that keep other web pages out, and the headers of every answer.

use std::{net::IpAddr, sync::Arc};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority},
    middleware::Next,
    response::Response,
};

use super::{Failure, Room, visitor::Visitor};
use crate::words::Message;

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; media-src 'self' data: blob:; \
                              object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub async fn guard(State(room): State<Arc<Room>>, mut request: Request, next: Next) -> Response {
    let visitor = Visitor::of(&request, &room.host_secret);
    request.extensions_mut().insert(visitor.clone());
    let mut response = match check_sender(request.headers(), room.is_on_lan) {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.in_language(visitor.language),
    };
    if let Some(failure) = response.extensions_mut().remove::<Failure>() {
        failure.log();
        response = failure.in_language(visitor.language);
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn check_sender(headers: &HeaderMap, is_on_lan: bool) -> Result<(), Failure> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    if !host.parse().is_ok_and(|host: Authority| is_own_name(&host.host().to_ascii_lowercase(), is_on_lan)) {
        return Err(Failure::new(StatusCode::FORBIDDEN, Message::new("unknown-host")));
    }
    match headers.get(header::ORIGIN) {
        Some(origin) if !origin.as_bytes().eq_ignore_ascii_case(format!("http://{host}").as_bytes()) => {
            Err(Failure::new(StatusCode::FORBIDDEN, Message::new("foreign-origin")))
        }
        _ => Ok(()),
    }
}

/// A stranger can point any public name at this computer, but not an address or a name that only the home network
/// resolves.
fn is_own_name(name: &str, is_on_lan: bool) -> bool {
    let is_local_name = !name.contains('.') || name.ends_with(".local") || name.ends_with(".home.arpa");
    name == "localhost" || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() || (is_on_lan && is_local_name)
}
