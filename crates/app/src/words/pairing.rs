//! Words for TRF files, and for rounds that cannot be paired.

use touchmove_pairing::{
    MAX_PLAYERS, MAX_ROUNDS, NoPairing, TieBreak,
    trf::{Fault, FaultKind, Feature, Field, Warning},
};

use super::Message;

pub fn trf_fault(file: &str, fault: &Fault) -> Message {
    let message = match &fault.kind {
        FaultKind::NoPlayers => Message::new("trf-no-players"),
        FaultKind::TooManyPlayers => Message::new("trf-too-many-players").number("most", MAX_PLAYERS),
        FaultKind::TooManyRounds => Message::new("trf-too-many-rounds").number("most", MAX_ROUNDS),
        FaultKind::Unreadable(field, text) => unreadable(*field).quote("text", text),
        FaultKind::Tab => Message::new("trf-tab"),
        FaultKind::Slipped => Message::new("trf-slipped"),
        FaultKind::Wrapped => Message::new("trf-wrapped"),
        FaultKind::Unsupported(feature, text) => unsupported(*feature).quote("text", text),
        FaultKind::NumberTwice(number) => Message::new("trf-number-twice").with("number", number),
        FaultKind::NoSuchPlayer(number) => Message::new("trf-no-such-player").with("number", number),
        FaultKind::Contradiction { round, opponent } => {
            Message::new("trf-contradiction").number("round", *round).with("number", opponent)
        }
    };
    message.text("place", format!("{file}:{}:{}", fault.line, fault.column))
}

fn unreadable(field: Field) -> Message {
    match field {
        Field::StartNumber => Message::new("trf-no-start-number"),
        Field::Rating => Message::new("trf-no-rating"),
        Field::Side => Message::new("trf-no-side"),
        Field::Result => Message::new("trf-no-result"),
        Field::Rounds => Message::new("trf-no-round").number("most", MAX_ROUNDS),
    }
}

fn unsupported(feature: Feature) -> Message {
    match feature {
        Feature::System => Message::new("trf-other-system"),
        Feature::Acceleration => Message::new("trf-acceleration"),
        Feature::ForbiddenPairs => Message::new("trf-forbidden-pairs"),
        Feature::Scoring => Message::new("trf-scoring"),
        Feature::TieBreak => Message::new("trf-tie-break").with("known", TieBreak::ALL.map(TieBreak::code).join(", ")),
        Feature::Ranking => Message::new("trf-ranking"),
    }
}

pub fn trf_warning(file: &str, warning: &Warning) -> Message {
    let (message, line) = match warning {
        Warning::Adjourned { line, round } => (Message::new("trf-adjourned").number("round", *round), *line),
        Warning::OtherPoints { line, counted } => (Message::new("trf-other-points").with("points", counted), *line),
    };
    message.text("place", format!("{file}:{line}"))
}

pub fn no_pairing(why: NoPairing) -> Message {
    match why {
        NoPairing::TooFewPlayers => Message::new("pairing-too-few"),
        NoPairing::TooManyPlayers => Message::new("pairing-too-many").number("most", MAX_PLAYERS),
        NoPairing::Unfinished(round) => Message::new("pairing-unfinished").number("round", round + 1),
        NoPairing::Finished => Message::new("pairing-finished"),
        NoPairing::OffTable => Message::new("pairing-off-table"),
        NoPairing::Impossible => Message::new("pairing-impossible"),
    }
}
