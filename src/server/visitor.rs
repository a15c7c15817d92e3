//! Who is asking, in which language, and what they sent.

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::{HeaderName, StatusCode, header, request::Parts},
};
use cookie::{Cookie, SameSite};
use serde::{Deserialize, de::DeserializeOwned};

use super::Failure;
use crate::{
    secret,
    words::{Language, Message},
};

/// The most bytes in a request's body or a WebSocket message.
pub const BODY_LIMIT: usize = 16 * 1024;

/// Cookies, unlike a page's storage, outlive a change of port.
const DEVICE_COOKIE: &str = "touchmove-device";
pub const HOST_COOKIE: &str = "touchmove-host";

#[derive(Clone)]
pub struct Visitor {
    pub language: Language,
    /// The browser's secret name; a new one if it has none yet.
    pub device: String,
    pub is_host: bool,
    pub bearer: Option<String>,
}

#[derive(Deserialize)]
struct LanguageWish {
    lang: String,
}

impl Visitor {
    pub fn of(request: &Request, host_secret: &str) -> Self {
        let text = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
        let cookie = |name: &str| {
            let mut cookies = Cookie::split_parse(text(header::COOKIE)?).flatten();
            cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
        };
        let bearer = text(header::AUTHORIZATION)
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| token.trim().to_owned());
        let wished =
            Query::<LanguageWish>::try_from_uri(request.uri()).ok().and_then(|wish| Language::from_tag(&wish.lang));
        Self {
            language: wished.or_else(|| text(header::ACCEPT_LANGUAGE).map(Language::accepted)).unwrap_or_default(),
            device: cookie(DEVICE_COOKIE).filter(|device| secret::is_well_formed(device)).unwrap_or_else(secret::new),
            is_host: cookie(HOST_COOKIE).iter().chain(&bearer).any(|offered| secret::matches(host_secret, offered)),
            bearer,
        }
    }

    /// The header that lets the browser be known again.
    pub fn remember(&self) -> [(HeaderName, String); 1] {
        set_cookie(DEVICE_COOKIE, &self.device)
    }
}

pub fn set_cookie(name: &str, secret: &str) -> [(HeaderName, String); 1] {
    // Browsers keep no cookie longer than 400 days.
    let cookie = Cookie::build((name, secret)).path("/").http_only(true).same_site(SameSite::Lax);
    [(header::SET_COOKIE, cookie.max_age(cookie::time::Duration::days(400)).to_string())]
}

/// A JSON body, whatever its content type says. No body at all is `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Failure::new(rejection.status(), Message::new("too-large").with("limit", BODY_LIMIT))
            }
            _ => Failure::bad_request(rejection),
        })?;
        crate::json::read(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self).map_err(Failure::bad_request)
    }
}

/// The one variable part of the address.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let Path(segment) = Path::from_request_parts(parts, state).await.map_err(Failure::bad_request)?;
        Ok(Self(segment))
    }
}
