//! The fingerprint of the search: the nodes that it visits in fixed positions at a fixed depth.

use std::{
    io::{self, Write},
    time::Duration,
};

use touchmove_rules::Position;

use crate::{Control, Engine, Limits};

const DEPTH: u32 = 13;
const POSITIONS: [&str; 10] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R w KQkq - 1 5",
    "r1bq1rk1/pp2ppbp/2np1np1/8/3NP3/2N1BP2/PPPQ2PP/2KR1B1R b - - 4 9",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "2rq1rk1/pb2bppp/1p2pn2/3n4/3P4/P1NQ1N2/1PB2PPP/R1B1R1K1 w - - 3 15",
    "r4rk1/1pq2pp1/p2p1n1p/4pP2/P3P3/2NQ3P/1PP3P1/3R1RK1 b - - 2 21",
    "6k1/1q3pp1/4p2p/3pP3/2nP1B2/6QP/5PP1/6K1 w - - 0 34",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 4 42",
    "8/3k1p2/1p2p1p1/1P1nP2p/3K1P1P/5BP1/8/8 b - - 6 47",
    "8/1p3k2/p1p2p2/P1P2P1p/1P2K2P/8/8/8 w - - 0 50",
];

/// Searches ten fixed positions to a fixed depth on one thread, writes a line for each and `NODES nodes NPS nps`,
/// and returns the nodes. They are the same on every machine, and change only when the engine's play does.
///
/// `now` tells the time since any fixed moment.
///
/// # Errors
/// If `output` fails.
pub fn bench(mut output: impl Write, now: impl Fn() -> Duration) -> io::Result<u64> {
    let mut engine = Engine::default();
    let mut nodes = 0;
    let start = now();
    for fen in POSITIONS {
        let position = Position::from_fen(fen).map_err(io::Error::other)?;
        let found = engine.search(&position, &[], &Limits::depth(DEPTH), Control::untimed());
        writeln!(output, "{:>9}  {fen}", found.nodes)?;
        nodes += found.nodes;
    }
    writeln!(output, "{nodes} nodes {} nps", per_second(nodes, now().saturating_sub(start)))?;
    Ok(nodes)
}

pub(crate) fn per_second(nodes: u64, time: Duration) -> u128 {
    u128::from(nodes) * 1000 / time.as_millis().max(1)
}
