//! The better move, and what it is good for.

use touchmove_coach::review::{Judgement, Purpose};
use touchmove_rules::Placed;

use super::{Message, Teller};

impl Teller {
    pub(super) fn better(self, judged: &Judgement) -> Message {
        let best = judged.best;
        let message = match judged.purpose() {
            Some(Purpose::Mates) => Message::new("review-missed-mate").number("moves", 1),
            Some(Purpose::Promotes(role)) => Message::new("review-better-promotes").with("role", role),
            Some(Purpose::Castles) => Message::new("review-better-castles"),
            Some(Purpose::Captures(victim)) => self.about(Message::new("review-better-captures"), victim),
            Some(Purpose::CapturesWith(Placed { piece, square })) => {
                Message::new("review-better-captures-with").with("role", piece.role).with("from", square)
            }
            Some(Purpose::Trades(victim)) if victim.piece.role == best.role() => {
                Message::new("review-better-trades-like").with("role", best.role())
            }
            Some(Purpose::Trades(victim)) => {
                self.about(Message::new("review-better-trades"), victim).with("role", best.role())
            }
            Some(Purpose::Blocks) => Message::new("review-better-blocks"),
            Some(Purpose::StopsMate) => Message::new("review-better-stops-mate"),
            Some(Purpose::Saves(victim)) => self.about(Message::new("review-better-saves"), victim),
            Some(Purpose::Keeps(victim)) => self.about(Message::new("review-better-keeps"), victim),
            Some(Purpose::Prevents) => Message::new("review-better-prevents"),
            Some(Purpose::Threatens(threat)) => self.threat(Message::new("review-better-threatens"), threat),
            Some(Purpose::Develops(role)) => Message::new("review-better-develops").with("role", role),
            Some(Purpose::Centre) => Message::new("review-better-centre"),
            Some(Purpose::EyesCentre) => Message::new("review-better-eyes-centre"),
            Some(Purpose::Runs) => Message::new("review-better-runs"),
            Some(Purpose::ActiveKing) => Message::new("review-better-king"),
            Some(Purpose::OpenFile) => Message::new("review-better-file"),
            Some(Purpose::Frees(piece)) => self.about(Message::new("review-better-frees"), piece),
            None => Message::new("review-better-move")
                .with("role", best.role())
                .with("from", best.from())
                .with("to", best.to()),
        };
        message.with("move", self.line(&judged.before, &[best]))
    }
}
