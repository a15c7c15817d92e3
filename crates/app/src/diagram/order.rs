//! What somebody asks to be drawn, on the command line or in an address.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer};
use touchmove_coach::lesson::FreeBoard;
use touchmove_notation::read_setup;
use touchmove_rules::{Attempt, Bitboard, Position, Setup, Side, Square, Variant};

use super::{Diagram, Style};
use crate::board;
use crate::common::SideName;
use crate::words::{self, Message};

const SIZES: RangeInclusive<u32> = 100..=4000;
/// Ten centimetres at 300 dots an inch.
const USUAL_SIZE: u32 = 1200;
const MOST_ARROWS: usize = 64;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Order {
    /// The position; its first field is enough, and kings may be missing [default: the start]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FEN"))]
    fen: Option<String>,
    /// Mark every square that the piece on this square can reach
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARE", value_delimiter = ','))]
    #[serde(deserialize_with = "list")]
    moves_of: Vec<String>,
    /// The side at the bottom [default: white]
    #[cfg_attr(feature = "clap", arg(long, value_enum))]
    side: Option<SideName>,
    /// Draw arrows, such as e2e4,g1f3
    #[cfg_attr(feature = "clap", arg(long, alias = "arrow", value_name = "MOVES", value_delimiter = ','))]
    #[serde(deserialize_with = "list")]
    arrows: Vec<String>,
    /// Put a dot on these squares, such as d4,e5
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARES", value_delimiter = ','))]
    #[serde(deserialize_with = "list")]
    dots: Vec<String>,
    /// Put a ring round these squares
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARES", value_delimiter = ','))]
    #[serde(deserialize_with = "list")]
    rings: Vec<String>,
    /// Put a cross on these squares
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARES", value_delimiter = ','))]
    #[serde(deserialize_with = "list")]
    crosses: Vec<String>,
    /// Put a star on these squares
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARES", value_delimiter = ','))]
    #[serde(deserialize_with = "list")]
    stars: Vec<String>,
    /// Show whose turn it is, by a white or a black disc beside the board
    #[cfg_attr(feature = "clap", arg(long))]
    turn: bool,
    /// Leave out the letters and numbers at the edge
    #[cfg_attr(feature = "clap", arg(long))]
    no_coordinates: bool,
    /// The look of the board [default: grey]
    #[cfg_attr(feature = "clap", arg(long, value_enum))]
    style: Option<Style>,
    /// The width and height, from 100 to 4000 [default: 1200]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PIXELS"))]
    size: Option<u32>,
}

fn list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(String::deserialize(deserializer)?.split_terminator(',').map(str::to_owned).collect())
}

impl Order {
    /// The position, which is apart from the rest because a fault in it is one of the input and not of the call.
    pub fn setup(&self) -> Result<Setup, Message> {
        let read = |fen| match read_setup(fen, Variant::Standard)? {
            (setup, _) if Position::new(setup).is_ok() => Ok(setup),
            _ => read_setup(fen, Variant::Chess960).map(|(setup, _)| setup),
        };
        self.fen.as_deref().map_or(Ok(Setup::START), read).map_err(words::fen_fault)
    }

    pub fn diagram(&self, setup: Setup) -> Result<Diagram, Message> {
        let mut reached = Bitboard::EMPTY;
        for from in squares(&self.moves_of)? {
            reached |= reach(setup, from).ok_or(Message::new("diagram-no-piece").with("square", from))?;
        }
        let size = Some(self.size.unwrap_or(USUAL_SIZE)).filter(|size| SIZES.contains(size));
        if self.arrows.len() > MOST_ARROWS {
            return Err(Message::new("diagram-too-many-arrows").with("limit", MOST_ARROWS));
        }
        // A dot would hide a piece, so one that can be captured gets a ring.
        let dots = reached | squares(&self.dots)?;
        let occupied = setup.board.occupied();
        Ok(Diagram {
            board: setup.board,
            near: self.side.map_or(Side::White, Side::from),
            turn: self.turn.then_some(setup.turn),
            has_coordinates: !self.no_coordinates,
            style: self.style.unwrap_or_default(),
            size: size.ok_or(Message::new("diagram-size").with("least", SIZES.start()).with("most", SIZES.end()))?,
            dots: dots & !occupied,
            rings: (dots & occupied) | squares(&self.rings)?,
            crosses: squares(&self.crosses)?,
            stars: squares(&self.stars)?,
            arrows: self.arrows.iter().map(|typed| arrow(typed)).collect::<Result<_, _>>()?,
        })
    }
}

fn squares(names: &[String]) -> Result<Bitboard, Message> {
    let square = |typed: &String| {
        typed.trim().to_lowercase().parse::<Square>().map_err(|_| Message::new("diagram-square").quote("text", typed))
    };
    names.iter().map(square).collect()
}

fn arrow(typed: &str) -> Result<(Square, Square), Message> {
    match typed.trim().to_lowercase().replace('-', "").parse() {
        Ok(Attempt { from, to, .. }) if from != to => Ok((from, to)),
        _ => Err(Message::new("diagram-arrow").quote("text", typed)),
    }
}

/// Where the piece on `from` could go on its side's turn. Only a position of a real game has castling and en passant.
fn reach(mut setup: Setup, from: Square) -> Option<Bitboard> {
    let side = setup.board.piece_at(from)?.side;
    if side != setup.turn {
        setup.turn = side;
        setup.en_passant = None;
    }
    let position = [Variant::Standard, Variant::Chess960].into_iter().find_map(|variant| {
        setup.variant = variant;
        Position::new(setup).ok()
    });
    Some(
        position
            .map_or_else(|| FreeBoard::new(setup.board, side).reach(from), |position| board::reach(&position, from)),
    )
}
