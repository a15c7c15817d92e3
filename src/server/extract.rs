//! The parts of a request, with a [`Failure`] where one is not as it should be.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use touchmove_app::common::json;

use super::limits::{BODY_BYTES, LIST_BYTES, REQUEST_TIME};
use super::visitor::Visitor;
use super::{Failure, Room};

/// The room, and who is visiting it.
pub struct Visit(pub Arc<Room>, pub Visitor);

impl FromRequestParts<Arc<Room>> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, room: &Arc<Room>) -> Result<Self, Failure> {
        // The guard has put the visitor there.
        Ok(Self(room.clone(), parts.extensions.get().cloned().ok_or_else(Failure::no_such_route)?))
    }
}

/// A JSON body, whatever its content type says. No body at all is `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        let bytes = bytes(request, state, BODY_BYTES).await?;
        json::read(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self).map_err(Failure::bad_request)
    }
}

/// The body of a route whose limit is [`LIST_BYTES`].
pub struct List(pub Bytes);

impl<S: Send + Sync> FromRequest<S> for List {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        bytes(request, state, LIST_BYTES).await.map(Self)
    }
}

/// `limit` is the one that the route has set.
async fn bytes(request: Request, state: &(impl Send + Sync), limit: usize) -> Result<Bytes, Failure> {
    let read = timeout(REQUEST_TIME, Bytes::from_request(request, state)).await.map_err(Failure::bad_request)?;
    read.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::too_large(limit),
        _ => Failure::bad_request(rejection),
    })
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
