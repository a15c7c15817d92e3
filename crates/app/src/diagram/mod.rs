//! A board as a picture for print, in SVG or PNG. It needs no font and no file.

mod order;
mod svg;
#[cfg(test)]
mod tests;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use serde::Deserialize;
use touchmove_rules::{Bitboard, Board, Side, Square};

pub use self::order::Order;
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

#[derive(Clone, Copy, Debug, Default, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Black, white and grey, for any printer
    #[default]
    #[value(alias = "gray")]
    #[serde(alias = "gray")]
    Grey,
    /// Black and white alone, as in a chess book; good for a photocopier
    Hatched,
    /// The colours of the page
    Wood,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Format {
    Svg,
    Png,
}

impl Diagram {
    pub fn file(&self, format: Format) -> Result<Vec<u8>, Message> {
        match format {
            Format::Svg => Ok(self.svg().into_bytes()),
            Format::Png => self.png().map_err(|detail| Message::new("internal").text("detail", detail)),
        }
    }

    fn png(&self) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        Ok(self.pixels()?.encode_png()?)
    }

    fn pixels(&self) -> Result<Pixmap, Box<dyn std::error::Error>> {
        let tree = Tree::from_str(&self.svg(), &Options::default(), &Resolvers::default())?;
        let mut pixels = Pixmap::new(self.size, self.size).ok_or("the picture has no size")?;
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
        Ok(pixels)
    }
}
