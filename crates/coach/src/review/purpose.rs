//! Plain things on the board that help to explain a move, beside what the lines win.

use std::cmp::Reverse;

use touchmove_rules::{Move, Placed, Rank, Role, Square};

use super::Judgement;
use crate::motif::{
    Course, Prize,
    safety::{attackers, cheapest_attacker, is_exposed, targets},
    worth,
};

/// After this move number, a piece that leaves its first rank is no longer called new.
const LAST_OPENING_MOVE: u32 = 15;
/// A piece that is taken later than this ply is not lost by the first move alone.
const SOON: usize = 5;
const CENTRE: [Square; 4] = [Square::D4, Square::E4, Square::D5, Square::E5];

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
    /// The reply captures, and a piece of the same worth is taken back.
    AllowsTrade,
    /// The reply captures this piece, and is not taken back at once.
    Taken(Placed),
    /// The reply attacks a piece with one of less worth.
    #[allow(missing_docs)]
    Chased { attacker: Placed, victim: Placed },
    /// It attacks two such pieces, of which the first may be the king.
    #[allow(missing_docs)]
    Forked { attacker: Placed, victims: [Placed; 2] },
}

/// What a move plainly does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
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
    /// This piece was in danger. It is lost after the move that was played, and safe after this one.
    Saves(Placed),
    /// It attacks this piece, which is worth more or has no protection.
    Attacks(Placed),
    /// It attacks two pieces that are worth more, of which the first may be the king.
    Forks([Placed; 2]),
    /// It brings a knight or bishop from its first rank, early in the game.
    Develops(Role),
    /// It puts a pawn in the centre, early in the game.
    Centre,
}

impl Judgement {
    /// Why `victim`, a piece of the mover as it stands after the move, can be taken.
    pub fn oversight(&self, victim: Placed) -> Option<Oversight> {
        let before = self.before.board();
        let played = self.played;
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
        if is_trade(&Course::new(&self.before, &self.played_line(), None)) {
            return Some(Drawback::Trade);
        }
        let reply = Course::new(&self.after(), &self.reply, None);
        let attacker = reply.mover(0)?;
        match (&outweighed(&reply)[..], reply.capture(0)) {
            (&[first, second, ..], _) => Some(Drawback::Forked { attacker, victims: [first, second] }),
            (_, Some(_)) if is_trade(&reply) => Some(Drawback::AllowsTrade),
            (_, Some((_, victim))) => (!is_taken_at_once(&reply)).then_some(Drawback::Taken(victim)),
            (&[victim], None) if victim.piece.role != Role::King => Some(Drawback::Chased { attacker, victim }),
            _ => None,
        }
    }

    /// What the best move plainly does.
    pub fn purpose(&self) -> Option<Purpose> {
        let best = self.best;
        let line = Course::new(&self.before, &self.best_line, None);
        let is_mated = self.punishment.as_ref().is_some_and(|loss| matches!(loss.prize, Prize::Mate { .. }));
        match line.capture(0) {
            _ if best.castling().is_some() => Some(Purpose::Castles),
            Some((capturer, _)) if best.to() == self.played.to() => {
                (best.from() != self.played.from()).then_some(Purpose::CapturesWith(capturer))
            }
            Some((_, victim)) if is_trade(&line) => Some(Purpose::Trades(victim)),
            Some((_, victim)) => Some(Purpose::Captures(victim)),
            None if self.before.is_check() && best.role() != Role::King => Some(Purpose::Blocks),
            // Beside a mate, whatever else the move does is not why it is better.
            None if is_mated => None,
            None => self.saved(&line).map(Purpose::Saves).or_else(|| threat(&line)).or_else(|| self.opening_aim()),
        }
    }

    /// The greatest piece that is in danger, is lost after the move, and is safe after the best one.
    fn saved(&self, best: &Course) -> Option<Placed> {
        let before = self.before.board();
        let line = self.played_line();
        let played = Course::new(&self.before, &line, None);
        let is_lost = |course: &Course, piece: Placed| {
            let now = after_first_move(course, piece);
            (is_exposed(course.board_after(0), now), course.fate(0, now.square).is_some_and(|ply| ply <= SOON))
        };
        let is_saved = |&piece: &Placed| {
            let is_spent = piece.square == self.played.from() && played.capture(0).is_some();
            piece.piece.role != Role::King
                && is_exposed(before, piece)
                && !is_spent
                && is_lost(&played, piece) == (true, true)
                && is_lost(best, piece) == (false, false)
        };
        before.placed(before.side(self.before.turn())).filter(is_saved).max_by_key(|piece| piece.piece.role)
    }

    fn opening_aim(&self) -> Option<Purpose> {
        let best = self.best;
        let board = self.before.board();
        let is_opening = self.before.fullmove_number() <= LAST_OPENING_MOVE && board.occupied().len() > 24;
        let leaves_home = best.from().rank() == Rank::First.seen_by(self.before.turn());
        match best.role() {
            Role::Knight | Role::Bishop if is_opening && leaves_home => Some(Purpose::Develops(best.role())),
            Role::Pawn if is_opening && CENTRE.contains(&best.to()) && !CENTRE.contains(&best.from()) => {
                Some(Purpose::Centre)
            }
            _ => None,
        }
    }
}

fn after_first_move(line: &Course, piece: Placed) -> Placed {
    line.played(0).filter(|first| first.from() == piece.square).and(line.mover(0)).unwrap_or(piece)
}

fn is_taken_at_once(line: &Course) -> bool {
    line.mover(0).is_some_and(|mover| line.fate(0, mover.square) == Some(1))
}

/// Whether the line begins with a capture, and a piece of the same worth is taken back.
fn is_trade(line: &Course) -> bool {
    let is_even = |(one, other): (Placed, Placed)| worth(one.piece.role) == worth(other.piece.role);
    line.capture(0).is_some_and(is_even) && is_taken_at_once(line)
}

/// What the line's first move attacks and is worth more than the piece that makes it, greatest first.
fn outweighed(line: &Course) -> Vec<Placed> {
    let Some(mover) = line.mover(0).filter(|_| !is_taken_at_once(line)) else { return Vec::new() };
    let is_dearer = |target: &Placed| worth(target.piece.role) > worth(mover.piece.role);
    let mut victims: Vec<_> = targets(line.board_after(0), mover).filter(is_dearer).collect();
    victims.sort_by_key(|victim| Reverse(victim.piece.role));
    victims
}

fn threat(line: &Course) -> Option<Purpose> {
    if let [first, second, ..] = outweighed(line)[..] {
        return Some(Purpose::Forks([first, second]));
    }
    let before = line.position(0).board();
    let after = line.board_after(0);
    let mover = line.mover(0)?;
    let from = line.played(0)?.from();
    let is_threatened = |target: &Placed| {
        !matches!(target.piece.role, Role::King | Role::Pawn)
            && is_exposed(after, *target)
            && cheapest_attacker(after, *target) == Some(mover)
            && !attackers(before, *target).contains(from)
    };
    targets(after, mover).filter(is_threatened).max_by_key(|target| target.piece.role).map(Purpose::Attacks)
}
