//! The routes that draw a position.

use std::sync::Arc;

use axum::Router;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use touchmove_app::diagram::{Diagram, Format, Order};
use touchmove_app::words::Message;

use crate::server::extract::Visit;
use crate::server::limits::Asking;
use crate::server::{Failure, Room};

/// The address says all that is in the picture.
const FOR_A_DAY: &str = "private, max-age=86400";

type Asked = Result<Query<Order>, QueryRejection>;

pub fn routes() -> Router<Arc<Room>> {
    Router::new().route("/api/diagram.svg", get(svg)).route("/api/diagram.png", get(png))
}

async fn svg(asked: Asked) -> Result<impl IntoResponse, Failure> {
    picture("image/svg+xml", diagram(asked)?.file(Format::Svg))
}

async fn png(Visit(room, visitor): Visit, asked: Asked) -> Result<impl IntoResponse, Failure> {
    let diagram = diagram(asked)?;
    room.limits.allow(&visitor, Asking::Ruling).and_then(|()| room.questions.has_room())?;
    picture("image/png", room.questions.run(move || diagram.file(Format::Png)).await?)
}

fn diagram(asked: Asked) -> Result<Diagram, Failure> {
    let Query(order) = asked.map_err(Failure::bad_request)?;
    order.setup().and_then(|setup| order.diagram(setup)).map_err(|fault| Failure::new(StatusCode::BAD_REQUEST, fault))
}

fn picture(kind: &'static str, file: Result<Vec<u8>, Message>) -> Result<impl IntoResponse, Failure> {
    let file = file.map_err(|fault| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, fault))?;
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, FOR_A_DAY)], file))
}
