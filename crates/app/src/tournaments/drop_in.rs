//! Who meets whom in a drop-in tournament.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use touchmove_rules::Side;

use super::api::BoardResult;
use super::tournament::Tournament;
use crate::common::BySide;
use crate::ratings::{FIRST_RATING, Ratings};

/// Each win more than losses counts as so many rating points, since most children have no rating that says much.
const FORM: i32 = 50;
/// Two wait for others once both have met each other so much more often than somebody else who is there.
const TOO_OFTEN: usize = 2;

/// What a player's games so far say about their next.
#[derive(Clone, Default)]
struct History {
    /// How often they have met each opponent.
    meetings: HashMap<usize, usize>,
    /// The index of their latest board, with their opponent and their side there.
    last: Option<(usize, usize, Side)>,
    /// Games with White, less those with Black.
    whites: i32,
    strength: i32,
}

impl History {
    fn met(&self, other: usize) -> usize {
        self.meetings.get(&other).copied().unwrap_or(0)
    }

    fn has_just_met(&self, other: usize) -> bool {
        self.last.is_some_and(|(_, opponent, _)| opponent == other)
    }
}

impl Tournament {
    /// Whoever has had no game for longest chooses first: of those whom they have met least, the nearest in strength.
    pub(super) fn drop_in_pairs(&self, mut free: Vec<usize>, ratings: &Ratings) -> Vec<BySide<usize>> {
        if free.len() < 2 {
            return Vec::new();
        }
        let of = self.histories(ratings);
        free.sort_by_key(|&player| (of[player].last.map(|(board, ..)| board), Reverse(of[player].strength)));
        let playing: Vec<_> = self.open_boards().flat_map(|board| [board.players.white, board.players.black]).collect();
        let others = |player| free.iter().chain(&playing).filter(move |&&other| other != player);
        let fewest = |player: usize| others(player).map(|&other| of[player].met(other)).min().unwrap_or(0);
        let fewest: HashMap<_, _> = free.iter().map(|&player| (player, fewest(player))).collect();
        let is_fresh = |one: usize, other: usize| {
            let is_too_often = of[one].met(other) >= fewest[&one].max(fewest[&other]) + TOO_OFTEN;
            !is_too_often && !of[one].has_just_met(other) && !of[other].has_just_met(one)
        };
        let mut pairs = pair_up(&free, &of, is_fresh);
        if pairs.is_empty() && playing.is_empty() {
            // Nobody else will become free.
            pairs = pair_up(&free, &of, |_, _| true);
        }
        pairs
    }

    fn histories(&self, ratings: &Ratings) -> Vec<History> {
        let rating = |player: &str| ratings.latest(player).map_or(FIRST_RATING, |mark| mark.rating());
        let blank = |player: &str| History { strength: rating(player).into(), ..History::default() };
        let mut histories: Vec<_> = self.entrants.iter().map(|entrant| blank(&entrant.player)).collect();
        for (index, board) in self.boards().enumerate() {
            let winner = board.result.filter(|result| result.is_rateable()).and_then(BoardResult::winner);
            for side in Side::ALL {
                let history = &mut histories[board.players[side]];
                let opponent = board.players[!side];
                *history.meetings.entry(opponent).or_default() += 1;
                history.last = Some((index, opponent, side));
                history.whites += if side == Side::White { 1 } else { -1 };
                history.strength += winner.map_or(0, |winner| if winner == side { FORM } else { -FORM });
            }
        }
        histories
    }
}

fn pair_up(free: &[usize], of: &[History], may_meet: impl Fn(usize, usize) -> bool) -> Vec<BySide<usize>> {
    let mut queue = free.to_vec();
    let mut pairs = Vec::new();
    while !queue.is_empty() {
        let player = queue.remove(0);
        let misfit = |other: &usize| (of[player].met(*other), of[player].strength.abs_diff(of[*other].strength));
        if let Some(opponent) = queue.iter().copied().filter(|&other| may_meet(player, other)).min_by_key(misfit) {
            queue.retain(|&other| other != opponent);
            pairs.push(with_sides(player, opponent, of));
        }
    }
    pairs
}

/// White goes to whoever has had it less, or else did not have it last.
fn with_sides(player: usize, opponent: usize, of: &[History]) -> BySide<usize> {
    let surplus = |who: usize| (of[who].whites, of[who].last.is_some_and(|(.., side)| side == Side::White));
    match surplus(player).cmp(&surplus(opponent)) {
        Ordering::Greater => BySide { white: opponent, black: player },
        Ordering::Less | Ordering::Equal => BySide { white: player, black: opponent },
    }
}
