//! The preview of a class list, in which the host ticks whom to add, and adding them to the roster.

use std::sync::Arc;

use axum::{Json, Router, routing::post};
use serde::Deserialize;

use super::{api::ClassListPreview, preview, preview::Answers};
use crate::common::json;
use crate::jobs::{Priority, Scheduler};
use crate::people::{Entries, People, RoomView};
use crate::request::{Asked, Failure, Feature, Host, List, Sent};

#[derive(Deserialize)]
struct Query {
    /// Such as `2,1`.
    columns: Option<String>,
    #[serde(default)]
    trust_encoding: bool,
}

struct ClassLists {
    jobs: Arc<Scheduler>,
    people: Arc<People>,
}

pub fn routes(jobs: Arc<Scheduler>, people: Arc<People>) -> Router {
    Router::new()
        .route("/api/class-list", post(preview))
        .route("/api/class-list/players", post(enrol))
        .with_state(Arc::new(ClassLists { jobs, people }))
}

async fn enrol(lists: Feature<ClassLists>, host: Host, List(bytes): List) -> Sent<RoomView> {
    let Entries { players } = json::read(&bytes).map_err(Failure::bad_request)?;
    lists.people.enrol(&host, lists.people.recognise(players)?).await?;
    Ok(Json(lists.people.view(&host)))
}

async fn preview(lists: Feature<ClassLists>, host: Host, asked: Asked<Query>, list: List) -> Sent<ClassListPreview> {
    let chosen = asked.0.columns.map(|columns| columns.splitn(3, ',').map(str::parse).collect()).transpose();
    let columns = chosen.map_err(|error| Failure::bad_request(format_args!("columns: {error}")))?;
    let answers = Answers { columns, trusts_encoding: asked.0.trust_encoding };
    let roster = lists.people.lobby().roster();
    let read = move || preview::preview(&list.0, &answers, &roster, host.language);
    Ok(Json(lists.jobs.run(Priority::Person, read).await?.map_err(Failure::unusable)?))
}
