//! Draw offers and resigning.

use touchmove_rules::Side;

use super::{GameSoFar, Level, glance::PAWN, sight::lead};
use crate::{Limits, Score};

/// Every level judges with the same short search, so that no answer is silly.
const JUDGING_NODES: u64 = 5_000;
/// From this level on the opponent is taken to know how to finish a game. Below it, a child gets to give mate.
const FIRST_GROWN_UP_LEVEL: u8 = 7;

/// No draw is agreed before this move, unless the game was set up with few pieces.
const EARLIEST_DRAW: u32 = 10;
const FEW_PIECES: usize = 12;
/// From this move on, or with few pieces, a level game is late enough for a draw.
const LATE: u32 = 30;
const DEAD_LEVEL: i32 = PAWN / 2;
const WORSE: i32 = -PAWN;
const LOST: i32 = -5 * PAWN;
/// After this many plies without a capture or pawn move, a lead is going nowhere.
const NO_PROGRESS: u32 = 40;

const HOPELESS: i32 = -8 * PAWN;
/// It resigns only when it has been behind by this many pawns of material
const HOPELESS_DEFICIT: i32 = 8;
/// for this many plies.
const HOPELESS_PLIES: usize = 6;
/// A mate within this many moves is the opponent's to give.
const MATE_TO_ALLOW: i32 = 3;

impl Level {
    /// Whether this level, playing `side`, accepts a draw now. It may be either side's turn.
    ///
    /// It does when it is worse, or when the game is level and late; never in the first moves, nor when it is better.
    /// Levels 1 to 6 also play on when they are lost, so that a child gets the win, unless twenty moves have passed
    /// without a capture or pawn move.
    pub fn accepts_draw(self, game: &GameSoFar, side: Side) -> bool {
        let position = game.position();
        let few_pieces = position.board().occupied().len() <= FEW_PIECES;
        if position.fullmove_number() < EARLIEST_DRAW && !few_pieces {
            return false;
        }
        let for_mover = judge(game).centipawns();
        let value = if position.turn() == side { for_mover } else { -for_mover };
        let stuck = position.halfmove_clock() >= NO_PROGRESS;
        match value {
            ..=LOST => self.number() >= FIRST_GROWN_UP_LEVEL || stuck,
            _ => value <= WORSE || (value <= DEAD_LEVEL && (position.fullmove_number() >= LATE || few_pieces || stuck)),
        }
    }

    /// Whether this level, whose turn it is, resigns instead of moving.
    ///
    /// Levels 1 to 6 never do. The others do once they have been about a queen behind for three moves and see no way
    /// back, but they let the opponent finish a mate that is near.
    pub fn resigns(self, game: &GameSoFar) -> bool {
        let lately = game.earlier().iter().chain([game.position()]).rev().take(HOPELESS_PLIES);
        let behind = lately.filter(|position| lead(position.board(), game.position().turn()) <= -HOPELESS_DEFICIT);
        self.number() >= FIRST_GROWN_UP_LEVEL
            && behind.count() == HOPELESS_PLIES
            && match judge(game) {
                Score::Centipawns(centipawns) => centipawns <= HOPELESS,
                Score::Mate(moves) => moves < -MATE_TO_ALLOW,
            }
    }
}

fn judge(game: &GameSoFar) -> Score {
    game.search_briefly(&Limits::nodes(JUDGING_NODES)).score()
}
