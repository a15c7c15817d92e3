//! The points on which the Laws and the boxed leaflets differ.

use touchmove_rules::{Position, Side};

/// Which rules a game follows. Where a leaflet is silent, the Laws apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// The FIDE Laws of Chess, 2023.
    #[default]
    Fide,
    /// The leaflet in TCG Toys' box 1080B.
    Tcg,
    /// The leaflet in Schmidt's Schach box.
    Schmidt,
}

impl RuleSet {
    /// `"fide"`, `"tcg"` or `"schmidt"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fide => "fide",
            Self::Tcg => "tcg",
            Self::Schmidt => "schmidt",
        }
    }

    /// Whether fifty moves each without a capture or pawn move end the game with no claim.
    pub const fn fifty_moves_end_the_game(self) -> bool {
        matches!(self, Self::Tcg)
    }

    /// Whether resigning loses even if the opponent could never mate. The Laws make that a draw (Article 5.1.2).
    pub const fn resigning_always_loses(self) -> bool {
        matches!(self, Self::Tcg)
    }

    /// Whether the game is drawn once each side has its king and at most one more piece.
    pub const fn few_pieces_draw(self) -> bool {
        matches!(self, Self::Schmidt)
    }
}

/// Whether each side has its king and at most one more piece.
pub(crate) fn has_few_pieces(position: &Position) -> bool {
    Side::ALL.into_iter().all(|side| position.board().side(side).len() <= 2)
}
