//! The best move, and the idea behind it.

use touchmove_arbiter::Game;
use touchmove_rules::{Move, Placed, Position, Rank, Role};

use super::{Phase, Sight, leaflet, sight::CAREFUL_NODES, threats};
use crate::{
    motif::{Combination, Motif, Prize, safety::mate_in_one, worth},
    review::features::{from_centre, is_passed},
};

/// A win that takes more plies than this is not the idea of the first move for a learner.
const WITHIN_SIGHT: usize = 6;

/// A hint is given in steps: the idea, then the piece that makes the move, then the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What the move is good for.
    pub idea: Idea,
    /// The move.
    pub best: Move,
}

/// What a move is good for. Each is checked on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// It forces checkmate.
    Mate {
        /// With so many moves, itself included.
        moves: usize,
    },
    /// It wins material by this motif.
    Tactic(Motif),
    /// It wins material in some other way.
    Material,
    /// It captures the piece that has just captured.
    TakeBack,
    /// It promotes a pawn.
    Promote,
    /// It answers a check.
    OutOfCheck,
    /// It prevents a mate in one.
    StopMate,
    /// It takes this piece out of danger, or the danger away from it.
    Save(Placed),
    /// It is castling.
    Castle,
    /// It captures, and wins nothing for certain.
    Capture,
    /// It gives check.
    Check,
    /// It threatens to win a piece.
    Threaten,
    /// It brings out a knight or a bishop.
    Develop,
    /// It puts a pawn in the centre.
    Centre,
    /// It puts a rook on an open file.
    OpenFile,
    /// It advances a pawn that no pawn can stop.
    PassedPawn,
    /// It brings the king nearer to the centre, in the endgame.
    ActiveKing,
    /// It is none of these.
    Quiet,
}

/// A hint for the side to move. `None` if the game is over.
pub fn hint(game: &Game) -> Option<Hint> {
    let mut sight = Sight::new(game);
    let line = game.ending().is_none().then(|| sight.look(CAREFUL_NODES).line)?;
    let along = |line: &[Move]| Some(Hint::along(game.position(), sight.earlier().last(), *line.first()?, line));
    // A short search can throw a won ending away, or go round in circles in it.
    let perfect =
        crate::ending::is_exact(game.position()).then(|| crate::ending::best_move(game.position(), sight.earlier()));
    match (along(&line)?, perfect.flatten()) {
        (searched, Some(best)) if !matches!(searched.idea, Idea::Mate { .. }) => along(&[best]),
        (searched, _) => Some(searched),
    }
}

impl Hint {
    /// `line` is best play and begins with `best`. `before` is the position a ply earlier.
    pub(crate) fn along(position: &Position, before: Option<&Position>, best: Move, line: &[Move]) -> Self {
        let idea = gain(position, before, best, line).or_else(|| defence(position, best));
        Self { idea: idea.unwrap_or_else(|| plan(position, best)), best }
    }
}

fn gain(position: &Position, before: Option<&Position>, best: Move, line: &[Move]) -> Option<Idea> {
    let won = Combination::certain(position, line, None).filter(|won| won.moves.len() <= WITHIN_SIGHT)?;
    let was_own = |before: &Position| before.board().side(position.turn()).contains(best.to());
    let motif = won.key().filter(|key| key.ply == 0).and_then(|key| key.motif());
    Some(match won.prize {
        Prize::Mate { moves } => Idea::Mate { moves },
        _ if before.is_some_and(was_own) && position.captured_by(best).is_some() => Idea::TakeBack,
        _ if position.is_check() && position.captured_by(best).is_none() => return None,
        _ if best.promotion().is_some() => Idea::Promote,
        // A pawn that is picked up some moves later is not the idea of a check, a threat or a trade.
        _ if won.points() < 2 && won.catch().is_none() => return None,
        _ => motif.map_or(Idea::Material, Idea::Tactic),
    })
}

fn defence(position: &Position, best: Move) -> Option<Idea> {
    let Some(passed) = position.pass() else { return Some(Idea::OutOfCheck) };
    let after = position.play_unchecked(best);
    // A check only puts a threat off.
    if after.is_check() {
        return None;
    }
    if mate_in_one(&passed).is_some() && mate_in_one(&after).is_none() {
        return Some(Idea::StopMate);
    }
    let victim = threats::exposed(&passed).first()?.0.victim;
    let square = if best.from() == victim.square { best.to() } else { victim.square };
    let is_traded = square == best.to() && position.captured_by(best).is_some();
    let is_safe = threats::exposed(&after).iter().all(|(attack, _)| attack.victim.square != square);
    (is_safe && !is_traded).then_some(Idea::Save(victim))
}

fn plan(position: &Position, best: Move) -> Idea {
    let after = position.play_unchecked(best);
    let phase = Phase::of_position(position);
    let leaves_home = best.from().rank() == Rank::First.seen_by(position.turn());
    match best.role() {
        _ if best.castling().is_some() => Idea::Castle,
        _ if best.promotion().is_some() => Idea::Promote,
        _ if position.captured_by(best).is_some() => Idea::Capture,
        _ if after.is_check() => Idea::Check,
        Role::Knight | Role::Bishop if leaves_home && phase < Phase::Endgame => Idea::Develop,
        _ if makes_a_threat(position, &after) => Idea::Threaten,
        Role::Pawn if phase == Phase::Opening && from_centre(best.to()) == 0 => Idea::Centre,
        Role::Pawn if is_passed(position.board(), Role::Pawn.of(position.turn()).on(best.to())) => Idea::PassedPawn,
        Role::Rook if leaflet::takes_open_file(position, best) => Idea::OpenFile,
        Role::King if phase == Phase::Endgame && from_centre(best.to()) < from_centre(best.from()) => Idea::ActiveKing,
        _ => Idea::Quiet,
    }
}

fn makes_a_threat(position: &Position, after: &Position) -> bool {
    let greatest = |attacker: &Position| {
        threats::exposed(attacker).first().map_or(0, |(attack, _)| worth(attack.victim.piece.role))
    };
    after.pass().is_some_and(|again| greatest(&again) > greatest(position))
}
