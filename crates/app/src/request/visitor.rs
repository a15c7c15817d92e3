//! Who is asking. The way in says so: the server by cookies, the terminal and the command line by being on this computer.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;

use super::failure::Failure;
use crate::words::{Language, Message};

#[derive(Clone, Default)]
pub struct Visitor {
    pub language: Language,
    /// The hash of a browser's cookie, or the name of another way in.
    pub device: String,
    pub is_host: bool,
    /// The token that came with the request.
    pub bearer: Option<String>,
    /// Counts what is asked, and says whether it is within the limits. `None` if there are none.
    pub allowance: Option<Arc<dyn Fn(Asking) -> bool + Send + Sync>>,
}

/// What is counted for each device.
#[derive(Clone, Copy)]
pub enum Asking {
    Request,
    /// A new game, challenge, player or review.
    Creation,
    /// A question for the referee, which may take a search, or a file for the library.
    Ruling,
}

/// A visitor who is known to be the host.
pub struct Host(Visitor);

#[derive(Deserialize)]
struct LanguageWish {
    lang: String,
}

impl Visitor {
    /// A guest, with the language and the token of a request.
    pub fn of_request(request: &Parts, device: String) -> Self {
        let text = |name| request.headers.get(name).and_then(|value| value.to_str().ok());
        let bearer = text(header::AUTHORIZATION)
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| token.trim().to_owned());
        let wished = Query::<LanguageWish>::try_from_uri(&request.uri).ok();
        let language = wished.and_then(|wish| Language::from_tag(&wish.lang));
        let language = language.or_else(|| text(header::ACCEPT_LANGUAGE).map(Language::accepted));
        Self { language: language.unwrap_or_default(), device, bearer, ..Self::default() }
    }

    pub fn allow(&self, asking: Asking) -> Result<(), Failure> {
        let is_allowed = self.allowance.as_ref().is_none_or(|allowance| allowance(asking));
        is_allowed.then_some(()).ok_or(Failure::new(StatusCode::TOO_MANY_REQUESTS, Message::new("too-many-requests")))
    }

    pub fn as_host(&self) -> Result<Host, Failure> {
        self.is_host.then(|| Host(self.clone())).ok_or(Failure::forbidden(Message::new("only-the-host")))
    }
}

impl std::ops::Deref for Host {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        parts.extensions.get().cloned().ok_or_else(|| Failure::internal("the way in has named no visitor"))
    }
}

impl<S: Sync> FromRequestParts<S> for Host {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        Visitor::from_request_parts(parts, state).await?.as_host()
    }
}
