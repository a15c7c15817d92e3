//! What is wrong with a game in PGN, and what was repaired in it. The sentences leave the place to the caller.

use touchmove_notation::{
    FenRepair, MoveFault,
    pgn::{Fault, FaultKind, Misnumbered, Warning, WarningKind, WrittenMove, limits},
};

use super::{Language, Message, fen_fault, refusals};

pub fn fault(fault: &Fault, language: Language) -> String {
    let cause = fault.misnumbered.map(|Misnumbered { place, written, expected, .. }| {
        Message::new("pgn-misnumbered").with("line", place.line).with("written", written).with("expected", expected)
    });
    language.say_all(fault_sentences(&fault.kind).into_iter().chain(cause))
}

pub fn warning(warning: &Warning, language: Language) -> String {
    let mut sentences = vec![repair(&warning.kind)];
    if let WarningKind::Variation { fault } = &warning.kind {
        sentences.extend(fault_sentences(fault));
    }
    if warning.times > 1 {
        sentences.push(Message::new("pgn-more-like-it").number("count", warning.times as usize - 1));
    }
    language.say_all(sentences)
}

pub fn fen_repair(repair: FenRepair) -> Message {
    match repair {
        FenRepair::TurnAssumed { side } => Message::new("fen-turn-assumed").with("side", side),
        FenRepair::CastlingAssumed => Message::new("fen-castling-assumed"),
        FenRepair::CountersAssumed => Message::new("fen-counters-assumed"),
        FenRepair::CastlingDropped { side, rook } => {
            Message::new("fen-castling-dropped").with("side", side).with("square", rook)
        }
        FenRepair::EnPassantDropped { square } => Message::new("fen-en-passant-dropped").with("square", square),
        FenRepair::ExtraTextDropped => Message::new("fen-extra-text-dropped"),
    }
}

fn fault_sentences(kind: &FaultKind) -> Vec<Message> {
    vec![match kind {
        FaultKind::Move { written, fault } => return move_sentences(written, *fault),
        FaultKind::Fen(fault) => return vec![Message::new("pgn-fen"), fen_fault(*fault)],
        FaultKind::MixedLetters { written, letters, foreign } => {
            let message = Message::new("pgn-mixed-letters").text("move", written).with("letters", letters);
            return vec![message, Message::new("pgn-foreign-letter").with("letters", foreign)];
        }
        FaultKind::MoveMissing { number, side } => {
            Message::new("pgn-move-missing").with("number", number).with("side", side)
        }
        FaultKind::NullMove => Message::new("pgn-null-move"),
        FaultKind::MovesAfterResult => Message::new("pgn-moves-after-result"),
        FaultKind::UnclosedComment => Message::new("pgn-unclosed-comment"),
        FaultKind::UnclosedVariation => Message::new("pgn-unclosed-variation"),
        FaultKind::NothingToClose { bracket } => Message::new("pgn-nothing-to-close").with("bracket", bracket),
        FaultKind::VariationWithoutMove => Message::new("pgn-variation-without-move"),
        FaultKind::UnreadableTag => Message::new("pgn-unreadable-tag"),
        FaultKind::TwoPositions => Message::new("pgn-two-positions"),
        FaultKind::Variant { name } => Message::new("pgn-variant").quote("name", name),
        FaultKind::NoGame => Message::new("pgn-no-game"),
        FaultKind::NotText => Message::new("pgn-not-text"),
        FaultKind::ZipWithoutGames => Message::new("pgn-zip-without-games"),
        FaultKind::ZipUnreadable => Message::new("pgn-zip-unreadable"),
        FaultKind::ZipTooLarge => Message::new("pgn-zip-too-large").with("limit", limits::ZIP_BYTES >> 20),
        FaultKind::TooDeep => Message::new("pgn-too-deep").with("limit", limits::NESTING),
        FaultKind::TagTooLong => Message::new("pgn-tag-too-long").with("limit", limits::TAG_BYTES >> 10),
        FaultKind::TooManyTags => Message::new("pgn-too-many-tags").with("limit", limits::TAGS),
        FaultKind::TooLong => Message::new("pgn-too-long").with("limit", limits::GAME_BYTES >> 20),
    }]
}

fn move_sentences(written: &WrittenMove, fault: MoveFault) -> Vec<Message> {
    let lead = match fault {
        MoveFault::Unreadable => return vec![Message::new("pgn-not-a-move").quote("text", &written.text)],
        _ if written.position.count_legal_moves() == 0 => {
            let ending = if written.position.is_check() { "checkmate" } else { "stalemate" };
            return vec![Message::new("pgn-move-after-end").text("move", written).with("ending", ending)];
        }
        MoveFault::Ambiguous { .. } | MoveFault::TwoReadings { .. } => Message::new("pgn-unclear-move"),
        _ => Message::new("pgn-illegal-move"),
    };
    vec![lead.text("move", written), refusals::move_fault(fault, &written.text, &written.position)]
}

fn repair(kind: &WarningKind) -> Message {
    let about_tag = |message: Message, name, value| message.text("name", name).text("value", value);
    let about_move = |message: Message, written, san| message.text("move", written).with("san", san);
    match kind {
        WarningKind::Encoding { name } => Message::new("pgn-encoding").with("name", name),
        WarningKind::TextSkipped { text } => Message::new("pgn-text-skipped").text("text", text),
        WarningKind::TagMended { name, value } => about_tag(Message::new("pgn-tag-mended"), name, value),
        WarningKind::TagRepeated { name, value } => about_tag(Message::new("pgn-tag-repeated"), name, value),
        WarningKind::Fen(repair) => fen_repair(*repair),
        WarningKind::Chess960Assumed => Message::new("pgn-chess960-assumed"),
        WarningKind::Language { letters } => Message::new("pgn-language").with("letters", letters),
        WarningKind::Spelling { written, san } => about_move(Message::new("pgn-spelling"), written, san),
        WarningKind::WrongMark { written, san } => about_move(Message::new("pgn-wrong-mark"), written, san),
        WarningKind::MarkDropped { text } => Message::new("pgn-mark-dropped").quote("text", text),
        WarningKind::MadeComment { text } => Message::new("pgn-made-comment").quote("text", text),
        WarningKind::MoveNumber { written, expected } => {
            Message::new("pgn-move-number").with("written", written).with("expected", expected)
        }
        WarningKind::BracesInComment => Message::new("pgn-braces-in-comment"),
        WarningKind::Variation { .. } => Message::new("pgn-variation-kept"),
        WarningKind::ResultMissing => Message::new("pgn-result-missing"),
        WarningKind::ResultSpelling { text, result } => {
            Message::new("pgn-result-spelling").quote("text", text).with("result", result)
        }
        WarningKind::ResultsDiffer { tag, after_moves, kept } => {
            Message::new("pgn-results-differ").quote("tag", tag).with("after", after_moves).with("kept", kept)
        }
        WarningKind::ResultAgainstBoard { result, kept } => {
            Message::new("pgn-result-against-board").with("result", result).with("kept", kept)
        }
        WarningKind::ResultNotStandard { result } => Message::new("pgn-result-not-standard").with("result", result),
    }
}
