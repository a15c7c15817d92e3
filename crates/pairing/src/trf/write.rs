//! Writes a file that programs of 2016 and of 2026 can both read.

use super::{bye_code, player_line::NAME, result_code};
use crate::{Bye, Entry, MAX_ROUNDS, Side, Standing, System, Tournament};

/// The tournament as TRF. A name is cut to the format's 33 letters, and control characters become spaces.
pub fn write(tournament: &Tournament) -> String {
    let (system, code) = match tournament.system() {
        System::Swiss => ("Swiss System", "FIDE_DUTCH"),
        System::RoundRobin => ("Round Robin", "FIDE_ROUNDROBIN"),
        System::DoubleRoundRobin => ("Double Round Robin", "FIDE_DOUBLEROUNDROBIN"),
    };
    let mut lines = vec![
        format!("012 {}", one_line(&tournament.title).collect::<String>()),
        format!("062 {}", tournament.players().len()),
        format!("092 Individual: {system}"),
        format!("192 {code}"),
    ];
    lines
        .extend(tournament.planned_rounds.iter().flat_map(|rounds| [format!("142 {rounds}"), format!("XXR {rounds}")]));
    let initial =
        if tournament.initial_side == Side::White { ["152 W", "XXC white1"] } else { ["152 B", "XXC black1"] };
    lines.extend(initial.map(String::from));
    let mut standings = tournament.standings(tournament.system().tie_breaks());
    standings.sort_by_key(|standing| standing.player);
    lines.extend(standings.iter().map(|standing| player_line(tournament, standing)));
    lines.extend(later_byes(tournament));
    lines.join("\r\n") + "\r\n"
}

fn one_line(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| if letter.is_control() || letter.is_whitespace() { ' ' } else { letter })
}

fn player_line(tournament: &Tournament, standing: &Standing) -> String {
    let player = &tournament.players()[standing.player];
    let name: String = one_line(&player.name).take(NAME.len()).collect();
    let rating = player.rating.map(|rating| rating.min(9999).to_string()).unwrap_or_default();
    let next = tournament.sits_out(tournament.rounds(), standing.player).map(Entry::Bye);
    let points = f64::from(standing.points + next.map(Entry::points).unwrap_or_default());
    let cells = tournament.entries(standing.player).iter().copied().chain(next).map(|entry| cell(tournament, entry));
    let (number, rank, cells) = (player.number, standing.rank, cells.collect::<String>());
    format!("001 {number:4}      {name:33} {rating:>4}{:28}{points:4.1} {rank:4}{cells}", "")
}

fn cell(tournament: &Tournament, entry: Entry) -> String {
    match entry {
        Entry::Bye(bye) => format!("  0000 - {}", bye_code(bye)),
        Entry::Paired { opponent, side, result } => {
            let (number, letter) = (tournament.players()[opponent].number, if side == Side::White { 'w' } else { 'b' });
            format!("  {number:4} {letter} {}", result.map_or(' ', |result| result_code(result, side)))
        }
    }
}

/// The byes asked for after the next round, which the players' lines have no place for.
fn later_byes(tournament: &Tournament) -> impl Iterator<Item = String> {
    let kinds = (tournament.rounds() + 1..MAX_ROUNDS)
        .flat_map(|round| [Bye::Full, Bye::Half, Bye::Zero].map(|bye| (round, bye)));
    kinds.filter_map(|(round, bye)| {
        let askers = tournament
            .players()
            .iter()
            .enumerate()
            .filter(|&(player, _)| tournament.sits_out(round, player) == Some(bye));
        let numbers: String = askers.map(|(_, player)| format!(" {:4}", player.number)).collect();
        (!numbers.is_empty()).then(|| format!("240 {} {:03}{numbers}", bye_code(bye), round + 1))
    })
}
