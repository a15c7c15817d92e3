//! A tournament as TRF, PGN and CSV.

use std::collections::HashMap;

use jiff::{Timestamp, civil::Date};
use touchmove_notation::PgnWriter;
use touchmove_pairing::Points;
use touchmove_rules::{Position, Side};

use super::{api::BoardResult, round::RoundStart, scores::Score, standings, tournament::Tournament, view::Cast};
use crate::common::spreadsheet::{self, inert};
use crate::platform;
use crate::table::Table;
use crate::words::Message;

pub fn trf(tournament: &Tournament, cast: &Cast, shows_ratings: bool) -> String {
    let ledger = tournament.whole_ledger(|player| cast.name(player).to_owned(), shows_ratings);
    touchmove_pairing::trf::write(&ledger) + &tournament.plan_lines()
}

/// Every game that was played. One on a wooden board has its result and no moves. `tables` are those on screens.
pub fn pgn(tournament: &Tournament, cast: &Cast, tables: &HashMap<String, Table>) -> String {
    let mut text = String::new();
    for (number, round) in (1..).zip(tournament.rounds()).filter(|(_, round)| round.start != RoundStart::NotYet) {
        for (board_number, board) in (1..).zip(&round.sheet.boards) {
            let table = board.game.as_ref().and_then(|game| tables.get(game));
            let result = match board.result {
                Some(forfeit) if table.is_some_and(Table::have_both_moved) && forfeit.winner().is_some() => {
                    forfeit.decision().result()
                }
                Some(BoardResult::WhiteWins) => "1-0",
                Some(BoardResult::Draw) => "1/2-1/2",
                Some(BoardResult::BlackWins) => "0-1",
                None | Some(BoardResult::BothLose | BoardResult::Adjourned) => "*",
                Some(BoardResult::HalfForWhite | BoardResult::HalfForBlack) => "*",
                Some(BoardResult::WhiteAbsent | BoardResult::BlackAbsent | BoardResult::BothAbsent) => continue,
            };
            let mut pgn = table.map_or_else(|| PgnWriter::new(Position::start()), Table::pgn_writer);
            pgn.tag("Event", &tournament.plan.name);
            pgn.tag(
                "Date",
                &date(board.started_at.map_or(round.start, RoundStart::At))
                    .map_or("????.??.??".to_owned(), |day| day.strftime("%Y.%m.%d").to_string()),
            );
            pgn.tag("Round", &format!("{number}.{board_number}"));
            pgn.tag("White", cast.name(board.players[Side::White]));
            pgn.tag("Black", cast.name(board.players[Side::Black]));
            pgn.tag("Result", result);
            if table.is_some_and(|table| table.result() != result) {
                pgn.tag("Termination", "adjudication");
            }
            text += &pgn.finish();
        }
    }
    text
}

fn date(start: RoundStart) -> Option<Date> {
    let RoundStart::At(at) = start else { return None };
    Some(platform::time_zone().to_datetime(Timestamp::from_millisecond(at).ok()?).date())
}

/// The standings, written as a spreadsheet in the reader's language expects them.
pub fn csv(tournament: &Tournament, cast: &Cast) -> Result<Vec<u8>, csv::Error> {
    let decimal_mark = cast.language.phrase("csv-decimal-mark");
    let number = |points: Points| points.to_string().replace('.', &decimal_mark);
    let mut writer = spreadsheet::writer(cast.language);
    let (more_titles, lines) =
        if tournament.has_rounds() { crosstable(tournament, cast, &number) } else { score_list(tournament, cast) };
    let titles = ["csv-place", "csv-name", "csv-class", "csv-points"].map(|key| cast.language.phrase(key));
    let team_title = tournament.plan.teams.then(|| cast.language.phrase("csv-team"));
    writer.write_record(titles.into_iter().chain(more_titles).chain(team_title))?;
    let teams = tournament.teams(cast);
    for Line { place, player, points, more } in lines {
        let person = &cast.people[player];
        let class = inert(person.class.as_deref().unwrap_or_default());
        let first = [place.to_string(), inert(&person.name), class, number(points)];
        let team = tournament.plan.teams.then(|| inert(teams[player].unwrap_or_default()));
        writer.write_record(first.into_iter().chain(more).chain(team))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

struct Line {
    place: usize,
    player: usize,
    points: Points,
    /// The cells after the points.
    more: Vec<String>,
}

/// The titles of the columns after the points, and the lines.
fn crosstable(tournament: &Tournament, cast: &Cast, number: &dyn Fn(Points) -> String) -> (Vec<String>, Vec<Line>) {
    let rounds =
        (1..=tournament.rounds_complete()).map(|round| cast.say(Message::new("csv-round").number("round", round)));
    let tie_breaks = standings::tie_breaks(tournament, cast).into_iter().map(|tie_break| tie_break.label);
    // The cells name an opponent by this number, since places can be shared.
    let titles = tie_breaks.chain([cast.language.phrase("csv-row")]).chain(rounds).collect();
    let ranked = standings::ranked(tournament).1;
    let mut lines = Vec::new();
    for ((row, standing), shown) in (1_usize..).zip(&ranked).zip(standings::standings(tournament, cast)) {
        let tie_breaks = standing.tie_breaks.iter().map(|&(_, value)| number(value));
        let more = tie_breaks.chain([row.to_string()]).chain(shown.cells).collect();
        lines.push(Line { place: standing.rank, player: standing.player, points: standing.points, more });
    }
    (titles, lines)
}

fn score_list(tournament: &Tournament, cast: &Cast) -> (Vec<String>, Vec<Line>) {
    let line = |(place, player, Score { points, games })| Line { place, player, points, more: vec![games.to_string()] };
    (vec![cast.language.phrase("csv-games")], tournament.ranked_by_points().into_iter().map(line).collect())
}
