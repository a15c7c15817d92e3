//! What a game waits for: the computer's mind, and the ruling on a loss.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use touchmove_arbiter::Game;
use touchmove_engine::pace::{Budget, Situation};
use touchmove_engine::{Control, GameSoFar, Level, Limits};
use touchmove_rules::Side;

use crate::common::{Rules, SideName};
use crate::jobs::{Pace, Search};
use crate::platform;
use crate::table::{Loss, MoveList, Offer, Ruling, Step, Table};

/// What the computer does now.
#[derive(Serialize, Deserialize)]
pub struct Thinking {
    pub game: MoveList,
    pub side: SideName,
    /// `None` at full strength.
    pub rating: Option<u16>,
    pub seed: u32,
    /// For a search at full strength.
    pub time: Duration,
    /// If its clock runs: the time that it had at the start of the turn, and the increment.
    pub clock: Option<(Duration, Duration)>,
    pub is_offered_draw: bool,
    pub may_claim: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Thought {
    pub decision: Decision,
    /// How much of the clock a person would spend on it.
    pub time: Option<Duration>,
}

#[derive(Serialize, Deserialize)]
pub enum Decision {
    Accept,
    Decline,
    Claim,
    Resign,
    /// In UCI.
    Move(String),
}

#[derive(Serialize, Deserialize)]
pub struct Judging {
    game: MoveList,
    rules: Rules,
    loss: Loss,
}

impl Thinking {
    /// What it does instead of moving, about a draw.
    pub fn about_a_draw(&self) -> Option<Decision> {
        let wants_draw = || Some(self.level().accepts_draw(&self.so_far()?, self.side.into()));
        if self.is_offered_draw {
            return Some(if wants_draw()? { Decision::Accept } else { Decision::Decline });
        }
        (self.may_claim && wants_draw()?).then_some(Decision::Claim)
    }

    fn level(&self) -> Level {
        self.rating.and_then(Level::rated).unwrap_or(Level::FULL)
    }

    fn so_far(&self) -> Option<GameSoFar> {
        let record = self.game.to_record()?;
        Some(GameSoFar::new(record.start, &record.moves).ok()?.with_few_pieces_draw(record.few_pieces_draw))
    }
}

impl Search for Thinking {
    const NAME: &str = "thinking";
    type Found = Thought;

    fn run(self, pace: Pace) -> Option<Thought> {
        if let Some(decision) = self.about_a_draw() {
            return Some(decision.into());
        }
        let level = self.level();
        let so_far = self.so_far()?;
        if level.resigns(&so_far) {
            return Some(Decision::Resign.into());
        }
        let began = platform::now();
        // The weaker levels stay as they are: they count nodes, and are done long before their time.
        let load = || if level == Level::FULL { (pace.load)() } else { 1.0 };
        let elapsed = || platform::now().saturating_sub(began).mul_f32(load());
        let control = Control::timed(&elapsed).stopped_by(pace.stop);
        let choice = level.choose(&so_far, self.seed.into(), &Limits::move_time(self.time), control)?;
        let time = self.rating.zip(self.clock).map(|(rating, (left, increment))| {
            Situation::new(&so_far, choice.best, rating, Budget { left, increment }).time(self.seed.into())
        });
        Some(Thought { decision: Decision::Move(choice.best.uci(self.game.variant()).to_string()), time })
    }
}

impl From<Decision> for Thought {
    fn from(decision: Decision) -> Self {
        Self { decision, time: None }
    }
}

impl Decision {
    pub fn into_step(self, side: Side) -> Step {
        match self {
            Self::Accept => Step::Accept(Offer::Draw),
            Self::Decline => Step::Decline(Offer::Draw),
            Self::Claim => Step::Claim,
            Self::Resign => Step::Resign(side),
            Self::Move(uci) => Step::Move(uci),
        }
    }
}

impl Judging {
    pub fn of(table: &Table, loss: Loss) -> Self {
        Self { game: MoveList::of(&table.to_record()), rules: table.settings().rules, loss }
    }
}

impl Search for Judging {
    const NAME: &str = "judging";
    const USES_ENGINE: bool = false;
    type Found = Ruling;

    fn run(self, _: Pace) -> Option<Ruling> {
        let record = self.game.to_record()?;
        let mut game = Game::restore(record.start, self.rules.into());
        for played in &record.moves {
            game.restore_move(played.uci(record.start.variant())).ok()?;
        }
        self.loss.rule(game)
    }
}
