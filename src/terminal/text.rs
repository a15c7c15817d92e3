//! Boards, clocks and verdicts as plain text.

use touchmove_app::board::{self, Verdict};
use touchmove_app::words::{Language, Message};
use touchmove_rules::{Board, File, Piece, Rank, Side, Square};

/// Text with nothing in it that a terminal would obey, or that would turn the line round. Line breaks stay.
pub fn tame(text: &str) -> String {
    text.replace(|mark| mark != '\n' && touchmove_notation::is_steering(mark), "\u{fffd}")
}

/// White's pieces are capitals.
pub fn letter(piece: Piece, language: Language) -> char {
    let capital = language.letters().of(piece.role);
    if piece.side == Side::White { capital } else { capital.to_ascii_lowercase() }
}

/// The board from one side.
pub fn diagram(board: &Board, bottom: Side, language: Language) -> String {
    let mut files = File::ALL;
    let mut ranks = Rank::ALL;
    if bottom == Side::White {
        ranks.reverse()
    } else {
        files.reverse()
    }
    let mark = |square| board.piece_at(square).map_or('.', |piece| letter(piece, language));
    let row =
        |label: char, marks: [char; 8]| marks.iter().fold(format!("{label} "), |row, mark| format!("{row} {mark}"));
    let rows = ranks.map(|rank| row(rank.to_char(), files.map(|file| mark(Square::new(file, rank)))));
    format!("{}\n{}", rows.join("\n"), row(' ', files.map(File::to_char)))
}

/// `4:07`, with tenths in the last ten seconds.
pub fn clock_face(milliseconds: u32) -> String {
    match milliseconds / 1000 {
        seconds @ ..10 => format!("0:0{seconds}.{}", milliseconds / 100 % 10),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

pub fn verdict_text(verdict: &Verdict, result: &str, language: Language) -> String {
    let mut lines = vec![verdict.headline.clone(), verdict.text.clone()];
    // The text already names the moves of a repetition, and a forced line.
    lines.extend(
        verdict.details.iter().filter(|detail| detail.ply.is_none()).map(|detail| format!("  {}", detail.text)),
    );
    if let Some(line) = verdict.line.as_ref().filter(|_| verdict.winner.is_some()) {
        lines.push(language.say(&Message::new("terminal-line").with("moves", board::numbered(&line.plies))));
    }
    if let Some(regions) = &verdict.marks.regions {
        lines.extend(Side::ALL.map(|side| {
            let squares = regions[side].iter().map(|square| square.0);
            format!("  {}", language.say(&Message::new("terminal-region").with("side", side).list("squares", squares)))
        }));
    }
    lines.push(language.say(&Message::new("terminal-result").with("result", result)));
    lines.join("\n")
}
