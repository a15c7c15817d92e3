//! What is drawn on an exercise's board, so that a child who cannot read sees what is asked.

use touchmove_coach::lesson::{Aim, Goal, Quiz, Run, Tour};
use touchmove_coach::motif::worth;
use touchmove_rules::{Attempt, Bitboard, Role, Square};

use super::api::{LessonSign, SignKind};
use crate::board::{Marks, arrow, squares};
use crate::common::SquareName;

/// What the task is about: a piece, a move, or the author's arrows.
pub fn marks(run: &Run) -> Marks {
    let rings = match run.exercise().goal {
        Goal::Move(Aim::Touched(square)) | Goal::Reach(square) => square.into(),
        _ => Bitboard::EMPTY,
    };
    let arrows = arrows(run).into_iter().map(|way| arrow(way.from, way.to)).collect();
    Marks { arrows, rings: squares(rings), ..Marks::default() }
}

pub fn signs(run: &Run) -> Vec<LessonSign> {
    let exercise = run.exercise();
    let board = run.now().board();
    let learner = exercise.start.turn();
    let tips: Bitboard = arrows(run).iter().map(|way| way.to).collect();
    let (kind, squares) = match exercise.goal {
        Goal::Tour(Tour::CaptureAll) => (SignKind::Prey, board.side(!learner)),
        Goal::Quiz(_) => (SignKind::Question, tips),
        Goal::Move(Aim::Protect(square)) if run.played().is_empty() => (SignKind::Exposed, square.into()),
        Goal::Move(Aim::Protect(square)) => (SignKind::Shield, square.into()),
        Goal::Move(Aim::Rescue) => (SignKind::Danger, tips),
        _ => (SignKind::Shield, protected_by_arrows(run)),
    };
    let asked = squares.into_iter().map(|square| sign(square, kind, None));
    let valued =
        if exercise.illustration.values { board.occupied() & !board.role(Role::King) } else { Bitboard::EMPTY };
    let values = valued.into_iter().map(|square| sign(square, SignKind::Value, board.role_at(square).map(worth)));
    asked.chain(values).collect()
}

/// An arrow from each piece that could capture back on the square.
pub fn protectors(run: &Run, square: Square) -> Marks {
    let board = run.now().board();
    let protectors = board.attackers(square, run.exercise().start.turn(), board.occupied());
    Marks { arrows: protectors.into_iter().map(|from| arrow(from, square)).collect(), ..Marks::default() }
}

/// The author's last until something has moved.
fn arrows(run: &Run) -> Vec<Attempt> {
    let exercise = run.exercise();
    match exercise.goal {
        Goal::Quiz(Quiz::Allowed(shown)) | Goal::Write(shown) => vec![shown],
        _ if run.played().is_empty() => exercise.illustration.arrows.clone(),
        _ => Vec::new(),
    }
}

/// An arrow between two of the learner's pieces shows that one protects the other.
fn protected_by_arrows(run: &Run) -> Bitboard {
    let own = run.now().board().side(run.exercise().start.turn());
    let is_drawn = |way: &Attempt| run.exercise().illustration.arrows.contains(way);
    let between_own = |way: &Attempt| own.contains(way.from) && own.contains(way.to);
    arrows(run).into_iter().filter(is_drawn).filter(between_own).map(|way| way.to).collect()
}

fn sign(square: Square, kind: SignKind, value: Option<i32>) -> LessonSign {
    LessonSign { square: SquareName(square), kind, value }
}
