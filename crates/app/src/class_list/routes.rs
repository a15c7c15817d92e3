//! The preview of a class list, in which the host ticks whom to add.

use std::sync::Arc;

use axum::{Json, Router, routing::post};
use serde::Deserialize;

use super::api::{ClassListPreview, ClassListRow};
use super::{Doubt, Pupil};
use crate::jobs::{Priority, Scheduler};
use crate::request::{Asked, Failure, Feature, Host, List, Sent};
use crate::words::Language;

#[derive(Deserialize)]
struct Columns {
    /// Such as `2,1`.
    columns: Option<String>,
}

pub fn routes(jobs: Arc<Scheduler>) -> Router {
    Router::new().route("/api/class-list", post(preview)).with_state(jobs)
}

async fn preview(jobs: Feature<Scheduler>, host: Host, asked: Asked<Columns>, list: List) -> Sent<ClassListPreview> {
    let chosen = asked.0.columns.map(|columns| columns.splitn(3, ',').map(str::parse).collect()).transpose();
    let chosen = chosen.map_err(|error| Failure::bad_request(format_args!("columns: {error}")))?;
    let list = jobs.run(Priority::Person, move || super::read(&list.0, chosen)).await?.map_err(Failure::unusable)?;
    let rows = list.pupils.into_iter().map(|pupil| row(pupil, host.language)).collect();
    Ok(Json(ClassListPreview { columns: list.columns, chosen: list.chosen, rows }))
}

fn row(Pupil { name, class, doubt }: Pupil, language: Language) -> ClassListRow {
    let is_usable = !matches!(doubt, Some(Doubt::Refused(_)));
    let doubt = doubt.map(|doubt| match doubt {
        Doubt::NoName => language.phrase("class-list-no-name"),
        Doubt::Twice => language.phrase("class-list-twice"),
        Doubt::Refused(message) => language.say(&message),
    });
    ClassListRow { name, class, doubt, is_usable }
}
