//! Three methods take turns on one question, each for longer every round, until one has the answer.

use touchmove_rules::{Move, Position};

use super::{
    Budget,
    compose::Composer,
    dice::Dice,
    guide::Guide,
    line,
    search::{Goal, Outcome, Search},
    survey::Survey,
};

/// The main search's fuel in the first rounds, which is enough for about half of all mates.
const FIRST_SHARE: u64 = 1_000;
/// Later it gets this fraction of all that has been spent. The other two methods get half as much each.
const GROWTH: u64 = 4;
/// A sketch, and an attempt to compose a mate, count as this many positions, because they take about as long.
const SKETCH_COST: u64 = 8;
const ATTEMPT_COST: u64 = 4;
const ATTEMPTS_FOR_A_PICTURE: u64 = 32;
/// A picture that can be reached at all is nearly always reached with this much.
const FUEL_FOR_A_PICTURE: u64 = 8_000;

type Method = fn(&mut Solver, &mut u64) -> Option<Outcome>;

pub struct Solver {
    root: Position,
    goal: Goal,
    search: Search,
    survey: Option<Survey>,
    dice: Dice,
    budget: Budget,
    spent: u64,
}

impl Solver {
    pub fn new(root: &Position, goal: Goal, budget: Budget) -> Self {
        let search = Search::new(root, goal, Guide::AnyMate);
        Self { root: *root, goal, search, survey: None, dice: Dice::default(), budget, spent: 0 }
    }

    pub fn has_budget(&self) -> bool {
        self.spent < self.budget.0
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// One turn for each method.
    pub fn round(&mut self) -> Option<Outcome> {
        let share = (self.spent / GROWTH).max(FIRST_SHARE);
        let methods: [(Method, u64); 3] = [(Self::search, share), (Self::steer, share / 2), (Self::survey, share / 2)];
        methods.into_iter().find_map(|(method, share)| {
            let given = share.min(self.budget.0 - self.spent);
            let mut fuel = given;
            let outcome = method(self, &mut fuel);
            self.spent += given - fuel;
            outcome
        })
    }

    fn search(&mut self, fuel: &mut u64) -> Option<Outcome> {
        self.search.run(fuel)
    }

    fn survey(&mut self, fuel: &mut u64) -> Option<Outcome> {
        let survey = self.survey.get_or_insert_with(|| Survey::new(&self.root, self.goal.winner));
        let mut sketches = *fuel / SKETCH_COST;
        let proved = survey.proves_no_mate(&mut sketches);
        *fuel = sketches * SKETCH_COST;
        proved.then_some(Outcome::Exhausted)
    }

    /// Composes mates, and steers towards each from some position that the main search has reached.
    fn steer(&mut self, fuel: &mut u64) -> Option<Outcome> {
        while *fuel > 0 {
            let approach = self.search.random_line(&mut self.dice);
            if let Some(rest) = self.steer_from(&line::after(&self.root, &approach), fuel) {
                return Some(Outcome::Reached([approach, rest].concat()));
            }
        }
        None
    }

    fn steer_from(&mut self, start: &Position, fuel: &mut u64) -> Option<Vec<Move>> {
        let given = FUEL_FOR_A_PICTURE.min(*fuel);
        *fuel = fuel.saturating_sub(ATTEMPTS_FOR_A_PICTURE * ATTEMPT_COST);
        let picture = Composer::new(start, self.goal.winner).compose(ATTEMPTS_FOR_A_PICTURE, &mut self.dice)?;
        let mut left = given;
        let outcome = Search::new(start, self.goal, Guide::Towards(picture)).run(&mut left);
        *fuel = fuel.saturating_sub(given - left);
        // To run out of positions from here proves nothing about the root.
        if let Some(Outcome::Reached(line)) = outcome { Some(line) } else { None }
    }
}
