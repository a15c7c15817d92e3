//! Recognises a name that has been through a file, where the surname may come first and only 33 letters fit.

use std::collections::HashMap;

use super::player_line::NAME;
use crate::Player;

/// For each player, the index of their name among those `known`. A name that is spelt the same comes first. Nobody is
/// found twice, or where several would fit.
pub fn find_known(players: &[Player], known: &[&str]) -> Vec<Option<usize>> {
    let mut fitting = HashMap::<String, Vec<usize>>::new();
    for (index, name) in known.iter().enumerate() {
        spellings(name).into_iter().for_each(|spelling| fitting.entry(spelling).or_default().push(index));
    }
    let mut found = vec![None; players.len()];
    for must_be_exact in [true, false] {
        for (place, player) in players.iter().enumerate() {
            let written = key(&player.name);
            let is_exact = |index: usize| known[index].to_lowercase() == player.name.to_lowercase();
            let fits = |&&index: &&usize| !found.contains(&Some(index)) && (is_exact(index) || !must_be_exact);
            let free: Vec<_> = fitting.get(&written).into_iter().flatten().filter(fits).collect();
            if let (None, &[&only]) = (found[place], &free[..]) {
                found[place] = Some(only);
            }
        }
    }
    found
}

/// The name as it is, and with each possible surname at the other end; all of them whole and cut. Each comes once.
fn spellings(name: &str) -> Vec<String> {
    let mut orders = vec![name.to_owned()];
    if let Some((last, first)) = name.split_once(',') {
        orders.push(format!("{} {last}", first.trim()));
    } else {
        for (space, _) in name.match_indices(' ') {
            orders.extend([", ", ","].map(|comma| format!("{}{comma}{}", &name[space + 1..], &name[..space])));
        }
    }
    let cut = |order: &String| key(&order.chars().take(NAME.len()).collect::<String>());
    let mut spellings: Vec<_> = orders.iter().flat_map(|order| [key(order), cut(order)]).collect();
    spellings.sort();
    spellings.dedup();
    spellings
}

fn key(name: &str) -> String {
    name.to_lowercase().replace(',', ", ").split_whitespace().collect::<Vec<_>>().join(" ")
}
