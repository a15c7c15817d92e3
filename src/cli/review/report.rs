//! A review as a person reads it in a terminal.

use touchmove_app::review::{self, Audience};
use touchmove_app::words::{self, Message};
use touchmove_coach::review::Review;
use touchmove_notation::san;
use touchmove_rules::Side;

use crate::terminal;

const WIDTH: usize = 80;
const INDENT: &str = "    ";
const GRAPH_ROWS: usize = 4;
const GRAPH_COLUMNS: usize = 72;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// With `all`, every move follows.
pub fn report(review: &Review, result: &str, audience: &Audience, all: bool) -> String {
    let language = audience.speaker.language;
    let labels = &audience.speaker.labels;
    let moments = review.moments();
    let credits = review.credits();
    let is_other_fault = |ply: &usize| review.moves[*ply].remark.is_fault() && !moments.contains(ply);
    let plies = || 0..review.moves.len();
    let section = |title: Message, entries: Vec<String>, gap: &str| {
        (!entries.is_empty())
            .then(|| format!("{}\n{gap}{}", heading(&language.say(&title)), entries.join(&format!("\n{gap}"))))
    };
    let entry = |ply: usize| entry(review, ply, audience);
    let with_board = |&ply: &usize| {
        let judged = &review.moves[ply];
        let board = terminal::diagram(judged.after().board(), judged.before.turn(), language);
        format!("{}\n\n{INDENT}{}", entry(ply), board.trim_end().replace('\n', &format!("\n{INDENT}")))
    };
    let parts = [
        Some(format!("{} – {}  {result}", labels[Side::White], labels[Side::Black])),
        Some(Side::ALL.map(|side| tally(review, side, audience)).join("\n")),
        section(Message::new("review-graph-title"), graph(review), ""),
        section(Message::new("review-moments-title"), moments.iter().map(with_board).collect(), "\n"),
        section(Message::new("review-credits-title"), credits.into_iter().map(entry).collect(), ""),
        match all {
            true => section(Message::new("review-all-title"), plies().map(entry).collect(), ""),
            false => {
                section(Message::new("review-others-title"), plies().filter(is_other_fault).map(entry).collect(), "")
            }
        },
        section(Message::new("review-practice-title"), practice(review, audience), ""),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

fn heading(title: &str) -> String {
    format!("{title}\n{}", "-".repeat(title.chars().count()))
}

fn tally(review: &Review, side: Side, audience: &Audience) -> String {
    audience.speaker.say_about(side, review::tally(review.accuracy(side), review::faults(review, side)))
}

/// For the reader, or else for both players.
fn practice(review: &Review, audience: &Audience) -> Vec<String> {
    let speaker = &audience.speaker;
    let advice = |side: Side| {
        let practice = review.practice(side)?;
        let reason = words::review::reason(practice.reason, speaker.language);
        let habit = words::review::practice(&practice, speaker.language);
        Some(format!("{}: {reason}\n{}", speaker.labels[side], wrapped(&habit)))
    };
    let is_read = |side: &Side| audience.readers.is_empty() || audience.readers.contains(side);
    Side::ALL.into_iter().filter(is_read).filter_map(advice).collect()
}

fn graph(review: &Review) -> Vec<String> {
    let chances = review.graph(Side::White);
    let columns = if chances.len() > 1 { GRAPH_COLUMNS.min(2 * chances.len()) } else { return Vec::new() };
    let row = |row: usize| {
        let cell = |column: usize| {
            let share = chances[((column + 1) * chances.len() - 1) / columns] / 100.0;
            EIGHTHS[((share * GRAPH_ROWS as f64 - row as f64) * 8.0).round().clamp(0.0, 8.0) as usize]
        };
        let bars: String = (0..columns).map(cell).collect();
        format!("{:3}% │{bars}", 100 * (row + 1) / GRAPH_ROWS).trim_end().to_owned()
    };
    (0..GRAPH_ROWS).rev().map(row).collect()
}

fn entry(review: &Review, ply: usize, audience: &Audience) -> String {
    let judged = &review.moves[ply];
    let speaker = &audience.speaker;
    let number = judged.before.fullmove_number();
    let side = judged.before.turn();
    let dots = if side == Side::White { "." } else { "..." };
    let sign = review::sign(review, ply).and_then(|sign| sign.symbol()).unwrap_or_default();
    let name = format!("{number}{dots} {}{sign}", san(&judged.before, judged.played, speaker.language.letters()));
    let note = match (audience.label(review, ply), judged.verdict) {
        (Some(label), Some(_)) => Message::new("review-entry-fault")
            .with("label", label)
            .with("before", judged.chances_before.round())
            .with("after", judged.chances_after.round()),
        _ => Message::new("review-entry"),
    };
    format!("{name}  {}\n{}", speaker.say_about(side, note), wrapped(&audience.comment(review, ply)))
}

fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{INDENT}{word}")),
        }
    }
    lines.join("\n")
}
