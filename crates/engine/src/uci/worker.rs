//! The thread that owns the engine, and does what the commands ask in the order in which they came.

use std::sync::{Arc, atomic::Ordering::SeqCst, mpsc::Receiver};

use touchmove_rules::{Move, Variant};

use super::{
    Now,
    opponent::{Change, Opponent},
    output::Output,
    signals::Signals,
};
use crate::{
    Analysis, Control, Engine, GameSoFar, Level, Limits, Line,
    search::{Margins, Techniques},
};

pub(super) enum Task {
    Search(Box<Request>),
    NewGame,
    Hash(usize),
    Threads(usize),
    Techniques(Techniques),
    Margins(Margins),
    Opponent(Change),
    SayReady,
}

pub(super) struct Request {
    pub game: Option<GameSoFar>,
    pub limits: Limits,
    pub signals: Arc<Signals>,
}

pub(super) struct Worker<'a, 'w> {
    engine: Engine,
    opponent: Opponent,
    output: &'a Output<'w>,
    now: Now<'a>,
}

impl<'a, 'w> Worker<'a, 'w> {
    pub fn new(output: &'a Output<'w>, now: Now<'a>) -> Self {
        Self { engine: Engine::default(), opponent: Opponent::default(), output, now }
    }

    pub fn work(mut self, queue: Receiver<Task>) {
        for task in queue {
            match task {
                Task::Search(request) => self.answer(&request),
                Task::NewGame => self.engine.new_game(),
                Task::Hash(megabytes) => self.set_hash(megabytes),
                Task::Threads(threads) => self.engine.set_threads(threads),
                Task::Techniques(techniques) => self.engine.techniques = techniques,
                Task::Margins(margins) => self.engine.margins = margins,
                Task::Opponent(change) => self.opponent.change(change),
                Task::SayReady => self.output.say("readyok"),
            }
        }
    }

    fn set_hash(&mut self, megabytes: usize) {
        self.engine.set_hash(megabytes);
        if self.engine.hash_megabytes() < megabytes {
            self.output.tell(format_args!("there is memory for a Hash of only {} MB", self.engine.hash_megabytes()));
        }
    }

    fn answer(&mut self, Request { game, limits, signals }: &Request) {
        let line = game.as_ref().map_or_else(Vec::new, |game| self.search(game, limits, signals));
        signals.wait_for_leave_to_answer();
        signals.answered.store(true, SeqCst);
        self.output.best_move(&line, game.as_ref().map_or(Variant::Standard, |game| game.position().variant()));
    }

    /// The best line.
    fn search(&mut self, game: &GameSoFar, limits: &Limits, signals: &Signals) -> Vec<Move> {
        let output = self.output;
        let now = self.now;
        let start = (self.now)();
        let variant = game.position().variant();
        let mut reported = None;
        let mut report = |analysis: &Analysis| {
            if reported.as_ref() != Some(analysis) {
                output.report(analysis, variant, now().saturating_sub(start));
                reported = Some(analysis.clone());
            }
            if output.is_broken() {
                signals.send_stop();
            }
        };
        let elapsed = || signals.time_spent(start, now());
        let control = Control::timed(&elapsed).stopped_by(&signals.stop).reporting_to(&mut report);
        let analysis = if self.opponent.level() == Level::FULL || limits.mate.is_some() {
            self.engine.search(game.position(), game.earlier(), limits, control)
        } else {
            let choice = self.opponent.choose(game, limits, start.as_nanos() as u64);
            choice.map_or_else(
                || Analysis::without_moves(game.position()),
                |choice| {
                    let lines = vec![Line { score: choice.score, moves: vec![choice.best] }];
                    Analysis { lines, depth: 1, selective_depth: 1, nodes: 0, no_mate_within: None }
                },
            )
        };
        report(&analysis);
        if let Some(moves) = analysis.no_mate_within {
            output.tell(format_args!("no mate in {moves} or fewer"));
        }
        analysis.lines.into_iter().next().map_or_else(Vec::new, |line| line.moves)
    }
}
