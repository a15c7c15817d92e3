//! The routes of practice.

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};

use super::Puzzles;
use super::api::{NamedSide, WhoseChess};
use crate::request::{Asked, Body, Feature, Segment, remembering};

pub fn routes(puzzles: Arc<Puzzles>) -> Router {
    type Set = Feature<Puzzles>;
    let next = async |set: Set, visitor, Asked(wish)| set.next(&visitor, wish).await.map(Json);
    let try_move =
        async |set: Set, visitor, Segment(id), Body(asked)| set.try_move(&visitor, &id, asked).await.map(remembering);
    let sheet = async |set: Set, visitor, Asked(wish)| set.sheet(&visitor, wish).await.map(Json);
    let own_side = async |set: Set, visitor, Segment(id)| set.own_side(&visitor, &id).await.map(Json);
    let name_side = async |set: Set, visitor, Segment(id), Body(NamedSide { side })| {
        set.name_side(&visitor, &id, side.map(Into::into)).await.map(remembering)
    };
    let my_chess =
        async |set: Set, visitor, Asked(WhoseChess { player })| set.my_chess(&visitor, player).await.map(Json);
    let search_for_my_chess = async |set: Set, visitor, Asked(WhoseChess { player })| {
        set.search_for_my_chess(&visitor, player).await.map(Json)
    };
    Router::new()
        .route("/api/practice", get(async |set: Set, visitor| set.overview(&visitor).await.map(Json)))
        .route("/api/practice/search", post(async |set: Set, visitor| set.search(&visitor).await.map(Json)))
        .route("/api/practice/next", get(next))
        .route("/api/practice/sheet", get(sheet))
        .route("/api/puzzles/{id}/tries", post(try_move))
        .route("/api/library/{id}/side", get(own_side).put(name_side))
        .route("/api/my-chess", get(my_chess))
        .route("/api/my-chess/search", post(search_for_my_chess))
        .with_state(puzzles)
}
