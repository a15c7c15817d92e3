//! Stockfish plays both sides after the first move of a claim, with a search for each move.

use touchmove_rules::{Move, Position, Side};

use crate::{
    Outcome,
    cache::Cache,
    checker::{Claim, Prize},
    uci_client::{MATE, UciClient},
};

const LIMITS: &str = "depth 11";
/// The gain must have come by this ply.
const HORIZON: usize = 16;

pub struct Oracle<'a> {
    stockfish: UciClient,
    cache: &'a Cache,
}

impl<'a> Oracle<'a> {
    pub fn start(command: &str, cache: &'a Cache) -> Outcome<Self> {
        Ok(Self { stockfish: UciClient::start(command, &["Hash=2".to_owned()])?, cache })
    }

    /// A mate must be one for Stockfish too. A gain must be on the board after two of the defender's moves in a row,
    /// unless the winner mates instead. A piece that takes one pawn with it is won all the same.
    pub fn confirms(&mut self, claim: &Claim) -> Outcome<bool> {
        let start: Position = claim.fen.parse()?;
        let winner = start.turn();
        let mut last = start.judge(claim.first.parse()?)?;
        let mut now = start.play_unchecked(last);
        let mut line = vec![last];
        let mut seen = vec![start];
        let mut turns_ahead = 0;
        for _ in 0..HORIZON {
            if now.count_legal_moves() == 0 {
                return Ok(now.is_checkmate() && now.turn() != winner);
            }
            let visits = seen.iter().filter(|other| other.repeats(&now)).count();
            let (score, best) = self.search(&start, &line, &now, visits)?;
            seen.push(now);
            line.push(best);
            if score == if now.turn() == winner { MATE } else { -MATE } {
                return Ok(true);
            }
            let next = now.play_unchecked(best);
            if let Prize::Material { has_piece, lead: claimed } = claim.prize
                && now.turn() == winner
            {
                // A trade is counted once it is over.
                let settled = if best.to() == last.to() { &next } else { &now };
                let is_ahead = lead(settled, winner) >= claimed - i32::from(has_piece);
                turns_ahead = if is_ahead { turns_ahead + 1 } else { 0 };
            }
            if turns_ahead == 2 {
                return Ok(true);
            }
            (now, last) = (next, best);
        }
        Ok(false)
    }

    /// Stockfish is given the line, so that it does not go round in circles.
    fn search(&mut self, start: &Position, line: &[Move], position: &Position, visits: usize) -> Outcome<(i32, Move)> {
        let text = self.cache.text(&format!("move-{:x}{}", position.key(), "-again".repeat(visits)), || {
            self.stockfish.new_game()?;
            let reply = self.stockfish.go(start, line, position, LIMITS)?;
            let (score, best) = reply.centipawns.zip(reply.best).ok_or("Stockfish gave no answer")?;
            Ok(format!("{score} {best}"))
        })?;
        let (score, best) = text.split_once(' ').ok_or("the cache is damaged")?;
        Ok((score.parse()?, position.judge(best.parse()?)?))
    }
}

fn lead(position: &Position, side: Side) -> i32 {
    let pieces = position.board().placed(position.board().occupied()).map(|placed| placed.piece);
    pieces.map(|piece| [1, 3, 3, 5, 9, 0][piece.role.index()] * if piece.side == side { 1 } else { -1 }).sum()
}
