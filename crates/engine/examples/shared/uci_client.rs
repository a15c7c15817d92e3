//! Another engine as a child process that speaks UCI.

use std::{
    fmt::Write as _,
    io::{self, BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use touchmove_rules::{Attempt, Move, Position};

/// Mate scores are reported as this many centipawns.
pub const MATE: i32 = 30_000;

pub struct UciClient {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

pub struct Reply {
    /// `None` if the engine named no legal move.
    pub best: Option<Move>,
    /// The last score that it gave, for the side to move.
    pub centipawns: Option<i32>,
    /// The last line of best play that it gave.
    pub line: Vec<Attempt>,
}

impl UciClient {
    /// Starts `command`, a program and its arguments, and sets options that are given as `NAME=VALUE`.
    pub fn start(command: &str, options: &[String]) -> io::Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| io::Error::other(format!("cannot start {command}: {error}")))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let mut client = Self { child, input, output: BufReader::new(output) };
        client.ask("uci\n", "uciok", |_| {})?;
        client.set(options)?;
        client.new_game()?;
        Ok(client)
    }

    pub fn set(&mut self, options: &[String]) -> io::Result<()> {
        options
            .iter()
            .try_for_each(|option| writeln!(self.input, "setoption name {}", option.replacen('=', " value ", 1)))
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        self.ask("ucinewgame\nisready\n", "readyok", |_| {}).map(drop)
    }

    /// Searches the position that `moves` reach from `start`, which is `now`.
    pub fn go(&mut self, start: &Position, moves: &[Move], now: &Position, limits: &str) -> io::Result<Reply> {
        let mut request = format!("position fen {start} moves");
        for one in moves {
            let _ = write!(request, " {one}");
        }
        let _ = write!(request, "\ngo {limits}\n");
        let mut info = String::new();
        let last = self.ask(&request, "bestmove", |line| {
            if line.contains(" score ") {
                line.clone_into(&mut info);
            }
        })?;
        let attempt = last.split_whitespace().nth(1).and_then(|word| word.parse().ok());
        let line = info.split_whitespace().skip_while(|&word| word != "pv").filter_map(|word| word.parse().ok());
        let best = attempt.and_then(|attempt| legal(now, attempt));
        Ok(Reply { best, centipawns: score_in(&info), line: line.collect() })
    }

    /// Returns the first line that starts with `answer`, and shows the lines before it to `earlier`.
    fn ask(&mut self, request: &str, answer: &str, mut earlier: impl FnMut(&str)) -> io::Result<String> {
        self.input.write_all(request.as_bytes())?;
        let mut line = String::new();
        while !line.starts_with(answer) {
            earlier(&line);
            line.clear();
            if self.output.read_line(&mut line)? == 0 {
                return Err(io::Error::other(format!("the engine ended before it said {answer}")));
            }
        }
        Ok(line)
    }
}

impl Drop for UciClient {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn legal(position: &Position, attempt: Attempt) -> Option<Move> {
    position.legal_moves().into_iter().find(|one| one.uci(position.variant()) == attempt)
}

fn score_in(line: &str) -> Option<i32> {
    let mut words = line.split_once(" score ")?.1.split_whitespace();
    let unit = words.next()?;
    let amount = words.next()?.parse::<i32>().ok()?;
    Some(if unit == "mate" { amount.signum() * MATE } else { amount })
}
