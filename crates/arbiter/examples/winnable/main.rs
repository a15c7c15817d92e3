//! The mate solver beside chasolver, in one run. `docs/measurements.md` explains the figures.
//!
//! `cargo run --release -p touchmove-arbiter --example winnable -- CORPUS.jsonl GAMES.pgn [VARIATIONS]`

mod games;
mod measure;
mod variations;

use std::{env, error::Error, fs, process::ExitCode};

use chasolver::Winnability;
use measure::{Meter, Spread};
use touchmove_arbiter::mate::{self, Budget, Verdict};
use touchmove_rules::{Move, Position, Side};

const USAGE: &str = "usage: winnable CORPUS.jsonl GAMES.pgn [VARIATIONS]";
const COLORS: [chess::Color; 2] = [chess::Color::White, chess::Color::Black];

type Fallible<Value> = Result<Value, Box<dyn Error>>;

/// A position, and for each side whether it can mate, if that is known.
struct Case {
    position: Position,
    can_mate: [Option<bool>; 2],
}

/// How one solver did.
#[derive(Default)]
struct Tally {
    meter: Meter,
    plies: Spread,
    undecided: usize,
    wrong: usize,
}

fn main() -> ExitCode {
    match run(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(wrong) => ExitCode::from(u8::from(wrong > 0)),
        Err(error) => {
            eprintln!("winnable: {error}");
            ExitCode::from(2)
        }
    }
}

/// Gives the number of wrong answers.
fn run(arguments: &[String]) -> Fallible<usize> {
    let (corpus, pgn, count) = match arguments {
        [corpus, pgn] => (corpus, pgn, 0),
        [corpus, pgn, count] => (corpus, pgn, count.parse().map_err(|_| USAGE)?),
        _ => return Err(USAGE.into()),
    };
    let cases = read_corpus(corpus).map_err(|error| format!("{corpus}: {error}"))?;
    after_each_move(&games::positions(pgn).map_err(|error| format!("{pgn}: {error}"))?)?;
    let mut wrong = dead_positions(&cases);
    println!("Who can mate, in {} positions of the corpus", cases.len());
    let (faults, mates) = who_can_mate(&cases)?;
    wrong += faults + shortened(&mates);
    if count > 0 {
        let mut rng = fastrand::Rng::with_seed(1);
        let vary = |case: &Case| Case { position: variations::vary(&case.position, &mut rng), can_mate: [None; 2] };
        println!("Who can mate, in {count} variations; wrong means against chasolver");
        wrong += who_can_mate(&cases.iter().cycle().take(count).map(vary).collect::<Vec<_>>())?.0;
    }
    Ok(wrong)
}

fn read_corpus(path: &str) -> Fallible<Vec<Case>> {
    let read = |line: &str| -> Fallible<Case> {
        let json: serde_json::Value = serde_json::from_str(line)?;
        let position = Position::from_fen(json["fen"].as_str().ok_or("no fen")?)?;
        Ok(Case { position, can_mate: Side::ALL.map(|side| json[format!("{side}_can_mate")].as_bool()) })
    };
    let text = fs::read_to_string(path)?;
    text.lines()
        .zip(1..)
        .map(|(line, number)| Ok(read(line).map_err(|error| format!("line {number}: {error}"))?))
        .collect()
}

fn peer_board(position: &Position) -> Fallible<chess::Board> {
    Ok(position.to_string().parse().map_err(|error| format!("chasolver cannot read {position}: {error}"))?)
}

fn peer_quick_check(board: &chess::Board) -> bool {
    COLORS.into_iter().all(|color| chasolver::is_unwinnable_fast(board, color))
}

fn after_each_move(positions: &[Position]) -> Fallible<()> {
    let [mut ours, mut quick, mut full] = <[Meter; 3]>::default();
    let mut found = [0; 3];
    for position in positions {
        let board = peer_board(position)?;
        let never = |color| chasolver::winnability(&board, color) == Some(Winnability::Unwinnable);
        found[0] += usize::from(ours.measure(|| mate::dead_position(position)).is_some());
        found[1] += usize::from(quick.measure(|| peer_quick_check(&board)));
        found[2] += usize::from(full.measure(|| COLORS.into_iter().all(never)));
    }
    println!("Is it dead, after each of {} moves of real games", positions.len());
    println!("  touchmove  {} dead; {ours}", found[0]);
    println!("  chasolver  {} dead by its quick check; {quick}", found[1]);
    println!("  chasolver  {} dead by its full search; {full}", found[2]);
    Ok(())
}

fn dead_positions(cases: &[Case]) -> usize {
    let mut meter = Meter::default();
    let mut dead = 0;
    let mut found = 0;
    let mut peer_found = 0;
    let mut wrong = 0;
    for Case { position, can_mate } in cases.iter().filter(|case| case.position.count_legal_moves() > 0) {
        let said_dead = meter.measure(|| mate::dead_position(position)).is_some();
        if *can_mate == [Some(false); 2] {
            dead += 1;
            found += usize::from(said_dead);
            peer_found += usize::from(peer_board(position).is_ok_and(|board| peer_quick_check(&board)));
        } else {
            wrong += usize::from(said_dead);
        }
    }
    println!("Is it dead, in the corpus, which has {dead} dead positions with a move to make");
    println!("  touchmove  {found} found, {wrong} wrong; {meter}\n  chasolver  {peer_found} found by its quick check");
    wrong
}

/// A position and a mating line from it.
type Mate = (Position, Vec<Move>);

/// Gives the number of our wrong answers, and our mating lines.
fn who_can_mate(cases: &[Case]) -> Fallible<(usize, Vec<Mate>)> {
    let mut ours = Tally::default();
    let mut theirs = Tally::default();
    let mut mates = Vec::new();
    for Case { position, can_mate } in cases {
        let board = peer_board(position)?;
        for side in Side::ALL {
            let peer = theirs.meter.measure(|| chasolver::winnability(&board, COLORS[side.index()]));
            let peer = peer.map(|answer| match answer {
                Winnability::Winnable { helpmate } => Some(helpmate.len()),
                Winnability::Unwinnable => None,
            });
            let truth = can_mate[side.index()].or(peer.map(|plies| plies.is_some()));
            theirs.record(peer, truth);
            let answer = match ours.meter.measure(|| mate::can_mate(position, side, Budget::RULING)) {
                Verdict::Mate(line) => {
                    ours.wrong += usize::from(mated_by(position, &line) != Some(side));
                    mates.push((*position, line.clone()));
                    Some(Some(line.len()))
                }
                Verdict::Never(_) => Some(None),
                Verdict::Undecided => None,
            };
            if !ours.record(answer, truth) {
                println!("  undecided or wrong: {side} in {position}");
            }
        }
    }
    for (name, Tally { meter, plies, undecided, wrong }) in [("touchmove", &ours), ("chasolver", &theirs)] {
        println!("  {name}  {wrong} wrong, {undecided} undecided; {meter}; plies: {plies}");
    }
    Ok((ours.wrong, mates))
}

impl Tally {
    /// An `answer`, if there is one, is the length of a mate or that there is none. Says whether it was right.
    fn record(&mut self, answer: Option<Option<usize>>, truth: Option<bool>) -> bool {
        let wrong = answer.zip(truth).is_some_and(|(plies, truth)| plies.is_some() != truth);
        self.plies.0.extend(answer.flatten().map(|plies| plies as f64));
        self.undecided += usize::from(answer.is_none());
        self.wrong += usize::from(wrong);
        answer.is_some() && !wrong
    }
}

fn shortened(mates: &[Mate]) -> usize {
    let mut meter = Meter::default();
    let mut plies = Spread::default();
    let mut wrong = 0;
    for (position, line) in mates {
        let short = meter.measure(|| mate::shorten(position, line));
        wrong += usize::from(mated_by(position, &short) != mated_by(position, line));
        plies.0.push(short.len() as f64);
    }
    println!("  shortened  {wrong} wrong; {meter}; plies: {plies}");
    wrong
}

/// The side that gives mate, if `line` is legal and ends in one.
fn mated_by(position: &Position, line: &[Move]) -> Option<Side> {
    let end = line.iter().try_fold(*position, |now, one| now.play(one.uci(now.variant())).ok())?;
    end.is_checkmate().then(|| !end.turn())
}
