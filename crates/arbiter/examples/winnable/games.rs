//! The positions after each move of some games.

use std::{error::Error, fs::File, ops::ControlFlow};

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, EnPassantMode, Position as _, fen::Fen};
use touchmove_rules::Position;

/// Every position of a main line in which a move can be made. A game is read as far as its moves are legal.
pub fn positions(path: &str) -> Result<Vec<Position>, Box<dyn Error>> {
    let mut reader = Reader::new(File::open(path)?);
    let mut fens = Fens(Vec::new());
    while reader.read_game(&mut fens)?.is_some() {}
    let mut positions = fens.0.iter().map(|fen| Position::from_fen(fen)).collect::<Result<Vec<_>, _>>()?;
    positions.retain(|position| position.count_legal_moves() > 0);
    Ok(positions)
}

struct Fens(Vec<String>);

impl Visitor for Fens {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<()> {
        let Ok(legal) = written.san.to_move(position) else { return ControlFlow::Break(()) };
        position.play_unchecked(legal);
        self.0.push(Fen::from_position(position, EnPassantMode::Legal).to_string());
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) {}
}
