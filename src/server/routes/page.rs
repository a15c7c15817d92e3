//! The page's files, from inside the binary.

use axum::{
    Extension,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};

use crate::server::{Failure, extract::Segment, visitor::Visitor};

/// An asset's name changes with its content.
const FOR_EVER: &str = "public, max-age=31536000, immutable";

pub async fn index(Extension(visitor): Extension<Visitor>, headers: HeaderMap) -> Result<impl IntoResponse, Failure> {
    Ok((visitor.remember(), file("index.html", &headers)?))
}

pub async fn asset(Segment(name): Segment, headers: HeaderMap) -> Result<impl IntoResponse, Failure> {
    Ok(([(header::CACHE_CONTROL, FOR_EVER)], file(&format!("assets/{name}"), &headers)?))
}

pub async fn words(Extension(visitor): Extension<Visitor>) -> Result<&'static str, Failure> {
    section_words(Extension(visitor), Segment("page".to_owned())).await
}

pub async fn section_words(
    Extension(visitor): Extension<Visitor>,
    Segment(section): Segment,
) -> Result<&'static str, Failure> {
    visitor.language.page_source(&section).ok_or_else(Failure::no_such_route)
}

#[cfg(feature = "page")]
fn file(path: &str, headers: &HeaderMap) -> Result<Response, Failure> {
    #[derive(rust_embed::Embed)]
    #[folder = "$OUT_DIR/web/dist"]
    struct Files;

    let plain = Files::get(path).ok_or_else(Failure::no_such_route)?;
    let encodings = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let packed = Files::get(&format!("{path}.gz")).filter(|_| encodings.split(',').any(|name| name.trim() == "gzip"));
    let encoding = packed.is_some().then_some([(header::CONTENT_ENCODING, "gzip")]);
    let kind = plain.metadata.mimetype();
    let kind = if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
    let described = [(header::CONTENT_TYPE, kind), (header::VARY, header::ACCEPT_ENCODING.to_string())];
    Ok((described, encoding, packed.unwrap_or(plain).data).into_response())
}

#[cfg(not(feature = "page"))]
fn file(_path: &str, _headers: &HeaderMap) -> Result<Response, Failure> {
    Err(Failure::new(axum::http::StatusCode::NOT_FOUND, crate::words::Message::new("no-page")))
}
