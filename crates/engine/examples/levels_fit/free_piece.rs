//! Finds the turns that show whether a player sees an attack.

use touchmove_rules::{Move, MoveList, Position, Role};

/// A turn on which a player could capture a piece for nothing.
pub struct FreePiece {
    pub ply: usize,
    pub position: Position,
    pub capture: Move,
}

impl FreePiece {
    /// The chances of a game. A piece that is left hanging for several turns counts once.
    pub fn all_in(game: &[Move]) -> Vec<Self> {
        let mut position = Position::start();
        let mut previous = [None; 2];
        let mut chances = Vec::new();
        for (ply, &played) in game.iter().enumerate() {
            let capture = only_free_capture(&position);
            let is_new = std::mem::replace(&mut previous[ply % 2], capture) != capture;
            chances.extend(capture.filter(|_| is_new).map(|capture| Self { ply, position, capture }));
            position = position.play_unchecked(played);
        }
        chances
    }

    /// Whether `played` misses the piece. `None` for another capture or a check, which may be a better idea.
    pub fn is_missed_by(&self, played: Move) -> Option<bool> {
        let quiet = self.position.captured_by(played).is_none() && !self.position.play_unchecked(played).is_check();
        (quiet || played == self.capture).then_some(quiet)
    }

    /// Whether the opponent has just captured on that square.
    pub fn is_recapture(&self, game: &[Move]) -> bool {
        let Some((last, earlier)) = game[..self.ply].split_last() else { return false };
        let before = earlier.iter().fold(Position::start(), |position, &legal| position.play_unchecked(legal));
        last.to() == self.capture.to() && before.captured_by(*last).is_some()
    }
}

/// The capture of a piece other than a pawn that costs nothing, if there is exactly one and no check.
fn only_free_capture(position: &Position) -> Option<Move> {
    let mut captures = captures_of_pieces(position);
    captures.retain(|capture| cannot_be_recaptured(position, capture));
    match captures[..] {
        [capture] if !position.is_check() && !has_winning_reply(&position.play_unchecked(capture)) => Some(capture),
        _ => None,
    }
}

/// Whether the side to move can mate, or win a piece in return.
fn has_winning_reply(position: &Position) -> bool {
    let rank = |role: Role| if role == Role::Bishop { Role::Knight.index() } else { role.index() };
    let wins = |capture: Move| {
        position.captured_by(capture).map(rank) > Some(rank(capture.role())) || cannot_be_recaptured(position, capture)
    };
    captures_of_pieces(position).into_iter().any(wins)
        || position.legal_moves().into_iter().any(|reply| position.play_unchecked(reply).is_checkmate())
}

fn captures_of_pieces(position: &Position) -> MoveList {
    position.legal_moves_onto(position.board().side(!position.turn()) & !position.board().role(Role::Pawn))
}

fn cannot_be_recaptured(position: &Position, capture: Move) -> bool {
    position.play_unchecked(capture).legal_moves_onto(capture.to().into()).is_empty()
}
