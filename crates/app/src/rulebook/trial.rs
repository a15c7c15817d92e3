//! Playing on a rule's diagram.

use touchmove_arbiter::{Game, RuleSet};
use touchmove_coach::lesson::{FreeBoard, Ground};
use touchmove_notation::Letters;
use touchmove_rules::{Attempt, Position, Setup, Square};

use super::Rule;
use crate::board::read_attempt;
use crate::table::{Refusal, Step, put_to_arbiter, variant};

/// Each request replays all its steps, so they are few.
pub const MOST_STEPS: usize = 200;
/// The step by which a reader speaks for both players.
pub const AGREE: &str = "agree";

/// A rule's diagram after some steps.
pub struct Trial {
    rule: &'static Rule,
    pub scene: Scene,
    /// With the moves in UCI.
    pub steps: Vec<String>,
}

pub enum Scene {
    Game(Game),
    /// Pieces without kings. One side makes all the moves.
    Free {
        now: FreeBoard,
        last: Option<(FreeBoard, Attempt)>,
    },
}

#[derive(Clone, Copy)]
pub enum Mark {
    Arrow(Attempt),
    Ring(Square),
    Cross(Square),
    /// The squares that the piece on this one can reach.
    Reach(Square),
}

impl Rule {
    /// A test proves that each diagram can be read.
    pub fn setup(&self) -> Setup {
        Setup::from_fen(self.fen, variant(self.id() == "chess960")).unwrap_or(Setup::START)
    }

    /// What the diagram shows before anybody has touched it.
    pub fn first_marks(&self) -> Vec<Mark> {
        let marks = if self.marks.is_empty() { self.line.split(' ').next().unwrap_or_default() } else { self.marks };
        let read = |mark: &str| match mark.split_at_checked(1)? {
            ("o", square) => square.parse().ok().map(Mark::Ring),
            ("x", square) => square.parse().ok().map(Mark::Cross),
            ("*", square) => square.parse().ok().map(Mark::Reach),
            _ => mark.parse().ok().map(Mark::Arrow),
        };
        marks.split(' ').filter_map(read).collect()
    }

    /// Whether a step may ask who could still mate, which can take long.
    pub fn may_search(&self) -> bool {
        !self.steps.is_empty()
    }
}

impl Trial {
    pub fn new(rule: &'static Rule, rules: RuleSet) -> Self {
        let setup = rule.setup();
        let scene = match Position::new(setup) {
            Ok(position) => Scene::Game(Game::new(position, rules)),
            Err(_) => Scene::Free { now: FreeBoard::new(setup.board, setup.turn), last: None },
        };
        Self { rule, scene, steps: Vec::new() }
    }

    /// What can be done besides moving.
    pub fn choices(&self) -> Vec<&'static str> {
        match &self.scene {
            Scene::Game(game) if game.ending().is_none() => {
                self.rule.steps.split_whitespace().chain(game.claims().first().map(|_| "claim")).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn take(&mut self, typed: &str, letters: Letters) -> Result<(), Refusal> {
        let is_choice = self.choices().contains(&typed);
        let taken = match &mut self.scene {
            Scene::Game(game) if is_choice => choose(game, typed).map(|()| typed.to_owned())?,
            Scene::Game(game) => play(game, typed, letters)?.to_string(),
            Scene::Free { now, last } => {
                let refusal = |fault| Refusal::Move { fault, typed: typed.to_owned() };
                let attempt = read_attempt(&Ground::Free(*now), typed, letters).map_err(refusal)?;
                let after = now.play(attempt).map_err(|illegal| refusal(illegal.into()))?;
                *last = Some((*now, attempt));
                *now = after.pass();
                attempt.to_string()
            }
        };
        self.steps.push(taken);
        Ok(())
    }

    /// An arrow leads along the caption's moves for as long as the reader follows them, and a lone piece takes its
    /// dots along.
    pub fn marks(&self) -> Vec<Mark> {
        let mut line = self.rule.line.split(' ');
        let is_on_line = self.steps.iter().all(|step| line.next() == Some(step));
        match self.scene {
            _ if self.steps.is_empty() => self.rule.first_marks(),
            Scene::Free { last: Some((_, attempt)), .. } => vec![Mark::Reach(attempt.to)],
            _ => line
                .next()
                .filter(|_| is_on_line)
                .and_then(|next| next.parse().ok())
                .map(Mark::Arrow)
                .into_iter()
                .collect(),
        }
    }
}

fn choose(game: &mut Game, choice: &str) -> Result<(), Refusal> {
    if choice == AGREE {
        return Ok(game.agree_to_draw()?);
    }
    put_to_arbiter(game, &Step::read(choice, game.position().turn()), Letters::English)
}

fn play(game: &mut Game, typed: &str, letters: Letters) -> Result<Attempt, Refusal> {
    let before = *game.position();
    let step = Step::Move(typed.to_owned());
    if before.count_legal_moves() == 0 {
        // "But can't I go there?" deserves a better answer than that the game is over.
        put_to_arbiter(&mut Game::restore(before, game.rules()), &step, letters)?;
    }
    put_to_arbiter(game, &step, letters)?;
    Ok(game.moves()[game.moves().len() - 1].uci(before.variant()))
}
