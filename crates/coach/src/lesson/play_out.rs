//! Endings that are played out against the best defence: by a table where there is one, and else by the engine.

use touchmove_engine::{Analysis, Control, Engine, Limits};
use touchmove_rules::{Attempt, Move, Position, Role};

use super::judge::{Judged, punished, wrong};
use super::search::{Search, Target, TooHard};
use super::{Goal, Ground, Miss, Outcome, Run, Step};
use crate::{SURE_MATES, ending};

/// After so many moves without mate, a game could be claimed as a draw.
const PATIENCE: u32 = 50;
/// A draw that has stood for so many moves counts as held.
const MOVES_TO_HOLD: u32 = 12;
const NODES_UNTIL_MATE: u64 = 20_000;
/// The fate of a pawn lies deeper than the next check.
const NODES_ABOUT_A_PAWN: u64 = 40_000;
/// From this score on the engine is winning, in hundredths of a pawn. It gives a drawn extra pawn up to 240.
const WINNING: i32 = 300;
/// In points: a rook that was given for the pawn.
const PAWNS_REWARD: i32 = 4;

/// What is to be done in an ending with a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Promote safely, or win a rook or more for the pawn.
    Promote,
    /// Capture the other side's pawns.
    StopPawn,
    /// Do not lose.
    Hold,
}

impl Run<'_> {
    /// `None` if even the best move fails.
    pub(super) fn ending_advice(&self, position: &Position, search: &mut Search) -> Result<Option<Attempt>, TooHard> {
        let Some(best) = self.best_move(position, &self.earlier()) else { return Ok(None) };
        let fails =
            self.exercise.goal != Goal::PlayOut && matches!(self.judge(Step::Move(best), search)?, Outcome::Wrong(..));
        Ok((!fails).then_some(best))
    }

    pub(super) fn judge_ending(&self, legal: Attempt, after: &Ground, search: &mut Search) -> Judged {
        let (Some(before), Some(position)) = (self.now.position(), after.position()) else {
            return Ok(wrong(Miss::NotAsked, None));
        };
        let slip = before.judge(legal).ok().and_then(|played| ending::slip(before, played));
        let slipped = slip.map(|slip| wrong(Miss::Slip, slip.reply.map(|reply| reply.uci(position.variant()))));
        let us = self.now.turn();
        let is_exact = ending::covers(before);
        let task = match self.exercise.goal {
            _ if after.is_checkmate() => return Ok(Outcome::Solved),
            Goal::Ending(task) => task,
            // The quickest mate may give a rook away.
            _ if is_exact && before.judge(legal).is_ok_and(|played| ending::is_quickest_win(before, played)) => {
                return Ok(self.play_on(position));
            }
            _ => {
                let stalemate = after.is_stalemate().then(|| wrong(Miss::Stalemate, None));
                let miss = punished(search, after, self.now.lead(us))?.or(stalemate).or(slipped);
                return Ok(miss.unwrap_or_else(|| self.play_on(position)));
            }
        };
        if let Some(slipped) = slipped {
            return Ok(slipped);
        } else if task == Task::Hold {
            return Ok(self.judge_defence(legal, after, position));
        } else if after.is_stalemate() {
            return Ok(wrong(Miss::Stalemate, None));
        }
        let start_lead = self.exercise.start.lead(us);
        let is_done = match task {
            Task::Promote if is_exact => legal.promotion.is_some(),
            Task::Promote => search.is_reached(after, Target::Lead(start_lead + PAWNS_REWARD))?,
            _ => {
                position.board().pieces(!us, Role::Pawn).is_empty()
                    && search.is_reached(after, Target::Lead(start_lead + 1))?
            }
        };
        let is_known_draw = ending::covers(position) && ending::winner(position) != Some(us);
        Ok(match punished(search, after, start_lead)? {
            _ if is_known_draw => wrong(Miss::Drawn, None),
            _ if is_done => Outcome::Solved,
            Some(punishment) if !is_exact => punishment,
            _ if after.lead(us) < start_lead => wrong(Miss::DeadEnd, None),
            _ => exchange_into_a_draw(position)
                .map_or_else(|| self.play_on(position), |line| Outcome::Wrong(Miss::Drawn, line)),
        })
    }

    fn judge_defence(&self, legal: Attempt, after: &Ground, position: &Position) -> Outcome {
        let us = self.now.turn();
        let mut moves: Vec<_> = self.played.iter().map(|&(_, played)| played).chain([legal]).collect();
        if self.exercise.is_drawn_after(&moves) {
            return Outcome::Solved;
        }
        let earlier = self.up_to_now();
        let (is_lost, reply) = match ending::quickest_win(position) {
            Some(winning) => (true, Some(winning)),
            None if ending::covers(position) => (false, ending::best_move(position, &earlier)),
            // The table has said that the new queen is safe.
            None if self.now.position().is_some_and(ending::covers) && after.lead(us) >= 0 => (false, None),
            None => {
                let analysis = self.analyse(position, &earlier);
                (analysis.score().centipawns() >= WINNING, analysis.best_move())
            }
        };
        let reply = reply.map(|reply| reply.uci(position.variant()));
        let has_caught_up = self.now.lead(us) < 0 && after.lead(us) >= 0;
        moves.extend(reply);
        match reply {
            _ if is_lost => wrong(Miss::Lost, reply),
            _ if has_caught_up || self.moves_made() + 1 >= MOVES_TO_HOLD => Outcome::Solved,
            Some(reply) if self.exercise.is_drawn_after(&moves) => Outcome::Drawn(reply),
            _ => Outcome::GoesOn(reply),
        }
    }

    fn play_on(&self, position: &Position) -> Outcome {
        if self.moves_made() + 1 >= PATIENCE {
            return wrong(Miss::TooSlow, None);
        }
        Outcome::GoesOn(self.best_move(position, &self.up_to_now()))
    }

    fn best_move(&self, position: &Position, earlier: &[Position]) -> Option<Attempt> {
        let known = ending::best_move(position, earlier).or_else(|| ending::quickest_win(position));
        Some(known.or_else(|| self.analyse(position, earlier).best_move())?.uci(position.variant()))
    }

    fn analyse(&self, position: &Position, earlier: &[Position]) -> Analysis {
        let nodes = if self.exercise.goal == Goal::PlayOut { NODES_UNTIL_MATE } else { NODES_ABOUT_A_PAWN };
        let mut limits = Limits::nodes(nodes);
        limits.sure_mates = SURE_MATES;
        Engine::new(1).search(position, earlier, &limits, Control::untimed())
    }

    fn earlier(&self) -> Vec<Position> {
        self.played.iter().filter_map(|(before, _)| before.position().copied()).collect()
    }

    fn up_to_now(&self) -> Vec<Position> {
        self.earlier().into_iter().chain(self.now.position().copied()).collect()
    }
}

/// A capture by the defender and the capture in return, where a table knows that what is left is a draw.
fn exchange_into_a_draw(position: &Position) -> Option<Vec<Attempt>> {
    let captures = |on: Position| on.legal_moves().into_iter().filter(move |&legal| on.captured_by(legal).is_some());
    let exchange = |capture: Move| {
        let next = position.play_unchecked(capture);
        let answer = captures(next)
            .find(|&answer| answer.to() == capture.to() && ending::covers(&next.play_unchecked(answer)))?;
        ending::quickest_win(&next)
            .is_none()
            .then(|| [capture, answer].map(|legal| legal.uci(position.variant())).to_vec())
    };
    captures(*position).find_map(exchange)
}
