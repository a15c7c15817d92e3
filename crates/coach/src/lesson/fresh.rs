//! A drill's other positions. The same deal always gives the same one, so a server has nothing to remember.

use std::mem::{Discriminant, discriminant};

use touchmove_rules::{Board, File, Position, Role, Setup, Side, Square};

use super::{Exercise, Goal, Ground};
use crate::ending::{self, Why};

const TRIES: usize = 300;
/// How many squares a piece may stray. Around a pawn, each step of a king changes what there is to learn.
const LEEWAY: i8 = 3;
const LEEWAY_NEAR_A_PAWN: i8 = 1;

impl Exercise {
    /// The exercise from another position of its kind, or with another line first. Deal 0 is the one that was written,
    /// and so is every deal of an exercise that is not [`fresh`](Self::is_fresh).
    #[must_use]
    pub fn dealt(&self, deal: u32) -> Self {
        let mut dealt = self.clone();
        match (&mut dealt.goal, self.start.position()) {
            _ if deal == 0 || !self.is_fresh => {}
            (Goal::Line(lines), _) => {
                let first = deal as usize % lines.moves.len();
                lines.moves.rotate_left(first);
            }
            (_, Some(written)) => {
                let position = like(written, &mut Dice(deal.into()));
                dealt.start = Ground::Game(position);
                dealt.moves = self.moves.and(ending::moves_to_mate(&position));
            }
            (_, None) => {}
        }
        dealt
    }
}

/// Without a table to check it, a position can only be mirrored and given to the other side.
fn like(written: &Position, dice: &mut Dice) -> Position {
    if written.castling_rooks().any() || written.en_passant().is_some() {
        return *written;
    }
    let moved = ending::covers(written).then(|| {
        let kind = Kind::of(written);
        (0..TRIES).filter_map(|_| shuffled(written, dice)).find(|other| is_calm(other) && kind.admits(&Kind::of(other)))
    });
    let position = moved.flatten().unwrap_or(*written);
    let is_mirrored = dice.below(2) == 1;
    let seat = Side::ALL[dice.below(2)];
    let mirrored = |square: Square| square.offset(i8::from(is_mirrored) * (7 - 2 * square.file() as i8), 0);
    rearranged(&position, seat == Side::Black, |_, square| Some(mirrored(square)?.seen_by(seat))).unwrap_or(position)
}

fn shuffled(written: &Position, dice: &mut Dice) -> Option<Position> {
    let board = written.board();
    let has_pawn = board.role(Role::Pawn).any();
    let files = dice.within(LEEWAY);
    let ranks = dice.within(i8::from(board.occupied().len() == 3));
    rearranged(written, false, |role, square| {
        let leeway = match role {
            Role::Pawn => return square.offset(files, ranks),
            Role::King if has_pawn => LEEWAY_NEAR_A_PAWN,
            _ => LEEWAY,
        };
        let (files, ranks) = if has_pawn { (files, ranks) } else { (0, 0) };
        let mut stray = |from: i8| (from + dice.within(leeway)).clamp(0, 7) as usize;
        Square::from_index(stray(square.file() as i8 + files) + 8 * stray(square.rank() as i8 + ranks))
    })
}

fn rearranged(
    position: &Position,
    swaps_sides: bool,
    mut place: impl FnMut(Role, Square) -> Option<Square>,
) -> Option<Position> {
    let side = |side: Side| if swaps_sides { !side } else { side };
    let mut board = Board::EMPTY;
    for placed in position.board().placed(position.board().occupied()) {
        let role = placed.piece.role;
        board.put(place(role, placed.square)?, role.of(side(placed.piece.side))).is_none().then_some(())?;
    }
    Position::new(Setup::new(board, side(position.turn()))).ok()
}

/// Nothing can be captured just now, by either side.
fn is_calm(position: &Position) -> bool {
    let has_no_capture = |on: &Position| on.legal_moves().into_iter().all(|legal| on.captured_by(legal).is_none());
    ending::covers(position) && has_no_capture(position) && position.pass().as_ref().is_none_or(has_no_capture)
}

/// What there is to learn in a position of a table.
struct Kind {
    winner: Option<Side>,
    is_check: bool,
    moves_to_mate: Option<u32>,
    pawn: Option<PawnKind>,
}

#[derive(PartialEq)]
struct PawnKind {
    is_at_the_edge: bool,
    best_mover: Option<Role>,
    /// At most two moves keep the result.
    is_narrow: bool,
    /// Why most of the others do not.
    danger: Option<Discriminant<Why>>,
}

impl Kind {
    fn of(position: &Position) -> Self {
        let pawn = position.board().role(Role::Pawn).first().map(|pawn| {
            let slips = position.legal_moves().into_iter().filter_map(|legal| ending::slip(position, legal));
            let dangers: Vec<_> = slips.map(|slip| discriminant(&slip.why)).collect();
            PawnKind {
                is_at_the_edge: matches!(pawn.file(), File::A | File::H),
                best_mover: ending::best_move(position, &[]).map(|best| best.role()),
                is_narrow: position.count_legal_moves() - dangers.len() <= 2,
                danger: dangers
                    .iter()
                    .copied()
                    .max_by_key(|&one| dangers.iter().filter(|&&other| other == one).count()),
            }
        });
        let winner = ending::winner(position);
        Self { winner, is_check: position.is_check(), moves_to_mate: ending::moves_to_mate(position), pawn }
    }

    fn admits(&self, other: &Self) -> bool {
        let is_as_long =
            self.moves_to_mate.zip(other.moves_to_mate).is_none_or(|(one, other)| one.abs_diff(other) <= 1 + one / 8);
        is_as_long && (self.winner, self.is_check, &self.pawn) == (other.winner, other.is_check, &other.pawn)
    }
}

/// SplitMix64, which gives the same numbers on every machine and in every version.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    /// From `-reach` to `reach`.
    fn within(&mut self, reach: i8) -> i8 {
        self.below(2 * reach as usize + 1) as i8 - reach
    }
}
