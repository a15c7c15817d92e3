//! What the best move is good for.

use touchmove_rules::{Bitboard, Placed, Role, attacks};

use super::{
    Judgement, Reason, Remark, Threat,
    features::{at_home, is_centre, is_opening, is_passed, is_trade, reach, steps_to_centre},
};
use crate::motif::{Combination, Course, Prize, safety::is_exposed};

/// A piece that is taken later than this ply is not lost by the first move alone.
const SOON: usize = 5;
/// A piece that gains so many squares has become more active.
const MORE_SQUARES: usize = 2;

/// What a move plainly does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It gives checkmate.
    Mates,
    /// A pawn becomes this.
    Promotes(Role),
    /// It castles.
    Castles,
    /// It captures this piece.
    Captures(Placed),
    /// It makes the same capture as the move that was played, but with this piece.
    CapturesWith(Placed),
    /// It captures this piece, and one of the same worth is taken back.
    Trades(Placed),
    /// It puts a piece in the way of a check.
    Blocks,
    /// It avoids the checkmate that the move that was played allows.
    StopsMate,
    /// This piece was in danger. It is lost after the move that was played, and safe after this one.
    Saves(Placed),
    /// This piece was safe, and unlike after the move that was played, it stays so.
    Keeps(Placed),
    /// After it, the best answer to the move that was played is illegal, or its piece can be taken.
    Prevents,
    /// It makes a threat.
    Threatens(Threat),
    /// It brings a knight or bishop from its first rank, early in the game.
    Develops(Role),
    /// It puts a pawn in the centre, early in the game.
    Centre,
    /// It moves a pawn to where it attacks a square of the centre.
    EyesCentre,
    /// It advances a pawn that no pawn can stop then.
    Runs,
    /// It brings the king nearer to the centre, in the endgame.
    ActiveKing,
    /// It puts a rook on a file without pawns.
    OpenFile,
    /// This piece, as it stands before the move, reaches more squares after it.
    Frees(Placed),
}

impl Purpose {
    /// The fault of leaving it undone, if that is one by itself.
    pub(super) fn omitted(self) -> Option<Reason> {
        match self {
            Self::Castles => Some(Reason::DelaysCastling),
            Self::Captures(_) | Self::Trades(_) => Some(Reason::MissesCapture),
            Self::Saves(_) => Some(Reason::IgnoresThreat),
            Self::Threatens(_) => Some(Reason::MissesAttack),
            Self::Develops(_) | Self::Centre | Self::EyesCentre => Some(Reason::SlowDevelopment),
            Self::Runs => Some(Reason::HoldsPawnBack),
            Self::ActiveKing => Some(Reason::PassiveKing),
            Self::OpenFile => Some(Reason::PassivePiece),
            _ => None,
        }
    }
}

impl Judgement {
    /// What the best move plainly does.
    pub fn purpose(&self) -> Option<Purpose> {
        let best = self.best;
        let line = Course::new(&self.before, &self.best_line, None);
        let mate = self.punishment.as_ref().filter(|loss| matches!(loss.prize, Prize::Mate { .. }));
        match line.capture(0) {
            _ if line.position(1).is_checkmate() => Some(Purpose::Mates),
            _ if mate.is_some() && matches!(self.remark, Remark::Allows(_)) => Some(Purpose::StopsMate),
            _ if best.promotion().is_some() => best.promotion().map(Purpose::Promotes),
            _ if best.castling().is_some() => Some(Purpose::Castles),
            Some((capturer, _)) if best.to() == self.played.to() => {
                (best.from() != self.played.from()).then_some(Purpose::CapturesWith(capturer))
            }
            Some((_, victim)) if is_trade(&line) => Some(Purpose::Trades(victim)),
            Some((_, victim)) => Some(Purpose::Captures(victim)),
            None if self.before.is_check() && best.role() != Role::King => Some(Purpose::Blocks),
            // Beside a mate, whatever else the move does is not why it is better.
            None if mate.is_some() => None,
            None => {
                let saved = self.saved(&line);
                // Of a piece that just stays at home, it says little that it is safe.
                let is_left_alone = |square| square == self.played.from() && square != best.from();
                let stays = matches!(saved, Some(Purpose::Keeps(piece)) if is_left_alone(piece.square));
                saved
                    .filter(|_| !stays)
                    .or_else(|| Threat::made_by(&line).map(Purpose::Threatens))
                    .or_else(|| self.prevents(&line))
                    .or_else(|| self.opening_aim())
                    .or(saved)
                    .or_else(|| self.plan(&line))
            }
        }
    }

    /// The greatest piece that is lost after the move, and is safe after the best one.
    fn saved(&self, best: &Course) -> Option<Purpose> {
        let before = self.before.board();
        let line = self.played_line();
        let played = Course::new(&self.before, &line, None);
        let is_lost = |course: &Course, piece: Placed| {
            let now = after_first_move(course, piece);
            (is_exposed(course.board_after(0), now), course.fate(0, now.square).is_some_and(|ply| ply <= SOON))
        };
        let is_saved = |&piece: &Placed| {
            let is_spent = piece.square == self.played.from() && played.capture(0).is_some();
            let is_given_away = self.is_given_away(after_first_move(&played, piece));
            let is_safe = !is_lost(best, piece).0 && (is_given_away || !is_lost(best, piece).1);
            // A pawn is beside the point where a piece is lost.
            let matters = piece.piece.role != Role::King && (piece.piece.role != Role::Pawn || !self.loses_piece());
            matters
                && !is_spent
                && is_safe
                && (is_given_away || (is_exposed(before, piece) && is_lost(&played, piece) == (true, true)))
        };
        let own = before.placed(before.side(self.before.turn()));
        let piece = own.filter(is_saved).max_by_key(|piece| piece.piece.role)?;
        Some(if is_exposed(before, piece) { Purpose::Saves(piece) } else { Purpose::Keeps(piece) })
    }

    /// Even one that the best move loses too.
    fn loses_piece(&self) -> bool {
        let mut losses = [&self.loss, &self.punishment].into_iter().flatten();
        losses.any(|loss| matches!(&loss.prize, Prize::Material(haul) if haul.has_piece()))
    }

    fn is_given_away(&self, piece: Placed) -> bool {
        self.loss.as_ref().and_then(Combination::catch).is_some_and(|catch| catch.victim == piece)
    }

    /// Only where the remark names the answer.
    fn prevents(&self, best: &Course) -> Option<Purpose> {
        let Remark::Allows(loss) = &self.remark else { return None };
        let answer = loss.moves[0];
        let after = best.position(1);
        let is_there = after.board().role_at(answer.from()) == Some(answer.role());
        let is_useless = !after.legal_moves().contains(&answer) || {
            let landed = answer.role().of(after.turn()).on(answer.to());
            let was_safe = !is_exposed(loss.position_after(1).board(), landed);
            was_safe && is_exposed(after.play_unchecked(answer).board(), landed)
        };
        (is_there && is_useless && loss.start.captured_by(answer).is_none()).then_some(Purpose::Prevents)
    }

    pub(super) fn opening_aim(&self) -> Option<Purpose> {
        let best = self.best;
        match best.role() {
            _ if !is_opening(&self.before) => None,
            _ if best.castling().is_some() => Some(Purpose::Castles),
            role if at_home(&self.before).contains(best.from()) => Some(Purpose::Develops(role)),
            Role::Pawn if is_centre(best.to()) && !is_centre(best.from()) => Some(Purpose::Centre),
            _ => None,
        }
    }

    fn plan(&self, line: &Course) -> Option<Purpose> {
        let best = self.best;
        let board = self.before.board();
        let has_pawns = |file| (board.role(Role::Pawn) & Bitboard::file(file)).any();
        let steps = |square| steps_to_centre(&self.before, square);
        let eyes_centre = |pawn| attacks::pawn(self.before.turn(), pawn).into_iter().any(is_centre);
        match best.role() {
            // Such plans are not why a move is better than losing a piece.
            _ if self.loses_piece() => None,
            Role::Pawn if is_opening(&self.before) && eyes_centre(best.to()) => Some(Purpose::EyesCentre),
            Role::Pawn if is_passed(board, line.mover(0)?) => Some(Purpose::Runs),
            Role::King if steps(best.to()) < steps(best.from()) => Some(Purpose::ActiveKing),
            Role::Rook if has_pawns(best.from().file()) && !has_pawns(best.to().file()) => Some(Purpose::OpenFile),
            _ => freed(line).map(Purpose::Frees),
        }
    }
}

fn after_first_move(line: &Course, piece: Placed) -> Placed {
    line.played(0).filter(|first| first.from() == piece.square).and(line.mover(0)).unwrap_or(piece)
}

/// The piece that gains most squares by the line's first move.
fn freed(line: &Course) -> Option<Placed> {
    let before = line.position(0).board();
    let gained =
        |piece: Placed| reach(line.board_after(0), after_first_move(line, piece)).saturating_sub(reach(before, piece));
    let pieces = before.side(line.side()) & !before.role(Role::Pawn) & !before.role(Role::King);
    before.placed(pieces).max_by_key(|&piece| gained(piece)).filter(|&piece| gained(piece) >= MORE_SQUARES)
}
