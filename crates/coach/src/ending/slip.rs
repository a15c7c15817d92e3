//! Why a move throws a win or a draw away.

use touchmove_rules::{Bitboard, Move, Placed, Position, Role, Square, attacks};

use super::pawn::Pawn;
use super::play::{best_move, is_opposition, quickest_win, winning_moves};
use super::probe::{Ending, loses_in};

/// A move that changes the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// A win has become a draw. Otherwise a draw has become a loss.
    pub was_won: bool,
    /// What can be seen on the board.
    pub why: Why,
    /// The answer that shows it. `None` after stalemate.
    pub reply: Option<Move>,
}

/// The reason for a [`Slip`]. "The pawn" is the only one on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// The other side has no move.
    Stalemate,
    /// A lone bishop or knight cannot mate.
    WeakPromotion,
    /// The other king captures this piece.
    Hangs(Placed),
    /// This piece could have been captured.
    MissedCapture(Placed),
    /// The pawn could have run. Now the other king steps into its square, which is given.
    Caught(Bitboard),
    /// The mover's king is outside the pawn's square, which is given.
    OutsideSquare(Bitboard),
    /// The pawn is at the edge, and the other king keeps the mover's from its key squares, which are given.
    EdgePawn(Bitboard),
    /// The pawn has moved, and its king cannot get to the new key squares, which are given.
    PawnTooEarly(Bitboard),
    /// The reply takes the opposition.
    Opposition,
    /// After the reply, the other king is closer to the pawn than its own.
    KingTooFar,
    /// The pawn's king can no longer get to these key squares with a safe pawn, or no longer be kept from them.
    KeySquares(Bitboard),
    /// The other king leads its pawn to this square.
    Escorted(Square),
    /// The queen can no longer capture the pawn by force, or now she can.
    QueenAndPawn,
}

/// `None` if the move keeps the result, or if no table covers the position.
pub fn slip(position: &Position, played: Move) -> Option<Slip> {
    let after = position.play_unchecked(played);
    if Ending::of(position)?.strong == position.turn() {
        quickest_win(position).filter(|_| loses_in(&after).is_none())?;
        let reply = best_move(&after, &[]);
        let why = reply.map_or(Why::Stalemate, |reply| why_drawn(position, played, &after, reply));
        return Some(Slip { was_won: true, why, reply });
    }
    let quickest = quickest_win(&after).filter(|_| loses_in(position).is_none())?;
    let (why, reply) = why_lost(position, &after, quickest);
    Some(Slip { was_won: false, why, reply: Some(reply) })
}

fn why_drawn(before: &Position, played: Move, after: &Position, reply: Move) -> Why {
    let answered = after.play_unchecked(reply);
    if matches!(played.promotion(), Some(Role::Bishop | Role::Knight)) {
        return Why::WeakPromotion;
    } else if let Some(prey) = prey(after, reply) {
        return Why::Hangs(prey);
    }
    let Some((was, pawn)) = lone_pawn(before).zip(lone_pawn(after)) else {
        // Two bishops lose a win only by losing one of them, if need be a move later.
        let pieces = after.board().placed(after.board().side(before.turn()) & !after.board().role(Role::King));
        let doomed = pieces.min_by_key(|piece| piece.square.distance(reply.to()));
        return doomed.filter(|_| after.board().role(Role::Pawn).is_empty()).map_or(Why::QueenAndPawn, Why::Hangs);
    };
    let king = after.king(pawn.1);
    let keys = pawn.key_squares();
    if runs_free(before, was) && pawn.square().contains(reply.to()) {
        Why::Caught(pawn.square())
    } else if pawn.is_at_the_edge() && !keys.contains(king) {
        Why::EdgePawn(keys)
    } else if played.role() == Role::Pawn && !keys.contains(king) {
        Why::PawnTooEarly(keys)
    } else if reply.to().distance(pawn.0) < king.distance(pawn.0) && reply.to().distance(pawn.0) == 1 {
        Why::KingTooFar
    } else if is_opposition(&answered) {
        Why::Opposition
    } else {
        Why::KeySquares(keys)
    }
}

/// With the winning reply that shows it best.
fn why_lost(before: &Position, after: &Position, quickest: Move) -> (Why, Move) {
    if let Some(prey) = best_move(before, &[]).and_then(|best| prey(before, best)) {
        return (Why::MissedCapture(prey), quickest);
    }
    let Some(pawn) = lone_pawn(after) else { return (Why::QueenAndPawn, quickest) };
    let keys = pawn.key_squares();
    let reply_that = |shows: &dyn Fn(Move) -> bool| {
        winning_moves(after)
            .filter(|&(_, reply)| shows(reply))
            .min_by_key(|&(distance, _)| distance)
            .map(|(_, reply)| reply)
    };
    let is_king = |reply: Move| reply.role() == Role::King;
    if let Some(run) = reply_that(&|reply| !is_king(reply)).filter(|_| runs_free(after, pawn)) {
        (Why::OutsideSquare(pawn.square()), run)
    } else if keys.contains(after.king(pawn.1)) || pawn.0.distance(pawn.goal()) <= 2 {
        (Why::Escorted(pawn.goal()), quickest)
    } else if let Some(step) = reply_that(&|reply| is_king(reply) && keys.contains(reply.to())) {
        (Why::KeySquares(keys), step)
    } else if let Some(step) = reply_that(&|reply| is_king(reply) && is_opposition(&after.play_unchecked(reply))) {
        (Why::Opposition, step)
    } else {
        (Why::KeySquares(keys), quickest)
    }
}

fn prey(position: &Position, legal: Move) -> Option<Placed> {
    position.captured_by(legal).and(position.board().placed(legal.to().into()).next())
}

fn lone_pawn(position: &Position) -> Option<Pawn> {
    let board = position.board();
    let pawn = board.placed(board.role(Role::Pawn)).next().filter(|_| board.occupied().len() == 3)?;
    Some(Pawn(pawn.square, pawn.piece.side))
}

/// With the pawn to move: whether it promotes without any help.
fn runs_free(position: &Position, pawn: Pawn) -> bool {
    let way = attacks::between(pawn.0, pawn.goal()) | pawn.goal();
    !pawn.square().contains(position.king(!pawn.1)) && !way.contains(position.king(pawn.1))
}
