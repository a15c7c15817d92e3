//! Checks every main-line move with pgn-reader and shakmaty.

use std::{
    io::{self, Read},
    ops::ControlFlow::{self, Break, Continue},
};

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};

/// A game's output is whether it is sound.
#[derive(Default)]
struct Tally {
    plies: usize,
}

impl Visitor for Tally {
    type Tags = Chess;
    type Movetext = (usize, Chess);
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool, Chess> {
        Continue(Chess::new())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<bool> {
        if name == b"FEN" {
            *start = crate::set_up(value.as_bytes()).map_or(Break(false), Continue)?;
        }
        Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<bool, Self::Movetext> {
        Continue((0, start))
    }

    fn san(&mut self, game: &mut Self::Movetext, token: SanPlus) -> ControlFlow<bool> {
        game.1.play_unchecked(token.san.to_move(&game.1).map_or(Break(false), Continue)?);
        game.0 += 1;
        Continue(())
    }

    fn end_game(&mut self, game: Self::Movetext) -> bool {
        self.plies += game.0;
        true
    }
}

pub fn games(file: impl Read) -> io::Result<String> {
    let (mut reader, mut tally, mut verdicts) = (Reader::new(file), Tally::default(), [0, 0]);
    while let Some(is_sound) = reader.read_game(&mut tally)? {
        verdicts[usize::from(is_sound)] += 1;
    }
    let [faulty, sound] = verdicts;
    Ok(format!("{} games, {} plies, {faulty} faulty", sound + faulty, tally.plies))
}
