//! Who is asking, and in which language.

use std::net::IpAddr;

use axum::extract::{Query, Request};
use axum::http::{HeaderName, StatusCode, header};
use cookie::{Cookie, SameSite};
use serde::Deserialize;
use touchmove_app::common::secret;
use touchmove_app::words::{Language, Message};

use super::{Failure, Room, connections::Peer, snapshot::Wish};

/// Cookies, unlike a page's storage, outlive a change of port.
pub const DEVICE_COOKIE: &str = "touchmove-device";
pub const HOST_COOKIE: &str = "touchmove-host";

pub type SetCookie = [(HeaderName, String); 1];

#[derive(Clone)]
pub struct Visitor {
    pub language: Language,
    /// The browser's secret name.
    pub device: String,
    /// Whether it has only just been given that name.
    pub is_new: bool,
    pub is_host: bool,
    pub bearer: Option<String>,
    /// The address that limits apply to, if any do.
    pub address: Option<IpAddr>,
    only_recent: bool,
    is_secure: bool,
}

#[derive(Deserialize)]
struct LanguageWish {
    lang: String,
}

impl Visitor {
    pub fn of(request: &Request, room: &Room) -> Self {
        let (headers, reach) = (request.headers(), &room.terms.reach);
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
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
        let device = cookie(DEVICE_COOKIE).filter(|device| secret::is_well_formed(device));
        Self {
            language: wished.or_else(|| text(header::ACCEPT_LANGUAGE).map(Language::accepted)).unwrap_or_default(),
            is_new: device.is_none(),
            device: device.unwrap_or_else(secret::new),
            is_host: cookie(HOST_COOKIE)
                .iter()
                .chain(&bearer)
                .any(|offered| secret::matches(&room.terms.host_secret, offered)),
            bearer,
            address: request.extensions().get().and_then(|&Peer(peer)| reach.client(peer, headers)),
            only_recent: request
                .uri()
                .query()
                .is_some_and(|query| query.split('&').any(|pair| pair == "history=recent")),
            is_secure: reach.is_secure(headers),
        }
    }

    pub fn wish(&self) -> Wish {
        Wish { language: self.language, only_recent: self.only_recent }
    }

    pub fn must_be_host(&self) -> Result<(), Failure> {
        if self.is_host { Ok(()) } else { Err(Failure::new(StatusCode::FORBIDDEN, Message::new("only-the-host"))) }
    }

    /// The header that lets the browser be known again.
    pub fn remember(&self) -> SetCookie {
        self.set_cookie(DEVICE_COOKIE, &self.device)
    }

    pub fn set_cookie(&self, name: &str, secret: &str) -> SetCookie {
        let cookie =
            Cookie::build((name, secret)).path("/").http_only(true).same_site(SameSite::Lax).secure(self.is_secure);
        // Browsers keep no cookie longer than 400 days.
        [(header::SET_COOKIE, cookie.max_age(cookie::time::Duration::days(400)).to_string())]
    }
}
