//! Reads commands. What needs the engine is queued for the worker, so this thread never waits for a search.

use std::{
    io::{self, BufRead, Read},
    sync::{Arc, atomic::Ordering::SeqCst, mpsc::Sender},
    time::Duration,
};

use touchmove_rules::{Position, Variant};

use super::{
    Now,
    game::read_game,
    go::Go,
    options::{self, Setting},
    output::Output,
    signals::Signals,
    worker::{Request, Task},
};
use crate::{Clock, GameSoFar};

const COMMANDS: [&str; 11] =
    ["uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit", "debug", "register"];

/// Ten times what the longest possible game takes.
const LINE_BYTES: usize = 1 << 20;

pub(super) struct Session<'a, 'w> {
    output: &'a Output<'w>,
    now: Now<'a>,
    tasks: Sender<Task>,
    /// The searches that are running or queued.
    searches: Vec<Arc<Signals>>,
    /// `None` after a `position` that cannot be used: a move for the one before it is of no use to anybody.
    game: Option<GameSoFar>,
    lines: usize,
    overhead: Duration,
    variant: Variant,
}

/// Of a line that is too long, only enough to show that.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let read = input.take(LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    if read > LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((read > 0).then_some(bytes))
}

impl<'a, 'w> Session<'a, 'w> {
    pub fn new(output: &'a Output<'w>, now: Now<'a>, tasks: Sender<Task>) -> Self {
        Self {
            output,
            now,
            tasks,
            searches: Vec::new(),
            game: Some(GameSoFar::default()),
            lines: 1,
            overhead: Clock::USUAL_OVERHEAD,
            variant: Variant::Standard,
        }
    }

    pub fn listen(mut self, mut input: impl BufRead) -> io::Result<()> {
        while let Some(bytes) = next_line(&mut input).inspect_err(|_| self.stop())? {
            if bytes.len() > LINE_BYTES {
                self.output.tell(format_args!("a line of more than {LINE_BYTES} bytes was skipped"));
                // It was most likely a position.
                self.game = None;
                continue;
            }
            let line = String::from_utf8_lossy(&bytes);
            let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
            // The protocol asks to skip unknown words and to follow the rest of the line.
            let is_unknown = |word: &&&str| !COMMANDS.iter().any(|command| command.eq_ignore_ascii_case(word));
            let (unknown, known) = words.split_at(words.iter().take_while(is_unknown).count());
            let command = known.first().map(|word| word.to_ascii_lowercase()).unwrap_or_default();
            if let Some(word) = unknown.first() {
                self.output.tell(format_args!("unknown command {word}"));
            }
            if command == "quit" || self.output.is_broken() {
                self.stop();
                break;
            }
            self.follow(&command, known.get(1..).unwrap_or_default());
        }
        Ok(())
    }

    fn follow(&mut self, command: &str, words: &[&str]) {
        self.searches.retain(|search| !search.answered.load(SeqCst));
        match command {
            "uci" => self.introduce(),
            "isready" if self.searches.is_empty() => self.queue(Task::SayReady),
            "isready" => self.output.say("readyok"),
            "ucinewgame" => self.queue(Task::NewGame),
            "setoption" => match Setting::read(words) {
                Ok(setting) => self.apply(setting),
                Err(fault) => self.output.tell(format_args!("setoption: {fault}")),
            },
            "position" => self.set_position(words),
            "go" => self.go(words),
            "stop" => self.stop(),
            "ponderhit" => self.searches.iter().for_each(|search| search.send_ponder_hit((self.now)())),
            _ => {}
        }
    }

    fn set_position(&mut self, words: &[&str]) {
        self.game = None;
        match read_game(words, self.variant) {
            Ok((game, repairs)) => {
                repairs.iter().for_each(|repair| self.output.tell(format_args!("position: {repair}")));
                self.game = Some(game);
            }
            Err(fault) => self.output.tell(format_args!("position cannot be used: {fault}")),
        }
    }

    fn introduce(&self) {
        self.output.say(concat!("id name Touchmove ", env!("CARGO_PKG_VERSION")));
        self.output.say("id author the Touchmove project");
        options::declarations().for_each(|line| self.output.say(line));
        self.output.say("uciok");
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Hash(megabytes) => self.queue(Task::Hash(megabytes)),
            Setting::Threads(threads) => self.queue(Task::Threads(threads)),
            Setting::ClearHash => self.queue(Task::NewGame),
            Setting::Techniques(techniques) => self.queue(Task::Techniques(techniques)),
            Setting::Margins(margins) => self.queue(Task::Margins(margins)),
            Setting::Opponent(change) => self.queue(Task::Opponent(change)),
            Setting::Lines(lines) => self.lines = lines,
            Setting::Overhead(overhead) => self.overhead = overhead,
            Setting::Variant(variant) => self.variant = variant,
            Setting::Ponder => {}
        }
    }

    fn go(&mut self, words: &[&str]) {
        self.stop_open_ended();
        let position = self.game.as_ref().map_or(Position::start(), |game| *game.position());
        let mut go = Go::read(words, &position, self.overhead);
        if self.game.is_none() {
            go.faults = vec!["there is no position to search".to_owned()];
        }
        go.faults.iter().for_each(|fault| self.output.tell(format_args!("go: {fault}")));
        go.limits.lines = self.lines;
        let signals = Arc::new(Signals::new(&go));
        self.searches.push(Arc::clone(&signals));
        self.queue(Task::Search(Box::new(Request { game: self.game.clone(), limits: go.limits, signals })));
    }

    fn queue(&self, task: Task) {
        // The worker outlives the session unless it has panicked, and then joining it reports that.
        let _ = self.tasks.send(task);
    }

    fn stop(&self) {
        self.searches.iter().for_each(|search| search.send_stop());
    }

    fn stop_open_ended(&self) {
        self.searches.iter().filter(|search| search.is_open_ended()).for_each(|search| search.send_stop());
    }
}

impl Drop for Session<'_, '_> {
    /// No `stop` can come any more.
    fn drop(&mut self) {
        self.stop_open_ended();
    }
}
