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

fn sequences(board: &cozy_chess::Board, depth: u32) -> u64 {
    let after = |one| {
        let mut next = board.clone();
        next.play_unchecked(one);
        next
    };
    match depth {
        0 => 1,
        1 => sum(board, |set| set.len() as u64),
        2 => sum(board, |set| set.into_iter().map(|one| sum(&after(one), |replies| replies.len() as u64)).sum()),
        _ => sum(board, |set| set.into_iter().map(|one| sequences(&after(one), depth - 1)).sum()),
    }
}

#[inline(always)]
fn sum(board: &cozy_chess::Board, value: impl Fn(cozy_chess::PieceMoves) -> u64) -> u64 {
    let mut total = 0;
    board.generate_moves(|set| {
        total += value(set);
        false
    });
    total
}
