//! A search of checks and captures that only counts material. It takes microseconds, and tells the engine where to
//! look.

use touchmove_coach::motif::worth;
use touchmove_rules::{Move, Position};

const WORTHWHILE: i32 = 2;

/// The first move of the shortest forced gain or mate after `lead_in`, and how many moves that takes.
pub fn shortest_win(before: &Position, lead_in: Move, most: usize) -> Option<(Move, usize)> {
    let position = before.play_unchecked(lead_in);
    let owed = WORTHWHILE + gain(before, lead_in);
    (1..=most).find_map(|moves| Some((winning_move(&position, owed, moves)?, moves)))
}

/// `owed` is what the attacker has yet to win, in pawns.
fn winning_move(position: &Position, owed: i32, moves: usize) -> Option<Move> {
    position.legal_moves().into_iter().find(|&tried| {
        let after = position.play_unchecked(tried);
        !holds(&after, owed - gain(position, tried), moves - 1)
    })
}

fn holds(position: &Position, owed: i32, moves: usize) -> bool {
    let saves = |answer| {
        let owed = owed + gain(position, answer);
        owed > 0 && (moves == 0 || winning_move(&position.play_unchecked(answer), owed, moves).is_none())
    };
    (owed > 0 && !position.is_check()) || position.legal_moves().into_iter().any(saves)
}

fn gain(position: &Position, played: Move) -> i32 {
    position.captured_by(played).map_or(0, worth) + played.promotion().map_or(0, |role| worth(role) - 1)
}
