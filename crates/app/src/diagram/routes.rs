//! The routes that draw a position.

use std::sync::Arc;

use axum::{Router, http::header, response::IntoResponse, routing::get};

use super::{Diagram, Format, order::Order};
use crate::jobs::{Priority, Scheduler};
use crate::request::{Asked, Asking, Failure, Feature, Visitor};
use crate::words::Message;

/// The address says all that is in the picture.
const FOR_A_DAY: &str = "private, max-age=86400";

pub fn routes(jobs: Arc<Scheduler>) -> Router {
    Router::new().route("/api/diagram.svg", get(svg)).route("/api/diagram.png", get(png)).with_state(jobs)
}

async fn svg(Asked(order): Asked<Order>) -> Result<impl IntoResponse, Failure> {
    picture("image/svg+xml", ordered(&order)?.file(Format::Svg))
}

async fn png(
    jobs: Feature<Scheduler>,
    visitor: Visitor,
    Asked(order): Asked<Order>,
) -> Result<impl IntoResponse, Failure> {
    let diagram = ordered(&order)?;
    visitor.allow(Asking::Ruling)?;
    picture("image/png", jobs.try_run(Priority::Question, move || diagram.file(Format::Png)).await?)
}

fn ordered(order: &Order) -> Result<Diagram, Failure> {
    order.setup().and_then(|setup| order.diagram(setup)).map_err(Failure::unusable)
}

fn picture(kind: &'static str, file: Result<Vec<u8>, Message>) -> Result<impl IntoResponse, Failure> {
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, FOR_A_DAY)], file.map_err(Failure::broken)?))
}
