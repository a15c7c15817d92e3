//! Questions about a board, for those who cannot see it: where are my knights, what attacks e5.

mod answer;
pub(crate) mod api;
mod query;
mod subject;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::{Json, Router, routing::post};

use self::api::{BoardAnswer, BoardQuestion};
pub use self::{query::Inquiry, subject::Subject};
use crate::board::{self, Speaker};
use crate::common::FieldFault;
use crate::game::Games;
use crate::platform;
use crate::request::{Body, Failure, Feature, Visitor};
use crate::table::{self, Table};
use crate::words::{self, Language, Message};

pub fn routes(games: Arc<Games>) -> Router {
    let question = async |games: Feature<Games>, visitor: Visitor, Body(asked)| {
        ask(&games, asked, visitor.language).await.map(Json)
    };
    Router::new().route("/api/questions", post(question)).with_state(games)
}

async fn ask(games: &Arc<Games>, question: BoardQuestion, language: Language) -> Result<BoardAnswer, Failure> {
    let Some(inquiry) = Inquiry::read(&question.text, language) else { return Ok(BoardAnswer { told: None }) };
    let mut subject = match &question.game {
        Some(id) => of_table(&games.latest(id).await?.table(), question.ply, language)?,
        None => of_fen(&question, language)?,
    };
    subject.asker = question.side.map_or(subject.asker, Into::into);
    Ok(BoardAnswer { told: Some(subject.answer(inquiry)) })
}

fn of_table(table: &Table, ply: Option<usize>, language: Language) -> Result<Subject, Failure> {
    let ply = ply.unwrap_or(table.ply());
    let speaker = Speaker::at_table(table, language);
    let positions = table.game().positions().get(..=ply);
    let positions = positions.ok_or_else(|| Failure::conflict(Message::new("stale")))?;
    Ok(Subject {
        clocks: table.clock().map(|clock| table::reading(&clock, platform::now())),
        headline: board::headline_at(table, &speaker).filter(|_| ply == table.ply()),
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
