//! The facts behind a pairing, for whoever asks why.

use crate::{Bye, Entry, Points, Side, SideRule, System, Tournament, Wish, berger, sides::History};

/// Why two players meet. Points are those before the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpponentReason {
    /// Everyone meets everyone.
    RoundRobin,
    /// Nobody has points yet, so the upper half of the start list meets the lower half.
    FirstRound,
    /// Both have the same points.
    SamePoints {
        /// Of each.
        points: Points,
        /// The others with these points whom the asking player had already played.
        already_met: Vec<usize>,
    },
    /// One of them had to meet somebody with fewer points.
    Floated {
        /// The one with more points.
        higher: usize,
        /// That player's points.
        higher_points: Points,
        /// The other's points.
        lower_points: Points,
        /// Why `higher` has no opponent with the same points.
        cause: FloatCause,
    },
}

/// Why a player has no opponent with the same points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatCause {
    /// Nobody else has these points.
    Alone,
    /// The player has already played all the others who have them.
    AlreadyMet,
    /// Those whom the player has not yet played must have the same side.
    SameSideDue,
    /// All the others who have them found an opponent with as many points or more.
    LeftOver,
    /// Otherwise not everyone could have been paired, or the round was paired by hand.
    ForOthers,
}

/// Why a player has their side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SideReason {
    /// The side that they have.
    pub side: Side,
    /// Whom they meet.
    pub opponent: usize,
    /// What they were due; nothing before their first game.
    pub wish: Option<Wish>,
    /// What the opponent was due.
    pub opponents_wish: Option<Wish>,
    /// What decided.
    pub rule: SideRule,
}

/// Why a player has the bye of a Swiss round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByeReason {
    /// Who has it.
    pub player: usize,
    /// Their points before the round.
    pub points: Points,
    /// Those with fewer points who have already had a full point without a game.
    pub had_one: Vec<usize>,
    /// Whether nobody with fewer points may have it. Otherwise the rest could not be paired, or it was given by hand.
    pub is_lowest: bool,
}

impl Tournament {
    /// `None` if the player has no opponent in that round.
    pub fn why_opponent(&self, round: usize, player: usize) -> Option<OpponentReason> {
        let opponent = self.entries(player).get(round)?.opponent()?;
        let points = |player| self.points_before(round, player);
        Some(if self.system() != System::Swiss {
            OpponentReason::RoundRobin
        } else if round == 0 {
            OpponentReason::FirstRound
        } else if points(player) == points(opponent) {
            let already_met = self.peers(round, player).filter(|&peer| self.had_met(round, player, peer)).collect();
            OpponentReason::SamePoints { points: points(player), already_met }
        } else {
            let (higher, lower) =
                if points(player) > points(opponent) { (player, opponent) } else { (opponent, player) };
            let cause = self.float_cause(round, higher);
            OpponentReason::Floated { higher, higher_points: points(higher), lower_points: points(lower), cause }
        })
    }

    /// `None` if the player has no opponent in that round.
    pub fn why_side(&self, round: usize, player: usize) -> Option<SideReason> {
        let Entry::Paired { opponent, side, .. } = *self.entries(player).get(round)? else { return None };
        let histories = self.histories(round);
        let own = &histories[player];
        let other = &histories[opponent];
        let (is_as_ruled, rule) = if self.system() != System::Swiss {
            let board = if side == Side::White { (player, opponent) } else { (opponent, player) };
            (berger::scheduled(self.system(), self.players().len(), round).any(|pair| pair == board), SideRule::Table)
        } else {
            let is_higher = self.rank_key(round, player) < self.rank_key(round, opponent);
            let (of_higher, rule) = if is_higher { own.side_against(other) } else { other.side_against(own) };
            ((of_higher == side) == is_higher, rule)
        };
        let rule = if is_as_ruled { rule } else { SideRule::ByHand };
        Some(SideReason { side, opponent, wish: own.wish, opponents_wish: other.wish, rule })
    }

    /// `None` if the round left nobody over.
    pub fn why_bye(&self, round: usize) -> Option<ByeReason> {
        let player = self.paired_in(round).find(|&player| self.entries(player)[round] == Entry::Bye(Bye::Allocated))?;
        let points = self.points_before(round, player);
        let (had_one, had_none): (Vec<_>, Vec<_>) = (self.paired_in(round))
            .filter(|&other| self.points_before(round, other) < points)
            .partition(|&other| self.entries(other)[..round].iter().any(|entry| entry.is_free_point()));
        Some(ByeReason { player, points, had_one, is_lowest: had_none.is_empty() })
    }

    fn float_cause(&self, round: usize, player: usize) -> FloatCause {
        let peers: Vec<_> = self.peers(round, player).collect();
        let new: Vec<_> = peers.iter().copied().filter(|&peer| !self.had_met(round, player, peer)).collect();
        let histories = self.histories(round);
        let need = histories[player].need();
        let stayed_up = |&peer: &usize| {
            let opponent = self.entries(peer)[round].opponent();
            opponent.is_some_and(|opponent| self.points_before(round, opponent) >= self.points_before(round, peer))
        };
        if peers.is_empty() {
            FloatCause::Alone
        } else if new.is_empty() {
            FloatCause::AlreadyMet
        } else if need.is_some() && new.iter().all(|&peer| histories[peer].need() == need) {
            FloatCause::SameSideDue
        } else if peers.iter().all(stayed_up) {
            FloatCause::LeftOver
        } else {
            FloatCause::ForOthers
        }
    }

    fn histories(&self, round: usize) -> Vec<History> {
        History::of_all(self, round, |player| self.entries(player)[round].was_paired())
    }

    fn paired_in(&self, round: usize) -> impl Iterator<Item = usize> {
        (0..self.players().len())
            .filter(move |&player| self.entries(player).get(round).is_some_and(|entry| entry.was_paired()))
    }

    /// The others in the round with the same points.
    fn peers(&self, round: usize, player: usize) -> impl Iterator<Item = usize> {
        let points = self.points_before(round, player);
        self.paired_in(round).filter(move |&other| other != player && self.points_before(round, other) == points)
    }

    fn had_met(&self, round: usize, player: usize, other: usize) -> bool {
        self.entries(player)[..round].iter().any(|entry| entry.game().is_some_and(|(opponent, _)| opponent == other))
    }
}
