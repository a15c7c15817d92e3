//! What a review says about a move.

mod tactics;
#[cfg(test)]
mod tests;

use touchmove_coach::{
    motif::{Combination, Pattern, Prize},
    review::{Draw, Drawback, Judgement, Oversight, Purpose, Remark, Verdict},
};
use touchmove_notation::san;
use touchmove_rules::{Move, Placed, Position, Side};

use self::tactics::{haul, pattern};
use super::{Language, Message};

/// A longer mate is not written out.
const WRITTEN_MATE: usize = 3;

/// How the mover's pieces are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// "Your rook on a1".
    You,
    /// "The white rook on a1".
    Neutral,
}

pub fn verdict(verdict: Verdict, language: Language) -> String {
    language.say(&Message::new("review-verdict").with("verdict", verdict.name()))
}

/// All that is worth saying about a move, with the better one if there is one.
pub fn remark(judged: &Judgement, voice: Voice, language: Language) -> String {
    let teller = Teller { language, reader: (voice == Voice::You).then_some(judged.before.turn()) };
    let messages = match &judged.remark {
        Remark::Allows(_) | Remark::Draws(_) | Remark::Worsens => {
            [teller.fault(judged), vec![teller.better(judged)]].concat()
        }
        Remark::Misses(_) => teller.fault(judged),
        Remark::Wins(win) => teller.found(win),
        Remark::OnlyMove => vec![Message::new("review-only-move")],
        Remark::Best => vec![Message::new("review-best")],
        Remark::Good => vec![Message::new("review-good")],
        Remark::Fine => vec![Message::new("review-fine")],
        Remark::Forced => vec![Message::new("review-forced")],
    };
    language.say_all(messages)
}

/// What is wrong with a move, told to the mover, without giving the better move away.
pub fn danger(judged: &Judgement, language: Language) -> String {
    let teller = Teller { language, reader: Some(judged.before.turn()) };
    match &judged.remark {
        Remark::Misses(win) => {
            let prize = if matches!(win.prize, Prize::Mate { .. }) { "mate" } else { "material" };
            language.say(&Message::new("review-look-again").with("prize", prize))
        }
        _ => language.say_all(teller.fault(judged)),
    }
}

/// What the first move of a combination wins, and how.
pub fn win(win: &Combination, language: Language) -> String {
    language.say_all(Teller { language, reader: None }.gain(
        win,
        Message::new("review-mates"),
        Message::new("review-wins"),
    ))
}

#[derive(Clone, Copy)]
struct Teller {
    language: Language,
    /// The side whose pieces are "your" pieces.
    reader: Option<Side>,
}

impl Teller {
    fn fault(self, judged: &Judgement) -> Vec<Message> {
        match &judged.remark {
            Remark::Allows(loss) => self.allowed(judged, loss),
            Remark::Misses(win) => self.missed(win),
            Remark::Draws(draw) => vec![drawn(*draw).with("side", !judged.before.turn())],
            _ => self.worsened(judged),
        }
    }

    fn allowed(self, judged: &Judgement, loss: &Combination) -> Vec<Message> {
        let (Prize::Material(lost), Some(key)) = (&loss.prize, loss.key().filter(|key| key.ply == 0)) else {
            return self.gain(loss, Message::new("review-allows-mate"), Message::new("review-loses"));
        };
        let (lead, taken) = match key.pattern {
            Pattern::Unprotected { attacker, victim } => {
                (self.pieces(left_unprotected(judged.oversight(victim)), attacker, victim), Some(victim))
            }
            Pattern::CheapAttacker { attacker, victim } => {
                (self.pieces(left_to_cheaper(judged.oversight(victim)), attacker, victim), Some(victim))
            }
            Pattern::Fork { attacker, victims: [victim, second] } => {
                (self.pieces(Message::new("review-allows-fork"), attacker, victim).piece("second", second), None)
            }
            _ => return self.gain(loss, Message::new("review-allows-mate"), Message::new("review-loses")),
        };
        let is_all_said = taken.is_some_and(|taken| lost.won == [taken.piece.role]) && lost.given.is_empty();
        let cost = (!is_all_said).then(|| haul(Message::new("review-costs"), lost, self.language));
        [lead].into_iter().chain(cost).collect()
    }

    fn missed(self, win: &Combination) -> Vec<Message> {
        let (message, attacker, victim) = match plain_capture(win) {
            Some(Pattern::Unprotected { attacker, victim }) => {
                (Message::new("review-missed-unprotected"), attacker, victim)
            }
            Some(Pattern::CheapAttacker { attacker, victim }) => {
                (Message::new("review-missed-capture"), attacker, victim)
            }
            _ => return self.gain(win, Message::new("review-missed-mate"), Message::new("review-missed")),
        };
        vec![self.pieces(message, attacker, victim).with("move", self.line(&win.start, &win.moves[..1]))]
    }

    fn found(self, win: &Combination) -> Vec<Message> {
        match plain_capture(win) {
            Some(Pattern::Unprotected { attacker, victim }) => {
                vec![self.pieces(Message::new("review-found-unprotected"), attacker, victim)]
            }
            _ => self.gain(win, Message::new("review-found-mate"), Message::new("review-found")),
        }
    }

    /// The prize in one of two messages, and then the tactic that brings it about, or else the line.
    fn gain(self, win: &Combination, mate: Message, material: Message) -> Vec<Message> {
        let line = |plies: usize| self.line(&win.start, &win.moves[..plies]);
        let (lead, is_long) = match &win.prize {
            Prize::Mate { moves } => (mate.number("moves", *moves), *moves > WRITTEN_MATE),
            Prize::Material(won) => (haul(material, won, self.language), false),
        };
        let tactic = win.key().map(|key| pattern(key.pattern, self).with("line", line(key.ply + 1)));
        let is_line_needed = win.moves.len() > 1 && (tactic.is_none() || matches!(win.prize, Prize::Mate { .. }));
        let way = match is_long {
            true => Message::new("review-line-begins").with("line", line(WRITTEN_MATE)),
            false => Message::new("review-line").with("line", line(win.moves.len())),
        };
        [lead.with("move", line(1))].into_iter().chain(is_line_needed.then_some(way)).chain(tactic).collect()
    }

    fn worsened(self, judged: &Judgement) -> Vec<Message> {
        let lead = Message::new("review-worsens")
            .with("voice", self.voice(judged.before.turn()))
            .with("side", judged.before.turn())
            .with("before", judged.chances_before.round())
            .with("after", judged.chances_after.round());
        let answer = |message: Message| {
            judged.reply.get(..1).map(|first| message.with("move", self.line(&judged.after(), first)))
        };
        let detail = match judged.drawback() {
            Some(Drawback::LosesCastling) => Some(Message::new("review-no-castling")),
            Some(Drawback::Chased { attacker, victim }) => {
                answer(self.pieces(Message::new("review-chased"), attacker, victim))
            }
            None => answer(Message::new("review-answer")),
        };
        [lead].into_iter().chain(detail).collect()
    }

    fn better(self, judged: &Judgement) -> Message {
        let about = |message: Message, victim: Placed| {
            message.piece("victim", victim).with("voice", self.voice(victim.piece.side))
        };
        let message = match judged.purpose() {
            Some(Purpose::Castles) => Message::new("review-better-castles"),
            Some(Purpose::Captures(victim)) => about(Message::new("review-better-captures"), victim),
            Some(Purpose::Saves(victim)) => about(Message::new("review-better-saves"), victim),
            Some(Purpose::Attacks(victim)) => about(Message::new("review-better-attacks"), victim),
            Some(Purpose::Develops(role)) => Message::new("review-better-develops").with("role", role),
            None => Message::new("review-better"),
        };
        message.with("move", self.line(&judged.before, &[judged.best]))
    }

    fn pieces(self, message: Message, attacker: Placed, victim: Placed) -> Message {
        message.piece("attacker", attacker).piece("victim", victim).with("voice", self.voice(victim.piece.side))
    }

    fn voice(self, owner: Side) -> &'static str {
        if self.reader == Some(owner) { "you" } else { "neutral" }
    }

    fn line(self, start: &Position, moves: &[Move]) -> String {
        let written = moves.iter().scan(*start, |position, &played| {
            let before = std::mem::replace(position, position.play_unchecked(played));
            Some(san(&before, played, self.language.letters()))
        });
        written.collect::<Vec<_>>().join(" ")
    }
}

/// The first move takes the greatest piece that the combination wins.
fn plain_capture(win: &Combination) -> Option<Pattern> {
    win.key().filter(|key| key.ply == 0).map(|key| key.pattern)
}

fn left_unprotected(oversight: Option<Oversight>) -> Message {
    match oversight {
        Some(Oversight::Captured) => Message::new("review-takes-back"),
        Some(Oversight::MovedThere) => Message::new("review-moved-unprotected"),
        Some(Oversight::Ignored) => Message::new("review-ignored"),
        Some(Oversight::GuardLeft(guard)) => Message::new("review-guard-left").with("role", guard),
        None => Message::new("review-unprotected"),
    }
}

fn left_to_cheaper(oversight: Option<Oversight>) -> Message {
    match oversight {
        Some(Oversight::Captured) => Message::new("review-takes-back"),
        Some(Oversight::Ignored) => Message::new("review-ignored"),
        _ => Message::new("review-cheap-attacker"),
    }
}

fn drawn(draw: Draw) -> Message {
    match draw {
        Draw::Stalemate => Message::new("review-stalemate"),
        Draw::Repetition => Message::new("review-repetition"),
        Draw::FiftyMoves => Message::new("review-fifty-moves"),
    }
}
