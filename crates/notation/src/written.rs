//! What the text of a move says, before any position is asked.

use touchmove_rules::{File, Rank, Role, Wing};

use crate::{Letters, marks};

/// No spelling of a move is longer, even with spaces and marks.
const LONGEST: usize = 40;

/// The letters in which a move may be written.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    pub letters: Letters,
    /// Whether English letters count too, where the language has no use for them.
    pub or_english: bool,
}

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
    pub to_file: File,
    /// A pawn's capture may give only the files, as in `ed`.
    pub to_rank: Option<Rank>,
    pub promotion: Option<Role>,
    /// The piece that the first letter would name if it is not a file: `bc4` may mean `Bc4`.
    pub role_if_no_file: Option<Role>,
    pub captures: bool,
    /// Whether a piece has a small letter, or a file a capital.
    pub odd_case: bool,
}

impl Alphabet {
    pub fn only(letters: Letters) -> Self {
        Self { letters, or_english: false }
    }

    pub fn role(self, mark: char) -> Option<Role> {
        self.letters.role(mark).or_else(|| Role::from_char(mark).filter(|_| self.or_english))
    }

    /// Programs that translate the pieces often leave promotions in English, where `R` can only be the rook.
    fn promotion(self, mark: char) -> Option<Role> {
        let own = self.letters.role(mark);
        own.filter(|&role| role != Role::King).or(Role::from_char(mark)).or(own)
    }
}

impl Written {
    pub fn parse(text: &str, alphabet: Alphabet) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = without_remarks(text);
        let is_filler = |mark: char| {
            marks::is_capture(mark) || marks::is_blank(mark) || marks::is_dash(mark) || "=()/+".contains(mark)
        };
        let mut marks: Vec<char> = text.chars().filter(|&mark| !is_filler(mark)).collect();
        if alphabet.letters == Letters::Russian && matches!(marks[..], ['К' | 'к' | 'K', 'р' | 'Р' | 'p', ..]) {
            marks.splice(..2, ['♔']);
        }
        match (marks.len(), marks.iter().all(|&mark| "0OoОо".contains(mark))) {
            (2, true) => Some(Self::Castling(Wing::Kingside)),
            (3, true) => Some(Self::Castling(Wing::Queenside)),
            _ => {
                let travel = Travel::files_only(&marks, alphabet).or_else(|| Travel::parse(&marks, alphabet))?;
                Some(Self::Travel(Travel { captures: text.contains(marks::is_capture), ..travel }))
            }
        }
    }
}

/// Takes off a move number, as in `12... Nf6`, and all that follows the move itself.
fn without_remarks(text: &str) -> &str {
    let is_remark = |mark: char| marks::is_blank(mark) || marks::is_check(mark) || "!?()".contains(mark);
    let text = text.trim_end_matches(is_remark);
    let mut remarks = marks::EN_PASSANT.iter().chain(&["ch", "mate", "matt"]);
    let text = remarks.find_map(|mark| text.strip_suffix(mark)).unwrap_or(text);
    let is_number = |number: &str| number.chars().all(|mark| "0123456789. ".contains(mark));
    let text = text.rsplit_once(['.', '…']).filter(|(number, _)| is_number(number)).map_or(text, |(_, rest)| rest);
    text.trim_end_matches(is_remark)
}

impl Travel {
    fn onto(to_file: File, promotion: Option<Role>) -> Self {
        Self {
            role: None,
            from_file: None,
            from_rank: None,
            to_file,
            to_rank: None,
            promotion,
            role_if_no_file: None,
            captures: false,
            odd_case: false,
        }
    }

    fn files_only(marks: &[char], alphabet: Alphabet) -> Option<Self> {
        let (from, to, promotion) = match *marks {
            [from, to] => (from, to, None),
            [from, to, last] => (from, to, Some(alphabet.promotion(last)?)),
            _ => return None,
        };
        let is_capture = from.is_lowercase() && to.is_lowercase() && are_neighbours(from, to);
        Some(Self { from_file: file(from), ..Self::onto(file(to)?, promotion) }).filter(|_| is_capture)
    }

    fn parse(marks: &[char], alphabet: Alphabet) -> Option<Self> {
        let (marks, promotion) = match marks {
            [rest @ .., last] if !last.is_ascii_digit() => (rest, Some(alphabet.promotion(*last)?)),
            _ => (marks, None),
        };
        let [origin @ .., to_file, to_rank] = marks else { return None };
        let (origin, from_rank) = match origin {
            [rest @ .., last] if last.is_ascii_digit() => (rest, Some(Rank::from_char(*last)?)),
            _ => (origin, None),
        };
        // A capital is a piece, unless the whole move is typed in capitals, as in `B1C3`. One that is no piece here
        // may be one in another language, so `Dd6` must not pass for `d6`.
        let is_file = |mark: char| match alphabet.role(mark) {
            _ if mark.is_lowercase() => true,
            Some(_) => to_file.is_uppercase(),
            None => from_rank.is_some() || are_neighbours(mark, *to_file),
        };
        let (piece, from) = match *origin {
            [] => (None, None),
            [mark] if is_file(mark) && file(mark).is_some() => (None, Some(mark)),
            [mark] => (Some(mark), None),
            [piece, from] => (Some(piece), Some(from)),
            _ => return None,
        };
        Some(Self {
            role: if let Some(piece) = piece { Some(alphabet.role(piece)?) } else { None },
            from_file: if let Some(from) = from { Some(file(from)?) } else { None },
            from_rank,
            to_rank: Some(Rank::from_char(*to_rank)?),
            role_if_no_file: from.filter(|_| piece.is_none()).and_then(|mark| alphabet.role(mark)),
            odd_case: piece.is_some_and(char::is_lowercase)
                || from.is_some_and(char::is_uppercase)
                || to_file.is_uppercase(),
            ..Self::onto(file(*to_file)?, promotion)
        })
    }
}

fn are_neighbours(first: char, second: char) -> bool {
    file(first).zip(file(second)).is_some_and(|(first, second)| (first as u8).abs_diff(second as u8) == 1)
}

fn file(letter: char) -> Option<File> {
    match letter {
        // Cyrillic letters that look the same.
        'а' => Some(File::A),
        'с' => Some(File::C),
        'е' => Some(File::E),
        _ => File::from_char(letter.to_ascii_lowercase()),
    }
}
