//! Reads a question, however it is worded. What could be a move is never a question.

use touchmove_rules::{File, Rank, Role, Side, Square};

use super::cues::Wording;
use crate::words::Language;

/// No question is longer, in bytes.
const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Help,
    /// It sounds like a question, but like none that is known.
    Unknown,
    LastMove,
    Clocks,
    Turn,
    Captured,
    Where(Which),
    OnSquare(Square),
    OnRank(Rank),
    OnFile(File),
    Attackers(Which),
    Protectors(Which),
    /// What these pieces attack.
    Targets(Which),
    Moves(Which),
}

/// The pieces that a question is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Which {
    pub owner: Option<Owner>,
    pub role: Option<Role>,
    pub square: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Asker,
    Opponent,
    Side(Side),
}

impl Query {
    pub fn read(typed: &str, language: Language) -> Option<Self> {
        let typed = typed.trim();
        // Such as `resign:white`.
        let is_step = typed.contains(':') && !typed.contains(' ');
        if typed == "?" {
            return Some(Self::Help);
        } else if is_step || typed.len() > LONGEST {
            return None;
        }
        let wording = Wording::new(typed, language);
        Self::in_short(&wording).or_else(|| Self::in_words(&wording))
    }

    fn in_short(wording: &Wording) -> Option<Self> {
        let named = |word| {
            let square = wording.square();
            let which = Which { square, role: wording.role_in_short(word), ..Which::named_in(wording) };
            Some(which).filter(|which| *which != Which::default())
        };
        let line = || wording.rank().map(Self::OnRank).or(wording.file().map(Self::OnFile));
        match wording.words()[..] {
            ["h"] => Some(Self::Help),
            ["l"] => Some(Self::LastMove),
            ["c"] => Some(Self::Clocks),
            ["t"] => Some(Self::Turn),
            ["x"] => Some(Self::Captured),
            ["p"] => Some(Self::Where(Which::default())),
            ["m"] => Some(Self::Moves(Which::default())),
            ["a"] => Some(Self::Attackers(Which::default())),
            // `P e4` and `S f3` are moves.
            ["p", word] => named(word).filter(|which| which.square.is_none()).map(Self::Where),
            ["s", _] if wording.square().is_none() => line(),
            ["w", _] => wording.square().map(Self::OnSquare).or_else(line),
            ["m", word] => named(word).map(Self::Moves),
            ["a", word] => named(word).map(Self::Attackers),
            _ => None,
        }
    }

    fn in_words(wording: &Wording) -> Option<Self> {
        let which = Which::named_in(wording);
        let has = |key| wording.has(key);
        let asks = has("cue-what") || has("cue-where");
        Some(match which.square {
            _ if has("cue-help") => Self::Help,
            _ if has("cue-attack") && has("cue-does") => Self::Targets(which),
            _ if has("cue-attack") => Self::Attackers(which),
            _ if has("cue-protect") => Self::Protectors(which),
            None if has("cue-rank") => wording.rank().map_or(Self::Unknown, Self::OnRank),
            None if has("cue-file") => wording.file().map_or(Self::Unknown, Self::OnFile),
            None if has("cue-captured") => Self::Captured,
            None if has("cue-clocks") => Self::Clocks,
            None if has("cue-last") => Self::LastMove,
            None if has("cue-turn") => Self::Turn,
            _ if has("cue-moves") => Self::Moves(which),
            Some(square) => return asks.then_some(Self::OnSquare(square)),
            None if has("cue-position") || which != Which::default() => Self::Where(which),
            None => return asks.then_some(Self::Unknown),
        })
    }
}

impl Which {
    /// These pieces of `side`, unless another is named.
    pub(super) fn or_of(self, side: Side) -> Self {
        Self { owner: self.owner.or(Some(Owner::Side(side))), ..self }
    }

    fn named_in(wording: &Wording) -> Self {
        let by_name = wording.side().map(Owner::Side);
        // "My opponent's" has both words.
        let opponent = wording.has("cue-theirs").then_some(Owner::Opponent);
        let owner = by_name.or(opponent).or(wording.has("cue-mine").then_some(Owner::Asker));
        Self { owner, role: wording.role(), square: wording.square() }
    }
}
