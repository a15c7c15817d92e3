//! Trapped pieces are too rare in games to stock a theme. So this tries the other moves in the mined positions.

use std::collections::HashSet;

use touchmove_coach::{
    motif::{Motif, worth},
    puzzle::Puzzle,
    review::Analyst,
};
use touchmove_engine::Engine;
use touchmove_rules::{Move, Placed, Position, Role, attacks};

use crate::mine::{FIRST_CHECK_NODES, WINNING, glance};

const WANTED: usize = 220;

/// Prints at most one more puzzle for each position.
pub fn run(found: &[Puzzle]) {
    let mut engine = Engine::new(1);
    let mut analyst = Analyst::new(false);
    let mut seen = HashSet::new();
    let positions = found.iter().filter_map(|puzzle| Some(puzzle.turn(0)?.before));
    let traps = positions.filter(|before| seen.insert(before.key())).filter_map(|before| {
        let tries = before.legal_moves().into_iter().filter(|&tried| allows_trap(&mut engine, &before, tried));
        let mut puzzles = tries.filter_map(|tried| Puzzle::winning(&mut analyst, &before, tried, FIRST_CHECK_NODES));
        puzzles.find(|puzzle| puzzle.theme() == Some(Motif::TrappedPiece))
    });
    traps.take(WANTED).for_each(|puzzle| println!("{puzzle}"));
}

fn allows_trap(engine: &mut Engine, before: &Position, tried: Move) -> bool {
    let after = before.play_unchecked(tried);
    let us = before.turn();
    let board = after.board();
    let pieces = board.side(us) & !board.role(Role::Pawn) & !board.role(Role::King);
    let unthreatened = pieces & !board.attacked(!us, board.occupied());
    let mut trapping = after.legal_moves();
    trapping.retain(|answer| {
        let hit = attacks::of(answer.role().of(!us), answer.to(), board.occupied()) & unthreatened;
        board.placed(hit).any(|victim| seems_trapped(&after.play_unchecked(answer), victim))
    });
    !trapping.is_empty() && {
        let seen = glance(engine, &after);
        seen.score().centipawns() >= WINNING && seen.best_move().is_some_and(|best| trapping.contains(&best))
    }
}

/// Whether a piece is attacked by one of no more worth, and so is every square that it could go to.
fn seems_trapped(position: &Position, Placed { piece, square }: Placed) -> bool {
    let board = position.board();
    let hunter = !piece.side;
    let mut attackers = board.placed(board.attackers(square, hunter, board.occupied()));
    let flights = attacks::of(piece, square, board.occupied()) & !board.side(piece.side);
    attackers.any(|attacker| worth(attacker.piece.role) <= worth(piece.role))
        && (flights & !board.attacked(hunter, board.occupied() ^ square)).is_empty()
}
