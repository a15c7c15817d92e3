//! What has been found so far, and what is still wanted.

use std::collections::HashMap;

use touchmove_coach::puzzle::{Puzzle, Theme};
use touchmove_rules::{Bitboard, Move, Position, Role};

/// Two boards are near copies if they differ on no more squares than this: by about two moves,
const NEAR: usize = 5;
/// or than this, if the solution begins with the same move.
const NEAR_WITH_SAME_MOVE: usize = 14;
const FEW_PIECES: usize = 7;

/// A theme, the solver's moves, and whether it is a mate in one with few pieces.
type Kind = (Theme, usize, bool);

#[derive(Default)]
pub struct Stock {
    counts: HashMap<Kind, usize>,
    likenesses: Vec<Likeness>,
}

impl Stock {
    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        kinds(puzzle).any(|kind| self.lacks(kind)) && !self.has_near_copy(puzzle)
    }

    pub fn lacks_theme(&self, theme: Theme, moves: usize) -> bool {
        self.lacks((theme, moves, false))
    }

    pub fn wants_sparse_mates(&self) -> bool {
        self.lacks((Theme::MateIn1, 1, true))
    }

    pub fn has_near_copy(&self, puzzle: &Puzzle) -> bool {
        let likeness = Likeness::of(&puzzle.start(), puzzle.solution()[0]);
        self.likenesses.iter().any(|known| known.is_near(&likeness))
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        kinds(puzzle).for_each(|kind| *self.counts.entry(kind).or_default() += 1);
        self.likenesses.push(Likeness::of(&puzzle.start(), puzzle.solution()[0]));
    }

    fn lacks(&self, kind: Kind) -> bool {
        self.counts.get(&kind).copied().unwrap_or(0) < wanted(kind)
    }
}

fn kinds(puzzle: &Puzzle) -> impl Iterator<Item = Kind> {
    let moves = puzzle.solution().len().div_ceil(2);
    let is_sparse = puzzle.start().board().occupied().len() <= FEW_PIECES;
    puzzle.themes().iter().map(move |theme| (theme, moves, is_sparse && theme == Theme::MateIn1))
}

fn wanted((theme, moves, is_sparse): Kind) -> usize {
    let by_moves = match theme {
        Theme::Mate | Theme::Opening | Theme::Endgame => [0; 4],
        Theme::MateIn1 if is_sparse => [400; 4],
        Theme::MateIn1 | Theme::MateIn2 | Theme::MateIn3 | Theme::MateIn4 => [1_300, 1_800, 1_300, 600],
        Theme::HangingPiece => [1_300, 100, 100, 100],
        Theme::DefensiveMove => [600; 4],
        Theme::Advantage => [500, 4_500, 2_000, 800],
        Theme::Fork => [0, 1_000, 500, 200],
        Theme::Pin | Theme::Skewer | Theme::DiscoveredAttack | Theme::TrappedPiece => [150, 450, 300, 200],
        Theme::BackRankMate | Theme::Promotion => [150, 250, 200, 100],
        _ => [70, 150, 150, 100],
    };
    by_moves.get(moves - 1).copied().unwrap_or(0)
}

/// A board as the solver sees it, so that a copy with the sides swapped is noticed too.
struct Likeness {
    /// The solver's pieces, and then those of each role.
    planes: [u64; 7],
    first_move: [usize; 2],
}

impl Likeness {
    fn of(position: &Position, first: Move) -> Self {
        let (board, side) = (position.board(), position.turn());
        let seen = |squares: Bitboard| squares.into_iter().map(|square| square.seen_by(side)).collect::<Bitboard>().0;
        let mut planes = [seen(board.side(side)); 7];
        planes[1..].copy_from_slice(&Role::ALL.map(|role| seen(board.role(role))));
        Self { planes, first_move: [first.from(), first.to()].map(|square| square.seen_by(side).index()) }
    }

    fn is_near(&self, other: &Self) -> bool {
        let different = self.planes.iter().zip(other.planes).fold(0, |squares, (own, other)| squares | own ^ other);
        Bitboard(different).len() <= if self.first_move == other.first_move { NEAR_WITH_SAME_MOVE } else { NEAR }
    }
}
