//! The usual slips in setting up a wooden board. The rules may allow such a board, but no game leads to it.

use touchmove_rules::{Bitboard, Board, File, Rank, Role, Setup, Side, Square, Variant};

use crate::words::Message;

/// In a game, half an army never gets past half of the other.
const HALF_AN_ARMY: usize = 8;

pub struct Slip {
    pub name: &'static str,
    pub headline: Message,
    pub advice: Message,
    pub squares: Bitboard,
}

/// The one that is to be mended first.
pub fn slip_in(setup: &Setup) -> Option<Slip> {
    let board = &setup.board;
    let slip = |name, squares| {
        let [headline, advice] = ["slip", "slip.text"].map(|key| Message::new(key).with("slip", name));
        Some(Slip { name, headline, advice, squares })
    };
    if is_sideways(board) {
        return slip("sideways", Bitboard::EMPTY);
    }
    if Side::ALL.into_iter().all(|side| is_at_far_end(board, side)) {
        return slip("wrong-ends", board.role(Role::King));
    }
    if setup.variant == Variant::Chess960 {
        return None;
    }
    let royals = swapped(board, (Role::King, Square::E1), (Role::Queen, Square::D1));
    let left = swapped(board, (Role::Knight, Square::B1), (Role::Bishop, Square::C1));
    let right = swapped(board, (Role::Knight, Square::G1), (Role::Bishop, Square::F1));
    if royals.any() {
        slip("king-and-queen", royals)
    } else if (left | right).any() {
        slip("knight-and-bishop", left | right)
    } else {
        None
    }
}

fn is_sideways(board: &Board) -> bool {
    let files = Bitboard::file(File::B) | Bitboard::file(File::G);
    board.role(Role::Pawn) == files
}

fn is_at_far_end(board: &Board, side: Side) -> bool {
    let far = Bitboard::rank(Rank::Seventh.seen_by(side)) | Bitboard::rank(Rank::Eighth.seen_by(side));
    (board.side(side) & far).len() >= HALF_AN_ARMY
}

/// The squares on which two pieces stand in each other's place. Behind unmoved pawns they cannot have gone there.
fn swapped(board: &Board, one: (Role, Square), other: (Role, Square)) -> Bitboard {
    let mut found = Bitboard::EMPTY;
    for side in Side::ALL {
        let is_shut_in = board.pieces(side, Role::Pawn) == Board::START.pieces(side, Role::Pawn);
        let stands = |role, home: Square| board.pieces(side, role).contains(home.seen_by(side));
        if is_shut_in && stands(one.0, other.1) && stands(other.0, one.1) {
            found = found | one.1.seen_by(side) | other.1.seen_by(side);
        }
    }
    found
}
