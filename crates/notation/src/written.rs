//! What the text of a move says, before any position is asked.

use touchmove_rules::{File, Rank, Role, Square, Wing};

use crate::Letters;

/// No spelling of a move is longer, even with spaces and marks.
const LONGEST: usize = 40;

#[derive(Clone, Copy, Debug)]
pub enum Written {
    Castling(Wing),
    Travel(Travel),
}

#[derive(Clone, Copy, Debug)]
pub struct Travel {
    pub role: Option<Role>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub to: Square,
    pub promotion: Option<Role>,
    /// The piece that the first letter would name if it is not a file: `bc4` may mean `Bc4`. But `bxc4` is
    /// just how a pawn's capture is written, and a slip in it must not move a bishop.
    pub role_if_no_file: Option<Role>,
}

impl Written {
    pub fn parse(text: &str, letters: Letters) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let is_remark = |mark: char| mark.is_whitespace() || "+#!?".contains(mark);
        let text = text.trim_end_matches(is_remark);
        let text = text.strip_suffix("e.p.").or_else(|| text.strip_suffix("ep")).unwrap_or(text);
        // A move number, as in `12... Nf6`.
        let text = text
            .rsplit_once('.')
            .filter(|(number, _)| number.chars().all(|mark| "0123456789. ".contains(mark)))
            .map_or(text, |(_, rest)| rest);
        let is_filler = |mark: &char| mark.is_whitespace() || "xX×:-–—=()/".contains(*mark);
        let marks: Vec<char> = text.trim_end_matches(is_remark).chars().filter(|mark| !is_filler(mark)).collect();
        match (marks.len(), marks.iter().all(|&mark| "0Oo".contains(mark))) {
            (2, true) => Some(Self::Castling(Wing::Kingside)),
            (3, true) => Some(Self::Castling(Wing::Queenside)),
            _ => Travel::parse(&marks, text.contains(['x', '×', ':']), letters).map(Self::Travel),
        }
    }
}

impl Travel {
    fn parse(marks: &[char], captures: bool, letters: Letters) -> Option<Self> {
        let (marks, promotion) = match marks {
            [rest @ .., last] if !last.is_ascii_digit() => (rest, Some(letters.role(*last)?)),
            _ => (marks, None),
        };
        let [origin @ .., to_file, to_rank] = marks else { return None };
        let to = Square::new(file(*to_file)?, Rank::from_char(*to_rank)?);
        let (origin, from_rank) = match origin {
            [rest @ .., last] if last.is_ascii_digit() => (rest, Some(Rank::from_char(*last)?)),
            _ => (origin, None),
        };
        // A capital is a piece, unless the whole move is typed in capitals, as in `B1C3`.
        let is_file = |mark: char| mark.is_lowercase() || to_file.is_uppercase() || letters.role(mark).is_none();
        let (role, from_file, role_if_no_file) = match *origin {
            [] => (None, None, None),
            [mark] if is_file(mark) && file(mark).is_some() => {
                (None, file(mark), letters.role(mark).filter(|_| !captures || mark.is_uppercase()))
            }
            [mark] => (Some(letters.role(mark)?), None, None),
            [piece, from] => (Some(letters.role(piece)?), Some(file(from)?), None),
            _ => return None,
        };
        Some(Self { role, from_file, from_rank, to, promotion, role_if_no_file })
    }
}

fn file(letter: char) -> Option<File> {
    File::from_char(letter.to_ascii_lowercase())
}
