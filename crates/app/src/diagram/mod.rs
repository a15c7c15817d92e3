//! A board as a picture for print, in SVG or PNG. It needs no font and no file.

mod order;
mod routes;
mod svg;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use touchmove_rules::{Bitboard, Board, Side, Square};

pub use self::order::Order;
pub(crate) use self::routes::routes;
use crate::{platform, words::Message};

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
