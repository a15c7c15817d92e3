//! Why a FEN or a set-up is not a position.

use touchmove_rules::{FenFault, Position, SetupFault};

use super::Message;

pub fn fen_fault(fault: FenFault) -> Message {
    match fault {
        FenFault::Empty => Message::new("fen-empty").with("example", Position::start()),
        FenFault::RankCount { found } => Message::new("fen-rank-count").number("found", found),
        FenFault::RankLength { rank, found } => {
            Message::new("fen-rank-length").with("rank", rank).number("found", found)
        }
        FenFault::UnknownPiece { rank, found } => {
            Message::new("fen-unknown-piece").with("rank", rank).text("found", found)
        }
        FenFault::Turn => Message::new("fen-turn"),
        FenFault::Castling { found } => Message::new("fen-castling").text("found", found),
        FenFault::EnPassant => Message::new("fen-en-passant"),
        FenFault::HalfmoveClock => Message::new("fen-halfmove-clock"),
        FenFault::FullmoveNumber => Message::new("fen-fullmove-number"),
        FenFault::ExtraText => Message::new("fen-extra-text"),
        FenFault::Impossible(fault) => setup_fault(fault),
    }
}

fn setup_fault(fault: SetupFault) -> Message {
    match fault {
        SetupFault::NoKing { side } => Message::new("no-king").with("side", side),
        SetupFault::SeveralKings { side, .. } => Message::new("several-kings").with("side", side),
        SetupFault::KingsTouch { .. } => Message::new("kings-touch"),
        SetupFault::PawnOnEdge { square } => Message::new("pawn-on-edge").with("square", square),
        SetupFault::TooManyPawns { side } => Message::new("too-many-pawns").with("side", side),
        SetupFault::TooManyPieces { side } => Message::new("too-many-pieces").with("side", side),
        SetupFault::WaitingKingInCheck { king, attacker } => {
            Message::new("waiting-king-in-check").piece("king", king).piece("attacker", attacker)
        }
        SetupFault::ImpossibleCheck { king, .. } => Message::new("impossible-check").piece("king", king),
        SetupFault::CastlingWithoutRook { square } => Message::new("castling-without-rook").with("square", square),
        SetupFault::CastlingKingMoved { king } => Message::new("castling-king-moved").piece("king", king),
        SetupFault::ImpossibleEnPassant { square } => Message::new("impossible-en-passant").with("square", square),
    }
}
