//! What puzzles are about, by the names that Lichess uses.

use std::fmt;

macro_rules! themes {
    ($($theme:ident $name:literal $lichess:literal,)*) => {
        /// One thing that a puzzle is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs)]
        pub enum Theme {
            $($theme,)*
        }

        impl Theme {
            /// Every theme. Stored sets of themes depend on this order, so a new one goes at the end.
            pub const ALL: &[Self] = &[$(Self::$theme,)*];

            /// Such as `"back-rank-mate"`. A [`Motif`](crate::motif::Motif) has the name of its theme.
            pub const fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            /// Such as `"backRankMate"`.
            pub const fn lichess_name(self) -> &'static str {
                [$($lichess,)*][self as usize]
            }
        }
    };
}

themes! {
    HangingPiece "hanging-piece" "hangingPiece",
    Mate "mate" "mate",
    MateIn1 "mate-in-1" "mateIn1",
    MateIn2 "mate-in-2" "mateIn2",
    MateIn3 "mate-in-3" "mateIn3",
    MateIn4 "mate-in-4" "mateIn4",
    BackRankMate "back-rank-mate" "backRankMate",
    SmotheredMate "smothered-mate" "smotheredMate",
    ArabianMate "arabian-mate" "arabianMate",
    AnastasiaMate "anastasia-mate" "anastasiaMate",
    HookMate "hook-mate" "hookMate",
    BodenMate "boden-mate" "bodenMate",
    DovetailMate "dovetail-mate" "dovetailMate",
    Fork "fork" "fork",
    Pin "pin" "pin",
    Skewer "skewer" "skewer",
    DiscoveredAttack "discovered-attack" "discoveredAttack",
    DoubleCheck "double-check" "doubleCheck",
    TrappedPiece "trapped-piece" "trappedPiece",
    CapturingDefender "capturing-defender" "capturingDefender",
    Deflection "deflection" "deflection",
    Attraction "attraction" "attraction",
    Intermezzo "intermezzo" "intermezzo",
    Sacrifice "sacrifice" "sacrifice",
    QuietMove "quiet-move" "quietMove",
    Promotion "promotion" "promotion",
    DefensiveMove "defensive-move" "defensiveMove",
    Advantage "advantage" "advantage",
    Opening "opening" "opening",
    Endgame "endgame" "endgame",
    PawnEndgame "pawn-endgame" "pawnEndgame",
    RookEndgame "rook-endgame" "rookEndgame",
}

impl Theme {
    /// The theme with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name() == name)
    }

    /// The theme with this [`lichess_name`](Self::lichess_name), in any case.
    pub fn from_lichess_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.lichess_name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of themes: one bit for each, in the order of [`Theme::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Themes(pub u32);

impl Themes {
    /// Whether the theme is one of these.
    pub const fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u32 & 1 == 1
    }

    /// In the order of [`Theme::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL.iter().copied().filter(move |&theme| self.contains(theme))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Self {
        Self(themes.into_iter().fold(0, |bits, theme| bits | 1 << theme as u32))
    }
}
