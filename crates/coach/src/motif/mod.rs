//! What a line of best play wins, and by which tactics.
//!
//! ```
//! use touchmove_coach::motif::{Combination, Motif};
//! use touchmove_engine::{Control, Engine, Limits};
//! use touchmove_rules::Position;
//!
//! let position = Position::from_fen("q3k3/7p/8/3N4/8/8/5PPP/5RK1 w - - 0 1")?;
//! let mut limits = Limits::depth(6);
//! limits.root_moves = vec![position.judge("d5c7".parse()?)?];
//! let found = Engine::default().search(&position, &[], &limits, Control::untimed());
//! let combination = Combination::find(&position, &found.lines[0].moves, None).expect("it wins the queen");
//! assert_eq!(combination.motifs(), [Motif::Fork]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod certain;
mod course;
mod lines;
mod material;
mod pattern;
mod proof;
pub(crate) mod safety;
mod targets;
#[cfg(test)]
mod tests;

pub(crate) use course::Course;
pub(crate) use material::lead;
pub use material::{Haul, worth};
pub use pattern::{Motif, Pattern, Tactic};
pub(crate) use proof::holds;
use touchmove_rules::{Move, Placed, Position, Role};

/// A tactic that comes later than this ply is too far off to explain the first move.
const LATEST_KEY: usize = 4;

/// A line by which the side to move gives checkmate or wins material.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Combination {
    /// The position in which the line begins.
    pub start: Position,
    /// The line, as far as it takes for the prize to be safe.
    pub moves: Vec<Move>,
    /// What the side to move has won by then.
    pub prize: Prize,
    /// The tactics that occur on the way, earliest first.
    pub tactics: Vec<Tactic>,
}

/// What a combination wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The game.
    Mate {
        /// How many moves the winner makes.
        moves: usize,
    },
    /// More than it gives up.
    Material(Haul),
}

/// A capture with which a combination begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Catch {
    /// The piece that captures, where it starts.
    pub attacker: Placed,
    /// The piece that is captured.
    pub victim: Placed,
    /// Whether any piece protects the victim.
    pub is_protected: bool,
}

/// Whether a capture would win so much even against a protected piece that protection is beside the point.
pub fn is_bargain(attacker: Role, victim: Role) -> bool {
    worth(attacker) < worth(victim) && (attacker == Role::Pawn || victim == Role::Queen)
}

impl Combination {
    /// What the side to move wins by `line`, which are legal moves from `position` with best play by both sides.
    ///
    /// Material is counted from `before`, the position a ply earlier, if that is given: taking back then wins nothing.
    /// The other side may have given it away by choice, so a sentence needs [`certain`](Self::certain).
    pub fn find(position: &Position, line: &[Move], before: Option<&Position>) -> Option<Self> {
        let whole = Course::new(position, line, before);
        let (length, prize) = if whole.ends_in_mate() {
            (line.len(), Prize::Mate { moves: line.len().div_ceil(2) })
        } else {
            let length = whole.payoff()?;
            (length, Prize::Material(Haul::along(&whole, length)))
        };
        let course = Course::new(position, &line[..length], before);
        let mut tactics: Vec<_> = course.own_plies().flat_map(|ply| tactics_at(&course, ply)).collect();
        tactics.sort_by_key(|tactic| tactic.ply);
        Some(Self { start: *position, moves: line[..length].to_vec(), prize, tactics })
    }

    /// The names for what happens, each once.
    pub fn motifs(&self) -> Vec<Motif> {
        let mate = matches!(self.prize, Prize::Mate { .. }).then_some(Motif::Mate);
        let mut motifs: Vec<_> = self.tactics.iter().filter_map(Tactic::motif).chain(mate).collect();
        motifs.sort();
        motifs.dedup();
        motifs
    }

    /// The tactic that explains the prize, if one certainly does.
    pub fn key(&self) -> Option<&Tactic> {
        let Prize::Material(haul) = &self.prize else {
            return self.tactics.iter().find(|tactic| tactic.motif() == Some(Motif::BackRankMate));
        };
        let greatest = haul.greatest()?;
        let explains = |tactic: &&Tactic| tactic.wins.is_some_and(|role| worth(role) == worth(greatest));
        self.tactics.iter().take_while(|tactic| tactic.ply <= LATEST_KEY).find(explains)
    }

    /// The first move, if it simply takes the greatest piece that is won.
    pub fn catch(&self) -> Option<Catch> {
        let Prize::Material(haul) = &self.prize else { return None };
        let (attacker, victim) = Course::new(&self.start, &self.moves, None).capture(0)?;
        let is_protected = safety::is_protected(self.start.board(), victim);
        (victim.piece.role == haul.greatest()?).then_some(Catch { attacker, victim, is_protected })
    }

    /// Whether there is a [`catch`](Self::catch), and of more than a pawn.
    pub fn catches_piece(&self) -> bool {
        self.catch().is_some_and(|catch| catch.victim.piece.role != Role::Pawn)
    }

    /// Whether the first move captures, and best play does not take back although it could.
    pub fn is_left_unanswered(&self) -> bool {
        let course = Course::new(&self.start, &self.moves, None);
        course.capture(0).is_some() && course.can_take_back(1) && course.fate(0, self.moves[0].to()).is_none()
    }

    /// The prize in pawns. Checkmate is worth more than all pieces.
    pub fn points(&self) -> i32 {
        match &self.prize {
            Prize::Mate { .. } => 1000,
            Prize::Material(haul) => haul.points,
        }
    }

    /// The position after so many plies of the line.
    pub fn position_after(&self, plies: usize) -> Position {
        self.moves.iter().take(plies).fold(self.start, |position, &played| position.play_unchecked(played))
    }
}

fn tactics_at(course: &Course, ply: usize) -> impl Iterator<Item = Tactic> {
    let finders = [
        targets::free_capture,
        targets::fork,
        lines::discovered_check,
        lines::discovered_attack,
        lines::skewer,
        lines::pin,
        targets::trap,
        targets::back_rank_mate,
    ];
    finders.into_iter().filter_map(move |find| find(course, ply))
}
