//! The advice of a boxed set's leaflet: castle early, use open lines, keep your pieces protected.

use touchmove_rules::{Bitboard, File, Move, Placed, Position, Rank, Role};

use super::{Phase, Sight, Tip, sight::QUICK_NODES};
use crate::motif::safety;

/// A move is as good as the best if it is at most this many centipawns worse.
const AS_GOOD: i32 = 15;
/// Before this move, a king in the middle or a piece on its own is nothing to speak of.
const FIRST_MOVE: u32 = 6;

/// The first piece of advice that applies, is wanted, and that the engine agrees with.
pub fn find(sight: &mut Sight, is_wanted: impl Fn(&Tip) -> bool) -> Option<Tip> {
    let position = sight.position();
    if position.fullmove_number() < FIRST_MOVE {
        return None;
    }
    let moves = position.legal_moves();
    let castlings = moves.iter().filter(|&&legal| leaves_the_middle(position, legal)).map(|&legal| Tip::Castle(legal));
    let rooks = moves.iter().filter(|&&legal| takes_open_file(position, legal)).map(|&legal| Tip::OpenFile(legal));
    let loose = loose_pieces(position).filter(|_| Phase::of(sight.game) < Phase::Endgame).map(Tip::LoosePiece);
    let tips: Vec<_> = castlings.chain(rooks).chain(loose).filter(is_wanted).collect();
    if tips.is_empty() || !sight.is_calm() {
        return None;
    }
    let &best = sight.best().line.first()?;
    tips.into_iter().find(|tip| match *tip {
        Tip::Castle(legal) | Tip::OpenFile(legal) => is_as_good(sight, legal, best),
        Tip::LoosePiece(loose) => position.captured_by(best).is_none() && protects(position, best, loose),
        _ => false,
    })
}

fn is_as_good(sight: &mut Sight, legal: Move, best: Move) -> bool {
    let mut theirs = |after: Move| sight.look_after(after, QUICK_NODES).score.centipawns();
    legal == best || theirs(legal) - theirs(best) <= AS_GOOD
}

/// Without a queen to fear, a king is safe enough in the middle.
fn leaves_the_middle(position: &Position, legal: Move) -> bool {
    let is_in_middle = matches!(legal.from().file(), File::D | File::E);
    legal.castling().is_some() && is_in_middle && position.board().pieces(!position.turn(), Role::Queen).any()
}

/// Whether a rook steps along its first rank, from behind a pawn onto a file that has no pawn, and no rook of its side.
pub fn takes_open_file(position: &Position, legal: Move) -> bool {
    let board = position.board();
    let in_the_way = board.role(Role::Pawn) | board.pieces(position.turn(), Role::Rook);
    let is_open = |file: File| (Bitboard::file(file) & in_the_way).is_empty();
    let leaves_pawns = (Bitboard::file(legal.from().file()) & board.pieces(position.turn(), Role::Pawn)).any();
    let is_at_home = legal.from().rank() == Rank::First.seen_by(position.turn());
    legal.role() == Role::Rook
        && is_at_home
        && position.captured_by(legal).is_none()
        && leaves_pawns
        && is_open(legal.to().file())
}

/// The knights and bishops of the side to move that have come out, and have neither a protector nor an attacker.
fn loose_pieces(position: &Position) -> impl Iterator<Item = Placed> {
    let board = position.board();
    let us = position.turn();
    let minors = board.pieces(us, Role::Knight) | board.pieces(us, Role::Bishop);
    let out = minors & !Bitboard::rank(Rank::First.seen_by(us));
    board.placed(out).filter(|&piece| !safety::is_protected(board, piece) && safety::attackers(board, piece).is_empty())
}

fn protects(position: &Position, legal: Move, loose: Placed) -> bool {
    let square = if legal.from() == loose.square { legal.to() } else { loose.square };
    safety::is_protected(position.play_unchecked(legal).board(), loose.piece.on(square))
}
