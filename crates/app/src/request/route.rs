//! What a route reads from its request, with a [`Failure`] where that is not as it should be, and what it answers.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use axum_extra::response::Attachment;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use serde::de::DeserializeOwned;

use super::failure::Failure;
use crate::common::json;

/// In a request's body or a message to a live view.
pub const BODY_BYTES: usize = 16 * 1024;
/// In a class list, a list of players or a TRF file.
const LIST_BYTES: usize = 1024 * 1024;
pub const PGN_TYPE: &str = "application/x-chess-pgn; charset=utf-8";

/// The feature whose use cases a route calls.
pub type Feature<T> = State<Arc<T>>;
pub type Sent<T> = Result<Json<T>, Failure>;
pub type SentToKnown<T> = Result<(Extension<RememberDevice>, Json<T>), Failure>;

/// Something now belongs to this device, so the way in must know it again.
#[derive(Clone, Copy)]
pub struct RememberDevice;

pub fn remembering<T>(answer: T) -> (Extension<RememberDevice>, Json<T>) {
    (Extension(RememberDevice), Json(answer))
}

/// A JSON body, whatever its content type says. No body at all is `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self, Failure> {
        let bytes = read_body(request, BODY_BYTES).await?;
        json::read(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self).map_err(Failure::bad_request)
    }
}

/// A longer body, as it came.
pub struct List(pub Bytes);

impl<S: Sync> FromRequest<S> for List {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self, Failure> {
        read_body(request, LIST_BYTES).await.map(Self)
    }
}

async fn read_body(mut request: Request, limit: usize) -> Result<Bytes, Failure> {
    axum::extract::DefaultBodyLimit::max(limit).apply(&mut request);
    Bytes::from_request(request, &()).await.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::too_large(limit),
        _ => Failure::bad_request(rejection),
    })
}

/// The one variable part of the address.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        Ok(Self(Path::from_request_parts(parts, state).await.map_err(Failure::bad_request)?.0))
    }
}

/// The query of the address.
pub struct Asked<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Asked<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        Ok(Self(Query::try_from_uri(&parts.uri).map_err(Failure::bad_request)?.0))
    }
}

/// A file to be saved. `name` has only letters, digits, dashes and dots.
pub fn download(name: &str, content_type: &'static str, content: impl IntoResponse) -> Response {
    let plain = name.replace(|letter: char| !letter.is_ascii(), "_");
    let attachment = Attachment::new(content).filename(&plain).content_type(content_type);
    // The library takes only ASCII, and browsers prefer this spelling where there is one (RFC 6266).
    let whole = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{}", utf8_percent_encode(name, CONTROLS));
    ((plain != name).then_some([(header::CONTENT_DISPOSITION, whole)]), attachment).into_response()
}
