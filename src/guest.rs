//! Another UCI engine, named by the host, as an opponent. It is trusted with nothing: it may hang, die or cheat.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use touchmove_app::common::{NAME_LIMIT, lock};
use touchmove_app::game::GuestEngine;
use touchmove_app::table::EngineFault;
use touchmove_app::words::{self, Message};
use touchmove_arbiter::Game;
use touchmove_rules::{Move, Position, Variant};

use crate::lines::{self, InputLine};

/// How long an engine may take to start; some load a large network first.
const START: Duration = Duration::from_secs(15);
/// How far past its thinking time an engine may go before it counts as hanging.
const GRACE: Duration = Duration::from_secs(5);
/// How soon an engine is ended once nobody waits for its move.
const GLANCE: Duration = Duration::from_millis(50);
const LINE_LIMIT: usize = 1 << 16;

pub struct Guest {
    program: OsString,
    name: String,
    plays_chess960: bool,
    /// Waits for the next move. Games that think at the same moment each start one more.
    idle: Mutex<Option<Process>>,
}

impl Guest {
    /// Starts the program once, to see that it speaks UCI and to learn its name.
    pub fn start(program: OsString) -> Result<Self, Message> {
        let fault = |message: Message| message.text("program", program.display());
        let mut process = Process::spawn(&program)
            .map_err(|error| fault(Message::new("engine-not-started").because(words::cause(&error))))?;
        let name = process
            .greet(Instant::now() + START, &AtomicBool::new(false))
            .map_err(|_| fault(Message::new("engine-not-uci")))?;
        let name = name.chars().filter(|&letter| !touchmove_notation::is_steering(letter)).take(NAME_LIMIT).collect();
        Ok(Self { program, name, plays_chess960: process.plays_chess960, idle: Mutex::new(Some(process)) })
    }
}

impl GuestEngine for Guest {
    fn name(&self) -> &str {
        &self.name
    }

    fn plays_chess960(&self) -> bool {
        self.plays_chess960
    }

    /// An engine that fails is ended, and the next call starts it afresh. A hang is noticed before `time_left` is up,
    /// so that the game is kept rather than lost on time.
    fn best_move(
        &self,
        game: &Game,
        time: Duration,
        time_left: Option<Duration>,
        stop: &AtomicBool,
    ) -> Result<Move, EngineFault> {
        let within =
            |patience: Duration| Instant::now() + time_left.map_or(patience, |left| patience.min(left * 4 / 5));
        let idle = || lock(&self.idle);
        let waiting = idle().take();
        let last_deadline = within(START + time + GRACE);
        let mut process = match waiting {
            Some(process) => process,
            None => {
                let mut process = Process::spawn(&self.program).map_err(|_| EngineFault::Died)?;
                process.greet(within(START), stop)?;
                process
            }
        };
        let variant = game.position().variant();
        if process.plays_chess960 {
            // One process serves all games, so each move says it anew.
            let option = format!("setoption name UCI_Chess960 value {}\nisready", variant == Variant::Chess960);
            process.ask(&option, "readyok", within(GRACE).min(last_deadline), stop, drop)?;
        }
        if process.told.is_empty() || !game.positions().starts_with(&process.told) {
            process.ask("ucinewgame\nisready", "readyok", within(GRACE).min(last_deadline), stop, drop)?;
        }
        process.told = game.positions().to_vec();
        let moves: String = game.moves().iter().map(|played| format!(" {}", played.uci(variant))).collect();
        let request =
            format!("position fen {} moves{moves}\ngo movetime {}", game.positions()[0], time.as_millis().max(1));
        let answer = process.ask(&request, "bestmove", within(time + GRACE).min(last_deadline), stop, drop)?;
        let attempt = answer.split_whitespace().nth(1).and_then(|uci| uci.parse().ok());
        let legal = attempt.and_then(|attempt| game.position().judge(attempt).ok()).ok_or(EngineFault::Illegal)?;
        *idle() = Some(process);
        Ok(legal)
    }
}

struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// The game that it was last asked about.
    told: Vec<Position>,
    plays_chess960: bool,
}

impl Process {
    fn spawn(program: &OsString) -> io::Result<Self> {
        let mut command = Command::new(program);
        // The program may be a script that starts the engine, and both have to be ended.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        // It gives way to moves, as our own searches do.
        #[cfg(target_os = "linux")]
        let (Ok(()) | Err(_)) = rustix::process::setpriority_pgrp(Some(rustix::process::Pid::from_child(&child)), 19);
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(Some(line)) = lines::next(&mut output, LINE_LIMIT) {
                if let InputLine::Text(text) = line
                    && sender.send(text).is_err()
                {
                    return;
                }
            }
        });
        Ok(Self { child, input, lines, told: Vec::new(), plays_chess960: false })
    }

    /// Returns the engine's name.
    fn greet(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<String, EngineFault> {
        let mut name = "UCI".to_owned();
        let mut plays_chess960 = false;
        self.ask("uci", "uciok", deadline, stop, |line| {
            if let Some(given) = line.strip_prefix("id name ") {
                given.clone_into(&mut name);
            }
            plays_chess960 |= line.starts_with("option name UCI_Chess960 ");
        })?;
        self.plays_chess960 = plays_chess960;
        self.ask("isready", "readyok", deadline, stop, drop)?;
        Ok(name)
    }

    /// Returns the first line that starts with `answer`, and shows those before it to `earlier`.
    fn ask(
        &mut self,
        request: &str,
        answer: &str,
        deadline: Instant,
        stop: &AtomicBool,
        mut earlier: impl FnMut(String),
    ) -> Result<String, EngineFault> {
        writeln!(self.input, "{request}").map_err(|_| EngineFault::Died)?;
        loop {
            // Checked apart from the wait, which an engine that never stops talking would never reach.
            let left = deadline
                .checked_duration_since(Instant::now())
                .filter(|_| !stop.load(Ordering::Relaxed))
                .ok_or(EngineFault::Hung)?;
            match self.lines.recv_timeout(left.min(GLANCE)) {
                Ok(line) if line.starts_with(answer) => return Ok(line),
                Ok(line) => earlier(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(EngineFault::Died),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(kill_descendants(&self.child));
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

#[cfg(unix)]
fn kill_descendants(child: &Child) -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    Ok(kill_process_group(Pid::from_child(child), Signal::KILL)?)
}

#[cfg(windows)]
fn kill_descendants(child: &Child) -> io::Result<()> {
    Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output().map(drop)
}
