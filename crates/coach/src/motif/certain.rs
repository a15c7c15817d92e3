//! Cuts a combination down to what may be said of it.

use touchmove_rules::{Move, Position, Role};

use super::{
    Combination, Course, Haul, Prize,
    lines::piled_on,
    material::lead,
    proof::{greediest_first, holds},
    worth,
};

/// A gain of so many pawns is more than "a pawn".
const MORE_THAN_A_PAWN: i32 = 2;
/// A pawn is won if it is still there so many plies later.
const LASTING: usize = 8;

impl Combination {
    /// As [`find`](Self::find), but with only what the first move wins against every defence.
    ///
    /// ```
    /// use touchmove_coach::motif::Combination;
    /// use touchmove_rules::Position;
    ///
    /// let mut position = Position::from_fen("r3k3/8/8/8/8/8/7P/4K2B w - - 0 1")?;
    /// let start = position;
    /// let mut line = Vec::new();
    /// for uci in ["h2h3", "e8e7", "h1a8", "e7e6"] {
    ///     line.push(position.judge(uci.parse()?)?);
    ///     position = position.play_unchecked(line[line.len() - 1]);
    /// }
    /// // The line wins the rook only because Black leaves it there.
    /// assert!(Combination::find(&start, &line, None).is_some());
    /// assert_eq!(Combination::certain(&start, &line, None), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn certain(position: &Position, line: &[Move], before: Option<&Position>) -> Option<Self> {
        let found = Self::find(position, line, before);
        let is_small = found.as_ref().is_none_or(|found| found.points() < MORE_THAN_A_PAWN);
        let at_once = is_small.then(|| Self::taken_at_once(position, line, before)).flatten();
        let mut won = at_once.or_else(|| found?.cut_to_what_holds(before)).filter(|won| won.lasts(line, before))?;
        if won.key().is_none() {
            won.tactics.splice(0..0, piled_on(&Course::new(position, &won.moves, before)));
        }
        Some(won)
    }

    /// The engine is in no hurry to take a piece that cannot get away, so its line may not show that piece won.
    fn taken_at_once(position: &Position, line: &[Move], before: Option<&Position>) -> Option<Self> {
        let &[first, answer, ..] = line else { return None };
        let then = position.play_unchecked(first).play_unchecked(answer);
        let &capture = greediest_first(&then).first()?;
        Self::ending_with(position, &[first, answer], capture, before)
    }

    /// The capture of a piece that `line` takes only after a check or two, if it can as well be taken now.
    pub(crate) fn taken_first(position: &Position, line: &[Move], before: Option<&Position>) -> Option<Self> {
        let course = Course::new(position, line, None);
        let is_possible_now = |ply: &usize| {
            let victim = course.capture(*ply).map(|(_, victim)| victim.piece.role);
            victim.is_some()
                && position.legal_moves().contains(&line[*ply])
                && position.captured_by(line[*ply]) == victim
        };
        let mut later = course.own_plies().take(3).skip(1).filter(is_possible_now);
        later.find_map(|ply| Self::ending_with(position, &[], line[ply], before))
    }

    /// The line of `way` and a capture, if that wins a piece.
    fn ending_with(position: &Position, way: &[Move], capture: Move, before: Option<&Position>) -> Option<Self> {
        let then = way.iter().fold(*position, |then, &played| then.play_unchecked(played));
        then.captured_by(capture).filter(|&role| role != Role::Pawn)?;
        let answers = greediest_first(&then.play_unchecked(capture));
        let recapture = answers.into_iter().find(|legal| legal.to() == capture.to());
        let line: Vec<_> = way.iter().copied().chain([capture]).chain(recapture).collect();
        let found = Self::find(position, &line, before)?;
        (found.points() >= MORE_THAN_A_PAWN && found.wins_at_least(found.points(), before)).then_some(found)
    }

    fn cut_to_what_holds(mut self, before: Option<&Position>) -> Option<Self> {
        let Prize::Material(haul) = &self.prize else { return Some(self) };
        // A second pawn may be poisoned, which a count of material does not see.
        let is_raid = !haul.has_piece() && haul.promotion.is_none() && haul.points > 1;
        let first_pawn = is_raid.then(|| self.beginning_that_holds(before)).flatten();
        if first_pawn.is_some() {
            return first_pawn;
        }
        if self.wins_at_least(least_that_is_the_same(haul), before) {
            return Some(self);
        }
        if haul.points <= MORE_THAN_A_PAWN || !haul.has_piece() || !self.wins_at_least(MORE_THAN_A_PAWN, before) {
            return self.beginning_that_holds(before);
        }
        self.prize = Prize::Material(Haul { points: MORE_THAN_A_PAWN, is_exact: false, ..haul.clone() });
        Some(self)
    }

    fn beginning_that_holds(&self, before: Option<&Position>) -> Option<Self> {
        let course = Course::new(&self.start, &self.moves, before);
        let is_gain = |&plies: &usize| course.gain(plies) > course.gain(plies - 1);
        let ends = (1..self.moves.len()).filter(is_gain).map(|plies| plies + 1).rev();
        let beginnings = ends.filter_map(|plies| Self::find(&self.start, &self.moves[..plies], before));
        beginnings.filter(|part| part.points() < self.points()).find(|part| part.wins_at_least(part.points(), before))
    }

    /// A pawn that the engine's line gives back within a few moves was only borrowed.
    fn lasts(&self, line: &[Move], before: Option<&Position>) -> bool {
        let course = Course::new(&self.start, line, before);
        // What is taken and at once taken back is no loss.
        let is_ahead = |plies: usize| course.gain(plies).max(course.gain(plies + 1)) > 0;
        let first = self.moves.len().next_multiple_of(2);
        self.points() > 1 || (first..=first + LASTING).step_by(2).all(is_ahead)
    }

    fn wins_at_least(&self, pawns: i32, before: Option<&Position>) -> bool {
        let side = self.start.turn();
        let owed = before.map_or(0, |before| lead(before, side) - lead(&self.start, side));
        holds(&self.start, &self.moves, pawns + owed)
    }
}

/// A piece is won all the same if it can take a pawn with it.
fn least_that_is_the_same(haul: &Haul) -> i32 {
    let is_of_pieces = haul.points >= worth(Role::Knight) && !haul.won.contains(&Role::Pawn);
    haul.points - i32::from(is_of_pieces)
}
