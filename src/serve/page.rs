//! The page's files and words, from inside the binary.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use touchmove_app::request::{Failure, RememberDevice, Segment, Visitor};
use tower_http::compression::CompressionLayer;

/// An asset's name changes with its content.
const FOR_EVER: &str = "public, max-age=31536000, immutable";

const SCREENS: &[&str] = &[
    "/",
    "/games/{id}",
    "/link",
    "/link/{code}",
    "/referee",
    "/box",
    "/box/{part}",
    "/box/setup/{step}",
    "/rules",
    "/rules/{rule}",
    "/learn",
    "/learn/{stage}",
    "/learn/{stage}/sheet",
    "/learn/{stage}/{number}",
    "/diplomas/{id}",
    "/plan",
    "/plan/{afternoon}",
    "/tools",
    "/class",
    "/progress",
    "/own-lessons",
    "/own-lessons/new",
    "/demonstration",
    "/demonstration/{*rest}",
    "/work/{id}",
    "/clock",
    "/small-games",
    "/small-games/{kind}",
    "/practice",
    "/practice/{theme}",
    "/puzzle-sheets",
    "/puzzle-sheets/{theme}/{level}",
    "/certificates",
    "/certificates/{class}",
    "/my-chess",
    "/my-chess/{player}",
    "/room",
    "/arrive",
    "/host",
    "/wall",
    "/library",
    "/library/{id}",
    "/scoresheet",
    "/scoresheet/print",
    "/scoresheet/print/{id}",
    "/tournaments",
    "/tournaments/{*rest}",
    "/ratings",
    "/review/game/{id}",
    "/review/library/{id}",
];

pub fn routes() -> Router {
    let index = get(async || file("index.html").map(|file| (Extension(RememberDevice), file)));
    let asset =
        async |Segment(name)| file(&format!("assets/{name}")).map(|file| ([(header::CACHE_CONTROL, FOR_EVER)], file));
    SCREENS
        .iter()
        .fold(Router::new(), |router, screen| router.route(screen, index.clone()))
        .route("/assets/{*file}", get(asset))
        .route("/api/words", get(async |visitor| words_of(visitor, "page")))
        .route("/api/words/{section}", get(async |visitor, Segment(section)| words_of(visitor, &section)))
        .layer(CompressionLayer::new())
}

fn words_of(visitor: Visitor, section: &str) -> Result<&'static str, Failure> {
    visitor.language.page_source(section).ok_or_else(Failure::no_such_route)
}

#[cfg(feature = "page")]
fn file(path: &str) -> Result<Response, Failure> {
    #[derive(rust_embed::Embed)]
    #[folder = "$OUT_DIR/web/dist"]
    struct Files;

    let file = Files::get(path).ok_or_else(Failure::no_such_route)?;
    let kind = file.metadata.mimetype();
    let kind = if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
    Ok(([(header::CONTENT_TYPE, kind)], file.data).into_response())
}

#[cfg(not(feature = "page"))]
fn file(_path: &str) -> Result<Response, Failure> {
    Ok(Failure::missing(touchmove_app::words::Message::new("no-page")).into_response())
}
