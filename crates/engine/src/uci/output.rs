//! The engine's side of the dialogue, which two threads write to.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use touchmove_rules::{Move, Variant};

use crate::{Analysis, Score, bench::per_second};

/// The writer, or the error after which nothing more is written.
type Channel<'a> = io::Result<Box<dyn Write + Send + 'a>>;

pub(super) struct Output<'a>(Mutex<Channel<'a>>);

impl<'a> Output<'a> {
    pub fn new(writer: impl Write + Send + 'a) -> Self {
        Self(Mutex::new(Ok(Box::new(writer))))
    }

    fn channel(&self) -> MutexGuard<'_, Channel<'a>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn say(&self, line: impl Display) {
        let mut channel = self.channel();
        if let Ok(writer) = &mut *channel
            && let Err(error) = writer.write_all(format!("{line}\n").as_bytes()).and_then(|()| writer.flush())
        {
            *channel = Err(error);
        }
    }

    pub fn tell(&self, message: impl Display) {
        self.say(format_args!("info string {message}"));
    }

    pub fn is_broken(&self) -> bool {
        self.channel().is_err()
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }

    pub fn report(&self, analysis: &Analysis, variant: Variant, time: Duration) {
        let Analysis { depth, selective_depth, nodes, .. } = *analysis;
        for (place, line) in (1..).zip(&analysis.lines) {
            let score = match line.score {
                Score::Centipawns(centipawns) => format!("cp {centipawns}"),
                Score::Mate(moves) => format!("mate {moves}"),
            };
            let moves: String = line.moves.iter().map(|legal| format!(" {}", legal.uci(variant))).collect();
            self.say(format_args!(
                "info depth {depth} seldepth {selective_depth} multipv {place} score {score} nodes {nodes} nps {} time {}{}{moves}",
                per_second(nodes, time),
                time.as_millis(),
                if moves.is_empty() { "" } else { " pv" },
            ));
        }
    }

    /// Names the first move of `line`, and the second as the reply to ponder on.
    pub fn best_move(&self, line: &[Move], variant: Variant) {
        match line {
            [] => self.say("bestmove 0000"),
            [best] => self.say(format_args!("bestmove {}", best.uci(variant))),
            [best, reply, ..] => self.say(format_args!("bestmove {} ponder {}", best.uci(variant), reply.uci(variant))),
        }
    }
}
