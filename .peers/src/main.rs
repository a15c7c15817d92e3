//! `peers LIBRARY DEPTH FEN` does what `touchmove perft` does, and `peers FILE` what `touchmove pgn --count` does.

mod count;

use std::{env, error::Error, fs::File};

use shakmaty::{CastlingMode, Chess, fen::Fen};

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [library, depth, fen] => println!("{}", perft(library, depth.parse()?, fen).ok_or("no such library or FEN")?),
        [path] => println!("{}", count::games(File::open(path)?)?),
        _ => return Err("give a library, a depth and a FEN; or a PGN file".into()),
    }
    Ok(())
}

/// Each library's own perft; cozy-chess has none.
fn perft(library: &str, depth: u32, fen: &str) -> Option<u64> {
    match library {
        "chess" => Some(chess::MoveGen::movegen_perft_test(&fen.parse().ok()?, depth as usize) as u64),
        "cozy-chess" => Some(sequences(&fen.parse().ok()?, depth)),
        "gigachess" => Some(gigachess::fen::parse_fen(fen).ok()?.perft(depth)),
        "shakmaty" => Some(shakmaty::perft(&set_up(fen.as_bytes())?, depth)),
        _ => None,
    }
}

fn set_up(fen: &[u8]) -> Option<Chess> {
    Fen::from_ascii(fen).ok()?.into_position(CastlingMode::Chess960).ok()
}

/// Plain loops, because with iterators' `sum` cozy-chess is 15% slower.
fn sequences(board: &cozy_chess::Board, depth: u32) -> u64 {
    if depth < 2 {
        return if depth == 0 { 1 } else { move_count(board) };
    }
    let mut total = 0;
    board.generate_moves(|set| {
        for one in set {
            let mut after = board.clone();
            after.play_unchecked(one);
            total += if depth == 2 { move_count(&after) } else { sequences(&after, depth - 1) };
        }
        false
    });
    total
}

fn move_count(board: &cozy_chess::Board) -> u64 {
    let mut count = 0;
    board.generate_moves(|set| {
        count += set.len() as u64;
        false
    });
    count
}
