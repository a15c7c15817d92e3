//! Which rule of the rulebook explains a refusal or an ending.

use touchmove_notation::MoveFault;
use touchmove_rules::{Illegal, Role, Variant};

/// Each rule's id, with the reasons and endings that lead to it.
pub const EXPLAINED: &[(&str, &str)] = &[
    ("aim", "game-over"),
    ("turns", "empty-square not-your-piece"),
    ("notation", "unreadable ambiguous"),
    ("king", "king-into-check"),
    ("queen", "wrong-shape"),
    ("rook", "blocked"),
    ("pawn", "pawn-backward pawn-blocked pawn-double-step pawn-nothing-to-capture"),
    ("capturing", "own-piece-there"),
    ("check", "still-in-check"),
    ("pin", "pinned"),
    ("checkmate", "checkmate"),
    ("no-castling", "castle-no-right castle-blocked castle-in-check castle-through-check castle-into-check"),
    ("en-passant", "en-passant-expired"),
    ("promotion", "promotion-missing promotion-invalid"),
    ("stalemate", "stalemate"),
    ("dead-position", "dead-position"),
    ("fifty-moves", "fifty-moves seventy-five-moves"),
    ("repetition", "threefold fivefold no-claim"),
    ("few-pieces", "few-pieces"),
    ("agreement", "agreement"),
    ("resigning", "resignation"),
    ("clock", "timeout abandoned paused"),
    ("manners", "not-available decision"),
];

/// The id of the rule behind a refusal's reason or an ending's name.
pub fn rule_of(name: &str) -> Option<&'static str> {
    EXPLAINED.iter().find(|(_, names)| names.split(' ').any(|explained| explained == name)).map(|&(id, _)| id)
}

/// The id of the rule that a move breaks. Where the reason alone does not say it, the piece or the variant does.
pub fn rule_broken(fault: MoveFault, variant: Variant) -> Option<&'static str> {
    let is_chess960 = variant == Variant::Chess960;
    match fault {
        MoveFault::Illegal(Illegal::WrongShape { mover, to })
            if is_chess960 && mover.piece.role == Role::King && to.rank() == mover.square.rank() =>
        {
            Some("chess960")
        }
        MoveFault::Illegal(Illegal::CastleBlocked { .. }) if is_chess960 => Some("chess960"),
        MoveFault::Illegal(Illegal::WrongShape { mover, .. } | Illegal::Blocked { mover, .. }) => {
            Some(mover.piece.role.name())
        }
        MoveFault::NoneReaches { piece, .. } | MoveFault::NoSuchPiece { piece, .. } => Some(piece.role.name()),
        _ => rule_of(fault.reason()),
    }
}
