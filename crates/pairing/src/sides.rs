//! Who gets White in a Swiss round.

use crate::{Side, Tournament};

/// How much a wish weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Both sides equally often: the wish is to alternate.
    Mild,
    /// The other side once more than this one.
    Strong,
    /// The other side twice more than this one, or twice running.
    Absolute,
}

/// The side that a player is due: FIDE's "colour preference".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wish {
    /// The side that is due.
    pub side: Side,
    /// How much so.
    pub strength: Strength,
    /// Games played with White.
    pub whites: usize,
    /// Games played with Black.
    pub blacks: usize,
}

/// The rule that settled the sides of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SideRule {
    /// Nobody's wish had to be denied.
    WishesFit,
    /// Both were due the same side, and one of them more so.
    StrongerWish,
    /// Both were due the same side, so each gets the opposite of what they had when their sides last differed.
    Alternation,
    /// Both were due the same side and had always had the same, so the higher-ranked player's wish counts.
    HigherRank,
    /// Neither had played, so the sides alternate down the start list.
    StartNumber,
    /// The table of a round robin.
    Table,
    /// The rules would have given the sides the other way round.
    ByHand,
}

/// The sides of a player's games before some round.
#[derive(Clone, Debug)]
pub struct History {
    sides: Vec<Side>,
    pub wish: Option<Wish>,
    /// What the player gets as the higher-ranked of two who have not played.
    by_number: Side,
}

impl History {
    pub fn new(sides: Vec<Side>, by_number: Side) -> Self {
        Self { wish: wish_after(&sides), sides, by_number }
    }

    /// Of every player. Only those who are in this round's pairing, or were in an earlier one, count as numbered.
    pub fn of_all(tournament: &Tournament, round: usize, is_paired_now: impl Fn(usize) -> bool) -> Vec<Self> {
        let mut by_number = !tournament.initial_side;
        let histories = (0..tournament.players().len()).map(|player| {
            let earlier = &tournament.entries(player)[..round];
            if is_paired_now(player) || earlier.iter().any(|entry| entry.was_paired()) {
                by_number = !by_number;
            }
            let sides: Vec<_> = earlier.iter().filter_map(|entry| Some(entry.game()?.1)).collect();
            Self::new(sides, by_number)
        });
        histories.collect()
    }

    /// The side that this player must have, unless a topscorer is at the board.
    pub fn need(&self) -> Option<Side> {
        self.wish.filter(|wish| wish.strength == Strength::Absolute).map(|wish| wish.side)
    }

    pub fn is_denied(&self, side: Side, at_least: Strength) -> bool {
        self.wish.is_some_and(|wish| wish.side != side && wish.strength >= at_least)
    }

    pub fn would_be_three_ahead(&self, side: Side) -> bool {
        let with_it = self.sides.iter().filter(|&&had| had == side).count() + 1;
        with_it.abs_diff(self.sides.len() + 1 - with_it) > 2
    }

    pub fn would_have_thrice_running(&self, side: Side) -> bool {
        self.sides.ends_with(&[side, side])
    }

    /// The side of this player against a lower-ranked one.
    pub fn side_against(&self, lower: &Self) -> (Side, SideRule) {
        let (own, other) = match (self.wish, lower.wish) {
            (None, None) => return (self.by_number, SideRule::StartNumber),
            (None, Some(other)) => return (!other.side, SideRule::WishesFit),
            (Some(own), Some(other)) if own.side == other.side => (own, other),
            (Some(own), _) => return (own.side, SideRule::WishesFit),
        };
        if own.weight() != other.weight() {
            return (if own.weight() > other.weight() { own.side } else { !own.side }, SideRule::StrongerWish);
        }
        match self.sides.iter().rev().zip(lower.sides.iter().rev()).find(|(own, other)| own != other) {
            Some((&had, _)) => (!had, SideRule::Alternation),
            None => (own.side, SideRule::HigherRank),
        }
    }
}

impl Wish {
    fn weight(self) -> (Strength, usize) {
        (self.strength, self.whites.abs_diff(self.blacks))
    }
}

fn wish_after(sides: &[Side]) -> Option<Wish> {
    let last = *sides.last()?;
    let whites = sides.iter().filter(|&&side| side == Side::White).count();
    let blacks = sides.len() - whites;
    let rarer = if whites > blacks { Side::Black } else { Side::White };
    let (side, strength) = match whites.abs_diff(blacks) {
        2.. => (rarer, Strength::Absolute),
        _ if sides.ends_with(&[last, last]) => (!last, Strength::Absolute),
        1 => (rarer, Strength::Strong),
        0 => (!last, Strength::Mild),
    };
    Some(Wish { side, strength, whites, blacks })
}
