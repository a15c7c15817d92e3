//! Round robins, by the Berger tables.

use crate::{Board, Bye, Outcome, Round, System, Tournament};

/// The rounds in which everyone meets once.
pub fn cycle(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// White and Black of each board. With an odd number of players, one board has the index after the last player's.
fn table(players: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    // The last player stays put, while the others move round a circle by half its length.
    let circle = cycle(players);
    let (last, pivot) = (circle, round * circle.div_ceil(2) % circle);
    let top = if round.is_multiple_of(2) { (pivot, last) } else { (last, pivot) };
    let rest = (1..=circle / 2).map(move |step| ((pivot + step) % circle, (pivot + circle - step) % circle));
    [top].into_iter().chain(rest)
}

/// The boards of a round, the one against the missing player included.
pub fn scheduled(system: System, players: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    let length = cycle(players);
    // With the last two rounds of the first cycle exchanged, nobody has one side three times running.
    let exchanges = system == System::DoubleRoundRobin && length > 1 && (length - 2..length).contains(&round);
    let row = if exchanges { 2 * length - 3 - round } else { round % length };
    table(players, row).map(move |(white, black)| if round < length { (white, black) } else { (black, white) })
}

pub fn next_round(tournament: &Tournament) -> Round {
    let (players, index) = (tournament.players().len(), tournament.rounds());
    let is_absent = |player| tournament.sits_out(index, player).is_some();
    let mut round = Round::default();
    for (white, black) in scheduled(tournament.system(), players, index) {
        if white.max(black) == players {
            round.byes.push((white.min(black), Bye::Zero));
            continue;
        }
        let result = match (is_absent(white), is_absent(black)) {
            (false, false) => None,
            (false, true) => Some(Outcome::WhiteWinsByForfeit),
            (true, false) => Some(Outcome::BlackWinsByForfeit),
            (true, true) => Some(Outcome::BothForfeit),
        };
        round.boards.push(Board { white, black, result });
    }
    round
}
