//! What every request passes: the checks on its sender, and the headers of every answer.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{Failure, Room, limits::Asking, visitor::Visitor};

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; media-src 'self' data: blob:; \
                              object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub async fn guard(State(room): State<Arc<Room>>, mut request: Request, next: Next) -> Response {
    let visitor = Visitor::of(&request, &room);
    let language = visitor.language;
    let checked =
        room.terms.reach.check(request.headers()).map_err(|message| Failure::new(StatusCode::FORBIDDEN, message));
    let mut response = match checked.and_then(|()| room.limits.allow(&visitor, Asking::Request)) {
        Ok(()) => {
            request.extensions_mut().insert(visitor);
            next.run(request).await
        }
        Err(failure) => failure.into_response(),
    };
    if let Some(failure) = response.extensions_mut().remove::<Failure>() {
        failure.log();
        response = failure.in_language(language);
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
