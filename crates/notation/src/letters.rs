//! The letters that stand for the pieces.

use std::fmt;

use touchmove_rules::Role;

/// A language's piece letters, here given for knight, bishop, rook, queen and king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Letters {
    /// N, B, R, Q, K.
    #[default]
    English,
    /// S, L, T, D, K.
    German,
    /// C, F, T, D, R.
    French,
    /// C, A, T, D, R.
    Spanish,
    /// C, A, T, D, R, as in Spanish.
    Italian,
    /// P, L, T, D, K.
    Dutch,
    /// К, С, Л, Ф, Кр.
    Russian,
}

impl Letters {
    /// How a role is written. Notation leaves a pawn's letter out; it is given as `P` in every language.
    pub const fn spelling(self, role: Role) -> &'static str {
        let letters = match self {
            Self::English => ["P", "N", "B", "R", "Q", "K"],
            Self::German => ["P", "S", "L", "T", "D", "K"],
            Self::French => ["P", "C", "F", "T", "D", "R"],
            Self::Spanish | Self::Italian => ["P", "C", "A", "T", "D", "R"],
            Self::Dutch => ["P", "P", "L", "T", "D", "K"],
            Self::Russian => ["P", "К", "С", "Л", "Ф", "Кр"],
        };
        letters[role.index()]
    }

    /// The capital letter of a role: its whole [`spelling`](Self::spelling), except for the Russian king.
    pub fn of(self, role: Role) -> char {
        self.spelling(role).chars().next().unwrap_or_default()
    }

    /// The role that a figurine names, or one of this language's letters in either case.
    pub(crate) fn role(self, mark: char) -> Option<Role> {
        let capital = match (self, mark.to_uppercase().next()?) {
            // Russians type the Latin letters that look the same, to save switching keyboards.
            (Self::Russian, 'K') => 'К',
            (Self::Russian, 'C') => 'С',
            (_, capital) => capital,
        };
        // Only English has a letter for pawns, or a Dutch game could be a German one with pawn moves.
        let lettered = &Role::ALL[usize::from(self != Self::English)..];
        figurine(mark).or_else(|| lettered.iter().copied().find(|&role| self.of(role) == capital))
    }
}

pub fn figurine(mark: char) -> Option<Role> {
    ('♔'..='♟')
        .position(|figurine| figurine == mark)
        .map(|index| [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn][index % 6])
}

/// The language's name in English.
impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
