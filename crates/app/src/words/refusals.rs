//! Why a step is not allowed. Each function takes the position in which the step was tried.

use touchmove_arbiter::Refusal;
use touchmove_notation::MoveFault;
use touchmove_rules::{Bitboard, Board, Illegal, Position, Role, Square, Variant, Wing, attacks};

use super::Message;

pub fn refusal(refusal: Refusal, position: &Position) -> Message {
    match refusal {
        Refusal::GameOver => Message::new("game-over"),
        Refusal::Illegal(illegal) => illegal_in_game(illegal, position),
        Refusal::NoClaim { occurrences, quiet_plies } => {
            Message::new("no-claim").number("times", occurrences).number("moves", quiet_plies as usize / 2)
        }
    }
}

pub fn move_fault(fault: MoveFault, typed: &str, position: &Position) -> Message {
    // A child who types `d5` for `exd5` needs the spelling, not the reason why the d-pawn cannot go there.
    let captures = typed.parse().map(|to: Square| position.legal_moves_onto(position.board().occupied() & to));
    if let Some(capture) = captures.iter().flatten().find(|capture| capture.role() == Role::Pawn) {
        return Message::new("pawn-capture-spelling")
            .with("example", format!("{}x{}", capture.from().file(), capture.to()));
    }
    match fault {
        MoveFault::Illegal(illegal) => illegal_in_game(illegal, position),
        _ => move_fault_on(fault, typed, position.board()),
    }
}

/// For a board that need not be a position.
pub fn move_fault_on(fault: MoveFault, typed: &str, board: &Board) -> Message {
    match fault {
        MoveFault::Ambiguous { piece, to, candidates } => Message::new("ambiguous")
            .with("role", piece.role)
            .with("to", to)
            .list("squares", candidates)
            .letter("letter", piece.role)
            .with("example", telling_apart(piece.role, candidates, to, board)),
        MoveFault::TwoReadings { first, second } => {
            let side = board.piece_at(first.from()).map_or(touchmove_rules::Side::White, |piece| piece.side);
            Message::new("two-readings")
                .piece("first", first.role().of(side).on(first.from()))
                .with("first-to", first.to())
                .piece("second", second.role().of(side).on(second.from()))
                .with("second-to", second.to())
        }
        MoveFault::NoCapture { from, to } => Message::new("no-capture").with("from", from).with("to", to),
        MoveFault::NoSuchPiece { piece, to } => Message::new("no-such-piece").with("role", piece.role).with("to", to),
        MoveFault::NoneReaches { piece, to, .. } => {
            Message::new("none-reaches").with("role", piece.role).with("to", to)
        }
        MoveFault::Illegal(illegal) => illegal_move(illegal, board),
        MoveFault::Unreadable => Message::new("unreadable").quote("text", typed),
    }
}

/// The move of the first candidate as people write it, after the piece's letter: `ad8`, `1xa4`.
fn telling_apart(role: Role, candidates: Bitboard, to: Square, board: &Board) -> String {
    let from = candidates.first().unwrap_or(to);
    let origin =
        match [Bitboard::file(from.file()), Bitboard::rank(from.rank())].map(|line| (candidates & line).several()) {
            [false, _] => from.file().to_string(),
            [true, false] => from.rank().to_string(),
            [true, true] => from.to_string(),
        };
    let captures = role == Role::Pawn || board.occupied().contains(to);
    format!("{origin}{}{to}", if captures { "x" } else { "" })
}

fn has_rook_on_wing(board: &Board, king: Square, wing: Wing) -> bool {
    let rooks = board.piece_at(king).map_or(Bitboard::EMPTY, |king| board.pieces(king.side, Role::Rook));
    (rooks & Bitboard::rank(king.rank())).into_iter().any(|rook| (rook > king) == (wing == Wing::Kingside))
}

fn illegal_in_game(illegal: Illegal, position: &Position) -> Message {
    if let Illegal::StillInCheck { attacker, .. } = illegal
        && position.is_checkmate()
    {
        return Message::new("still-in-checkmate").piece("attacker", attacker);
    }
    chess960_castling(illegal, position).unwrap_or_else(|| illegal_move(illegal, position.board()))
}

pub fn illegal_move(illegal: Illegal, board: &Board) -> Message {
    match illegal {
        Illegal::EmptySquare { square } => Message::new("empty-square").with("square", square),
        Illegal::NotYourPiece { mover } => Message::new("not-your-piece").piece("mover", mover),
        Illegal::OwnPieceThere { occupant } => Message::new("own-piece-there").piece("occupant", occupant),
        Illegal::WrongShape { mover, to } if mover.square == to => Message::new("stays-put"),
        Illegal::WrongShape { mover, to } => Message::new("wrong-shape").piece("mover", mover).with("to", to),
        Illegal::Blocked { mover, blocker } => Message::new("blocked").piece("mover", mover).piece("blocker", blocker),
        Illegal::PawnBackward { .. } => Message::new("pawn-backward"),
        Illegal::PawnBlocked { blocker } => Message::new("pawn-blocked").piece("blocker", blocker),
        Illegal::PawnDoubleStep { from } => Message::new("pawn-double-step").with("from", from),
        Illegal::PawnNothingToCapture { to } => Message::new("pawn-nothing-to-capture").with("to", to),
        Illegal::EnPassantExpired { pawn } => Message::new("en-passant-expired").with("pawn", pawn),
        Illegal::PromotionMissing { to } => Message::new("promotion-missing").with("to", to),
        Illegal::PromotionToRole { role } => Message::new("promotion-to-role").with("role", role),
        Illegal::NotAPromotion { .. } => Message::new("not-a-promotion"),
        Illegal::KingIntoCheck { to, attacker, .. } => {
            let captures = board.occupied().contains(to) && attacker.piece.role != Role::King;
            let message = if captures { Message::new("king-takes-protected") } else { Message::new("king-into-check") };
            message.with("to", to).piece("attacker", attacker)
        }
        Illegal::Pinned { mover, attacker, .. } => {
            Message::new("pinned").piece("mover", mover).piece("attacker", attacker)
        }
        Illegal::StillInCheck { king, attacker, .. }
            if board.attackers(king, attacker.piece.side, board.occupied()).several() =>
        {
            Message::new("still-in-double-check")
        }
        Illegal::StillInCheck { king, attacker, .. } if attacks::between(king, attacker.square).is_empty() => {
            Message::new("still-in-check-close").piece("attacker", attacker)
        }
        Illegal::StillInCheck { attacker, .. } => Message::new("still-in-check").piece("attacker", attacker),
        Illegal::CastleNoRight { king, wing } if !has_rook_on_wing(board, king, wing) => Message::new("castle-no-rook"),
        Illegal::CastleNoRight { .. } => Message::new("castle-no-right"),
        Illegal::CastleBlocked { blocker, .. } => Message::new("castle-blocked").piece("blocker", blocker),
        Illegal::CastleInCheck { attacker, .. } => Message::new("castle-in-check").piece("attacker", attacker),
        Illegal::CastleThroughCheck { crossed, attacker, .. } => {
            Message::new("castle-through-check").with("crossed", crossed).piece("attacker", attacker)
        }
        Illegal::CastleIntoCheck { to, attacker, .. } => {
            Message::new("castle-into-check").with("to", to).piece("attacker", attacker)
        }
    }
}

/// Where the usual sentence would mislead, because the king may stay put or the rook go past it.
fn chess960_castling(illegal: Illegal, position: &Position) -> Option<Message> {
    match illegal {
        _ if position.variant() != Variant::Chess960 => None,
        Illegal::WrongShape { mover, to } if mover.piece.role == Role::King && to.rank() == mover.square.rank() => {
            let wing = Wing::ALL.into_iter().find(|wing| wing.landing_files().0 == to.file())?;
            let rook = position.castling_rook(position.turn(), wing)?;
            let castling = if wing == Wing::Kingside { "O-O" } else { "O-O-O" };
            Some(Message::new("chess960-castle-by-rook").with("rook", rook).with("castling", castling))
        }
        Illegal::CastleBlocked { blocker, .. } => {
            Some(Message::new("chess960-castle-blocked").piece("blocker", blocker))
        }
        Illegal::CastleIntoCheck { to, attacker, .. } => {
            Some(Message::new("chess960-castle-into-check").with("to", to).piece("attacker", attacker))
        }
        _ => None,
    }
}
