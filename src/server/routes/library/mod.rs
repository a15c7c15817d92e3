//! The routes of the library.

mod download;
mod upload;

use std::sync::Arc;

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use touchmove_app::db::StoreFault;
use touchmove_app::library::{
    GameCount, Library, LibraryFault, LibraryPage, LibrarySearch, OpenedGame, Owner, Search, checked_search,
};
use touchmove_notation::pgn;

use crate::server::extract::{Segment, Visit};
use crate::server::visitor::Visitor;
use crate::server::{Failure, Room};

const USUAL_PAGE: usize = 20;
const LONGEST_PAGE: usize = 100;

type Asked<T> = Result<Query<T>, QueryRejection>;

#[derive(Deserialize)]
struct Paging {
    offset: Option<usize>,
    limit: Option<usize>,
}

pub fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/library", get(list).post(upload::import).delete(delete_found))
        .route("/api/library/pgn", get(download::found))
        .route("/api/library/undo", post(undo))
        .route("/api/library/{id}", get(view).delete(delete))
        .route("/api/library/{id}/pgn", get(download::one))
}

/// An imported game that the visitor may see, or a game played here.
pub async fn game(room: &Room, visitor: &Visitor, id: String) -> Result<pgn::Game, Failure> {
    consult(room, visitor, move |library| library.read(&library.fetch(&id)?)).await
}

/// Opens the visitor's library on whichever thread calls it.
fn opener(room: &Room, visitor: &Visitor) -> impl FnOnce() -> Result<Library, StoreFault> + use<> {
    let player = room.lobby.borrow().current(&visitor.device).map(|me| me.id.clone());
    let owner = if visitor.is_host { Owner::Host } else { Owner::Guest { device: visitor.device.clone(), player } };
    let (writer, language) = (room.writer.clone(), visitor.language);
    move || Library::open(writer, owner, language)
}

async fn consult<T: Send + 'static>(
    room: &Room,
    visitor: &Visitor,
    work: impl FnOnce(&Library) -> Result<T, LibraryFault> + Send + 'static,
) -> Result<T, Failure> {
    room.library.has_room()?;
    let open = opener(room, visitor);
    Ok(room.library.run(move || work(&open()?)).await??)
}

fn search(asked: Asked<LibrarySearch>) -> Result<Search, Failure> {
    Ok(checked_search(&asked.map_err(Failure::bad_request)?.0)?)
}

async fn list(
    Visit(room, visitor): Visit,
    asked: Asked<LibrarySearch>,
    paging: Asked<Paging>,
) -> Result<Json<LibraryPage>, Failure> {
    let (search, Query(Paging { offset, limit })) = (search(asked)?, paging.map_err(Failure::bad_request)?);
    let (offset, limit) = (offset.unwrap_or(0), limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE));
    consult(&room, &visitor, move |library| Ok(library.page(&search, offset, limit)?)).await.map(Json)
}

async fn view(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Json<OpenedGame>, Failure> {
    consult(&room, &visitor, move |library| library.view(&id)).await.map(Json)
}

async fn delete(Visit(room, visitor): Visit, Segment(id): Segment) -> Result<Json<GameCount>, Failure> {
    consult(&room, &visitor, move |library| library.delete(&[id])).await.map(counted)
}

async fn delete_found(Visit(room, visitor): Visit, asked: Asked<LibrarySearch>) -> Result<Json<GameCount>, Failure> {
    let search = search(asked)?;
    consult(&room, &visitor, move |library| Ok(library.delete_found(&search)?)).await.map(counted)
}

async fn undo(Visit(room, visitor): Visit) -> Result<Json<GameCount>, Failure> {
    consult(&room, &visitor, |library| Ok(library.undo()?)).await.map(counted)
}

fn counted(games: usize) -> Json<GameCount> {
    Json(GameCount { games })
}

impl From<LibraryFault> for Failure {
    fn from(fault: LibraryFault) -> Self {
        match fault {
            LibraryFault::NoSuchGame(_) => Self::new(StatusCode::NOT_FOUND, fault.message()),
            LibraryFault::Unfit(message) => Self::new(StatusCode::CONFLICT, message),
            LibraryFault::Damaged(message) => Self::new(StatusCode::INTERNAL_SERVER_ERROR, message),
            LibraryFault::Store(fault) => fault.into(),
        }
    }
}
