//! Sentences about draws, quiet faults and good moves.

use shakmaty::{Chess, Move, Position, Rank, Role, Square};

use super::{
    Scene,
    board::{
        after, at_home, attackers, doubled_pawns, is_by, is_in_danger, is_in_line, is_passed, lead, mates_in, reach,
        read_line, takes, the, worth,
    },
    reading::{Mention, Sentence},
};

/// These give the search's opinion or a name, and nothing that could be looked up on the board. Where one says what was
/// left undone, the sentence about the better move names it.
const OPINIONS: [&str; 22] = [
    "well played",
    "well spotted",
    "well found",
    "strong",
    "a good move",
    "i would have played this too",
    "every other move is much worse",
    "this changes the chances only a little",
    "that is a fork",
    "that is a skewer",
    "that is a discovered check",
    "that is a discovered attack",
    "this makes your position worse your chances fall from N to N",
    "this makes C position worse the chances fall from N to N",
    "it was time to bring P to safety",
    "this misses the best capture",
    "this does not deal with the threat",
    "this misses a chance to attack",
    "this misses a chance to take more of the centre",
    "this holds back P that should run",
    "in the endgame P should help",
    "this leaves P where it has little to do",
];

impl Scene {
    pub(super) fn quiet(&self, sentence: &Sentence) -> Option<bool> {
        let Sentence { shape, pieces, moves, sides, .. } = sentence;
        let Self { before, after: now, played, mover, .. } = self;
        let is_about_other_side = sides.iter().all(|side| side != mover);
        let has_pieces_at_home = at_home(before).more_than_one();
        let from = played.from()?;
        let steps = |king: Square| before.board().pawns().into_iter().map(|pawn| pawn.distance(king)).min();
        let holds = match shape.as_str() {
            known if OPINIONS.contains(&known) => return Some(true),
            "checkmate" => now.is_checkmate(),
            "this is the only move that is allowed" => before.legal_moves().len() == 1,
            "this gets P out of danger" => {
                the(before, pieces[0], *mover)? == from && is_in_danger(before, from) && !is_in_danger(now, played.to())
            }
            "this is stalemate C is not in check and has no move so it is only a draw" => now.is_stalemate(),
            "now too little is left to give checkmate so it is only a draw" => now.is_insufficient_material(),
            "this brings up the same position for the third time so C can have a draw" => {
                self.earlier.iter().filter(|other| other.board() == now.board() && other.turn() == now.turn()).count()
                    >= 2
            }
            "that makes fifty moves each with no capture and no pawn move so C can have a draw" => {
                now.halfmoves() >= 100
            }
            "P has moved so it can never castle" => before.castles().has_color(*mover) && played.role() == Role::King,
            "this takes with the wrong piece" => played.is_capture() && self.best[0].to() == played.to(),
            "this trades P for P and that helps C" | "this trades P for P" => {
                is_by(before, *played, pieces[0])
                    && takes(before, *played, pieces[1])
                    && is_trade(*played, self.reply.first())
            }
            "the side that has less should keep its pieces" => lead(before, *mover) < 0,
            "P comes out too early while other pieces are still at home" => {
                played.role() == Role::Queen && has_pieces_at_home
            }
            "this moves P again while other pieces are still at home" => {
                is_by(before, *played, pieces[0])
                    && mover.relative_rank(from.rank()) != Rank::First
                    && has_pieces_at_home
            }
            "this pawn move opens up P" => {
                played.role() == Role::Pawn && the(before, pieces[0], *mover)?.distance(from) <= 2
            }
            "this pawn move costs time while pieces are still at home" => {
                played.role() == Role::Pawn && has_pieces_at_home
            }
            "this leaves a piece at home that should come out" => {
                at_home(before).contains(self.best[0].from()?) && self.best[0].from()? != from
            }
            "from M P reaches far fewer squares" => {
                let is_there = moves[0][0] == played.to().to_string() && is_by(before, *played, pieces[0]);
                is_there && reach(now, played.to()) + 3 <= reach(before, from)
            }
            "P walks away from P" => played.role() == Role::King && steps(played.to()) > steps(from),
            "taking back puts P on one file" => {
                doubled_pawns(&after(now, self.reply.get(..2)?), *mover) > doubled_pawns(now, *mover)
            }
            "then P does best to move and can never castle" => {
                now.castles().has_color(*mover) && self.reply.get(1)?.role() == Role::King
            }
            _ => self.answer(sentence)?,
        };
        Some(holds && is_about_other_side)
    }

    fn answer(&self, Sentence { shape, pieces, moves, .. }: &Sentence) -> Option<bool> {
        let now = &self.after;
        let reply = *read_line(now, moves.first()?)?.first().filter(|&first| Some(first) == self.reply.first())?;
        if let Some(threat) = shape.strip_prefix("now C can play M which ") {
            return threatens(now, reply, threat, pieces);
        }
        let is_capture = || is_by(now, reply, pieces[0]) && takes(now, reply, pieces[1]);
        Some(match shape.as_str() {
            "the strongest answer is M" => true,
            "now P can take P with M" => is_capture(),
            "now P can take P with M and that trade helps C" => is_capture() && is_trade(reply, self.reply.get(1)),
            "P was already attacking P and can now take it with M" => {
                let victim = the(&self.before, pieces[1], self.mover)?;
                is_capture() && attackers(&self.before, victim, !self.mover).contains(reply.from()?)
            }
            "now P can run on with M and no pawn can stop it" => {
                is_by(now, reply, pieces[0]) && is_passed(now, reply.to(), now.turn())
            }
            _ => return None,
        })
    }
}

pub fn is_trade(capture: Move, answer: Option<&Move>) -> bool {
    capture.capture().map(worth) == Some(worth(capture.role())) && answer.is_some_and(|it| it.to() == capture.to())
}

/// `shape` is what follows "which".
pub fn threatens(position: &Chess, played: Move, shape: &str, pieces: &[Mention]) -> Option<bool> {
    let then = after(position, &[played]);
    let victim = |index: usize| the(&then, pieces[index], then.turn());
    let hitting = |position: &Chess, square| attackers(position, square, !then.turn());
    Some(match shape {
        "threatens checkmate" => mates_in(&then.clone().swap_turn().ok()?, 1),
        "gives check" => then.is_check(),
        "attacks P" => (hitting(&then, victim(0)?) & !hitting(position, victim(0)?)).any(),
        "attacks P and P at once" => (hitting(&then, victim(0)?) & hitting(&then, victim(1)?)).contains(played.to()),
        "pins P to P" => {
            let front = victim(0)?;
            then.our(pieces[1].role).into_iter().any(|back| is_in_line(&then, played.to().into(), front, back))
        }
        _ => return None,
    })
}
