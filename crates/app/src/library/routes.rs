//! The routes of the library.

use std::{io, sync::Arc};

use axum::response::Response;
use axum::routing::{get, post, put};
use axum::{Json, Router, body};
use futures_util::TryStreamExt;
use serde::Deserialize;

use super::Library;
use super::api::{GameCount, ImportReport, LibraryPage, LibrarySearch};
use super::search::checked_search;
use crate::platform;
use crate::request::{
    Asked, Body, Failure, Feature, PGN_TYPE, Segment, Sent, SentToKnown, Visitor, download, remembering,
};

const USUAL_PAGE: usize = 20;
const LONGEST_PAGE: usize = 100;

type Shelf = Feature<Library>;

#[derive(Deserialize)]
struct Paging {
    offset: Option<usize>,
    limit: Option<usize>,
}

#[derive(Deserialize)]
struct Naming {
    /// What the report is to call the upload.
    file: Option<String>,
}

pub fn routes(library: Arc<Library>) -> Router {
    let undo = async |library: Shelf, visitor: Visitor| library.undo(&visitor).await.map(Json);
    let open = async |library: Shelf, visitor: Visitor, Segment(id)| library.open(visitor, &id).await.map(Json);
    let delete_one =
        async |library: Shelf, visitor: Visitor, Segment(id)| library.delete(&visitor, &[id]).await.map(Json);
    let set_tags = async |library: Shelf, visitor: Visitor, Segment(id), Body(new)| {
        library.set_tags(visitor, &id, new).await.map(Json)
    };
    Router::new()
        .route("/api/library", get(list).post(upload).delete(delete_found))
        .route("/api/library/pgn", get(export_found))
        .route("/api/library/deletable", get(deletable))
        .route("/api/library/undo", post(undo))
        .route("/api/library/{id}", get(open).delete(delete_one))
        .route("/api/library/{id}/pgn", get(export_one))
        .route("/api/library/{id}/tags", put(set_tags))
        .with_state(library)
}

async fn list(library: Shelf, visitor: Visitor, asked: Asked<LibrarySearch>, page: Asked<Paging>) -> Sent<LibraryPage> {
    let limit = page.0.limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE);
    library.page(&visitor, checked_search(&asked.0)?, page.0.offset.unwrap_or(0), limit).await.map(Json)
}

async fn upload(library: Shelf, visitor: Visitor, name: Asked<Naming>, body: body::Body) -> SentToKnown<ImportReport> {
    let input = platform::reader_of(body.into_data_stream().map_err(io::Error::other)).await;
    library.import(&visitor, name.0.file.unwrap_or_default(), input, None).await.map(remembering)
}

async fn deletable(library: Shelf, visitor: Visitor, Asked(asked): Asked<LibrarySearch>) -> Sent<GameCount> {
    Ok(Json(GameCount { games: library.deletable(&visitor, checked_search(&asked)?).await?.len() }))
}

async fn delete_found(library: Shelf, visitor: Visitor, Asked(asked): Asked<LibrarySearch>) -> Sent<GameCount> {
    library.delete_found(&visitor, checked_search(&asked)?).await.map(Json)
}

async fn export_one(library: Shelf, visitor: Visitor, Segment(id): Segment) -> Result<Response, Failure> {
    let text = library.fetch(&visitor, &id).await?.pgn(visitor.language)?;
    let name = id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
    Ok(download(&format!("touchmove-{name:.8}.pgn"), PGN_TYPE, text))
}

async fn export_found(library: Shelf, visitor: Visitor, asked: Asked<LibrarySearch>) -> Result<Response, Failure> {
    let parts = library.export(&visitor, checked_search(&asked.0)?).await?.map_ok(|texts| texts.concat());
    // A failure breaks the connection, so that a part of the library cannot pass for all of it.
    let parts = parts.inspect_err(Failure::log).map_err(|_| io::Error::from(io::ErrorKind::Other));
    Ok(download("touchmove-library.pgn", PGN_TYPE, body::Body::from_stream(parts)))
}
