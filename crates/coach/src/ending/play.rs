//! The best moves of both sides, by the tables.

use std::cmp::Reverse;

use touchmove_rules::{Move, Position, Role, Side};

use super::probe::{Distance, Ending, loses_in};

/// Who wins with best play. `None` for a draw, and for a position that no table [covers](super::covers).
pub fn winner(position: &Position) -> Option<Side> {
    let strong = Ending::of(position)?.strong;
    let wins = if position.turn() == strong { quickest_win(position).is_some() } else { loses_in(position).is_some() };
    wins.then_some(strong)
}

/// The fewest moves in which the side to move forces mate, where there are no pawns and a table knows it.
pub fn moves_to_mate(position: &Position) -> Option<u32> {
    Ending::of(position).filter(|_| position.board().role(Role::Pawn).is_empty())?;
    match quickest(position)? {
        (Distance::Mate(moves), _) => Some(moves + 1),
        (Distance::Pawn(_), _) => None,
    }
}

/// The quickest win, the longest defence, or in a draw the move that makes it hardest for the other side. `earlier` are
/// the game's positions so far. `None` if there is no move, or if no table covers the position.
pub fn best_move(position: &Position, earlier: &[Position]) -> Option<Move> {
    if Ending::of(position)?.strong == position.turn() {
        return quickest_win(position).or_else(|| most_testing(position, earlier));
    }
    let toughness = |&reply: &Move| {
        let distance = quickest(&position.play_unchecked(reply)).map(|(distance, _)| distance);
        let has_pawn = position.board().role(Role::Pawn).any();
        (distance.is_none(), distance, (has_pawn || distance.is_none()).then(|| solidity(position, reply)), reply.to())
    };
    position.legal_moves().into_iter().max_by_key(toughness)
}

/// The moves into a position that a table knows to be won. The position before them need not be in any table.
pub fn winning_moves(position: &Position) -> impl Iterator<Item = (Distance, Move)> {
    let distance = |legal: Move| Some((loses_in(&position.play_unchecked(legal))?, legal));
    position.legal_moves().into_iter().filter_map(distance)
}

/// Whether no other move wins sooner.
pub fn is_quickest_win(position: &Position, legal: Move) -> bool {
    quickest(position).is_some_and(|(least, _)| loses_in(&position.play_unchecked(legal)) == Some(least))
}

pub fn quickest_win(position: &Position) -> Option<Move> {
    quickest(position).map(|(_, legal)| legal)
}

fn quickest(position: &Position) -> Option<(Distance, Move)> {
    let is_no_queen = |legal: Move| legal.promotion() != Some(Role::Queen);
    let has_pawn = position.board().role(Role::Pawn).any();
    let is_no_opposition = |legal: Move| has_pawn && !is_opposition(&position.play_unchecked(legal));
    let order = |&(distance, legal): &(Distance, Move)| {
        (distance, is_no_opposition(legal), legal.from(), legal.to(), is_no_queen(legal))
    };
    winning_moves(position).min_by_key(order)
}

/// Whether the kings face each other with one square between them.
pub fn is_opposition(position: &Position) -> bool {
    let [one, other] = Side::ALL.map(|side| position.king(side));
    one.distance(other) == 2 && (one.file() == other.file() || one.rank() == other.rank())
}

/// Among replies that are equally good, those that a teacher would show are the greatest.
fn solidity(position: &Position, reply: Move) -> impl Ord + use<> {
    let after = position.play_unchecked(reply);
    let king = after.king(position.turn());
    let their_pawn = after.board().pieces(after.turn(), Role::Pawn);
    let in_front = their_pawn.forward(after.turn()).first();
    let astray = in_front.map(|square| (square.distance(king), square.file() != king.file()));
    let blocks_own_pawn = after.board().pieces(position.turn(), Role::Pawn).forward(position.turn()).contains(king);
    let gains = (position.captured_by(reply).is_some(), reply.promotion() == Some(Role::Queen));
    (gains, !blocks_own_pawn, is_opposition(&after), Reverse(astray))
}

/// For the strong side in a draw: a move that keeps its piece and is new, and after which the other can go wrong.
fn most_testing(position: &Position, earlier: &[Position]) -> Option<Move> {
    let difficulty = |&legal: &Move| {
        let after = position.play_unchecked(legal);
        let replies: Vec<_> = after.legal_moves().into_iter().collect();
        let loses = |reply: Move| quickest(&after.play_unchecked(reply)).is_some();
        let ends_it =
            |&reply: &Move| (after.captured_by(reply).is_some() || reply.promotion().is_some()) && !loses(reply);
        let keeps_piece =
            !replies.iter().any(ends_it) && legal.promotion().is_none() && position.captured_by(legal).is_none();
        let is_natural = legal.promotion().is_none_or(|role| role == Role::Queen);
        let is_new = !earlier.iter().any(|seen| seen.repeats(&after));
        let traps = 100 * replies.iter().filter(|&&reply| loses(reply)).count() / replies.len().max(1);
        // Stalemate is where a pawn's march ends, and a learner should get to see it.
        let is_the_end = replies.is_empty() && position.board().occupied().len() == 3;
        let pawn = after.board().pieces(position.turn(), Role::Pawn).first();
        let escorts = pawn.filter(|pawn| pawn.distance(after.king(position.turn())) == 1);
        let advance = (legal.role() == Role::Pawn, escorts.map(|_| legal.to().rank().seen_by(position.turn())));
        (keeps_piece, is_natural, is_the_end, is_new, traps > 0, advance, traps, legal.to())
    };
    position.legal_moves().into_iter().max_by_key(difficulty)
}
