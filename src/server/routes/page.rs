//! The page's files, from inside the binary.

use std::io::Read;

use axum::{
    Extension,
    http::{HeaderMap, header},
    response::{IntoResponse, IntoResponseParts, Response},
};
use flate2::{Compression, read::GzEncoder};

use crate::server::{Failure, extract::Segment, visitor::Visitor};

/// An asset's name changes with its content.
const FOR_EVER: &str = "public, max-age=31536000, immutable";

pub async fn index(Extension(visitor): Extension<Visitor>, headers: HeaderMap) -> Result<impl IntoResponse, Failure> {
    Ok((visitor.remember(), file("index.html", &headers)?))
}

pub async fn asset(Segment(name): Segment, headers: HeaderMap) -> Result<impl IntoResponse, Failure> {
    Ok(([(header::CACHE_CONTROL, FOR_EVER)], file(&format!("assets/{name}"), &headers)?))
}

pub async fn words(visitor: Extension<Visitor>, headers: HeaderMap) -> Result<impl IntoResponse, Failure> {
    section_words(visitor, Segment("page".to_owned()), headers).await
}

pub async fn section_words(
    Extension(visitor): Extension<Visitor>,
    Segment(section): Segment,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    let plain = visitor.language.page_source(&section).ok_or_else(Failure::no_such_route)?.as_bytes();
    let mut packed = Vec::new();
    let is_packed = takes_gzip(&headers) && GzEncoder::new(plain, Compression::fast()).read_to_end(&mut packed).is_ok();
    Ok((described("text/plain", is_packed), if is_packed { packed } else { plain.to_vec() }))
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    let encodings = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    encodings.split(',').any(|name| name.trim() == "gzip")
}

fn described(kind: &str, is_packed: bool) -> impl IntoResponseParts + use<> {
    let kind = if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
    let encoding = is_packed.then_some([(header::CONTENT_ENCODING, "gzip")]);
    ([(header::CONTENT_TYPE, kind), (header::VARY, header::ACCEPT_ENCODING.to_string())], encoding)
}

#[cfg(feature = "page")]
fn file(path: &str, headers: &HeaderMap) -> Result<Response, Failure> {
    #[derive(rust_embed::Embed)]
    #[folder = "$OUT_DIR/web/dist"]
    struct Files;

    let plain = Files::get(path).ok_or_else(Failure::no_such_route)?;
    let packed = Files::get(&format!("{path}.gz")).filter(|_| takes_gzip(headers));
    Ok((described(plain.metadata.mimetype(), packed.is_some()), packed.unwrap_or(plain).data).into_response())
}

#[cfg(not(feature = "page"))]
fn file(_path: &str, _headers: &HeaderMap) -> Result<Response, Failure> {
    Err(Failure::new(axum::http::StatusCode::NOT_FOUND, crate::words::Message::new("no-page")))
}
