//! The route for questions from a wooden board.

use std::sync::Arc;

use axum::{Extension, Json, extract::State};

use super::{
    Failure, Room,
    visitor::{Body, Visitor},
};
use crate::{
    api::{Answer, Question},
    table::SettingsFault,
    view, words,
};

pub async fn ask(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Body(question): Body<Question>,
) -> Result<Json<Answer>, Failure> {
    let pool = if question.flag.is_some() { &room.rulings } else { &room.steps };
    let answer = pool.run(move || view::answer(&question, visitor.language)).await?;
    Ok(Json(answer.map_err(|fault| SettingsFault { field: "fen", message: words::fen_fault(fault) })?))
}
