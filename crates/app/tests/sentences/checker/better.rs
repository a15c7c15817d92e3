//! Sentences about the better move.

use shakmaty::{Bitboard, Position, Role, Square};

use super::{
    Scene,
    board::{after, at_home, is_by, is_in_danger, is_passed, mates_in, reach, read_line, takes, the},
    quiet::{is_trade, threatens},
    reading::Sentence,
};

impl Scene {
    pub(super) fn better(&self, Sentence { shape, pieces, moves, .. }: &Sentence) -> Option<bool> {
        let purpose = shape.strip_prefix("better was ")?;
        let before = &self.before;
        let best = self.best[0];
        let from = best.from()?;
        let is_square = |index: usize, square: Square| moves[index][0] == square.to_string();
        if purpose == "to move P from M to M" {
            return Some(is_by(before, best, pieces[0]) && is_square(0, from) && is_square(1, best.to()));
        }
        read_line(before, moves.last()?).filter(|named| *named == [best] && best != self.played)?;
        let then = after(before, &[best]);
        // Where the first piece that is named stands, before the move and after it.
        let places = || the(before, pieces[0], self.mover).map(|at| (at, if at == from { best.to() } else { at }));
        let steps = |square: Square| {
            let to = |centre: Square| square.file().distance(centre.file()) + square.rank().distance(centre.rank());
            Bitboard::CENTER.into_iter().map(to).min()
        };
        Some(match purpose {
            "to castle M" => best.is_castle(),
            "to take with P from M M" => best.is_capture() && is_by(before, best, pieces[0]) && is_square(0, from),
            "to block the check with M" => before.is_check() && best.role() != Role::King && !best.is_capture(),
            "M which makes P" => best.promotion() == Some(pieces[0].role),
            "M which takes P" => takes(before, best, pieces[0]),
            "M which trades P" | "M which trades P for P" => {
                is_by(before, best, pieces[0])
                    && takes(before, best, *pieces.last()?)
                    && is_trade(best, self.best.get(1))
            }
            "M which stops that checkmate" => !mates_in(&then, self.loss.len().div_ceil(2).min(2)),
            "M which gets P out of danger" => is_in_danger(before, places()?.0) && !is_in_danger(&then, places()?.1),
            "M which keeps P safe" => !is_in_danger(before, places()?.0) && !is_in_danger(&then, places()?.1),
            "M which guards against that" => {
                let answer = *self.loss.first()?;
                !then.is_legal(answer) || is_in_danger(&after(&then, &[answer]), answer.to())
            }
            "M which brings P into play" => is_by(before, best, pieces[0]) && at_home(before).contains(from),
            "M which puts P in the centre" => is_by(before, best, pieces[0]) && Bitboard::CENTER.contains(best.to()),
            "M which fights for the centre" => (then.board().attacks_from(best.to()) & Bitboard::CENTER).any(),
            "M which pushes P that no pawn can stop" => {
                is_by(before, best, pieces[0]) && is_passed(&then, best.to(), self.mover)
            }
            "M which brings P nearer to the centre" => is_by(before, best, pieces[0]) && steps(best.to()) < steps(from),
            "M which puts P on a file without P" => {
                is_by(before, best, pieces[0])
                    && (then.board().pawns() & Bitboard::from_file(best.to().file())).is_empty()
            }
            "M which gives P more room" => reach(&then, places()?.1) > reach(before, places()?.0),
            _ => threatens(before, best, purpose.strip_prefix("M which ")?, pieces)?,
        })
    }
}
