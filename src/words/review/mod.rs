//! What a review says about a move.

mod tactics;
#[cfg(test)]
mod tests;

use touchmove_coach::{
    motif::{Catch, Combination, Pattern, Prize, Tactic, worth},
    review::{Draw, Drawback, Judgement, Oversight, Purpose, Remark, Verdict},
};
use touchmove_notation::san;
use touchmove_rules::{Move, Placed, Position, Role, Side};

use self::tactics::{haul, pattern};
use super::{Language, Message};

/// Of a longer line, only the beginning is written out.
const WRITTEN_PLIES: usize = 5;
const BEGINNING: usize = 3;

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
        let first = loss.key().filter(|key| key.ply == 0).map(|key| key.pattern);
        let (lead, lost, is_all_said) = match (&loss.prize, plain_catch(loss), first) {
            (Prize::Material(lost), Some(Catch { attacker, victim, is_protected, .. }), _) => {
                let lead = self.pieces(overlooked(judged.oversight(victim), is_protected), attacker, victim);
                (lead, lost, lost.won.len() == 1 && lost.given.is_empty())
            }
            (Prize::Material(lost), _, Some(Pattern::Fork { attacker, victims: [victim, second] })) => {
                (self.pieces(Message::new("review-allows-fork"), attacker, victim).piece("second", second), lost, false)
            }
            _ => return self.gain(loss, Message::new("review-allows-mate"), Message::new("review-loses")),
        };
        let cost = (!is_all_said).then(|| haul(Message::new("review-costs"), lost, self.language));
        [lead].into_iter().chain(cost).collect()
    }

    fn missed(self, win: &Combination) -> Vec<Message> {
        let Some(Catch { attacker, victim, is_protected, .. }) = plain_catch(win) else {
            return self.gain(win, Message::new("review-missed-mate"), Message::new("review-missed"));
        };
        let message = match (is_protected, worth(attacker.piece.role) < worth(victim.piece.role)) {
            (false, _) => Message::new("review-missed-unprotected"),
            (true, true) => Message::new("review-missed-dearer"),
            (true, false) => Message::new("review-missed-capture"),
        };
        vec![self.pieces(message, attacker, victim).with("move", self.line(&win.start, &win.moves[..1]))]
    }

    fn found(self, win: &Combination) -> Vec<Message> {
        match plain_catch(win) {
            Some(Catch { attacker, victim, is_protected: false, .. }) => {
                vec![self.pieces(Message::new("review-found-unprotected"), attacker, victim)]
            }
            _ => self.gain(win, Message::new("review-found-mate"), Message::new("review-found")),
        }
    }

    /// The prize in one of two messages, then the line unless the tactic says it all, and the tactic.
    fn gain(self, win: &Combination, mate: Message, material: Message) -> Vec<Message> {
        let line = |plies: usize| self.line(&win.start, &win.moves[..plies]);
        let lead = match &win.prize {
            Prize::Mate { moves } => mate.number("moves", *moves),
            Prize::Material(won) => haul(material, won, self.language),
        };
        let tactic = win.key().and_then(|key| Some(pattern(key.pattern, self)?.with("line", line(key.ply + 1))));
        let is_told = match win.key().map(|key| key.pattern) {
            Some(Pattern::BackRank { .. } | Pattern::PinnedGuard { .. }) => false,
            key => key.is_some(),
        };
        let way = match win.moves.len() {
            plies if plies == 1 || is_told => None,
            plies @ ..=WRITTEN_PLIES => Some(Message::new("review-line").with("line", line(plies))),
            _ => Some(Message::new("review-line-begins").with("line", line(BEGINNING))),
        };
        [lead.with("move", line(1))].into_iter().chain(way).chain(tactic).collect()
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
            Some(Drawback::Trade) => Some(Message::new("review-bad-trade").with("side", !judged.before.turn())),
            None => answer(Message::new("review-answer")),
        };
        [lead].into_iter().chain(detail).collect()
    }

    fn better(self, judged: &Judgement) -> Message {
        let about = |message: Message, victim: Placed| {
            message.piece("victim", victim).with("voice", self.voice(victim.piece.side))
        };
        let best = judged.best;
        let message = match judged.purpose() {
            Some(Purpose::Castles) => Message::new("review-better-castles"),
            Some(Purpose::Captures(victim)) => about(Message::new("review-better-captures"), victim),
            Some(Purpose::Saves(victim)) => about(Message::new("review-better-saves"), victim),
            Some(Purpose::Attacks(victim)) => about(Message::new("review-better-attacks"), victim),
            Some(Purpose::Develops(role)) => Message::new("review-better-develops").with("role", role),
            Some(Purpose::CapturesWith(role)) => Message::new("review-better-captures-with").with("role", role),
            None if best.promotion().is_some() => Message::new("review-better"),
            None => Message::new("review-better-move")
                .with("role", best.role())
                .with("from", best.from())
                .with("to", best.to()),
        };
        message.with("move", self.line(&judged.before, &[best]))
    }

    fn pieces(self, message: Message, attacker: Placed, victim: Placed) -> Message {
        // "The pawn" could be any of eight, and "the rook" could be the victim.
        let is_unclear = [Role::Pawn, victim.piece.role].contains(&attacker.piece.role);
        let message = message.with("naming", if is_unclear { "full" } else { "short" });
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

/// A capture that needs no tactic to explain it.
fn plain_catch(win: &Combination) -> Option<Catch> {
    let is_capture = |key: &Tactic| matches!(key.pattern, Pattern::Unprotected { .. } | Pattern::CheapAttacker { .. });
    win.catch().filter(|catch| !catch.is_protected || win.key().is_none_or(is_capture))
}

fn overlooked(oversight: Option<Oversight>, is_protected: bool) -> Message {
    match oversight {
        Some(Oversight::Captured) => Message::new("review-takes-back"),
        Some(Oversight::Ignored) => Message::new("review-ignored"),
        _ if is_protected => Message::new("review-allows-capture"),
        Some(Oversight::MovedThere) => Message::new("review-moved-unprotected"),
        Some(Oversight::GuardLeft(guard)) => Message::new("review-guard-left").with("role", guard),
        None => Message::new("review-unprotected"),
    }
}

fn drawn(draw: Draw) -> Message {
    match draw {
        Draw::Stalemate => Message::new("review-stalemate"),
        Draw::Repetition => Message::new("review-repetition"),
        Draw::FiftyMoves => Message::new("review-fifty-moves"),
    }
}
