//! Writes a file that programs of 2016 and of 2026 can both read.

use super::{
    codes::{ABOUT, bye_code, result_code, system_code},
    player_line::NAME,
};
use crate::{Bye, Details, Entry, MAX_ROUNDS, Side, Standing, System, Tournament};

/// The tournament as TRF. Control characters become spaces. A name is cut to the format's 33 letters, and stands whole
/// in a comment.
pub fn write(tournament: &Tournament) -> String {
    let mut lines = settings(tournament);
    let mut standings = tournament.standings(&tournament.tie_breaks);
    standings.sort_by_key(|standing| standing.player);
    lines.extend(standings.iter().map(|standing| player_line(tournament, standing)));
    lines.extend(later_byes(tournament));
    let long_names = tournament.players().iter().filter(|player| player.name.chars().count() > NAME.len());
    lines.extend(long_names.map(|player| format!("### {:4} {}", player.number, player.name)));
    let turns_line = |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_gap = |letter: char| letter.is_control() || letter.is_whitespace() || turns_line(letter);
    let plain = |letter: char| if is_gap(letter) { ' ' } else { letter };
    lines.iter().flat_map(|line| line.chars().map(plain).chain(['\r', '\n'])).collect()
}

fn settings(tournament: &Tournament) -> Vec<String> {
    let system = tournament.system();
    let description = match system {
        System::Swiss => "Swiss System",
        System::DoubleRoundRobin | System::RepeatedRoundRobin(2) => "Double Round Robin",
        System::RoundRobin | System::RepeatedRoundRobin(_) => "Round Robin",
    };
    let mut lines = vec![
        format!("012 {}", tournament.title),
        format!("062 {}", tournament.players().len()),
        format!("092 Individual: {description}"),
        format!("192 {}", system_code(system)),
    ];
    lines.extend(tournament.about.iter().filter(|line| ABOUT.iter().any(|code| line.starts_with(code))).cloned());
    if let Some(rounds) = tournament.planned_rounds {
        lines.extend([format!("142 {rounds}"), format!("XXR {rounds}")]);
    }
    let order = if tournament.players().is_sorted_by_key(|player| player.number) { "" } else { "rank " };
    lines.extend(match tournament.initial_side {
        Side::White => ["152 W".to_owned(), format!("XXC {order}white1")],
        Side::Black => ["152 B".to_owned(), format!("XXC {order}black1")],
    });
    if tournament.tie_breaks != system.tie_breaks() {
        let codes: String = tournament.tie_breaks.iter().flat_map(|tie_break| [",", tie_break.code()]).collect();
        lines.push(format!("212 PTS{codes}"));
    }
    lines
}

fn player_line(tournament: &Tournament, standing: &Standing) -> String {
    let player = &tournament.players()[standing.player];
    let Details { sex, title, federation, fide_id, birth_date } = &player.details;
    let person = format!("{:4} {sex:1.1}{title:>3.3} {:33.33}", player.number, player.name);
    let rating = player.rating.map(|rating| rating.min(9999).to_string()).unwrap_or_default();
    let listing = format!("{rating:>4} {federation:3.3} {fide_id:>11.11} {birth_date:10.10}");
    let next = tournament.sits_out(tournament.rounds(), standing.player).map(Entry::Bye);
    let points = f64::from(tournament.points(standing.player) + next.map(Entry::points).unwrap_or_default());
    let entries = tournament.entries(standing.player).iter().copied().chain(next);
    let cells: String = entries.map(|entry| cell(tournament, entry)).collect();
    format!("001 {person} {listing} {points:4.1} {:4}{cells}", standing.rank)
}

fn cell(tournament: &Tournament, entry: Entry) -> String {
    match entry {
        Entry::Bye(bye) => format!("  0000 - {}", bye_code(bye)),
        Entry::Paired { opponent, side, result } => {
            let number = tournament.players()[opponent].number;
            let letter = if side == Side::White { 'w' } else { 'b' };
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
