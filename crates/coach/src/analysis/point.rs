//! What a good move does. Each point can be seen on the board, or is borne out by best play after the move.

use touchmove_rules::{Bitboard, Move, Placed, Position, Rank, Role, Square, attacks};

use crate::motif::{Combination, safety};
use crate::review::{Judgement, Remark};

/// With so many men on the board, pieces are still being brought out.
const OPENING_MEN: usize = 25;
/// With no more pieces than this beside kings and pawns, a king is safe in the middle.
const ENDGAME_PIECES: usize = 4;
/// A piece is freer if it reaches this many more squares.
const MORE_SQUARES: usize = 3;
const MOST_POINTS: usize = 2;
const CENTRE: [Square; 4] = [Square::D4, Square::E4, Square::D5, Square::E5];

/// One thing that a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// It wins something. The combination begins with the move.
    Wins(Combination),
    /// It answers a check.
    EndsCheck,
    /// The other side threatened to win something with this move, and now wins nothing.
    Parries(Combination),
    /// This piece, as it stands before the move, could be taken for less than its worth, and now cannot.
    Saves(Placed),
    /// It captures this piece.
    Captures(Placed),
    /// A pawn becomes this.
    Promotes(Role),
    /// It castles.
    Castles,
    /// It gives check.
    Checks,
    /// It attacks this piece, which is worth more or has no protection.
    Attacks(Placed),
    /// It brings a knight or bishop from its first rank, early in the game.
    Develops(Role),
    /// It puts a pawn in the centre.
    Centre,
    /// It puts a rook on a file without a pawn of its own side.
    OpenFile,
    /// It moves a pawn that no other pawn can stop.
    PassedPawn,
    /// It brings the king nearer to the centre, in an endgame.
    ActiveKing,
    /// This piece, as it stands before the move, reaches more squares after it.
    Frees(Placed),
}

pub(super) fn of(judged: &Judgement, threat: Option<&Combination>) -> Vec<Point> {
    if let Remark::Wins(win) = &judged.remark {
        return vec![Point::Wins(win.clone())];
    }
    let Judgement { before, played, .. } = judged;
    let after = judged.after();
    let prey = before.board().placed(played.en_passant().unwrap_or(played.to()).into()).next();
    let parried = threat.filter(|_| judged.punishment.is_none()).cloned().map(Point::Parries);
    let points = [
        before.is_check().then_some(Point::EndsCheck),
        parried.or_else(|| saved(before, *played, &after).map(Point::Saves)),
        prey.filter(|_| before.captured_by(*played).is_some()).map(Point::Captures),
        played.promotion().map(Point::Promotes),
        played.castling().map(|_| Point::Castles),
        after.is_check().then_some(Point::Checks),
        attacked(judged, &after).map(Point::Attacks),
        placing(before, *played),
    ];
    let points: Vec<_> = points.into_iter().flatten().take(MOST_POINTS).collect();
    if points.is_empty() { Vec::from_iter(freed(before, *played, &after).map(Point::Frees)) } else { points }
}

/// The mover's pieces other than king and pawns, each as it stands before and after a move that is not castling.
fn own_pieces(before: &Position, played: Move) -> impl Iterator<Item = (Placed, Placed)> {
    let board = before.board();
    let pieces = board.side(before.turn()) & !board.role(Role::Pawn) & !board.role(Role::King);
    let later = move |old: Placed| if old.square == played.from() { old.piece.on(played.to()) } else { old };
    board.placed(pieces).filter(move |_| played.castling().is_none()).map(move |old| (old, later(old)))
}

fn saved(before: &Position, played: Move, after: &Position) -> Option<Placed> {
    let is_saved = |&(old, new): &(Placed, Placed)| {
        safety::is_exposed(before.board(), old) && !safety::is_exposed(after.board(), new)
    };
    own_pieces(before, played).filter(is_saved).map(|(old, _)| old).max_by_key(|old| old.piece.role)
}

fn freed(before: &Position, played: Move, after: &Position) -> Option<Placed> {
    let reach = |position: &Position, Placed { piece, square }: Placed| {
        (attacks::of(piece, square, position.board().occupied()) & !position.board().side(piece.side)).len()
    };
    let gains =
        own_pieces(before, played).map(|(old, new)| (old, reach(after, new).saturating_sub(reach(before, old))));
    gains.filter(|&(_, gain)| gain >= MORE_SQUARES).max_by_key(|&(_, gain)| gain).map(|(old, _)| old)
}

/// The greatest piece that the move puts in danger, unless the attacker is taken at once.
fn attacked(judged: &Judgement, after: &Position) -> Option<Placed> {
    let to = judged.played.to();
    let stays = judged.reply.first().is_none_or(|reply| reply.to() != to);
    let mover = after.board().placed(to.into()).next().filter(|_| stays)?;
    let is_endangered = |target: &Placed| {
        target.piece.role != Role::King
            && safety::is_exposed(after.board(), *target)
            && !safety::is_exposed(judged.before.board(), *target)
    };
    safety::targets(after.board(), mover).filter(is_endangered).max_by_key(|target| target.piece.role)
}

fn placing(before: &Position, played: Move) -> Option<Point> {
    let board = before.board();
    let us = before.turn();
    let (from, to) = (played.from(), played.to());
    let is_opening = board.occupied().len() >= OPENING_MEN;
    let pieces = board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King);
    let has_own_pawn = |square: Square| (board.pieces(us, Role::Pawn) & Bitboard::file(square.file())).any();
    let way_to_centre = |square: Square| CENTRE.map(|middle| square.distance(middle)).into_iter().min();
    match played.role() {
        Role::Knight | Role::Bishop if is_opening && from.rank() == Rank::First.seen_by(us) => {
            Some(Point::Develops(played.role()))
        }
        Role::Pawn if is_opening && CENTRE.contains(&to) && !CENTRE.contains(&from) => Some(Point::Centre),
        Role::Pawn if played.promotion().is_none() && is_passed(&before.play_unchecked(played), to) => {
            Some(Point::PassedPawn)
        }
        Role::Rook if has_own_pawn(from) && !has_own_pawn(to) => Some(Point::OpenFile),
        Role::King if pieces.len() <= ENDGAME_PIECES && way_to_centre(to) < way_to_centre(from) => {
            Some(Point::ActiveKing)
        }
        _ => None,
    }
}

/// `pawn` is of the side that has just moved.
fn is_passed(position: &Position, pawn: Square) -> bool {
    let forward = (!position.turn()).forward();
    let stoppers = position.board().pieces(position.turn(), Role::Pawn);
    let mut ahead = (1..7).flat_map(|ranks| [-1, 0, 1].map(|files| pawn.offset(files, ranks * forward))).flatten();
    position.en_passant().is_none() && !ahead.any(|square| stoppers.contains(square))
}
