//! A view that is sent again whenever it changes. A WebSocket, or a worker's port, only carries it.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::response::{IntoResponse, Response};
use futures_util::stream::{self, BoxStream, StreamExt};
use serde::Serialize;
use tokio::sync::watch;

use super::failure::Failure;
use crate::{common::lock, platform};

/// Whoever watches counts as present until this is dropped.
pub struct Live {
    /// As JSON. A reader that falls behind skips to the latest.
    pub views: BoxStream<'static, Bytes>,
    pub listener: Box<dyn FnMut(Heard) + Send>,
}

/// What comes from the other end.
pub enum Heard<'a> {
    Text(&'a str),
    RoundTrip(Duration),
}

/// A response takes only what can be cloned.
#[derive(Clone)]
struct Parcel(Arc<Mutex<Option<Live>>>);

impl Live {
    /// Looks at once, and again after each of `changes`, or without them all the time; but never twice within `rest`.
    /// `look` gives `None` if nothing is new, and its failure ends the view.
    pub fn of_looks<Changed, View, Look>(
        rest: Duration,
        changes: Option<watch::Receiver<Changed>>,
        look: impl FnMut() -> Look + Send + 'static,
    ) -> Self
    where
        Changed: Send + Sync + 'static,
        View: Serialize,
        Look: Future<Output = Result<Option<View>, Failure>> + Send,
    {
        let views = stream::unfold((changes, look, true), move |(mut changes, mut look, is_first)| async move {
            if !is_first {
                platform::sleep(rest).await;
                if let Some(changes) = &mut changes {
                    changes.changed().await.ok()?;
                }
            }
            let json = look().await.ok()?.and_then(|view| serde_json::to_vec(&view).ok());
            Some((stream::iter(json.map(Bytes::from)), (changes, look, false)))
        });
        Self { views: views.flatten().boxed(), listener: Box::new(|_| {}) }
    }

    /// The live view that a route has answered with, if it has.
    pub fn take_from(response: &mut Response) -> Option<Self> {
        lock(&response.extensions_mut().remove::<Parcel>()?.0).take()
    }
}

impl IntoResponse for Live {
    fn into_response(self) -> Response {
        Extension(Parcel(Arc::new(Some(self).into()))).into_response()
    }
}
