//! The one thing to practise after a game, and where.

use touchmove_coach::motif::Motif;
use touchmove_coach::review::{Practice, Reason};

use super::api::{PracticeAdvice, PracticePlace};
use crate::words::{self, Language};

pub fn advice(practice: &Practice, language: Language) -> PracticeAdvice {
    PracticeAdvice {
        title: words::review::reason(practice.reason, language),
        text: words::review::practice(practice, language),
        plies: practice.plies.clone(),
        place: practice.motif.map_or_else(|| place_for(practice.reason), puzzles),
    }
}

fn puzzles(motif: Motif) -> PracticePlace {
    PracticePlace::Puzzles(motif.name().into())
}

pub(crate) fn place_for(reason: Reason) -> PracticePlace {
    let lesson = |stage: &'static str| PracticePlace::Lesson(stage.into());
    match reason {
        Reason::AllowsMate | Reason::MissesMate => puzzles(Motif::Mate),
        Reason::LosesPiece | Reason::MissesMaterial | Reason::MissesCapture => puzzles(Motif::HangingPiece),
        Reason::Stalemate => lesson("stalemate"),
        Reason::AllowsDraw => lesson("draws"),
        Reason::PassedPawn | Reason::HoldsPawnBack | Reason::PassiveKing => lesson("pawn-race"),
        Reason::BadTrade | Reason::WrongCapture => lesson("worth"),
        Reason::LosesCastling | Reason::DelaysCastling | Reason::OpensKing => lesson("castling"),
        Reason::EarlyQueen | Reason::MovesTwice | Reason::SlowDevelopment => lesson("opening"),
        Reason::PassivePiece => lesson("open-lines"),
        Reason::MissesAttack | Reason::AllowsAttack => puzzles(Motif::Fork),
        _ => lesson("protecting"),
    }
}
