//! What a review says about a move.

mod better;
mod quiet;
mod tactics;
#[cfg(test)]
mod tests;

use touchmove_coach::{
    motif::{Catch, Combination, Haul, Pattern, Prize, Tactic, is_bargain, worth},
    review::{Comparison, Draw, Judgement, Oversight, Practice, Reason, Remark, Verdict},
};
use touchmove_notation::san;
use touchmove_rules::{Move, Placed, Position, Role, Side};

use self::tactics::{haul, pattern};
use super::{Language, Message};

/// Of a longer line, only the beginning is written out.
const WRITTEN_PLIES: usize = 7;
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

/// A kind of fault in a few words, such as "Losing a piece".
pub fn reason(reason: Reason, language: Language) -> String {
    language.say(&Message::new("review-reason").with("reason", reason))
}

/// The habit that would have helped most, as advice to the player.
pub fn practice(practice: &Practice, language: Language) -> String {
    let motif = practice.motif.map_or("none", |motif| motif.name());
    language.say(&Message::new("review-habit").with("reason", practice.reason).with("motif", motif))
}

/// All that is worth saying about a move, with the better one if there is one.
pub fn remark(judged: &Judgement, voice: Voice, language: Language) -> String {
    let teller = Teller { language, reader: (voice == Voice::You).then_some(judged.before.turn()) };
    let with_better = |fault: Vec<Message>| [fault, vec![teller.better(judged)]].concat();
    let messages = match &judged.remark {
        Remark::Allows(loss) => with_better([teller.allowed(judged, loss), repeats(judged)].concat()),
        Remark::Draws(draw) => with_better(vec![drawn(judged, *draw)]),
        Remark::Worsens => with_better(teller.worsened(judged)),
        Remark::Misses(win) => {
            let loss = piece_left(judged).map(|loss| teller.allowed(judged, loss));
            [teller.missed(win), repeats(judged), loss.unwrap_or_default()].concat()
        }
        Remark::Repeats(mate) => vec![teller.still_there(judged, mate)],
        Remark::Rescues(piece) => vec![teller.about(Message::new("review-rescues"), *piece)],
        Remark::Wins(win) => teller.found(win),
        Remark::OnlyMove => vec![Message::new("review-only-move")],
        Remark::Best => vec![Message::new("review-best")],
        Remark::Good => vec![Message::new("review-good")],
        Remark::Fine => vec![Message::new("review-fine")],
        Remark::Forced => vec![Message::new("review-forced")],
    };
    language.say_all(messages)
}

/// How players of about this rating do in the same position.
pub fn comparison(comparison: Comparison, judged: &Judgement, rating: u16, language: Language) -> String {
    let message = match comparison {
        Comparison::CommonMistake => Message::new("review-common-mistake"),
        Comparison::BestWasHard => {
            Message::new("review-best-was-hard").with("move", san(&judged.before, judged.best, language.letters()))
        }
        Comparison::HardFind => Message::new("review-hard-find"),
    };
    language.say(&message.with("rating", rating))
}

/// What is wrong with a move, told to the mover, without giving the better move away. `None` unless there is
/// something to show on the board.
pub fn danger(judged: &Judgement, language: Language) -> Option<String> {
    let teller = Teller { language, reader: Some(judged.before.turn()) };
    let messages = match (&judged.remark, piece_left(judged)) {
        (Remark::Allows(loss), _) | (Remark::Misses(_), Some(loss)) => teller.allowed(judged, loss),
        (Remark::Draws(draw), _) => vec![drawn(judged, *draw)],
        (Remark::Misses(win), None) => {
            let prize = if matches!(win.prize, Prize::Mate { .. }) { "mate" } else { "material" };
            vec![Message::new("review-look-again").with("prize", prize)]
        }
        _ => return None,
    };
    Some(language.say_all(messages))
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
    fn allowed(self, judged: &Judgement, loss: &Combination) -> Vec<Message> {
        let first = loss.key().filter(|key| key.ply == 0).map(|key| key.pattern);
        let (lead, lost, is_all_said) = match (&loss.prize, plain_catch(loss), first) {
            (Prize::Material(lost), Some(Catch { attacker, victim, is_protected, .. }), _) => {
                let is_plain = is_protected || is_bargain(attacker.piece.role, victim.piece.role);
                let lead = self.pieces(overlooked(judged.oversight(victim), is_plain), attacker, victim);
                (vec![lead], lost, is_one_piece(lost))
            }
            (Prize::Material(lost), _, Some(Pattern::Fork { attacker, victims: [victim, second] })) => {
                let fork = self.pieces(Message::new("review-allows-fork"), attacker, victim).piece("second", second);
                ([fork].into_iter().chain(threatened(judged, loss)).collect(), lost, false)
            }
            (prize, ..) => {
                let mut told = self.gain(loss, Message::new("review-allows-mate"), Message::new("review-loses"));
                let threat = (*prize == Prize::Mate { moves: 1 }).then(|| threatened(judged, loss)).flatten();
                told.splice(1..1, threat);
                return told;
            }
        };
        let cost = (!is_all_said).then(|| haul(Message::new("review-costs"), lost, self.language));
        lead.into_iter().chain(cost).chain(no_taking_back(loss)).collect()
    }

    fn missed(self, win: &Combination) -> Vec<Message> {
        let (Some(Catch { attacker, victim, is_protected, .. }), Prize::Material(won)) = (plain_catch(win), &win.prize)
        else {
            return self.gain(win, Message::new("review-missed-mate"), Message::new("review-missed"));
        };
        let (taker, taken) = (attacker.piece.role, victim.piece.role);
        let (message, gain) = if !is_protected && !is_bargain(taker, taken) {
            (Message::new("review-missed-unprotected"), None)
        } else if worth(taker) < worth(taken) {
            (Message::new("review-missed-dearer"), None)
        } else {
            let gain = haul(Message::new("review-missed-gain"), won, self.language);
            (Message::new("review-missed-capture"), won.promotion.is_none().then_some(gain))
        };
        let lead = self.pieces(message, attacker, victim).with("move", self.line(&win.start, &win.moves[..1]));
        let useless =
            no_taking_back(win).map(|_| Message::new("review-missed-no-taking-back").with("side", victim.piece.side));
        [lead].into_iter().chain(gain).chain(useless).collect()
    }

    fn still_there(self, judged: &Judgement, mate: &Combination) -> Message {
        let is_own = mate.start == judged.before;
        let message = if is_own { Message::new("review-missed-again") } else { Message::new("review-allowed-again") };
        message.with("move", self.line(&mate.start, &mate.moves[..1]))
    }

    fn found(self, win: &Combination) -> Vec<Message> {
        match plain_catch(win) {
            Some(Catch { attacker, victim, is_protected: false, .. })
                if !is_bargain(attacker.piece.role, victim.piece.role) =>
            {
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
        let is_told = win.key().is_some_and(|key| match key.pattern {
            Pattern::BackRank { .. } => false,
            // These do not say which piece is won.
            Pattern::PinnedGuard { .. } => win.moves.len() == key.ply + 1,
            Pattern::Discovery { victim, .. } if victim.piece.role == Role::King => win.moves.len() == key.ply + 1,
            _ => true,
        });
        let way = match win.moves.len() {
            plies if plies == 1 || is_told => None,
            plies @ ..=WRITTEN_PLIES => Some(Message::new("review-line").with("line", line(plies))),
            _ => Some(Message::new("review-line-begins").with("line", line(BEGINNING))),
        };
        [lead.with("move", line(1))].into_iter().chain(no_taking_back(win)).chain(way).chain(tactic).collect()
    }

    fn pieces(self, message: Message, attacker: Placed, victim: Placed) -> Message {
        // "The pawn" could be any of eight, and "the rook" could be the victim.
        let is_unclear = [Role::Pawn, victim.piece.role].contains(&attacker.piece.role);
        let message = message.with("naming", if is_unclear { "full" } else { "short" });
        self.about(message.piece("attacker", attacker), victim)
    }

    fn about(self, message: Message, victim: Placed) -> Message {
        message.piece("victim", victim).with("voice", self.voice(victim.piece.side))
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

fn is_one_piece(haul: &Haul) -> bool {
    haul.is_exact && haul.won.len() == 1 && haul.given.is_empty() && haul.counter_promotion.is_none()
}

/// A piece that is left to be taken is told even beside a greater thing that was missed.
fn piece_left(judged: &Judgement) -> Option<&Combination> {
    judged.loss.as_ref().filter(|loss| loss.catches_piece())
}

fn threatened(judged: &Judgement, loss: &Combination) -> Option<Message> {
    judged.was_threatened(loss).then(|| Message::new("review-was-threatened").with("side", loss.start.turn()))
}

fn repeats(judged: &Judgement) -> Vec<Message> {
    (judged.repeats > 0).then(|| Message::new("review-repeats").number("count", judged.repeats)).into_iter().collect()
}

/// A capture that needs no tactic to explain it.
fn plain_catch(win: &Combination) -> Option<Catch> {
    let is_capture = |key: &Tactic| matches!(key.pattern, Pattern::Unprotected { .. } | Pattern::CheapAttacker { .. });
    win.catch().filter(|catch| !catch.is_protected || win.key().is_none_or(is_capture))
}

/// Answers "But I can take back!", where neither the pieces' worth nor a tactic does.
fn no_taking_back(win: &Combination) -> Option<Message> {
    let catch = plain_catch(win)?;
    (worth(catch.attacker.piece.role) >= worth(catch.victim.piece.role) && win.is_left_unanswered())
        .then(|| Message::new("review-no-taking-back"))
}

/// `is_plain` if a lack of protection is not the point.
fn overlooked(oversight: Option<Oversight>, is_plain: bool) -> Message {
    match oversight {
        Some(Oversight::Captured) => Message::new("review-takes-back"),
        Some(Oversight::Ignored) => Message::new("review-ignored"),
        _ if is_plain => Message::new("review-allows-capture"),
        Some(Oversight::MovedThere) => Message::new("review-moved-unprotected"),
        Some(Oversight::GuardLeft(guard)) => Message::new("review-guard-left").with("role", guard),
        None => Message::new("review-unprotected"),
    }
}

fn drawn(judged: &Judgement, draw: Draw) -> Message {
    let message = match draw {
        Draw::Stalemate => Message::new("review-stalemate"),
        Draw::Repetition => Message::new("review-repetition"),
        Draw::BareBoard => Message::new("review-bare-board"),
        Draw::FiftyMoves => Message::new("review-fifty-moves"),
    };
    message.with("side", !judged.before.turn())
}
