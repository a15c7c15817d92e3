//! Round robins, by the Berger tables.

use crate::{Board, Bye, Entry, Outcome, Round, Side, System, Tournament};

/// The rounds in which everyone meets once.
fn cycle(players: usize) -> usize {
    System::RoundRobin.rounds_for(players).unwrap_or_default()
}

/// White and Black of each board. With an odd number of players, one board has the index after the last player's.
fn table(players: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    // The last player stays put, while the others move round a circle by half its length.
    let circle = cycle(players);
    let last = circle;
    let pivot = round * circle.div_ceil(2) % circle;
    let top = if round.is_multiple_of(2) { (pivot, last) } else { (last, pivot) };
    let rest = (1..=circle / 2).map(move |step| ((pivot + step) % circle, (pivot + circle - step) % circle));
    [top].into_iter().chain(rest)
}

/// The boards of a round, the one against the missing player included.
pub fn scheduled(system: System, players: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    let length = cycle(players);
    let exchanges = system == System::DoubleRoundRobin && length > 1 && (length - 2..length).contains(&round);
    let row = if exchanges { 2 * length - 3 - round } else { round % length };
    let is_odd_cycle = (round / length).is_multiple_of(2);
    table(players, row).map(move |(white, black)| if is_odd_cycle { (white, black) } else { (black, white) })
}

/// The round that is due. If earlier rounds were played in another order, it is the next that repeats no game.
pub fn next_round(tournament: &Tournament) -> Option<Round> {
    let players = tournament.players().len();
    let index = tournament.rounds();
    let length = cycle(players);
    let cycles_done = index / length;
    let meetings =
        |player, opponent| tournament.entries(player).iter().filter(move |entry| entry.opponent() == Some(opponent));
    let boards = |later| scheduled(tournament.system(), players, cycles_done * length + (index + later) % length);
    let is_new = |(white, black)| meetings(white, black).count() <= cycles_done;
    let later = (0..length).find(|&later| boards(later).all(is_new))?;

    let is_absent = |player| tournament.sits_out(index, player).is_some();
    let mut round = Round::default();
    for (mut white, mut black) in boards(later) {
        if white.max(black) == players {
            round.byes.push((white.min(black), Bye::Zero));
            continue;
        }
        if let Some(Entry::Paired { side: Side::White, .. }) = meetings(white, black).next_back() {
            std::mem::swap(&mut white, &mut black);
        }
        let result = match (is_absent(white), is_absent(black)) {
            (false, false) => None,
            (false, true) => Some(Outcome::WhiteWinsByForfeit),
            (true, false) => Some(Outcome::BlackWinsByForfeit),
            (true, true) => Some(Outcome::BothForfeit),
        };
        round.boards.push(Board { white, black, result });
    }
    Some(round)
}
