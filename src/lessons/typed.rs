//! Finds the step that a learner has typed or tapped.

use touchmove_coach::lesson::{FreeBoard, Goal, Ground, Run, Step};
use touchmove_notation::{Letters, MoveFault, read_move};
use touchmove_rules::{Attempt, Bitboard, Placed, Role};

use crate::words::{Language, Message, lessons};

/// Why a text is no step.
pub enum Untaken {
    /// In a real position.
    Move(MoveFault),
    Other(Message),
}

pub fn read_step(run: &Run, typed: &str, language: Language) -> Result<Step, Untaken> {
    let (plain, exercise) = (typed.trim().to_lowercase(), run.exercise());
    match (&exercise.goal, run.now()) {
        (Goal::Squares(_) | Goal::AnySquare(_) | Goal::Reach(_) | Goal::SetUp(_), _) => {
            let unreadable = || Untaken::Other(Message::new("lesson-type-square").quote("text", typed));
            plain.parse().map(Step::Square).map_err(|_| unreadable())
        }
        (Goal::Quiz(_), _) => {
            let labels: Vec<_> = exercise.answers().iter().map(|&(answer, _)| lessons::answer(answer, language)).collect();
            let by_number = || plain.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < labels.len());
            let picked = by_number().or_else(|| labels.iter().position(|label| label.to_lowercase() == plain));
            picked.map(Step::Answer).ok_or(Untaken::Other(Message::new("lesson-type-answer").number("most", labels.len())))
        }
        (_, Ground::Game(position)) => read_move(position, typed, language.letters())
            .map(|legal| Step::Move(legal.uci(position.variant())))
            .map_err(Untaken::Move),
        (_, Ground::Free(free)) => free_move(free, typed, language.letters()).map(Step::Move).map_err(Untaken::Other),
    }
}

/// The attempt that is spelled like this, legal or not. With so few pieces, the target square alone often says enough.
fn free_move(free: &FreeBoard, typed: &str, letters: Letters) -> Result<Attempt, Message> {
    let plain = typed.to_lowercase().replace(|mark: char| !mark.is_ascii_alphanumeric() || mark == 'x', "");
    if let Ok(attempt) = plain.parse() {
        return Ok(attempt);
    }
    let unreadable = || Message::new("unreadable").quote("text", typed);
    let (travel, promotion) = plain.split_at(plain.rfind(|mark: char| mark.is_ascii_digit()).ok_or_else(unreadable)? + 1);
    let (origin, to) = travel.split_at(travel.len().saturating_sub(2));
    let to = to.parse().map_err(|_| unreadable())?;
    let names = |role: Role| [letters.of(role).to_ascii_lowercase(), role.to_char()].map(String::from);
    let promotion = match promotion {
        "" => None,
        letter => Some(Role::ALL.into_iter().find(|&role| names(role).contains(&letter.into())).ok_or_else(unreadable)?),
    };
    let is_meant = |Placed { piece, square }: &Placed| {
        let starts = [String::new(), square.file().to_string(), square.rank().to_string(), square.to_string()];
        let is_named = names(piece.role).iter().any(|name| starts.iter().any(|start| origin == format!("{name}{start}")));
        is_named || origin.is_empty() || (piece.role == Role::Pawn && origin == starts[1])
    };
    let meant: Vec<_> = free.board().placed(free.board().side(free.turn())).filter(is_meant).collect();
    let able: Vec<_> = meant.iter().filter(|placed| free.reach(placed.square).contains(to)).collect();
    if let [first, _, ..] = able[..] {
        let squares: Bitboard = able.iter().map(|placed| placed.square).collect();
        let message = Message::new("lesson-ambiguous").with("to", to).list("squares", squares);
        return Err(message.with("example", Attempt::new(first.square, to)));
    }
    let mover = able.first().copied().or(meant.iter().min_by_key(|placed| placed.square.distance(to)));
    Ok(Attempt { from: mover.ok_or(Message::new("lesson-no-such-piece"))?.square, to, promotion })
}
