//! Rulings on a position that somebody has copied from a wooden board.

mod answer;
pub(crate) mod api;

use std::sync::Arc;

use axum::{Json, Router, routing::post};

use self::api::{Answer, MendedFen, PastedFen, Question};
use crate::common::FieldFault;
use crate::jobs::{Priority, Scheduler};
use crate::request::{Asking, Body, Failure, Feature, Visitor};
use crate::table::mend_fen;
use crate::words::{self, Language};

pub fn routes(jobs: Arc<Scheduler>) -> Router {
    let question =
        async |jobs: Feature<Scheduler>, visitor: Visitor, Body(asked)| ask(&jobs, visitor, asked).await.map(Json);
    let fen = async |visitor: Visitor, Body(pasted)| mend(&pasted, visitor.language).map(Json);
    Router::new().route("/api/referee", post(question)).route("/api/fen", post(fen)).with_state(jobs)
}

async fn ask(jobs: &Arc<Scheduler>, visitor: Visitor, question: Question) -> Result<Answer, Failure> {
    visitor.allow(Asking::Ruling)?;
    let priority = if question.flag.is_some() { Priority::Question } else { Priority::Person };
    let answer = jobs.try_run(priority, move || answer::answer(&question, visitor.language)).await?;
    Ok(answer.map_err(|fault| FieldFault { field: "fen", message: words::fen_fault(fault) })?)
}

fn mend(pasted: &PastedFen, language: Language) -> Result<MendedFen, Failure> {
    let mended = mend_fen(&pasted.fen, pasted.chess960 == Some(true));
    let (fen, warnings) = mended.map_err(|message| FieldFault { field: "fen", message })?;
    Ok(MendedFen { fen, warnings: warnings.iter().map(|warning| language.say(warning)).collect() })
}
