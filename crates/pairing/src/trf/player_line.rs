//! A `001` line: one player with their rounds, in fixed columns.

use std::ops::Range;

use super::{Fault, FaultKind, Field, bye_code};
use crate::{Bye, MAX_ROUNDS, Player, Side};

const NUMBER: Range<usize> = 4..8;
pub const NAME: Range<usize> = 14..47;
const RATING: Range<usize> = 48..52;
const POINTS: Range<usize> = 80..84;
const FIRST_ROUND: usize = 91;
const ROUND_WIDTH: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// The result is one of `1=0+-`, or a space. A forfeit may come without a side.
    Paired {
        opponent: u16,
        side: Option<Side>,
        result: char,
    },
    Bye(Bye),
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
    pub fn read(line: usize, text: &str) -> Result<Self, Fault> {
        let letters = text.trim_end().chars().take(column_of_round(MAX_ROUNDS + 1));
        let by_letters = Columns { line, letters: letters.clone().map(Some).collect() };
        // Some programs count bytes, so that a name with an umlaut pulls the rest of its line to the left.
        let padded = letters.flat_map(|letter| [Some(letter), None, None, None].into_iter().take(letter.len_utf8()));
        let by_bytes = Columns { line, letters: padded.collect() };
        let (first, second) = if by_bytes.is_aligned() && !by_letters.is_aligned() {
            (by_bytes, by_letters)
        } else {
            (by_letters, by_bytes)
        };
        first.player_line().or_else(|fault| second.player_line().map_err(|_| fault))
    }
}

struct Columns {
    line: usize,
    letters: Vec<Option<char>>,
}

impl Columns {
    fn is_aligned(&self) -> bool {
        self.letters.get(POINTS.end - 2) == Some(&Some('.'))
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
        let player = Player { number, name: self.text(NAME), rating: self.number(Field::Rating, RATING)? };
        let starts = (FIRST_ROUND..self.letters.len()).step_by(ROUND_WIDTH);
        if starts.len() > MAX_ROUNDS {
            return Err(Fault { line: self.line, column: column_of_round(MAX_ROUNDS), kind: FaultKind::TooManyRounds });
        }
        let cells = starts.map(|start| self.cell(start)).collect::<Result<_, _>>()?;
        Ok(PlayerLine { line: self.line, player, points: self.text(POINTS).replace(',', ".").parse().ok(), cells })
    }

    fn cell(&self, start: usize) -> Result<Cell, Fault> {
        let (side_at, result_at) = (start + 4..start + 6, start + 6..start + ROUND_WIDTH);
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
            [letter] => letter,
            _ => '?',
        };
        let bye = [Bye::Allocated, Bye::Full, Bye::Half, Bye::Zero].into_iter().find(|&bye| bye_code(bye) == result);
        match (opponent, bye, result) {
            (Some(_), _, '1' | '=' | '0' | ' ') if side.is_none() => Err(self.unreadable(Field::Side, side_at)),
            (Some(opponent), _, '1' | '=' | '0' | ' ' | '+' | '-') => Ok(Cell::Paired { opponent, side, result }),
            (None, Some(bye), _) => Ok(Cell::Bye(bye)),
            // Older programs write a bye as a result against nobody.
            (None, _, '1' | '+') => Ok(Cell::Bye(Bye::Allocated)),
            (None, _, '=') => Ok(Cell::Bye(Bye::Half)),
            (None, _, '0' | '-' | ' ') => Ok(Cell::Bye(Bye::Zero)),
            _ => Err(self.unreadable(Field::Result, result_at)),
        }
    }
}
