//! Can this side still mate before the game is drawn by itself: by the move count, by repetition or by few pieces?

use std::collections::VecDeque;

use touchmove_rules::{Move, Position, Side};

use super::{
    Budget, Proof, Verdict, can_mate, line,
    search::Goal,
    seen::Seen,
    shorten, solve_within,
    tree::{ROOT, Tree},
};

/// The most that one capture or pawn move gets, so that the others are tried too.
const SHARE: u64 = 100_000;
/// What it costs to shorten a line, in positions.
const SHORTENING: u64 = 500_000;

/// What the search asks of a [`Game`](crate::Game).
pub trait DrawRules {
    /// The position now.
    fn position(&self) -> &Position;

    /// Whether few pieces draw the game.
    fn few_pieces_draw(&self) -> bool;

    /// Whether the game would be drawn by itself on reaching a position that is neither mate, stalemate nor dead.
    fn is_drawn_on_reaching(&self, position: &Position) -> bool;

    /// Whether the game would last to the end of the line.
    fn allows_line(&self, line: &[Move]) -> bool;
}

/// As [`can_mate`], but only by moves that could really be played in `game`.
pub fn can_mate_in(game: &impl DrawRules, winner: Side, budget: Budget) -> Verdict {
    let verdict = can_mate(game.position(), winner, budget);
    if matches!(verdict, Verdict::Never(_)) || matches!(&verdict, Verdict::Mate(line) if game.allows_line(line)) {
        return verdict;
    }
    let goal = Goal { winner, also: |_| false, few_pieces_draw: game.few_pieces_draw() };
    let mut fuel = budget.0;
    let verdict = if goal.few_pieces_draw { solve_within(game.position(), goal, fuel / 2, &mut fuel) } else { verdict };
    match verdict {
        Verdict::Never(_) => return Verdict::Never(Proof::DrawnFirst),
        Verdict::Mate(line) => {
            if let Some(line) = playable(game, line, &mut fuel) {
                return Verdict::Mate(line);
            }
        }
        Verdict::Undecided => {}
    }
    before_the_count_runs_out(game, goal, fuel)
}

/// The line, or a shorter one, if the game would last to its end.
fn playable(game: &impl DrawRules, line: Vec<Move>, fuel: &mut u64) -> Option<Vec<Move>> {
    if game.allows_line(&line) {
        return Some(line);
    }
    *fuel = fuel.saturating_sub(SHORTENING);
    Some(shorten(game.position(), &line)).filter(|line| game.allows_line(line))
}

/// Goes through the quiet moves breadth first, so each position is met with its lowest count. A capture or a pawn move
/// starts the count again, and from there the solver takes over.
fn before_the_count_runs_out(game: &impl DrawRules, goal: Goal, mut fuel: u64) -> Verdict {
    let root = game.position();
    let mut tree = Tree::new(root);
    let mut seen = Seen::new();
    seen.insert(root.key());
    let mut open = VecDeque::from([ROOT]);
    let mut is_complete = true;
    while let Some(node) = open.pop_front() {
        if fuel == 0 || tree.is_full() {
            return Verdict::Undecided;
        }
        let approach = tree.line(node);
        let position = line::after(root, &approach);
        for &one in &position.legal_moves() {
            let child = position.play_unchecked(one);
            if !seen.insert(child.key()) {
                continue;
            }
            fuel = fuel.saturating_sub(1);
            if child.turn() != goal.winner && child.is_checkmate() {
                return Verdict::Mate([approach, vec![one]].concat());
            } else if game.is_drawn_on_reaching(&child) {
                continue;
            } else if child.halfmove_clock() > 0 {
                open.push_back(tree.add(node, one));
                continue;
            }
            match solve_within(&child, goal, SHARE, &mut fuel) {
                Verdict::Never(_) => {}
                Verdict::Undecided => is_complete = false,
                Verdict::Mate(rest) => match playable(game, [&approach[..], &[one], &rest].concat(), &mut fuel) {
                    Some(line) => return Verdict::Mate(line),
                    None => is_complete = false,
                },
            }
        }
    }
    if is_complete { Verdict::Never(Proof::DrawnFirst) } else { Verdict::Undecided }
}
