//! What is wrong with a move that loses nothing for certain. Each finding is a fact on the board that sets the line of
//! the move apart from that of the best move.

use touchmove_rules::{Move, Placed, Position, Role};

use super::{
    Judgement, Purpose, Reason,
    features::{
        at_home, doubled_pawns, is_central, is_on_first_rank, is_on_rim, is_opening, is_passed, is_trade, king_zone,
        reach, shelters_king, steps_to_pawns,
    },
    threat::Threat,
};
use crate::motif::{Course, lead, safety::is_exposed, worth};

/// With so many knights and bishops at home, they should come out first.
const UNDEVELOPED: usize = 2;
/// A side that is so many pawns behind should keep its pieces.
const BEHIND: i32 = 2;
/// What the other side does within so many plies of a move still follows from it.
const SOON: usize = 6;
/// A piece that loses so many of its squares has become passive.
const LOST_SQUARES: usize = 3;

/// Why a move is weak, as far as the board shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawback {
    /// What the move itself does wrong.
    pub flaw: Option<Flaw>,
    /// What the best answer then does, and does not do after the best move.
    pub answer: Option<Answer>,
    /// In place of both: what the best move does, and the line of this one does not catch up on.
    pub omission: Option<Purpose>,
}

/// What a move does wrong by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The king has moved, and could have castled later.
    LosesCastling,
    /// The same capture was better made by another piece.
    WrongCapturer,
    /// It captures this piece, and one of the same worth is taken back.
    Trade {
        /// The piece that it captures.
        victim: Placed,
        /// Whether the mover has less material.
        is_behind: bool,
    },
    /// The queen comes out before the knights and bishops.
    EarlyQueen,
    /// A piece that is out already moves again, while others are at home.
    MovesTwice,
    /// A pawn leaves the king's side, and the other side's line comes at the king.
    OpensKing,
    /// A pawn moves outside the centre, while pieces are at home.
    SlowPawn,
    /// The piece reaches far fewer squares than before.
    Passive,
    /// In an endgame, the king goes away from the pawns, and the best move goes towards them.
    KingStrays,
}

/// What the other side's best answer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Answer {
    /// It captures, and this is no even trade. The attack may have been there before the move.
    Takes { attacker: Placed, victim: Placed, was_attacked: bool },
    /// It trades, which may leave the mover with doubled pawns.
    Trades { attacker: Placed, victim: Placed, doubles_pawns: bool },
    /// It gives check, and the king's best way out gives up castling.
    StopsCastling,
    /// It makes a threat.
    Threatens(Threat),
    /// It advances a pawn, from where it stands, that no pawn can stop then.
    Runs(Placed),
}

impl Judgement {
    /// What is plainly bad about the move.
    pub fn drawback(&self) -> Option<Drawback> {
        let line = self.played_line();
        let played = Course::new(&self.before, &line, None);
        let answer = self.answer();
        // What is taken, or could have been, matters more than a rule of thumb.
        let is_taken = matches!(answer, Some(Answer::Takes { .. }));
        let is_piece_missed =
            |purpose: &Purpose| matches!(purpose, Purpose::Captures(it) if it.piece.role != Role::Pawn);
        if let Some(capture) = self.omission().filter(|purpose| !is_taken && is_piece_missed(purpose)) {
            return Some(Drawback { flaw: None, answer: None, omission: Some(capture) });
        }
        let is_sharp = is_taken || (played.capture(0).is_none() && played.capture(1).is_some() && answer.is_some());
        let flaw = self.flaw(&played).filter(|flaw| !is_sharp || matches!(flaw, Flaw::OpensKing | Flaw::LosesCastling));
        let answer = answer.filter(|_| !matches!(flaw, Some(Flaw::Trade { .. } | Flaw::WrongCapturer)));
        let omission = (flaw.is_none() && answer.is_none()).then(|| self.omission()).flatten();
        (flaw.is_some() || answer.is_some() || omission.is_some()).then_some(Drawback { flaw, answer, omission })
    }

    fn flaw(&self, line: &Course) -> Option<Flaw> {
        let side = self.before.turn();
        let walks = |king: Move| king.role() == Role::King && king.castling().is_none();
        if can_castle_later(&self.before) && walks(self.played) && !walks(self.best) {
            return Some(Flaw::LosesCastling);
        }
        let Some((_, victim)) = line.capture(0) else { return self.quiet_flaw(line) };
        if self.best.to() == self.played.to() {
            return (self.best.from() != self.played.from()).then_some(Flaw::WrongCapturer);
        }
        // If the best move takes more, the trade is not what matters.
        let best = Course::new(&self.before, &self.best_line, None);
        let is_behind = lead(&self.before, side) <= -BEHIND && victim.piece.role != Role::Pawn;
        (is_trade(line) && best.capture(0).is_none()).then_some(Flaw::Trade { victim, is_behind })
    }

    fn quiet_flaw(&self, line: &Course) -> Option<Flaw> {
        let played = self.played;
        let side = self.before.turn();
        let board = self.before.board();
        let mover = played.role().of(side).on(played.from());
        // Where something had to be done at once, general advice would mislead.
        if self.before.is_check() || played.castling().is_some() || self.before.captured_by(self.best).is_some() {
            return None;
        }
        let is_free = !is_exposed(board, mover);
        let is_early = is_opening(&self.before) && at_home(&self.before).len() >= UNDEVELOPED;
        let should_develop = is_early && is_free && self.opening_aim().is_some();
        let is_other_piece = self.best.from() != played.from();
        let is_chased = || matches!(self.answer(), Some(Answer::Threatens(threat)) if threat.hits(played.to()));
        let leaves_home = is_on_first_rank(mover) && played.to().rank() != played.from().rank();
        let landed = line.mover(0)?;
        let is_cramped = reach(line.board_after(0), landed) + LOST_SQUARES <= reach(board, mover);
        match played.role() {
            Role::Queen if is_early && is_other_piece && leaves_home && (should_develop || is_chased()) => {
                Some(Flaw::EarlyQueen)
            }
            Role::Queen | Role::Knight | Role::Bishop if should_develop && !is_on_first_rank(mover) => {
                Some(Flaw::MovesTwice)
            }
            Role::Pawn if is_other_piece && shelters_king(&self.before, mover) && comes_at_the_king(line) => {
                Some(Flaw::OpensKing)
            }
            Role::Pawn if should_develop && !is_central(played.to().file()) => Some(Flaw::SlowPawn),
            Role::King => self.king_strays().then_some(Flaw::KingStrays),
            Role::Pawn => None,
            _ => (is_cramped && (is_on_first_rank(landed) || is_on_rim(landed)) && self.best_keeps_room(mover))
                .then_some(Flaw::Passive),
        }
    }

    fn best_keeps_room(&self, piece: Placed) -> bool {
        let after = self.before.play_unchecked(self.best);
        let square = if self.best.from() == piece.square { self.best.to() } else { piece.square };
        reach(after.board(), piece.piece.on(square)) + LOST_SQUARES > reach(self.before.board(), piece)
    }

    fn king_strays(&self) -> bool {
        let steps = |square| steps_to_pawns(&self.before, square);
        let now = steps(self.played.from());
        self.best.role() == Role::King && steps(self.played.to()) > now && steps(self.best.to()) <= now
    }

    fn answer(&self) -> Option<Answer> {
        let after = self.after();
        let reply = Course::new(&after, &self.reply, None);
        let first = reply.played(0)?;
        let best = Course::new(&self.before, &self.best_line, None);
        let comes_anyway = best.played(1) == Some(first);
        let threat = Threat::made_by(&reply);
        if let Some((attacker, victim)) = reply.capture(0) {
            if comes_anyway && best.capture(1) == reply.capture(0) {
                return None;
            }
            let own_pawns = |position: &Position| doubled_pawns(position.board(), victim.piece.side);
            let taken_first = self.before.captured_by(self.played).map_or(0, worth);
            let only_takes_back = victim.square == self.played.to() && taken_first >= worth(victim.piece.role);
            let board = self.before.board();
            let was_attacked = board.piece_at(victim.square) == Some(victim.piece)
                && board.attackers(victim.square, attacker.piece.side, board.occupied()).contains(attacker.square);
            return match threat {
                Some(threat @ (Threat::Fork { .. } | Threat::Mate)) => Some(Answer::Threatens(threat)),
                _ if only_takes_back => threat.map(Answer::Threatens),
                _ if is_trade(&reply) => {
                    let doubles_pawns = own_pawns(reply.position(2)) > own_pawns(&after);
                    Some(Answer::Trades { attacker, victim, doubles_pawns })
                }
                _ => Some(Answer::Takes { attacker, victim, was_attacked }),
            };
        }
        let runner = first.role().of(after.turn()).on(first.from());
        let flees = reply.played(1).is_some_and(|flight| flight.role() == Role::King);
        match threat {
            _ if comes_anyway && !threat.is_some_and(|threat| threat.hits(self.played.to())) => None,
            Some(Threat::Check) if flees && can_castle_later(reply.position(1)) => Some(Answer::StopsCastling),
            Some(threat) => Some(Answer::Threatens(threat)),
            None => (first.role() == Role::Pawn && is_passed(after.board(), reply.mover(0)?))
                .then_some(Answer::Runs(runner)),
        }
    }

    fn omission(&self) -> Option<Purpose> {
        let comes_next = self.reply.get(1) == Some(&self.best);
        let purpose = self.purpose().filter(|_| !comes_next)?;
        let reason = purpose.omitted()?;
        let swapped = self.swapped();
        let mut own = [swapped.purpose(), swapped.opening_aim()].into_iter().flatten();
        let is_done_too = reason != Reason::MissesCapture && own.any(|own| own.omitted() == Some(reason));
        (!is_done_too).then_some(purpose)
    }

    /// As if the move that was played were the best, to ask what it is good for.
    fn swapped(&self) -> Self {
        let reply = self.best_line[1..].to_vec();
        Self {
            played: self.best,
            best: self.played,
            best_line: self.played_line(),
            reply,
            punishment: None,
            ..self.clone()
        }
    }
}

fn can_castle_later(position: &Position) -> bool {
    (position.castling_rooks() & position.board().side(position.turn())).any()
}

/// Whether the other side soon gives check, or brings a piece near the king of the side that begins the line.
fn comes_at_the_king(line: &Course) -> bool {
    let is_attack = |ply: usize| {
        let Some(played) = line.played(ply) else { return false };
        let zone = king_zone(line.position(ply), line.side());
        line.position(ply + 1).is_check() || (played.role() != Role::Pawn && zone.contains(played.to()))
    };
    (1..=SOON).step_by(2).any(is_attack)
}
