//! The sentences of the coach at a table.

use touchmove_coach::advice::{Attack, Hint, Idea, Tip};
use touchmove_coach::motif::is_bargain;
use touchmove_rules::{Move, Position, Wing};

use super::Message;

/// A headline, and the sentences below it. `position` is the one in which the tip is given.
pub fn tip(tip: &Tip, position: &Position) -> (Message, Vec<Message>) {
    let warning = Message::new("coach-watch-out");
    let advice = Message::new("coach-advice");
    match tip {
        Tip::MateThreat(mate) => {
            let attacker = mate.role().of(!position.turn()).on(mate.from());
            (warning, vec![Message::new("coach-mate-threat").piece("attacker", attacker).with("to", mate.to())])
        }
        Tip::Danger(attacks) => (warning, danger(attacks)),
        Tip::NewPhase(phase) => {
            let [headline, aim] = [Message::new("coach-new-phase"), Message::new("coach-new-phase.aim")];
            (headline.with("phase", phase.name()), vec![aim.with("phase", phase.name())])
        }
        Tip::Castle(castling) => (advice, vec![on_wing(Message::new("coach-castle"), *castling)]),
        Tip::OpenFile(rook) => {
            (advice, vec![Message::new("coach-open-file").with("file", rook.to().file()).with("from", rook.from())])
        }
        Tip::LoosePiece(piece) => (advice, vec![Message::new("coach-loose-piece").piece("piece", *piece)]),
    }
}

fn danger(attacks: &[Attack]) -> Vec<Message> {
    let sentence = |(index, attack): (usize, &Attack)| {
        let message = match attack.is_protected || is_bargain(attack.attacker.piece.role, attack.victim.piece.role) {
            _ if index > 0 => Message::new("coach-danger-too"),
            true => Message::new("coach-danger-cheap"),
            false => Message::new("coach-danger-unprotected"),
        };
        message.piece("attacker", attack.attacker).piece("victim", attack.victim)
    };
    attacks.iter().enumerate().map(sentence).collect()
}

fn on_wing(message: Message, castling: Move) -> Message {
    message.with("wing", if castling.castling() == Some(Wing::Kingside) { "kingside" } else { "queenside" })
}

/// The sentences for the idea, for the piece and for the move.
pub fn hint(hint: &Hint, position: &Position) -> [Vec<Message>; 3] {
    let best = hint.best;
    let mover = best.role().of(position.turn()).on(best.from());
    let prey = position.board().placed(best.to().into()).next();
    let how = match prey {
        _ if best.castling().is_some() => on_wing(Message::new("coach-hint-castle"), best),
        _ if best.en_passant().is_some() => Message::new("coach-hint-en-passant"),
        Some(prey) => Message::new("coach-hint-capture").piece("prey", prey),
        None => Message::new("coach-hint-move"),
    };
    let promotion = best.promotion().map(|role| Message::new("coach-hint-promotion").with("role", role));
    [
        vec![idea(hint.idea)],
        vec![Message::new("coach-hint-piece").piece("piece", mover)],
        [how.piece("piece", mover).with("to", best.to())].into_iter().chain(promotion).collect(),
    ]
}

fn idea(idea: Idea) -> Message {
    match idea {
        Idea::Mate { moves } => Message::new("idea-mate").number("count", moves),
        Idea::Tactic(motif) => Message::new("idea-tactic").with("motif", motif),
        Idea::Material => Message::new("idea-material"),
        Idea::TakeBack => Message::new("idea-take-back"),
        Idea::Promote => Message::new("idea-promote"),
        Idea::OutOfCheck => Message::new("idea-out-of-check"),
        Idea::StopMate => Message::new("idea-stop-mate"),
        Idea::Save(piece) => Message::new("idea-save").piece("piece", piece),
        Idea::Castle => Message::new("idea-castle"),
        Idea::Capture => Message::new("idea-capture"),
        Idea::Check => Message::new("idea-check"),
        Idea::Threaten => Message::new("idea-threaten"),
        Idea::Develop => Message::new("idea-develop"),
        Idea::Centre => Message::new("idea-centre"),
        Idea::OpenFile => Message::new("idea-open-file"),
        Idea::PassedPawn => Message::new("idea-passed-pawn"),
        Idea::ActiveKing => Message::new("idea-active-king"),
        Idea::Quiet => Message::new("idea-quiet"),
    }
}
