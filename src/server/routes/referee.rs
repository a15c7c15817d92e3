//! The routes for questions from a wooden board.

use axum::Json;

use crate::{
    api::{Answer, MendedFen, PastedFen, Question},
    server::{
        Failure,
        extract::{Body, Visit},
        limits::Asking,
    },
    table::{SettingsFault, mend_fen},
    view, words,
};

pub async fn ask(Visit(room, visitor): Visit, Body(question): Body<Question>) -> Result<Json<Answer>, Failure> {
    let pool = if question.flag.is_some() { &room.questions } else { &room.setups };
    room.limits.allow(&visitor, Asking::Ruling).and_then(|()| pool.has_room())?;
    let answer = pool.run(move || view::answer(&question, visitor.language)).await?;
    Ok(Json(answer.map_err(|fault| SettingsFault { field: "fen", message: words::fen_fault(fault) })?))
}

pub async fn mend(Visit(_, visitor): Visit, Body(pasted): Body<PastedFen>) -> Result<Json<MendedFen>, Failure> {
    let mended = mend_fen(&pasted.fen, pasted.chess960 == Some(true));
    let (fen, warnings) = mended.map_err(|message| SettingsFault { field: "fen", message })?;
    Ok(Json(MendedFen { fen, warnings: warnings.iter().map(|warning| visitor.language.say(warning)).collect() }))
}
