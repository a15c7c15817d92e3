//! The routes for questions from a wooden board.

use axum::Json;
use touchmove_app::common::FieldFault;
use touchmove_app::referee::{self, Answer, MendedFen, PastedFen, Question};
use touchmove_app::table::mend_fen;
use touchmove_app::words;

use crate::server::Failure;
use crate::server::extract::{Body, Visit};
use crate::server::limits::Asking;

pub async fn ask(Visit(room, visitor): Visit, Body(question): Body<Question>) -> Result<Json<Answer>, Failure> {
    let pool = if question.flag.is_some() { &room.questions } else { &room.setups };
    room.limits.allow(&visitor, Asking::Ruling).and_then(|()| pool.has_room())?;
    let answer = pool.run(move || referee::answer(&question, visitor.language)).await?;
    Ok(Json(answer.map_err(|fault| FieldFault { field: "fen", message: words::fen_fault(fault) })?))
}

pub async fn mend(Visit(_, visitor): Visit, Body(pasted): Body<PastedFen>) -> Result<Json<MendedFen>, Failure> {
    let mended = mend_fen(&pasted.fen, pasted.chess960 == Some(true));
    let (fen, warnings) = mended.map_err(|message| FieldFault { field: "fen", message })?;
    Ok(Json(MendedFen { fen, warnings: warnings.iter().map(|warning| visitor.language.say(warning)).collect() }))
}
