//! The route for questions about a board.

use axum::{Json, http::StatusCode};
use touchmove_app::board::{self, Speaker};
use touchmove_app::common::FieldFault;
use touchmove_app::platform;
use touchmove_app::questions::{BoardAnswer, BoardQuestion, Inquiry, Subject};
use touchmove_app::table::{self, Table};
use touchmove_app::words::{self, Language, Message};

use crate::server::Failure;
use crate::server::extract::{Body, Visit};

pub async fn ask(
    Visit(room, visitor): Visit,
    Body(question): Body<BoardQuestion>,
) -> Result<Json<BoardAnswer>, Failure> {
    let language = visitor.language;
    let Some(query) = Inquiry::read(&question.text, language) else { return Ok(Json(BoardAnswer { told: None })) };
    let mut subject = match question.game.clone() {
        Some(id) => of_table(&*room.sitting(id).await?.latest(&room).await?, question.ply, language)?,
        None => of_fen(&question, language)?,
    };
    subject.asker = question.side.map_or(subject.asker, Into::into);
    Ok(Json(BoardAnswer { told: Some(subject.answer(query)) }))
}

fn of_table(table: &Table, ply: Option<usize>, language: Language) -> Result<Subject, Failure> {
    let (ply, speaker) = (ply.unwrap_or(table.ply()), Speaker::at_table(table, language));
    let positions = table.game().positions().get(..=ply);
    let positions = positions.ok_or_else(|| Failure::new(StatusCode::CONFLICT, Message::new("stale")))?;
    let ending = table.game().ending().filter(|_| ply == table.ply());
    Ok(Subject {
        clocks: table.clock().map(|clock| table::reading(clock, platform::now())),
        headline: ending.map(|ending| board::headline(ending, &speaker)),
        ..Subject::of_game(positions, speaker)
    })
}

fn of_fen(question: &BoardQuestion, language: Language) -> Result<Subject, FieldFault> {
    let read = |field, fen: &str| {
        touchmove_notation::read_setup(fen, table::variant(question.chess960 == Some(true)))
            .map(|(setup, _)| setup)
            .map_err(|fault| FieldFault { field, message: words::fen_fault(fault) })
    };
    let setup = read("fen", question.fen.as_deref().unwrap_or_default())?;
    let before = question.before.as_deref().map(|fen| read("before", fen)).transpose()?;
    Ok(Subject { before, ..Subject::of_board(setup, Speaker::nameless(language)) })
}
