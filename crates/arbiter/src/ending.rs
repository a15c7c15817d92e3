//! Why a game ends, and with what result.

use std::fmt;

use touchmove_rules::Side;

use crate::mate::{Proof, Verdict};

/// Why a game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Ending {
    /// The loser is in check and has no legal move.
    Checkmate { winner: Side },
    /// The side to move is not in check and has no legal move.
    Stalemate,
    /// Neither side can ever mate.
    DeadPosition(Proof),
    /// `verdict` says whether the opponent could still mate; it is `None` if the rule set does not ask.
    Resignation { resigned: Side, verdict: Option<Verdict> },
    /// `verdict` says whether the opponent could still mate.
    Timeout { flagged: Side, verdict: Verdict },
    /// A player claimed the third occurrence of a position.
    Threefold,
    /// A position occurred for the fifth time.
    Fivefold,
    /// Fifty moves each without a capture or pawn move: claimed, or by itself if the rule set says so.
    FiftyMoves,
    /// Seventy-five moves each without a capture or pawn move.
    SeventyFiveMoves,
    /// Each side has its king and at most one more piece, and the rule set calls that a draw.
    FewPieces,
    /// The players agreed to a draw.
    Agreement,
    /// A player has left. `verdict` says whether the other could still mate; it is `None` if they chose a draw.
    Abandoned { left: Side, verdict: Option<Verdict> },
    /// Whoever runs the tournament has entered the result.
    Decision { winner: Option<Side> },
}

impl Ending {
    /// A fixed name, such as `"dead-position"`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Checkmate { .. } => "checkmate",
            Self::Stalemate => "stalemate",
            Self::DeadPosition(_) => "dead-position",
            Self::Resignation { .. } => "resignation",
            Self::Timeout { .. } => "timeout",
            Self::Threefold => "threefold",
            Self::Fivefold => "fivefold",
            Self::FiftyMoves => "fifty-moves",
            Self::SeventyFiveMoves => "seventy-five-moves",
            Self::FewPieces => "few-pieces",
            Self::Agreement => "agreement",
            Self::Abandoned { .. } => "abandoned",
            Self::Decision { .. } => "decision",
        }
    }

    /// The winner, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match *self {
            _ if matches!(self.verdict(), Some(Verdict::Never(_))) => None,
            Self::Checkmate { winner } => Some(winner),
            Self::Resignation { resigned: loser, .. } | Self::Timeout { flagged: loser, .. } => Some(!loser),
            Self::Abandoned { left, verdict: Some(_) } => Some(!left),
            Self::Decision { winner } => winner,
            _ => None,
        }
    }

    /// The result that follows from it.
    pub fn result(&self) -> GameResult {
        self.winner().map_or(GameResult::Draw, GameResult::Win)
    }

    /// After a flag, a resignation or a leaving: whether the other side could still have mated.
    pub fn verdict(&self) -> Option<&Verdict> {
        match self {
            Self::Resignation { verdict, .. } | Self::Abandoned { verdict, .. } => verdict.as_ref(),
            Self::Timeout { verdict, .. } => Some(verdict),
            _ => None,
        }
    }

    /// False only for a loss that was given because the search for a mate ran out of budget.
    pub fn is_proven(&self) -> bool {
        self.verdict() != Some(&Verdict::Undecided)
    }
}

/// In English, such as `white wins by checkmate` or `draw by dead position`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::Threefold | Self::Fivefold => format!("{} repetition", self.name()),
            Self::SeventyFiveMoves => "seventy-five moves".to_owned(),
            Self::Abandoned { .. } => "abandonment".to_owned(),
            _ => self.name().replace('-', " "),
        };
        match self.winner() {
            Some(winner) => write!(f, "{winner} wins by {cause}"),
            None => write!(f, "draw by {cause}"),
        }
    }
}

/// A draw that the player to move has the right to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// Laws, Article 9.2.
    Threefold,
    /// Laws, Article 9.3.
    FiftyMoves,
}

impl Claim {
    /// The ending that the claim brings.
    pub const fn ending(self) -> Ending {
        match self {
            Self::Threefold => Ending::Threefold,
            Self::FiftyMoves => Ending::FiftyMoves,
        }
    }

    /// `"threefold"` or `"fifty-moves"`.
    pub fn name(self) -> &'static str {
        self.ending().name()
    }
}

/// The score of a game. `Display` writes it as PGN does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `*`
    Unfinished,
    /// `1-0` or `0-1`
    Win(Side),
    /// `1/2-1/2`
    Draw,
}

impl GameResult {
    /// The result as PGN writes it.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Unfinished => "*",
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
