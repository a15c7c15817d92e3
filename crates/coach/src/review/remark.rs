//! Chooses what to say about a move. A gain or a loss is named only if it holds against every defence, the other line
//! does without it, and the scores bear it out.

use touchmove_engine::Score;
use touchmove_rules::{Placed, Position, Role};

use super::{Judgement, Verdict};
use crate::motif::{
    Combination, Course, Haul, Prize,
    safety::{can_mate_in_two, cheapest_attacker, is_exposed, is_protected},
    worth,
};

/// A move that gives away less than this many points may get credit.
const AS_GOOD_AS_BEST: f64 = 2.0;
/// Material is the reason for a difference only if the scores differ by this many centipawns for each pawn of it.
const CENTIPAWNS_A_PAWN: i32 = 40;
/// In a game that is decided, no move gets a verdict. A piece that is lost for this many pawns is still worth a word.
const NOTABLE_LOSS: i32 = 2;
/// And so is a mate with no more moves than this.
const NOTABLE_MATE: usize = 2;
/// A longer mate is found by luck rather than by sight.
const PRAISED_MATE: usize = 4;
/// With lower chances than these, holding on or picking up a piece earns no praise.
const HOPE: f64 = 20.0;

/// What is most worth saying about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It lets the other side win something. The combination begins after the move.
    Allows(Combination),
    /// The best move would have won something. The combination begins before the move.
    Misses(Combination),
    /// It misses or allows a checkmate as the mover's last move did, whose remark tells of both.
    Repeats(Combination),
    /// It gives a better position away for a draw.
    Draws(Draw),
    /// It lowers the chances, though the line shows no loss.
    Worsens,
    /// It wins something. The combination begins with the move.
    Wins(Combination),
    /// It gets this piece out of danger, which matters more than what it wins.
    Rescues(Placed),
    /// Every other move is much worse.
    OnlyMove,
    /// It is the engine's choice.
    Best,
    /// It is about as good as the engine's choice, and loses nothing.
    Good,
    /// It changes the chances little.
    Fine,
    /// No other move is legal.
    Forced,
}

impl Remark {
    /// Whether it says that another move would have been better. In a game that is decided, it may do so without a
    /// verdict.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Allows(_) | Self::Misses(_) | Self::Draws(_) | Self::Worsens)
    }

    /// The chances hardly move in a game that is decided, but a checkmate or a piece is no small slip.
    pub(super) fn least_verdict(&self, by_chances: Option<Verdict>) -> Option<Verdict> {
        let (Self::Allows(combination) | Self::Misses(combination)) = self else { return None };
        let is_grave = match &combination.prize {
            Prize::Mate { moves } => *moves == 1 || by_chances.is_some(),
            Prize::Material(haul) => haul.points >= NOTABLE_LOSS && haul.has_piece() && by_chances.is_some(),
        };
        is_grave.then_some(Verdict::Mistake)
    }
}

/// A draw that a move brings about, or lets the other side claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// The other side has no move.
    Stalemate,
    /// The position is there for the third time.
    Repetition,
    /// Fifty moves each have gone by without a capture or a pawn's move.
    FiftyMoves,
    /// Beside the kings there is at most a knight or a bishop.
    BareBoard,
}

impl Draw {
    pub(super) fn in_position(position: &Position, earlier: &[Position]) -> Option<Self> {
        if position.count_legal_moves() == 0 {
            position.is_stalemate().then_some(Self::Stalemate)
        } else if is_bare(position) {
            Some(Self::BareBoard)
        } else if earlier.iter().filter(|other| other.repeats(position)).count() >= 2 {
            Some(Self::Repetition)
        } else {
            (position.halfmove_clock() >= 100).then_some(Self::FiftyMoves)
        }
    }
}

fn is_bare(position: &Position) -> bool {
    let board = position.board();
    let others = board.occupied() & !board.role(Role::King);
    !others.several() && others == board.role(Role::Knight) | board.role(Role::Bishop)
}

pub(super) struct Evidence<'a> {
    /// The position before the other side's last move.
    pub previous: Option<&'a Position>,
    /// For the mover.
    pub best_score: Score,
    /// For the other side.
    pub reply_score: Score,
    pub draw: Option<Draw>,
}

impl Evidence<'_> {
    fn bears_out(&self, pawns: i32) -> bool {
        self.best_score.centipawns() + self.reply_score.centipawns() >= pawns * CENTIPAWNS_A_PAWN
    }

    fn shows_whole(&self, pawns: i32) -> bool {
        self.best_score.centipawns() + self.reply_score.centipawns() >= pawns * 100
    }
}

pub(super) fn choose(judged: &Judgement, evidence: &Evidence) -> Remark {
    let fault = may_be_a_fault(judged, evidence).then(|| fault(judged, evidence)).flatten();
    match (judged.verdict, fault) {
        (Some(_), fault) => evidence.draw.map(Remark::Draws).or(fault).unwrap_or(Remark::Worsens),
        (None, Some(fault)) if is_notable(&fault) => fault,
        (None, _) => credit(judged, evidence),
    }
}

/// Spares the proofs for most moves.
fn may_be_a_fault(judged: &Judgement, evidence: &Evidence) -> bool {
    let has_mate = [evidence.best_score, evidence.reply_score].iter().any(|score| matches!(score, Score::Mate(_)));
    judged.played != judged.best && (judged.verdict.is_some() || has_mate || evidence.bears_out(NOTABLE_LOSS))
}

pub(super) fn loss(judged: &Judgement, evidence: &Evidence) -> Option<Combination> {
    if !may_be_a_fault(judged, evidence) {
        return None;
    }
    let after = judged.after();
    let best = Combination::certain(&after, &judged.reply, Some(&judged.before));
    // A piece that can simply be taken is easier to see than a line that wins a pawn more.
    let is_enough =
        |simple: &Combination| best.as_ref().is_none_or(|it| !it.catches_piece() && it.points() <= simple.points() + 1);
    let simple = Combination::taken_first(&after, &judged.reply, Some(&judged.before)).filter(is_enough);
    simple.or(best).filter(|loss| is_plain(loss) && is_avoidable(loss, judged, evidence))
}

/// The greater of what the move loses and what it fails to win. A piece that is left to be taken comes before a tactic.
fn fault(judged: &Judgement, evidence: &Evidence) -> Option<Remark> {
    let miss = Combination::certain(&judged.before, &judged.best_line, None)
        .filter(|win| is_plain(win) && is_missed(win, judged, evidence));
    let comes_first = |miss: &Combination, loss: &Combination| {
        let is_mate = matches!(miss.prize, Prize::Mate { .. });
        miss.points() > loss.points() && (is_mate || miss.catches_piece() || !loss.catches_piece())
    };
    match (judged.loss.clone(), miss) {
        (Some(loss), Some(miss)) if comes_first(&miss, &loss) => Some(Remark::Misses(miss)),
        (Some(loss), _) => Some(Remark::Allows(loss)),
        (None, miss) => miss.map(Remark::Misses),
    }
}

/// The smaller a gain is, the sooner it must come to be the point of a move.
fn is_plain(combination: &Combination) -> bool {
    combination.moves.len() as i32 <= 3 + 2 * combination.points()
}

fn is_avoidable(loss: &Combination, judged: &Judgement, evidence: &Evidence) -> bool {
    let after_best = judged.before.play_unchecked(judged.best);
    let Prize::Material(haul) = &loss.prize else {
        return !matches!(evidence.best_score, Score::Mate(..=0)) && !can_mate_in_two(&after_best);
    };
    let anyway = Combination::find(&after_best, &judged.best_line[1..], Some(&judged.before));
    let extra = haul.points - anyway.as_ref().map_or(0, Combination::points);
    // The best line may give as much away by choice, for something else.
    let is_extra =
        (extra > 0 && evidence.bears_out(extra)) || (loss.catches_piece() && evidence.shows_whole(haul.points));
    is_extra && !matches!(evidence.reply_score, Score::Mate(..=0))
}

fn is_missed(win: &Combination, judged: &Judgement, evidence: &Evidence) -> bool {
    match win.prize {
        Prize::Mate { moves } => match evidence.reply_score {
            Score::Mate(further @ ..=0) => moves <= NOTABLE_MATE && moves <= further.unsigned_abs() as usize,
            _ => true,
        },
        Prize::Material(ref haul) => {
            let anyway = Combination::find(&judged.before, &judged.played_line(), None);
            let extra = win.points() - anyway.as_ref().map_or(0, Combination::points);
            extra > 0
                && evidence.bears_out(extra)
                && !matches!(evidence.best_score, Score::Mate(..=0))
                && !takes_the_prize(judged, win, haul)
        }
    }
}

/// Whether the move captures the very piece that the combination is after. Nobody has overlooked that.
fn takes_the_prize(judged: &Judgement, win: &Combination, haul: &Haul) -> bool {
    let square = judged.played.to();
    let course = Course::new(&win.start, &win.moves, None);
    judged.before.captured_by(judged.played).is_some_and(|role| haul.won.first() == Some(&role))
        && (win.moves[0].to() == square || course.fate(0, square).is_some())
}

fn is_notable(fault: &Remark) -> bool {
    let (Remark::Allows(combination) | Remark::Misses(combination)) = fault else { return false };
    match &combination.prize {
        Prize::Mate { moves } => *moves <= NOTABLE_MATE,
        Prize::Material(haul) => {
            let is_at_once = combination.catch().is_some() || combination.key().is_some_and(|key| key.ply == 0);
            haul.points >= NOTABLE_LOSS && haul.has_piece() && is_at_once
        }
    }
}

fn credit(judged: &Judgement, evidence: &Evidence) -> Remark {
    if judged.before.count_legal_moves() == 1 && !judged.after().is_checkmate() {
        return Remark::Forced;
    }
    let deserves_credit = judged.drop() < AS_GOOD_AS_BEST && judged.chances_after >= HOPE;
    let line = judged.played_line();
    let is_best = judged.played == judged.best;
    let is_praised = |win: &Combination| deserves_credit && is_plain(win) && is_earned(win, judged, evidence);
    let seen = Combination::find(&judged.before, &line, evidence.previous).filter(is_praised);
    match seen.and_then(|_| Combination::certain(&judged.before, &line, evidence.previous)).filter(is_praised) {
        Some(win) => rescued(judged, win.points()).map_or(Remark::Wins(win), Remark::Rescues),
        None if is_best && deserves_credit && judged.is_clearly_best && !is_obvious(judged, evidence) => {
            rescued(judged, 0).map_or(Remark::OnlyMove, Remark::Rescues)
        }
        None if is_best => Remark::Best,
        None if deserves_credit && judged.punishment.is_none() && judged.chances_before < 100.0 - HOPE => Remark::Good,
        None => Remark::Fine,
    }
}

/// Whether the win is this move's doing, and not just something that comes later.
fn is_earned(win: &Combination, judged: &Judgement, evidence: &Evidence) -> bool {
    let haul = match &win.prize {
        Prize::Mate { moves } => return *moves <= PRAISED_MATE && Score::Mate(*moves as i32) >= evidence.best_score,
        Prize::Material(haul) => haul,
    };
    let acts = judged.before.captured_by(judged.played).is_some() || judged.played.promotion() == Some(Role::Queen);
    // A queen that was a pawn a move ago counts as that pawn, but anybody would take it.
    let takes_new_piece =
        win.moves.len() == 1 && !haul.has_piece() && judged.before.captured_by(judged.played) > Some(Role::Pawn);
    if takes_new_piece || (judged.before.is_check() && !acts) {
        return false;
    }
    let is_at_once = acts && Course::new(&win.start, &win.moves, None).gain(1) >= haul.points;
    let is_the_point = win.key().is_some_and(|key| key.ply == 0 && (acts || judged.played == judged.best));
    // A pawn that could be taken back is one that the other side has chosen to give.
    let is_worth_praise = haul.points > 1 || (judged.played == judged.best && !win.is_left_unanswered());
    is_worth_praise && (is_at_once || is_the_point || (judged.is_clearly_best && judged.played == judged.best))
}

/// The piece that moves, if it gets from danger to a safe square, and the `pawns` that it wins are the lesser part.
fn rescued(judged: &Judgement, pawns: i32) -> Option<Placed> {
    let board = judged.before.board();
    let played = judged.played;
    let piece = played.role().of(judged.before.turn()).on(played.from());
    let attacker = cheapest_attacker(board, piece).filter(|attacker| attacker.square != played.to())?;
    let danger = worth(piece.piece.role) - if is_protected(board, piece) { worth(attacker.piece.role) } else { 0 };
    let is_safe = !is_exposed(judged.after().board(), piece.piece.on(played.to()));
    let takes_no_piece = judged.before.captured_by(played).is_none_or(|role| role == Role::Pawn);
    let is_piece = !matches!(played.role(), Role::Pawn | Role::King);
    (is_piece && is_safe && takes_no_piece && pawns < NOTABLE_LOSS && danger > pawns).then_some(piece)
}

/// Taking back, and getting out of check, are what anybody would try first.
fn is_obvious(judged: &Judgement, evidence: &Evidence) -> bool {
    let pieces = |position: &Position| position.board().occupied().len();
    let follows_capture = evidence.previous.is_some_and(|previous| pieces(previous) > pieces(&judged.before));
    judged.before.is_check() || (follows_capture && judged.before.captured_by(judged.played).is_some())
}
