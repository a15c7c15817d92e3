//! Answers "what if?": what a move is worth, which moves are best and why, and what the other side threatens.
//!
//! Each move is judged by the review of a very short game, so an answer is as true as a review is.
//!
//! ```
//! use touchmove_coach::analysis::Inquirer;
//! use touchmove_rules::Position;
//!
//! let position = Position::from_fen("4r1k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1")?;
//! let threat = Inquirer::new(false).threat(&position).expect("Black threatens checkmate");
//! assert_eq!(threat.moves[0].to().to_string(), "e1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod point;

pub use point::Point;
use touchmove_engine::{Control, Engine, Limits};
use touchmove_rules::{Move, Position};

use crate::SURE_MATES;
use crate::motif::Combination;
use crate::review::{Judgement, Record, Remark, Review, Survey};

const HASH_MEGABYTES: usize = 2;
/// Enough to choose the moves that are then judged.
const NODES_A_CANDIDATE: u64 = 50_000;
/// A further move is named if its winning chances are fewer than this many points behind the best one's.
const NEARLY_AS_GOOD: f64 = 2.5;

/// Asks about positions under one rule set.
#[derive(Clone, Copy, Debug)]
pub struct Inquirer {
    few_pieces_draw: bool,
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The move, its chances, and best play after it.
    pub judged: Judgement,
    /// What it does, the weightiest first. A quiet move may have none.
    pub points: Vec<Point>,
}

impl Inquirer {
    /// `few_pieces_draw` is as in [`Record::few_pieces_draw`].
    pub fn new(few_pieces_draw: bool) -> Self {
        Self { few_pieces_draw }
    }

    /// A review whose last move is `tried`. `lead_in` is the move before that, and the position in which it was played.
    pub fn review(&self, lead_in: Option<(Position, Move)>, position: &Position, tried: Move) -> Review {
        // Taking back wins nothing, which only a review that has seen the capture can know.
        let mut record = match lead_in.filter(|(before, played)| before.captured_by(*played).is_some()) {
            Some((before, capture)) => Record::new(before, vec![capture, tried]),
            None => Record::new(*position, vec![tried]),
        };
        record.few_pieces_draw = self.few_pieces_draw;
        let mut survey = Survey::new(&record);
        while let Some(looks) = survey.next_round() {
            looks.iter().for_each(|look| survey.note(look.run()));
        }
        survey.review().expect("every look has been noted")
    }

    /// Up to `count` moves, the best first, and none that a review would find fault with.
    pub fn best_moves(&self, lead_in: Option<(Position, Move)>, position: &Position, count: usize) -> Vec<Suggestion> {
        let candidates = self.candidates(position, count).into_iter();
        let mut judged: Vec<_> =
            candidates.filter_map(|tried| self.review(lead_in, position, tried).moves.pop()).collect();
        judged.sort_by(|one, other| other.chances_after.total_cmp(&one.chances_after));
        let threat = self.threat(position);
        let least = judged.first().map_or(0.0, |best| best.chances_after - NEARLY_AS_GOOD);
        let is_good = |(rank, judged): &(usize, Judgement)| {
            *rank == 0 || (judged.chances_after > least && !judged.remark.is_fault())
        };
        let suggest = |(_, judged)| Suggestion { points: point::of(&judged, threat.as_ref()), judged };
        judged.into_iter().enumerate().filter(is_good).map(suggest).collect()
    }

    /// What the other side would win if it could move again. `None` also in check, where that cannot be imagined.
    pub fn threat(&self, position: &Position) -> Option<Combination> {
        let passed = position.pass()?;
        let best = *self.candidates(&passed, 1).first()?;
        let judged = self.review(None, &passed, best).moves.pop()?;
        match judged.remark {
            Remark::Wins(win) => Some(win),
            // A side that is losing anyway gets no praise, and may still be about to take a piece.
            _ => Combination::certain(&passed, &judged.played_line(), None)
                .filter(|win| win.catch().is_some() && !win.is_left_unanswered()),
        }
    }

    fn candidates(&self, position: &Position, count: usize) -> Vec<Move> {
        let mut engine = Engine::new(HASH_MEGABYTES);
        engine.set_few_pieces_draw(self.few_pieces_draw);
        let mut limits = Limits::nodes(NODES_A_CANDIDATE * count as u64);
        limits.lines = count;
        limits.sure_mates = SURE_MATES;
        let found = engine.search(position, &[], &limits, Control::untimed());
        found.lines.iter().filter_map(|line| line.moves.first().copied()).collect()
    }
}
