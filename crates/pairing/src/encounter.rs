//! The direct encounter (FIDE Handbook C.07, article 6).

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{System, Tournament};

/// A quarter point in units that stay whole when up to eight games against one opponent are averaged.
const QUARTER: u32 = 840;

/// What a player scored against the others of a group.
struct Score {
    player: usize,
    won: u32,
    /// With a win in every game that was not played.
    at_most: u32,
}

/// Each tied player's place among them, from 1; all 0 if their games decide nothing.
pub fn places(tournament: &Tournament, tied: &[usize]) -> Vec<usize> {
    let groups = split(tournament, tied);
    let place = |player| groups.iter().take_while(|group| !group.contains(player)).map(Vec::len).sum::<usize>() + 1;
    tied.iter().map(|player| if groups.len() == 1 { 0 } else { place(player) }).collect()
}

/// The best group first. Those who remain tied are compared again, among themselves.
fn split(tournament: &Tournament, tied: &[usize]) -> Vec<Vec<usize>> {
    let mut scores: Vec<_> = tied.iter().map(|&player| score(tournament, player, tied)).collect();
    scores.sort_by_key(|score| Reverse(score.won));
    let groups: Vec<_> = if scores.iter().all(|score| score.won == score.at_most) {
        scores.chunk_by(|one, next| one.won == next.won).collect()
    } else {
        // Article 6.3: a player is ahead only if no result of the missing games could change that.
        let is_out_of_reach =
            |&index: &usize| scores[index + 1..].iter().all(|other| scores[index].won > other.at_most);
        let (ahead, rest) = scores.split_at((0..scores.len() - 1).take_while(is_out_of_reach).count());
        ahead.chunks(1).chain([rest]).collect()
    };
    if groups.len() == 1 {
        return vec![tied.to_vec()];
    }
    let players = |group: &[Score]| group.iter().map(|score| score.player).collect::<Vec<_>>();
    groups.into_iter().flat_map(|group| split(tournament, &players(group))).collect()
}

fn score(tournament: &Tournament, player: usize, tied: &[usize]) -> Score {
    // In a round robin a forfeit counts as a game, and a game that is still to come counts for nothing.
    let is_swiss = tournament.system() == System::Swiss;
    let mut met = BTreeMap::<usize, (u32, u32)>::new();
    for entry in
        tournament.entries(player).iter().filter(|entry| entry.game().is_some() || !(is_swiss || entry.is_pending()))
    {
        if let Some(opponent) = entry.opponent().filter(|opponent| tied.contains(opponent)) {
            let (quarters, games) = met.entry(opponent).or_default();
            *quarters += entry.points().quarters();
            *games += 1;
        }
    }
    let won = met.values().map(|(quarters, games)| quarters * QUARTER / games).sum();
    let missing = if is_swiss { (tied.len() - 1 - met.len()) as u32 } else { 0 };
    Score { player, won, at_most: won + missing * 4 * QUARTER }
}
