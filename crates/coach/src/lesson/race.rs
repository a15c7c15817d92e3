//! Small games, solved exactly. One side has only pawns, which never go back, so every game ends.

use std::{cmp::Reverse, collections::HashMap};

use touchmove_rules::{Attempt, Role, attacks};

use super::{
    FreeBoard,
    search::{Search, TooHard},
};

/// Whoever promotes first wins, and so does whoever leaves the other side without a move.
pub struct Race<'a> {
    search: &'a mut Search,
    is_won: HashMap<FreeBoard, bool>,
}

impl<'a> Race<'a> {
    pub fn new(search: &'a mut Search) -> Self {
        Self { search, is_won: HashMap::new() }
    }

    /// Whether the move that led to this board has won the game.
    pub fn ends(legal: Attempt, after: &FreeBoard) -> bool {
        legal.promotion.is_some() || after.moves().is_empty()
    }

    /// A move that wins whatever the other side does.
    pub fn winning_move(&mut self, board: &FreeBoard) -> Result<Option<Attempt>, TooHard> {
        let children = children(board);
        if let Some(&(legal, _)) = children.iter().find(|(legal, _)| legal.promotion.is_some()) {
            return Ok(Some(legal));
        }
        for (legal, after) in children {
            if !self.wins(&after)? {
                return Ok(Some(legal));
            }
        }
        Ok(None)
    }

    /// Whether the side to move wins.
    pub fn wins(&mut self, board: &FreeBoard) -> Result<bool, TooHard> {
        if let Some(&known) = self.is_won.get(board) {
            return Ok(known);
        }
        // A board costs several times what one of the other searches does, and is kept in memory.
        (0..5).try_for_each(|_| self.search.spend())?;
        let wins = self.winning_move(board)?.is_some();
        self.is_won.insert(*board, wins);
        Ok(wins)
    }

    /// For a side that is lost: the move after which the other can most easily go wrong, and if it can be helped,
    /// not one that is simply captured.
    pub fn trickiest(&mut self, board: &FreeBoard) -> Result<Option<Attempt>, TooHard> {
        let mut replies = Vec::new();
        for (reply, next) in children(board) {
            let answers = children(&next);
            let mut traps = 0;
            let mut is_a_gift = false;
            for (answer, after) in &answers {
                let is_trap = answer.promotion.is_none() && self.wins(after)?;
                traps += usize::from(is_trap);
                is_a_gift |= !is_trap && after.board().occupied().len() < next.board().occupied().len();
            }
            replies.push(((is_a_gift, Reverse(100 * traps / answers.len().max(1))), reply));
        }
        Ok(replies.into_iter().min_by_key(|&(order, _)| order).map(|(_, reply)| reply))
    }

    /// The rest of the game, in which the loser runs as fast as it can.
    pub fn finish(&mut self, mut board: FreeBoard) -> Result<Vec<Attempt>, TooHard> {
        let mut line: Vec<Attempt> = Vec::new();
        while line.last().is_none_or(|last| last.promotion.is_none()) {
            let winning = self.winning_move(&board)?;
            let children = children(&board);
            let chosen = children.into_iter().find(|&(legal, _)| winning.is_none_or(|winning| winning == legal));
            let Some((legal, after)) = chosen else { break };
            line.push(legal);
            board = after;
        }
        Ok(line)
    }
}

/// Captures first, then a piece's attacks and a pawn's advances, since those end a game soonest.
fn children(board: &FreeBoard) -> Vec<(Attempt, FreeBoard)> {
    let mut moves = board.moves();
    moves.retain(|legal| legal.promotion.is_none_or(|role| role == Role::Queen));
    let us = board.turn();
    let pieces = board.board();
    moves.sort_by_cached_key(|&Attempt { from, to, .. }| {
        let piece = pieces.piece_at(from).filter(|piece| piece.role != Role::Pawn);
        let threats = piece.map_or(0, |piece| (attacks::of(piece, to, pieces.occupied()) & pieces.side(!us)).len());
        Reverse((pieces.occupied().contains(to), threats, to.rank().seen_by(us)))
    });
    moves.into_iter().filter_map(|legal| Some((legal, board.play(legal).ok()?))).collect()
}
