//! Fixed names for what goes wrong, by which faults are counted.

use std::fmt;

use super::{Answer, Draw, Drawback, Flaw, Judgement, Remark};
use crate::motif::{Combination, Motif, Prize, Tactic};

macro_rules! reasons {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// What the sentence about a move says went wrong on the board.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Reason {
            $($(#[$doc])* $variant,)*
        }

        impl Reason {
            /// Every reason, the gravest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Such as `"loses-piece"`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

reasons! {
    /// The other side can force checkmate.
    AllowsMate = "allows-mate",
    /// The mover could have forced checkmate.
    MissesMate = "misses-mate",
    /// The other side wins a knight, bishop, rook or queen.
    LosesPiece = "loses-piece",
    /// The other side wins material, and which depends on the defence.
    LosesMaterial = "loses-material",
    /// The mover could have won material.
    MissesMaterial = "misses-material",
    /// The other side has no move.
    Stalemate = "stalemate",
    /// The game is drawn in another way, or the other side may claim that.
    AllowsDraw = "allows-draw",
    /// A pawn of the other side promotes, or gets much nearer to that.
    PassedPawn = "passed-pawn",
    /// The other side wins pawns.
    LosesPawn = "loses-pawn",
    /// The other side carries out an attack that was there before the move.
    IgnoresThreat = "ignores-threat",
    /// The other side's best answer is a capture, and no even trade.
    AllowsCapture = "allows-capture",
    /// The other side's best answer checks, pins, attacks a piece or threatens mate.
    AllowsAttack = "allows-attack",
    /// A pawn leaves the king, and the other side comes at it.
    OpensKing = "opens-king",
    /// The move makes or allows a trade that helps the other side.
    BadTrade = "bad-trade",
    /// The capture was better made by another piece.
    WrongCapture = "wrong-capture",
    /// The best move is a capture, which wins nothing for certain.
    MissesCapture = "misses-capture",
    /// The best move checks, pins, attacks a piece or threatens mate.
    MissesAttack = "misses-attack",
    /// The king can no longer castle.
    LosesCastling = "loses-castling",
    /// It was time to castle.
    DelaysCastling = "delays-castling",
    /// The queen comes out before the knights and bishops.
    EarlyQueen = "early-queen",
    /// A piece moves again, while others are at home.
    MovesTwice = "moves-twice",
    /// It was time to bring out a piece, or to take the centre.
    SlowDevelopment = "slow-development",
    /// A piece goes where it does little, or stays there.
    PassivePiece = "passive-piece",
    /// The king does not help in the endgame.
    PassiveKing = "passive-king",
    /// A pawn that no pawn can stop should have run.
    HoldsPawnBack = "holds-pawn-back",
}

impl Reason {
    /// The reason with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.name() == name)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Judgement {
    /// `None` unless the remark is a fault, and names something on the board.
    pub fn reason(&self) -> Option<Reason> {
        Some(match &self.remark {
            Remark::Allows(loss) => match &loss.prize {
                Prize::Mate { .. } => Reason::AllowsMate,
                Prize::Material(_) if loss.catches_piece() => Reason::LosesPiece,
                Prize::Material(haul) if !haul.is_exact || haul.counter_promotion.is_some() => Reason::LosesMaterial,
                Prize::Material(haul) if haul.promotion.is_some() => Reason::PassedPawn,
                Prize::Material(haul) if haul.has_piece() => Reason::LosesPiece,
                Prize::Material(_) => Reason::LosesPawn,
            },
            Remark::Misses(win) if matches!(win.prize, Prize::Mate { .. }) => Reason::MissesMate,
            Remark::Misses(_) => Reason::MissesMaterial,
            Remark::Draws(Draw::Stalemate) => Reason::Stalemate,
            Remark::Draws(_) => Reason::AllowsDraw,
            Remark::Worsens => self.drawback()?.reason()?,
            _ => return None,
        })
    }

    /// The tactic that the move allows or misses, if its remark names one.
    pub fn overlooked_motif(&self) -> Option<Motif> {
        let (Remark::Allows(combination) | Remark::Misses(combination)) = &self.remark else { return None };
        combination.key().and_then(Tactic::motif).or_else(|| plain_motif(combination))
    }
}

impl Drawback {
    /// That of its first part.
    fn reason(self) -> Option<Reason> {
        self.flaw.map(Flaw::reason).or(self.answer.map(Answer::reason)).or_else(|| self.omission?.omitted())
    }
}

impl Flaw {
    fn reason(self) -> Reason {
        match self {
            Self::LosesCastling => Reason::LosesCastling,
            Self::WrongCapturer => Reason::WrongCapture,
            Self::Trade { .. } => Reason::BadTrade,
            Self::EarlyQueen => Reason::EarlyQueen,
            Self::MovesTwice => Reason::MovesTwice,
            Self::OpensKing => Reason::OpensKing,
            Self::SlowPawn => Reason::SlowDevelopment,
            Self::Passive => Reason::PassivePiece,
            Self::KingStrays => Reason::PassiveKing,
        }
    }
}

impl Answer {
    fn reason(self) -> Reason {
        match self {
            Self::Takes { was_attacked: true, .. } => Reason::IgnoresThreat,
            Self::Takes { .. } => Reason::AllowsCapture,
            Self::Trades { .. } => Reason::BadTrade,
            Self::StopsCastling => Reason::LosesCastling,
            Self::Threatens(_) => Reason::AllowsAttack,
            Self::Runs(_) => Reason::PassedPawn,
        }
    }
}

fn plain_motif(combination: &Combination) -> Option<Motif> {
    match combination.prize {
        Prize::Mate { .. } => Some(Motif::Mate),
        Prize::Material(_) => combination.catches_piece().then_some(Motif::HangingPiece),
    }
}
