//! The UCI dialogue.

use std::{
    io::{self, BufRead, BufReader, PipeWriter, Write},
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use touchmove_engine::uci;

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const MATE_IN_ONE: &str = "position fen k7/8/1K6/8/8/8/8/7R w - - 0 1";

/// All that the engine says to a whole input.
fn answers(script: impl AsRef<[u8]>) -> Vec<String> {
    let start = Instant::now();
    let mut output = Vec::new();
    uci::run(script.as_ref(), &mut output, || start.elapsed()).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn best_moves(script: impl AsRef<[u8]>) -> Vec<String> {
    let named = |line: &String| Some(line.strip_prefix("bestmove ")?.split(' ').next()?.to_owned());
    answers(script).iter().filter_map(named).collect()
}

/// A GUI that keeps the input open.
struct Gui {
    input: PipeWriter,
    lines: Receiver<String>,
    engine: JoinHandle<io::Result<()>>,
}

impl Gui {
    fn start() -> Self {
        let (commands, input) = io::pipe().unwrap();
        let (answers, output) = io::pipe().unwrap();
        let start = Instant::now();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(answers).lines().map_while(Result::ok).for_each(|line| drop(sender.send(line)))
        });
        Self {
            input,
            lines,
            engine: thread::spawn(move || uci::run(BufReader::new(commands), output, || start.elapsed())),
        }
    }

    /// Sends commands and reads up to a line that starts with `expected`. No move may be named before that.
    fn ask(&mut self, commands: &str, expected: &str) {
        writeln!(self.input, "{commands}").unwrap();
        loop {
            let line = self.lines.recv_timeout(PATIENCE).unwrap();
            if line.starts_with(expected) {
                return;
            }
            assert!(!line.starts_with("bestmove"), "{line} before {expected}");
        }
    }
}

#[test]
fn the_engine_names_itself_and_its_options() {
    let lines = answers("uci\r\nisready\r\n");
    assert!(lines[0].starts_with("id name Touchmove"));
    for name in ["Hash", "Threads", "MultiPV", "Level", "Move Overhead", "UCI_Chess960", "Ponder"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))), "{name}");
    }
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn every_form_of_go_gets_one_move() {
    let forms = [
        "",
        "infinite",
        "depth 3",
        "depth 99999999999",
        "nodes 500",
        "movetime 10",
        "mate 1",
        "wtime 1000 btime 1000",
        "wtime 1000 btime 1000 winc 10 binc 10",
        "wtime 1000 btime 1000 movestogo 1",
        "wtime -5 btime 0 movestogo 0",
        "wtime 99999999999999999999999 winc 99999999999999999999999",
        "ponder wtime 1000 btime 1000",
        "searchmoves h1h2 h1h8 depth 2",
    ];
    for form in forms {
        assert_eq!(best_moves(format!("{MATE_IN_ONE}\ngo {form}")), ["h1h8"], "go {form}");
    }
}

#[test]
fn searchmoves_keeps_the_engine_from_a_better_move() {
    assert_eq!(best_moves(format!("{MATE_IN_ONE}\ngo depth 4 searchmoves h1h2")), ["h1h2"]);
}

#[test]
fn black_plays_by_its_own_clock() {
    assert_eq!(best_moves("position startpos moves e2e4\ngo wtime 999999999 winc 999999999 btime 50").len(), 1);
}

#[test]
fn at_the_end_of_the_input_searches_with_a_limit_are_finished_in_order() {
    let lines = answers(format!("go depth 7\n{MATE_IN_ONE}\ngo depth 2\n"));
    assert!(lines[6].starts_with("info depth 7 ") && lines[7].starts_with("bestmove"), "{lines:?}");
    assert!(lines[9].contains("score mate 1 ") && lines[10..] == ["bestmove h1h8"], "{lines:?}");
}

#[test]
fn isready_and_stop_are_heard_during_a_search() {
    let mut gui = Gui::start();
    gui.ask("setoption name Threads value 2\nsetoption name Hash value 2\ngo depth 100", "info depth 5");
    gui.ask("setoption name Hash value 1\nisready", "readyok");
    gui.ask("stop", "bestmove");
    gui.ask("stop\nponderhit\nisready", "readyok");
}

#[test]
fn an_infinite_search_keeps_its_move_until_stop() {
    let mut gui = Gui::start();
    gui.ask(&format!("{MATE_IN_ONE}\ngo infinite"), "info depth 120");
    gui.ask("isready", "readyok");
    gui.ask("stop", "bestmove h1h8");
}

#[test]
fn the_clock_runs_only_from_the_ponder_hit() {
    let mut gui = Gui::start();
    gui.ask("position startpos moves e2e4 e7e5\ngo ponder wtime 30 btime 30", "info depth 12");
    gui.ask("ponderhit", "bestmove");
    gui.ask("go ponder wtime 30 btime 30", "info depth 2");
    gui.ask("stop", "bestmove");
}

#[test]
fn quit_ends_a_search_and_the_dialogue() {
    let mut gui = Gui::start();
    gui.ask("go depth 100", "info depth 3");
    gui.ask("quit", "bestmove");
    gui.engine.join().unwrap().unwrap();
}

#[test]
fn multipv_reports_that_many_lines() {
    let lines = answers("setoption name multipv value 3\ngo depth 2");
    let places: Vec<_> = lines.iter().filter_map(|line| line.split_once("multipv ")?.1.chars().next()).collect();
    assert_eq!(places, ['1', '2', '3', '1', '2', '3']);
}

#[test]
fn a_position_without_a_move_gets_the_null_move() {
    for (fen, score) in [("R3k3/8/4K3/8/8/8/8/8 b", "score mate 0"), ("7k/5Q2/6K1/8/8/8/8/8 b", "score cp 0")] {
        let lines = answers(format!("position fen {fen} - - 0 1\ngo depth 5"));
        assert!(lines[0].contains(score) && lines[1] == "bestmove 0000", "{lines:?}");
    }
}

#[test]
fn the_moves_of_a_position_count_for_repetition() {
    let moves = "b1c3 b8c6 c3b1 c6b8 b1c3 b8c6 c3b1";
    let lines = answers(format!("position fen 1n4k1/5ppp/8/8/8/8/5PPP/1N1Q2K1 w - - 0 1 moves {moves}\ngo depth 3"));
    assert!(lines[2].contains("score cp 0 ") && lines[3] == "bestmove c6b8", "{lines:?}");
}

#[test]
fn castling_is_written_as_the_variant_asks() {
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    assert_eq!(best_moves(castle), ["e1g1"]);
    assert_eq!(best_moves(format!("setoption name UCI_Chess960 value true\n{castle}")), ["e1h1"]);
    // The king castles without moving, and only the rook on f1 can go to f8.
    let shuffled = "position fen k7/pp6/8/8/8/8/8/6KR w H - 0 1 moves g1h1 a8b8\ngo depth 1 searchmoves f1f8";
    assert_eq!(best_moves(format!("setoption name UCI_Chess960 value true\n{shuffled}")), ["f1f8"]);
}

#[test]
fn bad_input_gets_an_info_string_and_changes_nothing() {
    let cases: [(&[u8], &str); 7] = [
        (b"hello", "unknown command hello"),
        (b"\xff\xfe", "unknown command"),
        (b"setoption", "expected `setoption name"),
        (b"setoption name Colour value red", "no option `Colour`"),
        (b"setoption name Hash value -1", "Hash takes a number from 1 to 16384"),
        (b"setoption name UCI_Chess960 value perhaps", "true or false"),
        (b"setoption name Without value luck", "luck is none of"),
    ];
    for (input, message) in cases {
        let lines = answers([MATE_IN_ONE.as_bytes(), input, b"go depth 2"].join(&b'\n'));
        assert!(lines[0].starts_with("info string ") && lines[0].contains(message), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove h1h8");
    }
}

#[test]
fn after_a_position_that_cannot_be_used_the_one_before_gets_no_answer() {
    let cases: [(&[u8], &str); 9] = [
        (b"position", "expected `position startpos`"),
        (b"position fen", "bad FEN"),
        (b"Position fen 8/8/8/8/8/8/8/8 w - - 0 1", "bad FEN"),
        (b"position startpos moves e2e4 e7e4", "move 2: e7e4 is not legal"),
        (b"position fen 4k3/8/8/8/8/8/r7/4K2R b K - 0 40 moves a2a1 h1h8", "move 2: h1h8 is not legal"),
        (b"position fen 4k3/8/8/8/8/8/r7/4K2R b K - 0 40 moves a2a1 0000", "in check cannot pass"),
        (b"position fen 4k3/8/8/8/8/8/r7/4K2R b K - 0 40 a2a1", "expected `moves`"),
        ("position startpos moves é2é4".as_bytes(), "move 1: é2é4 is not a UCI move"),
        (b"position startpos moves \xe92e4", "is not a UCI move"),
    ];
    for (input, message) in cases {
        let script = [MATE_IN_ONE.as_bytes(), input, b"go depth 2", MATE_IN_ONE.as_bytes(), b"go depth 2"].join(&b'\n');
        let lines = answers(&script);
        assert!(lines[0].starts_with("info string ") && lines[0].contains(message), "{lines:?}");
        assert_eq!(best_moves(script), ["0000", "h1h8"]);
    }
}

#[test]
fn without_a_position_an_infinite_search_still_waits_for_stop() {
    let mut gui = Gui::start();
    gui.ask("position fen\ngo infinite\nisready", "readyok");
    gui.ask("stop", "bestmove 0000");
}

#[test]
fn stale_rights_are_dropped() {
    for fen in ["6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1", "6k1/5ppp/8/8/P7/8/5PPP/3R2K1 w - a3 0 30"] {
        let lines = answers(format!("position fen {fen}\ngo depth 4"));
        assert!(lines[0].starts_with("info string position: dropped"), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove d1d8");
    }
}

#[test]
fn a_null_move_passes_the_turn() {
    assert_eq!(best_moves("position startpos moves e2e4 e7e5 f1c4 b8c6 d1h5 0000\ngo depth 4"), ["h5f7"]);
}

#[test]
fn a_faulty_go_is_named_and_still_answered() {
    for form in ["depth", "depth x", "sideways", "searchmoves a1a2 nodes 99", "btime 60000 binc 100", "winc 100"] {
        let mut gui = Gui::start();
        gui.ask(&format!("{MATE_IN_ONE}\ngo {form}"), "info string go: ");
        gui.ask("", "bestmove h1h8");
    }
}

#[test]
fn a_closed_output_ends_the_search_with_an_error() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let ending = uci::run(&b"go depth 100\n"[..], writer, || Duration::ZERO);
    assert_eq!(ending.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
}

#[test]
fn go_mate_says_when_there_is_none_whatever_the_level() {
    let lines = answers("setoption name Level value 1\nposition startpos\ngo mate 3\n");
    assert_eq!(lines[lines.len() - 2], "info string no mate in 3 or fewer");
    assert!(answers(format!("{MATE_IN_ONE}\ngo mate 3\n")).iter().all(|line| !line.contains("no mate")));
}
