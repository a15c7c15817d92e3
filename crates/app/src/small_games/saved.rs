//! A child's latest game of one kind, and what can be done to it. No I/O.

use touchmove_notation::{Letters, MoveFault};
use touchmove_rules::{Attempt, Bitboard, Side};

use super::api::SmallGoal;
use super::computer::{HINT, LEVELS, choose};
use super::kinds::Kind;
use super::scene::{Scene, replay, scatter_stars};
use crate::board::read_attempt;

#[derive(Clone, Copy)]
pub struct Computer {
    pub side: Side,
    /// From 1.
    pub level: u8,
}

#[derive(Clone)]
pub struct Saved {
    pub kind: &'static Kind,
    pub version: u32,
    pub computer: Option<Computer>,
    pub seed: u32,
    /// The highest level that was beaten, in this game or an earlier one.
    pub beaten: u8,
    /// Never empty: the start, and then the scene after each move.
    scenes: Vec<Scene>,
}

impl Saved {
    pub fn new(kind: &'static Kind, computer: Option<Computer>, seed: u32) -> Option<Self> {
        let stars = if kind.goal == SmallGoal::Stars { scatter_stars(seed) } else { Bitboard::EMPTY };
        Some(Self { computer, seed, ..Self::replayed(kind, stars, "")? })
    }

    /// A game between two people.
    pub fn replayed(kind: &'static Kind, stars: Bitboard, moves: &str) -> Option<Self> {
        let scenes = replay(Scene::new(kind.goal, kind.start, stars)?, moves)?;
        Some(Self { kind, version: 0, computer: None, seed: 0, beaten: 0, scenes })
    }

    pub fn scenes(&self) -> &[Scene] {
        &self.scenes
    }

    pub fn ply(&self) -> usize {
        self.scenes.len() - 1
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.ply()]
    }

    pub fn is_computers(&self, side: Side) -> bool {
        self.computer.is_some_and(|computer| computer.side == side)
    }

    /// The level that has lost this game.
    fn level_beaten(&self) -> Option<u8> {
        self.computer.filter(|computer| self.scene().winner() == Some(!computer.side)).map(|computer| computer.level)
    }

    /// The game must not be over.
    pub fn play(&mut self, typed: &str, letters: Letters) -> Result<(), MoveFault> {
        let scene = self.scene();
        let as_queen = || read_attempt(&scene.ground, &format!("{typed}q"), letters).ok();
        let attempt = read_attempt(&scene.ground, typed, letters)
            .or_else(|fault| as_queen().filter(|_| !scene.asks_for_promotion()).ok_or(fault))?;
        self.scenes.push(scene.play(scene.completed(attempt))?);
        self.beaten = self.beaten.max(self.level_beaten().unwrap_or(0));
        Ok(())
    }

    /// Lets the computer move if it is to, and says whether it did.
    pub fn reply(&mut self) -> bool {
        let computer = self.computer.filter(|computer| computer.side == self.scene().turn());
        let strength = computer.and_then(|computer| LEVELS.get(usize::from(computer.level) - 1));
        let chosen = strength.and_then(|&strength| choose(self.scene(), strength, self.seed_of_move()));
        self.scenes.extend(chosen.map(|(_, after)| after));
        chosen.is_some()
    }

    pub fn hint(&self) -> Option<Attempt> {
        choose(self.scene(), HINT, self.seed_of_move()).map(|(legal, _)| legal)
    }

    /// The ply before a person's last move. A win over the computer stands.
    pub fn takeback_ply(&self) -> Option<usize> {
        let own_turn = self.scenes[..self.ply()].iter().rposition(|scene| !self.is_computers(scene.turn()));
        own_turn.filter(|_| self.level_beaten().is_none())
    }

    pub fn take_back(&mut self) -> Option<()> {
        self.scenes.truncate(self.takeback_ply()? + 1);
        Some(())
    }

    fn seed_of_move(&self) -> u64 {
        (u64::from(self.seed) << 32) | self.ply() as u64
    }
}
