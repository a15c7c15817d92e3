//! Words for TRF files, and for rounds that cannot be paired.

use touchmove_pairing::{
    MAX_PLAYERS, MAX_ROUNDS, NoPairing,
    trf::{Fault, FaultKind, Field, Warning},
};

use super::Message;

pub fn trf_fault(file: &str, fault: &Fault) -> Message {
    let message = match &fault.kind {
        FaultKind::NoPlayers => Message::new("trf-no-players"),
        FaultKind::TooManyPlayers => Message::new("trf-too-many-players").number("most", MAX_PLAYERS),
        FaultKind::TooManyRounds => Message::new("trf-too-many-rounds").number("most", MAX_ROUNDS),
        FaultKind::Unreadable(field, text) => unreadable(*field).quote("text", text),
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

pub fn trf_warning(file: &str, warning: &Warning) -> Message {
    let (message, line) = match warning {
        Warning::Unsupported { line, code } => (Message::new("trf-unsupported").text("code", code), *line),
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
        NoPairing::Impossible => Message::new("pairing-impossible"),
    }
}
