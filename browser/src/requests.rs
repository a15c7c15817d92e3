//! Carries the page's requests to the application's routes, and live views back.

use axum::body::{Body, to_bytes};
use axum::http::{Request, header};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use futures_util::stream::{AbortHandle, abortable};
use js_sys::Function;
use touchmove_app::request::{Failure, Heard, Live, Visitor};
use tower_service::Service;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::Touchmove;

/// A browser's name is a long secret, so no visitor of the program can claim what a backup brings along under this one.
const DEVICE: &str = "offline-app";

/// The parts of a response that the page needs.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// As in HTTP.
    pub status: u16,
    /// The header `Content-Type`.
    pub kind: Option<String>,
    /// The header `Content-Disposition`.
    pub disposition: Option<String>,
    /// The whole body.
    pub body: Vec<u8>,
}

/// A live view that is being sent.
#[wasm_bindgen]
pub struct Watching(AbortHandle);

#[wasm_bindgen]
impl Watching {
    /// Ends it, and with it the watcher's presence.
    pub fn stop(self) {
        self.0.abort();
    }
}

#[wasm_bindgen]
impl Touchmove {
    /// Answers a request as the server would answer its host.
    pub async fn answer(
        &self,
        method: String,
        address: String,
        token: Option<String>,
        body: Vec<u8>,
    ) -> Result<Answer, JsError> {
        let mut request = Request::builder().method(method.as_str()).uri(address);
        if let Some(token) = token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let (head, body) = self.respond(request.body(body.into())?).await.into_parts();
        let text = |name| Some(head.headers.get(name)?.to_str().ok()?.to_owned());
        Ok(Answer {
            status: head.status.as_u16(),
            kind: text(header::CONTENT_TYPE),
            disposition: text(header::CONTENT_DISPOSITION),
            body: to_bytes(body, usize::MAX).await?.into(),
        })
    }

    /// Calls `show` with each view as JSON, and with nothing at the end. Fails if the address has no live view.
    pub async fn watch(&self, address: String, greeting: Option<String>, show: Function) -> Result<Watching, JsError> {
        let mut response = self.respond(Request::get(address).body(Body::empty())?).await;
        let Live { views, mut listener } =
            Live::take_from(&mut response).ok_or_else(|| JsError::new(response.status().as_str()))?;
        if let Some(greeting) = greeting {
            listener(Heard::Text(&greeting));
        }
        let (mut views, handle) = abortable(views);
        spawn_local(async move {
            while let Some(view) = views.next().await {
                drop(show.call1(&JsValue::NULL, &JsValue::from_str(&String::from_utf8_lossy(&view))));
            }
            drop(listener);
            drop(show.call0(&JsValue::NULL));
        });
        Ok(Watching(handle))
    }
}

impl Touchmove {
    /// The one device is its own host.
    async fn respond(&self, request: Request<Body>) -> Response {
        let (mut head, body) = request.into_parts();
        let visitor = Visitor { is_host: true, ..Visitor::of_request(&head, DEVICE.to_owned()) };
        let language = visitor.language;
        head.extensions.insert(visitor);
        let response = self.app.routes.clone().call(Request::from_parts(head, body)).await;
        Failure::put_in_words(response.into_response(), language)
    }
}
