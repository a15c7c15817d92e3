//! Reads people's games and splits them into the parts for fitting, tuning and testing.

use std::{error::Error, fs::File, ops::ControlFlow};

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{CastlingMode, Chess, Position as _};
use touchmove_rules::{Move, Position};

/// What a game is used for. The split is by game, because the positions of one game resemble each other.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Fit,
    /// For choosing the network's size and the levels' settings.
    Tuning,
    HeldOut,
}

impl Part {
    fn of_game(index: usize) -> Self {
        match index % 16 {
            0 | 8 => Self::HeldOut,
            4 => Self::Tuning,
            _ => Self::Fit,
        }
    }
}

/// The moves of each game in `part` of a PGN file. All games must begin at the starting position.
pub fn read(path: &str, part: Part) -> Result<Vec<Vec<Move>>, Box<dyn Error>> {
    let mut reader = Reader::new(File::open(path).map_err(|fault| format!("{path}: {fault}"))?);
    let mut games = Vec::new();
    let mut index = 0;
    while let Some(game) = reader.read_game(&mut MainLine)? {
        let moves = game.map_err(|fault| format!("{path}: game {}: {fault}", index + 1))?;
        if Part::of_game(index) == part {
            games.push(moves);
        }
        index += 1;
    }
    if games.is_empty() { Err(format!("{path}: too few games").into()) } else { Ok(games) }
}

struct MainLine;

impl Visitor for MainLine {
    type Tags = ();
    type Movetext = (Chess, Position, Vec<Move>);
    type Output = Result<Vec<Move>, String>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<Self::Output, Self::Movetext> {
        ControlFlow::Continue(Default::default())
    }

    fn san(&mut self, (theirs, ours, moves): &mut Self::Movetext, san: SanPlus) -> ControlFlow<Self::Output> {
        let read = san.san.to_move(theirs).ok().and_then(|read| {
            let attempt = read.to_uci(CastlingMode::Standard).to_string().parse().ok()?;
            Some((read, ours.legal_moves().into_iter().find(|legal| legal.uci(ours.variant()) == attempt)?))
        });
        let Some((read, legal)) = read else { return ControlFlow::Break(Err(format!("{san} is not legal"))) };
        theirs.play_unchecked(read);
        *ours = ours.play_unchecked(legal);
        moves.push(legal);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, _, moves): Self::Movetext) -> Self::Output {
        Ok(moves)
    }
}
