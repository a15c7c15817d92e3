//! The checkmates that have names, told by how the pieces stand at the end.

use touchmove_rules::{Bitboard, Board, File, Position, Rank, Role, Side, Square, attacks};

use super::Theme;

struct Mate<'a> {
    board: &'a Board,
    winner: Side,
    king: Square,
    checker: Square,
}

/// The name of the checkmate on the board. The back-rank mate is a [motif](crate::motif).
pub(super) fn name(end: &Position) -> Option<Theme> {
    let checker = end.checkers().first()?;
    let mate = Mate { board: end.board(), winner: !end.turn(), king: end.king(end.turn()), checker };
    match end.board().role_at(checker)? {
        Role::Knight if mate.is_smothered() => Some(Theme::SmotheredMate),
        Role::Rook if mate.is_arabian() => Some(Theme::ArabianMate),
        Role::Rook if mate.is_hook() => Some(Theme::HookMate),
        Role::Rook | Role::Queen if mate.is_anastasia() => Some(Theme::AnastasiaMate),
        Role::Bishop if mate.is_boden() => Some(Theme::BodenMate),
        Role::Queen if mate.is_dovetail() => Some(Theme::DovetailMate),
        _ => None,
    }
}

impl Mate<'_> {
    fn is_smothered(&self) -> bool {
        self.open_squares().is_empty()
    }

    /// The king is in a corner, and one knight guards both the rook beside it and its way out.
    fn is_arabian(&self) -> bool {
        let is_cornered = attacks::king(self.king).len() == 3;
        let guards_both = |knight| (attacks::knight(knight) & attacks::king(self.king)).several();
        is_cornered && self.is_close() && self.guards(self.checker, Role::Knight).into_iter().any(guards_both)
    }

    /// A pawn guards a knight, which guards the rook, and both stand beside the king.
    fn is_hook(&self) -> bool {
        let knights = self.guards(self.checker, Role::Knight) & attacks::king(self.king);
        self.is_close() && knights.into_iter().any(|knight| self.guards(knight, Role::Pawn).any())
    }

    /// The king is mated along the edge, behind one of its own pieces, and a knight guards the squares next to that.
    fn is_anastasia(&self) -> bool {
        let inward = match self.king.file() {
            File::A => 1,
            File::H => -1,
            _ => return false,
        };
        let piece_at = |files| self.board.piece_at(self.king.offset(files, 0)?);
        self.checker.file() == self.king.file()
            && !matches!(self.king.rank(), Rank::First | Rank::Eighth)
            && piece_at(inward).is_some_and(|piece| piece.side != self.winner)
            && piece_at(3 * inward) == Some(Role::Knight.of(self.winner))
    }

    /// Two bishops do it alone, from either side of the king.
    fn is_boden(&self) -> bool {
        let bishops = self.board.pieces(self.winner, Role::Bishop);
        let is_across = |other: Square| (other.file() < self.king.file()) != (self.checker.file() < self.king.file());
        let is_needed = |other| (attacks::bishop(other, self.board.occupied()) & self.open_squares()).any();
        self.open_squares().into_iter().all(|square| self.guards(square, Role::Bishop).any())
            && bishops.into_iter().any(|other| is_across(other) && is_needed(other))
    }

    /// The queen stands diagonally beside the king, whose own pieces fill the two squares that she does not reach.
    fn is_dovetail(&self) -> bool {
        let around = attacks::king(self.king);
        let tail = around & !attacks::queen(self.checker, Bitboard::EMPTY) & !Bitboard::of(self.checker);
        around.len() == 8
            && (around & attacks::diagonal(self.king)).contains(self.checker)
            && (tail & self.open_squares()).is_empty()
    }

    fn is_close(&self) -> bool {
        self.checker.distance(self.king) == 1
    }

    /// The squares around the king that its own pieces do not fill.
    fn open_squares(&self) -> Bitboard {
        attacks::king(self.king) & !self.board.side(!self.winner)
    }

    fn guards(&self, square: Square, role: Role) -> Bitboard {
        self.board.attackers(square, self.winner, self.board.occupied() ^ self.king) & self.board.role(role)
    }
}
