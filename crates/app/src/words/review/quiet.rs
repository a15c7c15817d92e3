//! What is wrong with a move that loses nothing for certain.

use touchmove_coach::review::{Answer, Drawback, Flaw, Judgement, Purpose, Threat};
use touchmove_rules::Role;

use super::{Message, Teller};

impl Teller {
    pub(super) fn worsened(self, judged: &Judgement) -> Vec<Message> {
        let side = judged.before.turn();
        let with_reply = |message: Message| {
            let reply = self.line(&judged.after(), judged.reply.get(..1)?);
            Some(message.with("move", reply).with("side", !side))
        };
        let Some(Drawback { flaw, answer, omission, .. }) = judged.drawback() else {
            let chances = Message::new("review-worsens")
                .with("voice", self.voice(side))
                .with("side", side)
                .with("before", judged.chances_before.round())
                .with("after", judged.chances_after.round());
            return [chances].into_iter().chain(with_reply(Message::new("review-answer"))).collect();
        };
        let flaw = flaw.map(|flaw| self.flaw(judged, flaw));
        let answer = answer.and_then(|answer| with_reply(self.answer(answer)));
        [flaw, answer, omission.and_then(omitted)].into_iter().flatten().collect()
    }

    fn flaw(self, judged: &Judgement, flaw: Flaw) -> Message {
        let side = judged.before.turn();
        let message = match flaw {
            Flaw::LosesCastling => Message::new("review-no-castling"),
            Flaw::WrongCapturer => Message::new("review-wrong-capturer"),
            Flaw::Trade { victim, is_behind: true } => self.about(Message::new("review-trade-when-behind"), victim),
            Flaw::Trade { victim, .. } => self.about(Message::new("review-bad-trade"), victim),
            Flaw::EarlyQueen => Message::new("review-early-queen"),
            Flaw::MovesTwice => Message::new("review-moves-twice"),
            Flaw::OpensKing => {
                self.about(Message::new("review-opens-king"), Role::King.of(side).on(judged.before.king(side)))
            }
            Flaw::SlowPawn => Message::new("review-slow-pawn"),
            Flaw::Passive => Message::new("review-passive").with("to", judged.played.to()),
            Flaw::KingStrays => Message::new("review-king-strays"),
        };
        message.with("role", judged.played.role()).with("side", !side)
    }

    fn answer(self, answer: Answer) -> Message {
        match answer {
            Answer::Takes { attacker, victim, was_attacked: true } => {
                self.pieces(Message::new("review-answer-was-threatened"), attacker, victim)
            }
            Answer::Takes { attacker, victim, .. } => {
                self.pieces(Message::new("review-answer-takes"), attacker, victim)
            }
            Answer::Trades { attacker, victim, doubles_pawns: true } => {
                self.pieces(Message::new("review-answer-doubles"), attacker, victim)
            }
            Answer::Trades { attacker, victim, .. } => {
                self.pieces(Message::new("review-answer-trades"), attacker, victim)
            }
            Answer::StopsCastling => Message::new("review-answer-stops-castling"),
            Answer::Threatens(threat) => self.threat(Message::new("review-answer-threatens"), threat),
            Answer::Runs(pawn) => self.about(Message::new("review-answer-runs"), pawn),
        }
    }

    /// Gives a message what `review-threat` needs.
    pub(super) fn threat(self, message: Message, threat: Threat) -> Message {
        match threat {
            Threat::Mate => message.with("threat", "mate"),
            Threat::Check => message.with("threat", "check"),
            Threat::Fork { victims: [victim, second], .. } => {
                self.about(message.with("threat", "fork"), victim).piece("second", second)
            }
            Threat::Attack { victim } => self.about(message.with("threat", "attack"), victim),
            Threat::Pin { victim, behind, .. } => {
                self.about(message.with("threat", "pin"), victim).with("role", behind)
            }
        }
    }
}

/// The sentence about the better move then says how.
fn omitted(purpose: Purpose) -> Option<Message> {
    Some(match purpose {
        Purpose::Castles => Message::new("review-omits-castling"),
        Purpose::Captures(_) | Purpose::Trades(_) => Message::new("review-omits-capture"),
        Purpose::Saves(_) => Message::new("review-omits-defence"),
        Purpose::Threatens(_) => Message::new("review-omits-attack"),
        Purpose::Develops(_) => Message::new("review-omits-development"),
        Purpose::Centre | Purpose::EyesCentre => Message::new("review-omits-centre"),
        Purpose::Runs => Message::new("review-omits-run"),
        Purpose::ActiveKing => Message::new("review-omits-king"),
        Purpose::OpenFile => Message::new("review-omits-file"),
        _ => return None,
    })
}
