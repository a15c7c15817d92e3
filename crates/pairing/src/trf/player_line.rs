//! A `001` line: one player with their rounds, in fixed columns.

use std::ops::Range;

use super::{
    Fault, FaultKind, Field,
    codes::{bye_code, points_of},
};
use crate::{Bye, Details, MAX_ROUNDS, Player, Side};

const NUMBER: Range<usize> = 4..8;
const SEX: Range<usize> = 9..10;
const TITLE: Range<usize> = 10..13;
pub const NAME: Range<usize> = 14..47;
const RATING: Range<usize> = 48..52;
const FEDERATION: Range<usize> = 53..56;
const FIDE_ID: Range<usize> = 57..68;
const BIRTH_DATE: Range<usize> = 69..79;
const POINTS: Range<usize> = 80..84;
const FIRST_ROUND: usize = 91;
const ROUND_WIDTH: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// The result is one of `1=0+-?`, or a space. A forfeit may come without a side.
    Paired {
        opponent: u16,
        side: Option<Side>,
        result: char,
    },
    Bye(Bye),
    /// Absent from a round that has been paired, and nothing yet for a later one.
    Blank,
}

pub struct PlayerLine {
    pub line: usize,
    pub player: Player,
    pub points: Option<f64>,
    pub cells: Vec<Cell>,
}

/// From 1.
pub fn column_of_round(round: usize) -> usize {
    FIRST_ROUND + round * ROUND_WIDTH + 1
}

impl PlayerLine {
    /// Of the ways to count its columns, one that puts the points in theirs comes first.
    pub fn read(line: usize, text: &str) -> Result<Self, Fault> {
        let ways = [(8, false), (8, true), (4, false), (4, true)];
        let mut ways = ways.map(|(tab_width, counts_bytes)| Columns::new(line, text, tab_width, counts_bytes));
        ways.sort_by_key(|way| !way.is_aligned());
        if let Some(before) = text.chars().position(|letter| letter == '\t') {
            let read = ways.iter().filter(|way| way.is_aligned()).find_map(|way| way.player_line().ok());
            return read.ok_or(Fault { line, column: before + 1, kind: FaultKind::Tab });
        }
        let [best, others @ ..] = ways;
        best.player_line().or_else(|fault| others.iter().find_map(|way| way.player_line().ok()).ok_or(fault))
    }
}

/// Such as `2.5`.
fn looks_like_points(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'0'..=b'9', b'.' | b',', b'0' | b'5'] | [b'0'..=b'9', b'0'..=b'9', b'.' | b',', b'0' | b'5']
    )
}

struct Columns {
    line: usize,
    letters: Vec<Option<char>>,
}

impl Columns {
    /// Some programs count bytes, so that a name with an umlaut pulls the rest of its line to the left.
    fn new(line: usize, text: &str, tab_width: usize, counts_bytes: bool) -> Self {
        let mut letters = Vec::new();
        for letter in text.chars().take(column_of_round(MAX_ROUNDS + 1)) {
            letters.push(Some(if letter.is_whitespace() { ' ' } else { letter }));
            if letter == '\t' {
                letters.resize(letters.len().next_multiple_of(tab_width), Some(' '));
            } else if counts_bytes {
                letters.resize(letters.len() + letter.len_utf8() - 1, None);
            }
        }
        Self { line, letters }
    }

    fn is_aligned(&self) -> bool {
        looks_like_points(&self.text(POINTS.end - 3..POINTS.end))
    }

    fn text(&self, columns: Range<usize>) -> String {
        self.letters.iter().take(columns.end).skip(columns.start).flatten().collect::<String>().trim().to_owned()
    }

    fn unreadable(&self, field: Field, columns: Range<usize>) -> Fault {
        Fault { line: self.line, column: columns.start + 1, kind: FaultKind::Unreadable(field, self.text(columns)) }
    }

    /// A blank and a zero are both none.
    fn number(&self, field: Field, columns: Range<usize>) -> Result<Option<u16>, Fault> {
        match self.text(columns.clone()).as_str() {
            "" => Ok(None),
            digits => digits
                .parse()
                .map(|number| Some(number).filter(|&number| number > 0))
                .map_err(|_| self.unreadable(field, columns)),
        }
    }

    fn player_line(&self) -> Result<PlayerLine, Fault> {
        let number =
            self.number(Field::StartNumber, NUMBER)?.ok_or_else(|| self.unreadable(Field::StartNumber, NUMBER))?;
        if !self.is_aligned() && self.text(0..POINTS.start).split_whitespace().any(looks_like_points) {
            return Err(Fault { line: self.line, column: POINTS.start + 1, kind: FaultKind::Slipped });
        }
        let details = Details {
            sex: self.text(SEX),
            title: self.text(TITLE),
            federation: self.text(FEDERATION),
            fide_id: self.text(FIDE_ID),
            birth_date: self.text(BIRTH_DATE),
        };
        let player = Player { number, name: self.text(NAME), rating: self.number(Field::Rating, RATING)?, details };
        let starts = (FIRST_ROUND..self.letters.len()).step_by(ROUND_WIDTH);
        if starts.len() > MAX_ROUNDS {
            return Err(Fault { line: self.line, column: column_of_round(MAX_ROUNDS), kind: FaultKind::TooManyRounds });
        }
        let cells = starts.map(|start| self.cell(start)).collect::<Result<_, _>>()?;
        Ok(PlayerLine { line: self.line, player, points: points_of(&self.text(POINTS)), cells })
    }

    fn cell(&self, start: usize) -> Result<Cell, Fault> {
        if self.text(start..start + ROUND_WIDTH).is_empty() {
            return Ok(Cell::Blank);
        }
        let side_at = start + 4..start + 6;
        let result_at = start + 6..start + ROUND_WIDTH;
        let opponent = self.number(Field::StartNumber, start..start + 4)?;
        let side = match self.text(side_at.clone()).to_ascii_lowercase().as_str() {
            "w" => Some(Side::White),
            "b" => Some(Side::Black),
            "-" | "" => None,
            _ => return Err(self.unreadable(Field::Side, side_at)),
        };
        let result = match self.text(result_at.clone()).to_ascii_uppercase().chars().collect::<Vec<_>>()[..] {
            [] => ' ',
            // A game that is not rated.
            ['W'] => '1',
            ['D' | '½'] => '=',
            ['L'] => '0',
            ['X'] => '?',
            [letter] => letter,
            _ => return Err(self.unreadable(Field::Result, result_at)),
        };
        let bye = [Bye::Allocated, Bye::Full, Bye::Half, Bye::Zero].into_iter().find(|&bye| bye_code(bye) == result);
        match (opponent, bye, result) {
            (Some(_), _, '1' | '=' | '0' | '?' | ' ') if side.is_none() => Err(self.unreadable(Field::Side, side_at)),
            (Some(opponent), _, '1' | '=' | '0' | '?' | ' ' | '+' | '-') => Ok(Cell::Paired { opponent, side, result }),
            (None, Some(bye), _) => Ok(Cell::Bye(bye)),
            // Older programs write a bye as a result against nobody.
            (None, _, '1' | '+') => Ok(Cell::Bye(Bye::Allocated)),
            (None, _, '=') => Ok(Cell::Bye(Bye::Half)),
            (None, _, '0' | '-' | ' ') => Ok(Cell::Bye(Bye::Zero)),
            _ => Err(self.unreadable(Field::Result, result_at)),
        }
    }
}
