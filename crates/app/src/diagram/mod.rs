//! A board as a picture for print, in SVG or PNG. It needs no font and no file.

mod order;
mod svg;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::{Router, http::header, response::IntoResponse, routing::get};
use serde::Deserialize;
use touchmove_rules::{Bitboard, Board, Side, Square};

pub use self::order::Order;
use crate::jobs::{Priority, Scheduler};
use crate::platform;
use crate::request::{Asked, Asking, Failure, Feature, Visitor};
use crate::words::Message;

/// All that a picture shows. Any board will do, with or without kings.
#[derive(Debug)]
pub struct Diagram {
    board: Board,
    /// The side at the bottom.
    near: Side,
    /// The side to move, if that is shown.
    turn: Option<Side>,
    has_coordinates: bool,
    style: Style,
    /// The width and the height, in pixels.
    size: u32,
    dots: Bitboard,
    rings: Bitboard,
    crosses: Bitboard,
    stars: Bitboard,
    arrows: Vec<(Square, Square)>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Black, white and grey, for any printer
    #[default]
    #[cfg_attr(feature = "clap", value(alias = "gray"))]
    #[serde(alias = "gray")]
    Grey,
    /// Black and white alone, as in a chess book; good for a photocopier
    Hatched,
    /// The colours of the page
    Wood,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Format {
    Svg,
    Png,
}

impl Diagram {
    pub fn file(&self, format: Format) -> Result<Vec<u8>, Message> {
        match format {
            Format::Svg => Ok(self.svg().into_bytes()),
            Format::Png => {
                platform::png(&self.svg(), self.size).map_err(|detail| Message::new("internal").text("detail", detail))
            }
        }
    }
}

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
