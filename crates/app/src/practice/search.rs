//! The search of a finished game for mistakes, and whose they are.

use serde::{Deserialize, Serialize};
use touchmove_coach::puzzle::{Faults, Habit, Mistake, OpenTask};
use touchmove_coach::review::{Judgement, Record, Remark, Review};
use touchmove_rules::{Side, Variant};

use crate::common::SideName;
use crate::game::Seat;
use crate::jobs::{Pace, Search};
use crate::table::{MoveList, Table};

/// Without a stored review it searches the whole game briefly. Either way it takes a second or two for a side.
#[derive(Serialize, Deserialize)]
pub struct MistakeSearch {
    game: MoveList,
    sides: Vec<SideName>,
    /// As text.
    review: Option<String>,
}

/// What was found for one side, as the rows will hold it.
#[derive(Serialize, Deserialize)]
pub struct Findings {
    pub side: SideName,
    pub moves: u32,
    pub is_chess960: bool,
    pub mistakes: Vec<NewMistake>,
    pub habits: Vec<NewHabit>,
}

#[derive(Serialize, Deserialize)]
pub struct NewMistake {
    pub ply: u32,
    pub puzzle: String,
    pub played: String,
    pub open_task: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct NewHabit {
    pub habit: String,
    pub ply: u32,
    pub fen: String,
    pub played: String,
    pub overlooked: Option<String>,
    pub is_answer: bool,
}

impl MistakeSearch {
    pub fn new(record: &Record, sides: &[Side], stored: Option<&Review>) -> Self {
        let sides = sides.iter().map(|&side| side.into()).collect();
        Self { game: MoveList::of(record), sides, review: stored.map(Review::to_text) }
    }
}

impl Search for MistakeSearch {
    const NAME: &str = "mistakes";
    type Found = Vec<Findings>;

    fn run(self, _: Pace) -> Option<Vec<Findings>> {
        let record = self.game.to_record()?;
        let stored = self.review.and_then(|text| Review::from_text(&record, &text));
        let of_side = |side: SideName| {
            let reviewed = stored.clone().map(|review| Faults::in_review(review, side.into()));
            let faults = reviewed.or_else(|| Faults::search(&record, side.into()))?;
            let begins = usize::from(record.start.turn() == side.into());
            Some(Findings {
                side,
                moves: ((record.moves.len() + begins) / 2) as u32,
                is_chess960: record.start.variant() == Variant::Chess960,
                mistakes: faults.mistakes().into_iter().map(NewMistake::from).collect(),
                habits: faults.habits().into_iter().map(NewHabit::from).collect(),
            })
        };
        Some(self.sides.into_iter().filter_map(of_side).collect())
    }
}

impl From<Mistake> for NewMistake {
    fn from(Mistake { ply, played, puzzle, open, .. }: Mistake) -> Self {
        Self {
            ply: ply as u32,
            played: played.uci(puzzle.start().variant()).to_string(),
            puzzle: puzzle.to_string(),
            open_task: open.map(|task| task_name(task).to_owned()),
        }
    }
}

impl From<(Habit, usize, &Judgement)> for NewHabit {
    fn from((habit, ply, judged): (Habit, usize, &Judgement)) -> Self {
        let variant = judged.before.variant();
        let is_answer = matches!(judged.remark, Remark::Allows(_));
        let overlooked = match &judged.remark {
            Remark::Allows(line) | Remark::Misses(line) => line.moves.first(),
            _ => None,
        };
        Self {
            habit: habit.name().to_owned(),
            ply: ply as u32,
            fen: judged.before.to_string(),
            played: judged.played.uci(variant).to_string(),
            overlooked: overlooked.map(|legal| legal.uci(variant).to_string()),
            is_answer,
        }
    }
}

pub fn task_name(task: OpenTask) -> &'static str {
    match task {
        OpenTask::Safe => "safe",
        OpenTask::Strong => "strong",
    }
}

/// At one screen one player holds both seats, and only the typed names can tell that a side was somebody else's.
pub fn is_played_by_holder(table: &Table, seat: &Seat) -> bool {
    let settings = table.settings();
    let is_shared = !settings.is_played_apart() && settings.computer.is_none();
    let Some(holder) = seat.name.as_ref().filter(|_| is_shared) else { return true };
    let is_holders = |side| settings.names[side].as_ref().map(|typed| typed.to_lowercase() == holder.to_lowercase());
    is_holders(seat.side).unwrap_or(is_holders(!seat.side) != Some(true))
}
