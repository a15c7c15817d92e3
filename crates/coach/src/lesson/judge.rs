//! What a step comes to, and which step would be right, for each goal.

use touchmove_rules::{Attempt, Square};

use super::{
    Aim, Goal, Ground, Miss, Outcome, Run, Step, Tour,
    race::Race,
    search::{Search, Target, TooHard},
};

pub type Judged = Result<Outcome, TooHard>;

pub fn wrong(miss: Miss, reply: Option<Attempt>) -> Outcome {
    Outcome::Wrong(miss, reply.into_iter().collect())
}

/// The other side's answer to a move that gives something away.
pub fn punished(search: &mut Search, after: &Ground, lead: i32) -> Result<Option<Outcome>, TooHard> {
    Ok(search.punishment(after, lead)?.map(|reply| {
        let mates = after.play(reply).is_ok_and(|next| next.is_checkmate());
        wrong(if mates { Miss::Mated } else { Miss::Loses }, Some(reply))
    }))
}

impl Run<'_> {
    /// A step that is right now. `None` if there is none.
    ///
    /// # Errors
    /// If it takes too long a search to find one.
    pub fn advice(&self) -> Result<Option<Step>, TooHard> {
        self.advice_within(&mut Search::new())
    }

    pub(super) fn advice_within(&self, search: &mut Search) -> Result<Option<Step>, TooHard> {
        let now = &self.now;
        let best = match (&self.exercise.goal, now) {
            (Goal::Squares(_) | Goal::AnySquare(_) | Goal::Reach(_) | Goal::SetUp(_), _) => {
                return Ok(self.wanted().first().map(Step::Square));
            }
            (Goal::Quiz(_), _) => {
                return Ok(self.exercise.answers().iter().position(|&(_, is_right)| is_right).map(Step::Answer));
            }
            (Goal::Tour(whole), _) => self.tour.unwrap_or(*whole).shortest(now, search)?.map(|way| way[0]),
            (Goal::Move(_), _) => self.all_right_moves(search)?.first().copied(),
            (Goal::Mate | Goal::Win(_), _) => {
                search.quickest(now, self.target(), self.moves_left())?.map(|best| best.1)
            }
            (Goal::Read(line), _) => line.get(self.played.len()).copied(),
            (Goal::Write(shown), _) => Some(*shown),
            (Goal::Line(lines), _) => self.continuations(lines).find_map(<[_]>::first).copied(),
            (Goal::PlayOut | Goal::Ending(_), Ground::Game(position)) => self.ending_advice(position, search)?,
            (Goal::Race, Ground::Free(free)) => Race::new(search).winning_move(free)?,
            (Goal::PlayOut | Goal::Ending(_) | Goal::Race, _) => None,
        };
        Ok(best.map(Step::Move))
    }

    /// Every move that is not wrong now; first those that give nothing away, and those towards the centre.
    pub(super) fn all_right_moves(&self, search: &mut Search) -> Result<Vec<Attempt>, TooHard> {
        let mut right = Vec::new();
        let lead = self.now.lead(self.now.turn());
        for (legal, after) in self.now.children() {
            if matches!(self.judge(Step::Move(legal), search)?, Outcome::Solved | Outcome::GoesOn(_)) {
                right.push((search.punishment(&after, lead)?.is_some(), legal));
            }
        }
        right.sort_by_key(|&(loses, legal)| (loses, legal.to.distance(Square::D4) + legal.to.distance(Square::E5)));
        Ok(right.into_iter().map(|(_, legal)| legal).collect())
    }

    pub(super) fn judge(&self, step: Step, search: &mut Search) -> Judged {
        match step {
            Step::Move(attempt) => match self.now.play(attempt) {
                Ok(after) => self.judge_move(attempt, &after, search),
                Err(illegal) => Ok(Outcome::Refused(illegal)),
            },
            Step::Square(square) => Ok(self.judge_square(square)),
            Step::Answer(index) => Ok(match self.exercise.answers().get(index) {
                Some((_, true)) => Outcome::Solved,
                _ => wrong(Miss::NotAsked, None),
            }),
        }
    }

    fn judge_square(&self, square: Square) -> Outcome {
        let wanted = self.wanted();
        let is_last = match &self.exercise.goal {
            _ if self.found.contains(square) => return wrong(Miss::Again, None),
            Goal::Reach(from) if !wanted.contains(square) => {
                let refusal = self.now.play(Attempt::new(*from, square)).err();
                return refusal.map_or(wrong(Miss::NotAsked, None), Outcome::Refused);
            }
            _ if !wanted.contains(square) => return wrong(Miss::NotAsked, None),
            Goal::AnySquare(_) => true,
            Goal::SetUp(pieces) => self.steps().len() + 1 == pieces.len(),
            _ => !wanted.several(),
        };
        if is_last { Outcome::Solved } else { Outcome::GoesOn(None) }
    }

    fn judge_move(&self, legal: Attempt, after: &Ground, search: &mut Search) -> Judged {
        let copies = |line: &[Attempt]| match line.get(self.played.len()..) {
            Some(&[last]) if last == legal => Outcome::Solved,
            Some(&[next, ..]) if next == legal => Outcome::GoesOn(None),
            _ => wrong(Miss::NotAsked, None),
        };
        match (&self.exercise.goal, after) {
            (Goal::Tour(whole), _) => self.judge_tour(self.tour.unwrap_or(*whole), legal, after, search),
            (Goal::Move(aim), _) => self.judge_aim(aim, legal, after, search),
            (Goal::Mate | Goal::Win(_), _) => self.judge_forcing(after, search),
            (Goal::Read(line), _) => Ok(copies(line)),
            (Goal::Write(shown), _) => Ok(copies(&[*shown])),
            (Goal::Line(lines), _) => self.judge_line(lines, legal, after, search),
            (Goal::PlayOut | Goal::Ending(_), _) => self.judge_ending(legal, after, search),
            (Goal::Race, Ground::Free(free)) if Race::ends(legal, free) => Ok(Outcome::Solved),
            (Goal::Race, Ground::Free(free)) => {
                let mut race = Race::new(search);
                if race.wins(free)? {
                    return Ok(Outcome::Wrong(Miss::RaceLost, race.finish(*free)?));
                }
                Ok(Outcome::GoesOn(race.trickiest(free)?))
            }
            _ => Ok(wrong(Miss::NotAsked, None)),
        }
    }

    fn judge_tour(&self, tour: Tour, legal: Attempt, after: &Ground, search: &mut Search) -> Judged {
        if let Some(outcome) = punished(search, after, after.lead(self.now.turn()))? {
            return Ok(outcome);
        }
        let Some(left) = tour.after(&self.now, legal, after) else { return Ok(Outcome::Solved) };
        // A way that is too long to find may still be there.
        let leads_on = after.pass().is_some_and(|next| left.shortest(&next, search) != Ok(None));
        Ok(if leads_on { Outcome::GoesOn(None) } else { wrong(Miss::DeadEnd, None) })
    }

    fn judge_aim(&self, aim: &Aim, legal: Attempt, after: &Ground, search: &mut Search) -> Judged {
        let fits = aim.fits(self.exercise, legal, after);
        if fits && !aim.needs_safety() {
            return Ok(Outcome::Solved);
        }
        // Breaking the rule of the touched piece is worse than whatever else the move does.
        let punishment = match aim {
            Aim::Touched(_) | Aim::Escape(_) => None,
            _ => punished(search, after, self.now.lead(self.now.turn()))?,
        };
        Ok(punishment.unwrap_or(match aim {
            _ if fits => Outcome::Solved,
            _ if after.is_stalemate() => wrong(Miss::Stalemate, None),
            Aim::Check => wrong(Miss::NoCheck, None),
            _ => wrong(Miss::NotAsked, None),
        }))
    }

    fn judge_forcing(&self, after: &Ground, search: &mut Search) -> Judged {
        let target = self.target();
        let left = self.moves_left().saturating_sub(1);
        if search.is_reached(after, target)? {
            return Ok(Outcome::Solved);
        }
        if after.is_stalemate() {
            return Ok(wrong(Miss::Stalemate, None));
        }
        let defence = search.defence(after, target, left)?;
        let reply = defence.as_ref().map(|defence| defence.reply);
        if defence.is_some_and(|defence| !defence.refutes) {
            return Ok(Outcome::GoesOn(reply));
        }
        let us = self.now.turn();
        Ok(match (target, left) {
            (Target::Mate, 0) if after.is_check() => wrong(Miss::NotMate, reply),
            (Target::Mate, 0) => punished(search, after, after.lead(us))?.unwrap_or(wrong(Miss::NoCheck, None)),
            (_, 0) => punished(search, after, after.lead(us))?.unwrap_or(wrong(Miss::TooLittle, None)),
            _ => punished(search, after, self.now.lead(us))?.unwrap_or(wrong(Miss::Parried, reply)),
        })
    }

    pub(super) fn target(&self) -> Target {
        let start = &self.exercise.start;
        match self.exercise.goal {
            Goal::Win(points) => Target::Lead(start.lead(start.turn()) + points),
            _ => Target::Mate,
        }
    }

    fn moves_left(&self) -> u32 {
        self.exercise.moves.unwrap_or(1).saturating_sub(self.moves_made())
    }
}
