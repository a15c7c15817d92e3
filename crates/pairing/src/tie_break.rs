//! The tie-breaks, and FIDE's codes for them (Handbook C.07).

/// A way to tell players with the same points apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TieBreak {
    /// The sum of the opponents' points.
    Buchholz,
    /// The same without the weakest opponent, or without a round that the player chose to miss.
    BuchholzCut1,
    /// The same without two.
    BuchholzCut2,
    /// Buchholz without the weakest and the strongest opponent.
    BuchholzMedian1,
    /// The same without two of each.
    BuchholzMedian2,
    /// The points of the opponents beaten, and half of those drawn with.
    SonnebornBerger,
    /// The games among the tied players. Its value is the place among them, or 0 where it decides nothing.
    DirectEncounter,
    /// The rounds that brought a full point, played or not.
    Wins,
    /// The games that were played and won.
    GamesWon,
    /// The games that were played with Black.
    BlackGames,
    /// The games that were played and won with Black.
    BlackWins,
    /// The sum of the player's scores after each round.
    Progressive,
    /// The points against those who have at least half of the possible points.
    Koya,
}

impl TieBreak {
    /// Every one.
    pub const ALL: [Self; 13] = [
        Self::Buchholz,
        Self::BuchholzCut1,
        Self::BuchholzCut2,
        Self::BuchholzMedian1,
        Self::BuchholzMedian2,
        Self::SonnebornBerger,
        Self::DirectEncounter,
        Self::Wins,
        Self::GamesWon,
        Self::BlackGames,
        Self::BlackWins,
        Self::Progressive,
        Self::Koya,
    ];

    /// Its name in a TRF file.
    pub fn code(self) -> &'static str {
        match self {
            Self::Buchholz => "BH",
            Self::BuchholzCut1 => "BH/C1",
            Self::BuchholzCut2 => "BH/C2",
            Self::BuchholzMedian1 => "BH/M1",
            Self::BuchholzMedian2 => "BH/M2",
            Self::SonnebornBerger => "SB",
            Self::DirectEncounter => "DE",
            Self::Wins => "WIN",
            Self::GamesWon => "WON",
            Self::BlackGames => "BPG",
            Self::BlackWins => "BWG",
            Self::Progressive => "PS",
            Self::Koya => "KS",
        }
    }

    /// In any letter case. The Handbook writes `BH-C1` for `BH/C1`, and some programs `BH#C1` or `BHC1`.
    pub fn from_code(code: &str) -> Option<Self> {
        let bare = |code: &str| code.replace(['/', '-', '#'], "").to_ascii_uppercase();
        Self::ALL.into_iter().find(|tie_break| bare(tie_break.code()) == bare(code))
    }
}
