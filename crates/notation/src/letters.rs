//! The letters that stand for the pieces.

use touchmove_rules::Role;

/// A language's piece letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// N, B, R, Q, K.
    #[default]
    English,
    /// S, L, T, D, K.
    German,
}

impl Letters {
    /// The capital letter of a role. Notation leaves a pawn's letter out, and it is `P` in every language.
    pub fn of(self, role: Role) -> char {
        let letters = match self {
            Self::English => b"PNBRQK",
            Self::German => b"PSLTDK",
        };
        letters[role.index()].into()
    }

    /// The role that a figurine names, or a letter in either case: in this language, or else in English.
    pub(crate) fn role(self, mark: char) -> Option<Role> {
        let figurine = "♙♘♗♖♕♔♟♞♝♜♛♚".chars().position(|figurine| figurine == mark);
        let in_language = Role::ALL.into_iter().find(|&role| self.of(role) == mark.to_ascii_uppercase());
        figurine.map(|index| Role::ALL[index % 6]).or(in_language).or_else(|| Role::from_char(mark))
    }
}
