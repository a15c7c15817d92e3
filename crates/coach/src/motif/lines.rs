//! Tactics along the line of a bishop, rook or queen: pins, skewers and discoveries.

use touchmove_rules::{Bitboard, Placed, Role, attacks};

use super::{
    Course, Pattern, Tactic,
    safety::{attackers, is_exposed, is_protected, pinner, targets},
    worth,
};

pub fn discovered_check(course: &Course, ply: usize) -> Option<Tactic> {
    let after = course.position(ply + 1);
    let opener = course.mover(ply)?;
    let left = course.played(ply).filter(|played| played.castling().is_none())?.from();
    let victim = Role::King.of(after.turn()).on(after.king(after.turn()));
    let mut checkers = after.board().placed(after.checkers());
    let attacker = checkers.find(|checker| attacks::between(checker.square, victim.square).contains(left))?;
    // While the check is answered, the piece that stepped aside gets away with a capture, or makes one next.
    let next_capture = course.capture(ply + 2).filter(|(capturer, _)| *capturer == opener);
    let wins = [course.capture(ply), next_capture].into_iter().flatten().map(|(_, taken)| taken.piece.role).max();
    // A double check is a thing of its own, unless it wins a piece in just that way.
    let is_discovery = !after.checkers().several() || (next_capture.is_some() && !course.ends_in_mate());
    is_discovery.then_some(Tactic { ply, pattern: Pattern::Discovery { opener, attacker, victim }, wins })
}

/// This ply opens the line along which the next own move captures.
pub fn discovered_attack(course: &Course, ply: usize) -> Option<Tactic> {
    let opening = course.played(ply)?;
    let opener = course.mover(ply)?;
    let (attacker, victim) = course.capture(ply + 2)?;
    let line = attacks::between(attacker.square, victim.square);
    let is_uncovered = line.contains(opening.from())
        && (line & course.board_after(ply).occupied()).is_empty()
        && opening.castling().is_none()
        && attacker.square != opener.square;
    let has_stayed = course.board_after(ply).piece_at(victim.square) == Some(victim.piece)
        && course.played(ply + 1)?.to() != victim.square;
    let pattern = Pattern::Discovery { opener, attacker, victim };
    (is_uncovered && has_stayed).then_some(Tactic { ply, pattern, wins: Some(victim.piece.role) })
}

/// The answer to this ply steps out of the line along which the next own move captures.
pub fn skewer(course: &Course, ply: usize) -> Option<Tactic> {
    let flight = course.played(ply + 1)?;
    let (attacker, victim) = course.capture(ply + 2)?;
    let front = flight.role().of(!course.side()).on(flight.from());
    let is_skewer = attacks::between(attacker.square, victim.square).contains(front.square)
        && flight.to() != victim.square
        && worth(front.piece.role) > worth(victim.piece.role)
        && is_exposed(course.board_after(ply + 1), victim)
        && !course.position(ply + 3).is_checkmate();
    let pattern = Pattern::Skewer { attacker, front, victim };
    is_skewer.then_some(Tactic { ply, pattern, wins: Some(victim.piece.role) })
}

/// After this ply, a piece that shields its king would rather capture or flee.
pub fn pin(course: &Course, ply: usize) -> Option<Tactic> {
    let position = course.position(ply + 1);
    let pins = position.board().placed(position.pinned()).filter_map(|victim| {
        let attacker = pinner(position, victim.square)?;
        let [guard, held] = [pinned_guard, held_fast].map(|find| find(course, ply, attacker, victim));
        guard.into_iter().chain(held).max_by_key(|tactic| tactic.wins)
    });
    pins.max_by_key(|tactic| tactic.wins)
}

fn pinned_guard(course: &Course, ply: usize, attacker: Placed, victim: Placed) -> Option<Tactic> {
    let board = course.board_after(ply);
    let line = attacks::line(attacker.square, victim.square);
    let is_worth_taking = |target: &Placed| {
        target.piece.role != Role::King
            && !line.contains(target.square)
            && (worth(target.piece.role) > worth(victim.piece.role) || !is_protected(board, *target))
    };
    let mover = course.mover(ply)?;
    let safe = targets(board, victim).filter(is_worth_taking).max_by_key(|&target| target == mover)?;
    let next_capture = course.capture(ply + 2).filter(|(capturer, _)| *capturer == mover);
    let taken = [course.capture(ply), next_capture].into_iter().flatten().map(|(_, taken)| taken.piece.role).max();
    Some(Tactic {
        ply,
        pattern: Pattern::PinnedGuard { attacker, victim, safe },
        wins: taken.filter(|_| safe == mover),
    })
}

fn held_fast(course: &Course, ply: usize, attacker: Placed, victim: Placed) -> Option<Tactic> {
    let board = course.board_after(ply);
    let is_outweighed = worth(victim.piece.role) > worth(attacker.piece.role);
    let is_helpless = !is_protected(board, victim)
        && !attackers(board, attacker).contains(victim.square)
        && (reach(course, ply, victim) & !attacks::line(attacker.square, victim.square)).any();
    let pattern = Pattern::Pin { attacker, victim };
    (is_outweighed || is_helpless).then(|| Tactic { ply, pattern, wins: course.takes(ply, victim) })
}

/// The first move attacks a pinned piece with one of less worth, and the line takes it.
pub fn piled_on(course: &Course) -> Option<Tactic> {
    let position = course.position(1);
    let mover = course.mover(0)?;
    let is_prey = |it: &Placed| position.pinned().contains(it.square) && worth(it.piece.role) > worth(mover.piece.role);
    let victim = targets(position.board(), mover).find(is_prey)?;
    let pattern = Pattern::Pin { attacker: pinner(position, victim.square)?, victim };
    Some(Tactic { ply: 0, pattern, wins: Some(course.takes(0, victim)?) })
}

/// Where a piece could go after this ply, if it were not pinned.
fn reach(course: &Course, ply: usize, Placed { piece, square }: Placed) -> Bitboard {
    let board = course.board_after(ply);
    let attacked = attacks::of(piece, square, board.occupied());
    match piece.role {
        Role::Pawn => {
            (attacked & board.side(!piece.side)) | (Bitboard::of(square).forward(piece.side) & !board.occupied())
        }
        _ => attacked & !board.side(piece.side),
    }
}
