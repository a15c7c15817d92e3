//! Rulings on a position that somebody has copied from a wooden board.

mod answer;
pub(crate) mod api;
mod past;
mod slips;

use std::sync::Arc;

use axum::{Json, Router, routing::post};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use self::api::{MendedFen, PastedFen, Question};
use crate::common::FieldFault;
use crate::jobs::{Pace, Priority, Scheduler, Search};
use crate::request::{Asking, Body, Failure, Feature, Visitor};
use crate::table::mend_fen;
use crate::words::Language;

pub fn routes(jobs: Arc<Scheduler>) -> Router {
    let question =
        async |jobs: Feature<Scheduler>, visitor: Visitor, Body(asked)| ask(&jobs, visitor, asked).await.map(Json);
    let fen = async |visitor: Visitor, Body(pasted)| mend(&pasted, visitor.language).map(Json);
    Router::new().route("/api/referee", post(question)).route("/api/fen", post(fen)).with_state(jobs)
}

/// A question that may take a search for a mate.
#[derive(Serialize, Deserialize)]
pub(crate) struct Consulting {
    question: Question,
    language: Language,
}

impl Search for Consulting {
    const NAME: &str = "consulting";
    const USES_ENGINE: bool = false;
    /// An [`api::Answer`].
    type Found = Box<RawValue>;

    fn run(self, _: Pace) -> Option<Box<RawValue>> {
        to_raw_value(&answer::answer(&self.question, self.language).ok()?).ok()
    }
}

async fn ask(jobs: &Arc<Scheduler>, visitor: Visitor, question: Question) -> Result<Box<RawValue>, Failure> {
    visitor.allow(Asking::Ruling)?;
    past::Past::of(&question)?;
    let priority = if question.flag.is_some() { Priority::Question } else { Priority::Person };
    jobs.has_room(priority)?;
    jobs.search(priority, Consulting { question, language: visitor.language }).await
}

fn mend(pasted: &PastedFen, language: Language) -> Result<MendedFen, Failure> {
    let mended = mend_fen(&pasted.fen, pasted.chess960 == Some(true));
    let (fen, warnings) = mended.map_err(|message| FieldFault { field: "fen", message })?;
    Ok(MendedFen { fen, warnings: warnings.iter().map(|warning| language.say(warning)).collect() })
}
