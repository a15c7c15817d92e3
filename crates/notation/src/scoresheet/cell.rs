//! What one cell of a scoresheet says, however little that is.

use touchmove_rules::{Bitboard, File, Move, Position, Rank, Role, Square, Wing};

use crate::{
    marks,
    written::{Alphabet, Travel, Written},
};

/// How much of a cell can be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Legibility {
    /// All that its writer has put there.
    Whole,
    /// A letter or a digit is a `?`, or one that no move has, as in `Nf9`.
    Part,
    /// It is empty, or a `?`.
    #[default]
    Blank,
    /// It is a word that looks like no move.
    NoMove,
}

/// What a cell says about its move. Where it says nothing, a field is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Cell {
    pub legibility: Legibility,
    pub castling: Option<Wing>,
    pub role: Option<Role>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub to_file: Option<File>,
    pub to_rank: Option<Rank>,
    pub promotion: Option<Role>,
    /// The knight of `BxN`.
    pub prey: Option<Role>,
    pub marked_as_capture: bool,
    pub marked_as_check: bool,
    pub marked_as_mate: bool,
    /// `bc4` may be the bishop's move, and so may `bxc4` on a sheet without capitals.
    role_if_no_file: Option<Role>,
}

impl Cell {
    pub(crate) fn read(text: &str, alphabet: Alphabet, case_tells: bool) -> Self {
        let marked = Self {
            // An `x` at the end is an old sign for mate.
            marked_as_capture: text.trim_end_matches(['x', 'X', '×']).contains(marks::is_capture),
            marked_as_check: text.contains(marks::is_check),
            marked_as_mate: text.contains('#'),
            ..Self::default()
        };
        match Written::parse(text, alphabet) {
            Some(Written::Castling(wing)) => Self { legibility: Legibility::Whole, castling: Some(wing), ..marked },
            Some(Written::Travel(travel)) => marked.with_travel(travel, case_tells),
            None if text.chars().all(|mark| mark == '?' || marks::is_dash(mark) || marks::is_blank(mark)) => marked,
            None => marked.with_scraps(text, alphabet).unwrap_or(Self { legibility: Legibility::NoMove, ..marked }),
        }
    }

    fn with_travel(self, travel: Travel, case_tells: bool) -> Self {
        let Travel { role, from_file, from_rank, to_file, to_rank, promotion, role_if_no_file, .. } = travel;
        let names_origin = from_file.is_some() && from_rank.is_some();
        Self {
            legibility: Legibility::Whole,
            role: role.or((!names_origin).then_some(Role::Pawn)),
            from_file,
            from_rank,
            to_file: Some(to_file),
            to_rank,
            promotion,
            role_if_no_file: role_if_no_file.filter(|_| !case_tells || !self.marked_as_capture),
            ..self
        }
    }

    /// Reads what no notation has: `BxN`, `Nxe`, `N?3`, `Nf9`.
    fn with_scraps(self, text: &str, alphabet: Alphabet) -> Option<Self> {
        let is_telling = |&mark: &char| (mark.is_alphanumeric() || mark == '?') && !marks::is_capture(mark);
        let scraps: Vec<char> = text.chars().filter(is_telling).take(5).collect();
        let piece = |mark: char| alphabet.role(mark).filter(|_| File::from_char(mark).is_none());
        let prey = scraps.last().and_then(|&last| piece(last)).filter(|_| self.marked_as_capture);
        let (mover, to_file, to_rank) = match scraps[..] {
            [mover, _] if prey.is_some() => (Some(mover), None, None),
            [mover, file] if piece(mover).is_some() && !file.is_ascii_digit() => (Some(mover), Some(file), None),
            [mover, rank] if piece(mover).is_some() => (Some(mover), None, Some(rank)),
            [file, rank] => (None, Some(file), Some(rank)),
            [mover, file, rank] | [mover, _, file, rank] => (Some(mover), Some(file), Some(rank)),
            _ => return None,
        };
        let from_file = mover.and_then(File::from_char);
        let role = mover.filter(|_| from_file.is_none()).map_or(Some(Role::Pawn), piece);
        let is_shorthand = scraps.len() == 2 && prey.is_some() && role.is_some();
        let is_word = scraps.iter().all(|mark| mark.is_alphabetic()) && !self.marked_as_capture && scraps.len() > 2;
        (!is_word).then(|| Self {
            legibility: if is_shorthand { Legibility::Whole } else { Legibility::Part },
            role,
            from_file,
            to_file: to_file.and_then(File::from_char),
            to_rank: to_rank.and_then(Rank::from_char),
            prey: prey.filter(|_| is_shorthand),
            ..self
        })
    }

    /// The move, if the whole cell can be read and exactly one legal move [fits](Self::fits) it.
    pub fn only_move(&self, position: &Position) -> Option<Move> {
        match *self {
            _ if self.legibility != Legibility::Whole => None,
            Self { castling: Some(wing), .. } => position.judge_castling(wing).ok(),
            Self { role: Some(role), to_file: Some(file), to_rank: Some(rank), role_if_no_file: None, .. } => {
                position.only_move(role, self.origins(), Square::new(file, rank), self.promotion)
            }
            _ => {
                let mut fitting = position.legal_moves().into_iter().filter(|&legal| self.fits(position, legal));
                fitting.next().filter(|_| fitting.next().is_none())
            }
        }
    }

    /// Whether a legal move is all that the cell says. Marks for a capture or a check are not asked.
    pub fn fits(&self, position: &Position, legal: Move) -> bool {
        if self.castling.is_some() {
            return self.castling == legal.castling();
        }
        if let Some(role) = self.role_if_no_file.filter(|&role| role == legal.role()) {
            return Self { role: Some(role), from_file: None, role_if_no_file: None, ..*self }.fits(position, legal);
        }
        let to = legal.uci(position.variant()).to;
        let says_promotion = self.legibility == Legibility::Whole && self.prey.is_none();
        self.role.is_none_or(|role| role == legal.role() && legal.castling().is_none())
            && self.origins().contains(legal.from())
            && self.to_file.is_none_or(|file| file == to.file())
            && self.to_rank.is_none_or(|rank| rank == to.rank())
            && self.prey.is_none_or(|prey| position.captured_by(legal) == Some(prey))
            && (self.promotion == legal.promotion() || !says_promotion)
    }

    /// The squares from which its move may come.
    fn origins(&self) -> Bitboard {
        let goes_straight = self.role == Some(Role::Pawn) && !self.marked_as_capture;
        let file = self.from_file.or(self.to_file.filter(|_| goes_straight));
        file.map_or(Bitboard::ALL, Bitboard::file) & self.from_rank.map_or(Bitboard::ALL, Bitboard::rank)
    }
}
