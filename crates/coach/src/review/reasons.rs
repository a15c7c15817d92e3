//! Plain things on the board that help to explain a move, beside what the lines win.

use touchmove_rules::{Move, Placed, Rank, Role};

use super::Judgement;
use crate::motif::{
    Course,
    safety::{attackers, cheapest_attacker, is_exposed, targets},
    worth,
};

/// After this move number, a piece that leaves its first rank is no longer called new.
const LAST_OPENING_MOVE: u32 = 15;

/// How a piece came to stand where the reply takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    /// It has made a capture there.
    Captured,
    /// It has moved there.
    MovedThere,
    /// It was in danger before the move.
    Ignored,
    /// This piece protected it, and has moved away.
    GuardLeft(Role),
}

/// What is plainly bad about a move that loses nothing at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawback {
    /// The king has moved, and could have castled later.
    LosesCastling,
    /// The move captures, and the reply takes back a piece of the same worth.
    Trade,
    /// The reply attacks a piece with one of less worth.
    #[allow(missing_docs)]
    Chased { attacker: Placed, victim: Placed },
}

/// What a move plainly does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It castles.
    Castles,
    /// It captures this piece.
    Captures(Placed),
    /// It makes the same capture as the move that was played, but with a piece of this role.
    CapturesWith(Role),
    /// This piece was in danger, which the move that was played does not mend and this one does.
    Saves(Placed),
    /// It attacks this piece, which is worth more or has no protection.
    Attacks(Placed),
    /// It brings a knight or bishop from its first rank, early in the game.
    Develops(Role),
}

impl Judgement {
    /// Why `victim`, a piece of the mover as it stands after the move, can be taken.
    pub fn oversight(&self, victim: Placed) -> Option<Oversight> {
        let (before, played) = (self.before.board(), self.played);
        if played.castling().is_some() && before.piece_at(victim.square) != Some(victim.piece) {
            None
        } else if victim.square == played.to() {
            Some(if self.before.captured_by(played).is_some() { Oversight::Captured } else { Oversight::MovedThere })
        } else if is_exposed(before, victim) {
            Some(Oversight::Ignored)
        } else {
            let guards = before.attackers(victim.square, victim.piece.side, before.occupied());
            guards.contains(played.from()).then_some(Oversight::GuardLeft(played.role()))
        }
    }

    /// What is plainly bad about the move.
    pub fn drawback(&self) -> Option<Drawback> {
        let own_rights = self.before.castling_rooks() & self.before.board().side(self.before.turn());
        let walks = |king: Move| king.role() == Role::King && king.castling().is_none();
        if own_rights.any() && walks(self.played) && !walks(self.best) {
            return Some(Drawback::LosesCastling);
        }
        let reply = Course::new(&self.after(), &self.reply, None);
        let (given, taken) = (reply.capture(0).map(|(_, victim)| victim), self.before.captured_by(self.played));
        if given
            .is_some_and(|given| given.square == self.played.to() && taken.map(worth) == Some(worth(given.piece.role)))
        {
            return Some(Drawback::Trade);
        }
        let attacker = reply.mover(0).filter(|_| reply.capture(0).is_none() && reply.capture(1).is_none())?;
        let is_chased =
            |victim: &Placed| victim.piece.role != Role::King && worth(victim.piece.role) > worth(attacker.piece.role);
        targets(reply.board_after(0), attacker).find(is_chased).map(|victim| Drawback::Chased { attacker, victim })
    }

    /// What the best move plainly does.
    pub fn purpose(&self) -> Option<Purpose> {
        let (best, side, line) = (self.best, self.before.turn(), Course::new(&self.before, &self.best_line, None));
        let (before, after, mover) = (self.before.board(), line.board_after(0), line.mover(0)?);
        if best.castling().is_some() {
            return Some(Purpose::Castles);
        }
        if line.capture(0).is_some() && best.to() == self.played.to() {
            return (best.role() != self.played.role()).then_some(Purpose::CapturesWith(best.role()));
        }
        let is_neglected = |piece: &Placed| match piece.square == self.played.from() {
            true => {
                self.before.captured_by(self.played).is_none()
                    && is_exposed(self.after().board(), piece.piece.on(self.played.to()))
            }
            false => is_exposed(self.after().board(), *piece),
        };
        let is_saved = |piece: &Placed| {
            let now = if piece.square == best.from() { mover } else { *piece };
            let is_taken = line.fate(0, now.square).is_some_and(|ply| ply <= 3);
            piece.piece.role != Role::King && is_exposed(before, *piece) && !is_exposed(after, now) && !is_taken
        };
        let is_threatened = |target: &Placed| {
            !matches!(target.piece.role, Role::King | Role::Pawn)
                && is_exposed(after, *target)
                && cheapest_attacker(after, *target) == Some(mover)
                && !attackers(before, *target).contains(best.from())
        };
        let is_new = matches!(best.role(), Role::Knight | Role::Bishop)
            && best.from().rank() == Rank::First.seen_by(side)
            && self.before.fullmove_number() <= LAST_OPENING_MOVE
            && before.occupied().len() > 24;
        let saved = || {
            before.placed(before.side(side)).filter(is_saved).filter(is_neglected).max_by_key(|piece| piece.piece.role)
        };
        (line.capture(0).map(|(_, victim)| Purpose::Captures(victim)))
            .or_else(|| saved().map(Purpose::Saves))
            .or_else(|| targets(after, mover).find(is_threatened).map(Purpose::Attacks))
            .or(is_new.then_some(Purpose::Develops(best.role())))
    }
}
