//! Tactics against pieces that stand badly: loose, forked, trapped or shut in.

use std::cmp::Reverse;

use touchmove_rules::{Bitboard, Placed, Position, Rank, Role, attacks};

use super::{
    Course, Pattern, Tactic,
    safety::{attackers, cheapest_attacker, is_exposed, is_protected, targets},
    worth,
};

/// The line begins by taking a piece for nothing, or for less than it is worth.
pub fn free_capture(course: &Course, ply: usize) -> Option<Tactic> {
    let (attacker, victim) = course.capture(ply).filter(|_| ply == 0)?;
    let paid_for = course.base().board().piece_at(victim.square).filter(|piece| piece.side == course.side());
    if paid_for.is_some_and(|piece| worth(piece.role) >= worth(victim.piece.role)) {
        return None;
    }
    let pattern = if !is_protected(course.position(ply).board(), victim) {
        (course.gain(3) >= course.gain(1)).then_some(Pattern::Unprotected { attacker, victim })
    } else {
        (worth(attacker.piece.role) < worth(victim.piece.role)).then_some(Pattern::CheapAttacker { attacker, victim })
    };
    Some(Tactic { ply, pattern: pattern?, wins: Some(victim.piece.role) })
}

pub fn fork(course: &Course, ply: usize) -> Option<Tactic> {
    let board = course.board_after(ply);
    let attacker = course.mover(ply)?;
    course.played(ply + 2)?;
    if attacker.piece.role == Role::King || is_exposed(board, attacker) {
        return None;
    }
    let is_threatened = |target: &Placed| {
        worth(target.piece.role) > worth(attacker.piece.role)
            || !(is_protected(board, *target) || attackers(board, attacker).contains(target.square))
    };
    let mut threatened: Vec<_> = targets(board, attacker).filter(is_threatened).collect();
    threatened.sort_by_key(|target| Reverse(worth(target.piece.role)));
    let [first, second, ..] = threatened[..] else { return None };
    let taken = threatened.iter().copied().find(|target| course.fate(ply, target.square) == Some(ply + 2));
    let victims = [first, taken.filter(|&taken| taken != first).unwrap_or(second)];
    Some(Tactic { ply, pattern: Pattern::Fork { attacker, victims }, wins: taken.map(|taken| taken.piece.role) })
}

/// After this ply, the piece that the next own move takes has nowhere to go.
pub fn trap(course: &Course, ply: usize) -> Option<Tactic> {
    let position = course.position(ply + 1);
    let (_, taken) = course.capture(ply + 2)?;
    let answer = course.played(ply + 1)?;
    let square = if answer.to() == taken.square { answer.from() } else { taken.square };
    let victim = position.board().piece_at(square)?.on(square);
    let attacker = cheapest_attacker(position.board(), victim).filter(|_| is_trapped(position, victim))?;
    // A piece that was shut in all along is not won by a move that has nothing to do with it.
    let was_trapped = course.position(ply).pass().is_some_and(|passed| is_trapped(&passed, victim));
    let wins = ((ply == 0 && !was_trapped) || course.mover(ply) == Some(attacker)).then_some(victim.piece.role);
    Some(Tactic { ply, pattern: Pattern::Trap { attacker, victim }, wins })
}

fn is_trapped(position: &Position, victim: Placed) -> bool {
    let Placed { piece, square } = victim;
    if piece.role == Role::Pawn || position.is_check() || position.pinned().contains(square) {
        return false;
    }
    let mut flights = position.legal_moves().into_iter().filter(|flight| flight.from() == square);
    is_exposed(position.board(), victim)
        && flights.all(|flight| {
            position.captured_by(flight).is_none_or(|role| worth(role) < worth(piece.role))
                && is_exposed(position.play_unchecked(flight).board(), piece.on(flight.to()))
        })
}

pub fn back_rank_mate(course: &Course, ply: usize) -> Option<Tactic> {
    let end = Some(course.position(ply + 1)).filter(|end| end.is_checkmate())?;
    let board = end.board();
    let loser = end.turn();
    let king = end.king(loser);
    let rank = Bitboard::rank(Rank::First.seen_by(loser));
    let attacker = board.placed(end.checkers() & rank).next().filter(|_| rank.contains(king))?;
    let is_wall =
        |square| board.side(loser).contains(square) && board.attackers(square, !loser, board.occupied()).is_empty();
    let pattern = Pattern::BackRank { attacker, victim: Role::King.of(loser).on(king) };
    (attacks::king(king) & !rank).into_iter().all(is_wall).then_some(Tactic { ply, pattern, wins: None })
}
