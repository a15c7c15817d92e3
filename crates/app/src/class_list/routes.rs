//! The preview of a class list, in which the host ticks whom to add.

use std::sync::Arc;

use axum::{Json, Router, routing::post};
use serde::Deserialize;

use super::{api::ClassListPreview, preview, preview::Answers};
use crate::jobs::{Priority, Scheduler};
use crate::request::{Asked, Failure, Feature, Host, List, Sent};

#[derive(Deserialize)]
struct Query {
    /// Such as `2,1`.
    columns: Option<String>,
    #[serde(default)]
    trust_encoding: bool,
}

pub fn routes(jobs: Arc<Scheduler>) -> Router {
    Router::new().route("/api/class-list", post(preview)).with_state(jobs)
}

async fn preview(jobs: Feature<Scheduler>, host: Host, asked: Asked<Query>, list: List) -> Sent<ClassListPreview> {
    let chosen = asked.0.columns.map(|columns| columns.splitn(3, ',').map(str::parse).collect()).transpose();
    let columns = chosen.map_err(|error| Failure::bad_request(format_args!("columns: {error}")))?;
    let answers = Answers { columns, trusts_encoding: asked.0.trust_encoding };
    let read = move || preview::preview(&list.0, &answers, host.language);
    Ok(Json(jobs.run(Priority::Person, read).await?.map_err(Failure::unusable)?))
}
