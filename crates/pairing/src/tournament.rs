//! The players, and the rounds so far.

use std::{cmp::Reverse, collections::BTreeMap, error::Error, fmt};

use crate::{Board, Bye, Entry, Points, Round, Side, TieBreak};

/// The most players that are paired.
pub const MAX_PLAYERS: usize = 1000;
/// The most rounds of a tournament.
pub const MAX_ROUNDS: usize = 99;

/// How opponents are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum System {
    /// Players with the same points meet, by the Dutch system.
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
    /// Everyone meets everyone, once with each side. As FIDE recommends, the last two rounds of the first cycle are
    /// exchanged, so that nobody has one side three times running.
    DoubleRoundRobin,
    /// Everyone meets everyone so many times, with the table's rounds in the same order each time.
    RepeatedRoundRobin(u8),
}

impl System {
    /// How many rounds a round robin of so many players takes.
    pub fn rounds_for(self, players: usize) -> Option<usize> {
        let cycle = players.next_multiple_of(2).saturating_sub(1);
        match self {
            Self::Swiss => None,
            Self::RoundRobin => Some(cycle),
            Self::DoubleRoundRobin => Some(2 * cycle),
            Self::RepeatedRoundRobin(cycles) => Some(usize::from(cycles) * cycle),
        }
    }

    /// The usual tie-breaks, in order. Buchholz says nothing where everyone has the same opponents.
    pub fn tie_breaks(self) -> &'static [TieBreak] {
        use TieBreak::*;
        match self {
            Self::Swiss => &[BuchholzCut1, Buchholz, SonnebornBerger, DirectEncounter, Wins],
            _ => &[DirectEncounter, Wins, SonnebornBerger],
        }
    }
}

/// Somebody on the start list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    /// The start number, from 1. It is for files and people; pairing goes by the order of the list.
    pub number: u16,
    /// As it is printed.
    pub name: String,
    /// It plays no part in pairing.
    pub rating: Option<u16>,
    /// What a rating officer needs to know.
    pub details: Details,
}

/// What a file says about a player, as it is written there. What is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Details {
    /// `m` or `w`.
    pub sex: String,
    /// Such as `WFM`.
    pub title: String,
    /// Such as `GER`.
    pub federation: String,
    /// The number on FIDE's rating list.
    pub fide_id: String,
    /// Such as `2016/03/02`, or only the year.
    pub birth_date: String,
}

impl Player {
    /// A player without a rating.
    pub fn new(number: u16, name: impl Into<String>) -> Self {
        Self { number, name: name.into(), rating: None, details: Details::default() }
    }
}

/// Why a round or a bye does not fit the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundFault {
    /// There is no player with this index.
    NoSuchPlayer(usize),
    /// This player is named twice in the round.
    NamedTwice(usize),
    /// There would be more than [`MAX_ROUNDS`].
    TooManyRounds,
}

/// A tournament in which every round is consistent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// Its name.
    pub title: String,
    /// The rounds of a Swiss tournament. The last is paired a little differently, and none is paired after it.
    pub planned_rounds: Option<usize>,
    /// The side that the first player has in the first round of a Swiss tournament.
    pub initial_side: Side,
    /// What ranks players with the same points, in order. At first those of the system.
    pub tie_breaks: Vec<TieBreak>,
    /// A file's lines about the place, the dates, the arbiters and the time control, each with its code.
    pub about: Vec<String>,
    system: System,
    players: Vec<Player>,
    rounds: usize,
    /// For each player, an entry a round.
    entries: Vec<Vec<Entry>>,
    /// By round and player.
    requests: BTreeMap<(usize, usize), Bye>,
}

impl Tournament {
    /// A tournament before its first round. The players are in start order, the strongest first.
    pub fn new(system: System, players: Vec<Player>) -> Self {
        Self {
            title: String::new(),
            planned_rounds: system.rounds_for(players.len()),
            initial_side: Side::White,
            tie_breaks: system.tie_breaks().to_vec(),
            about: Vec::new(),
            system,
            entries: vec![Vec::new(); players.len()],
            players,
            rounds: 0,
            requests: BTreeMap::new(),
        }
    }

    /// How it is paired.
    pub fn system(&self) -> System {
        self.system
    }

    /// The start list.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// How many rounds have been paired.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// A player's row of the crosstable; empty if there is no such player.
    pub fn entries(&self, player: usize) -> &[Entry] {
        self.entries.get(player).map_or(&[], Vec::as_slice)
    }

    /// A player's points so far.
    pub fn points(&self, player: usize) -> Points {
        self.points_before(self.rounds, player)
    }

    /// The boards and byes of a round, without the byes that bring no point.
    pub fn round(&self, round: usize) -> Option<Round> {
        let mut found = Round::default();
        for (player, entries) in self.entries.iter().enumerate() {
            match *entries.get(round)? {
                Entry::Paired { opponent, side: Side::White, result } => {
                    found.boards.push(Board { white: player, black: opponent, result });
                }
                Entry::Paired { .. } | Entry::Bye(Bye::Zero) => {}
                Entry::Bye(bye) => found.byes.push((player, bye)),
            }
        }
        self.sort_boards(round, &mut found.boards);
        Some(found)
    }

    /// Adds a round, however it was paired. Results may still be missing.
    pub fn push_round(&mut self, round: Round) -> Result<(), RoundFault> {
        if self.rounds == MAX_ROUNDS {
            return Err(RoundFault::TooManyRounds);
        }
        let seated = round.boards.iter().flat_map(|&Board { white, black, result }| {
            [(white, black, Side::White), (black, white, Side::Black)]
                .map(|(player, opponent, side)| (player, Entry::Paired { opponent, side, result }))
        });
        let mut column = vec![None; self.players.len()];
        for (player, entry) in seated.chain(round.byes.iter().map(|&(player, bye)| (player, Entry::Bye(bye)))) {
            if column.get_mut(player).ok_or(RoundFault::NoSuchPlayer(player))?.replace(entry).is_some() {
                return Err(RoundFault::NamedTwice(player));
            }
        }
        for (entries, entry) in self.entries.iter_mut().zip(column) {
            entries.push(entry.unwrap_or(Entry::Bye(Bye::Zero)));
        }
        self.rounds += 1;
        self.requests.retain(|&(round, _), _| round >= self.rounds);
        Ok(())
    }

    /// Leaves a player out of a round that is still to be paired. In a round robin, they forfeit that game.
    pub fn sit_out(&mut self, round: usize, player: usize, bye: Bye) -> Result<(), RoundFault> {
        if player >= self.players.len() {
            return Err(RoundFault::NoSuchPlayer(player));
        }
        if round >= MAX_ROUNDS {
            return Err(RoundFault::TooManyRounds);
        }
        if round >= self.rounds {
            self.requests.insert((round, player), bye);
        }
        Ok(())
    }

    /// The bye with which a player sits out a round that is still to be paired.
    pub fn sits_out(&self, round: usize, player: usize) -> Option<Bye> {
        self.requests.get(&(round, player)).copied()
    }

    /// Those who take part in the next round.
    pub(crate) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| self.sits_out(self.rounds, player).is_none())
    }

    /// The same, had these players and their opponents had those rounds off.
    pub(crate) fn without_games_of(&self, players: &[usize]) -> Self {
        let mut rest = self.clone();
        for (player, entries) in rest.entries.iter_mut().enumerate() {
            let is_struck = |entry: &&mut Entry| {
                players.contains(&player) || entry.opponent().is_some_and(|opponent| players.contains(&opponent))
            };
            entries.iter_mut().filter(is_struck).for_each(|entry| *entry = Entry::Bye(Bye::Zero));
        }
        rest
    }

    pub(crate) fn points_before(&self, round: usize, player: usize) -> Points {
        self.entries(player).iter().take(round).map(|entry| entry.points()).sum()
    }

    /// Sorts as players are ranked for pairing: more points first, then the start order.
    pub(crate) fn rank_key(&self, round: usize, player: usize) -> (Reverse<Points>, usize) {
        (Reverse(self.points_before(round, player)), player)
    }

    pub(crate) fn sort_boards(&self, round: usize, boards: &mut [Board]) {
        boards.sort_by_cached_key(|board| {
            let white = self.rank_key(round, board.white);
            let black = self.rank_key(round, board.black);
            let higher = white.min(black);
            let lower = white.max(black);
            (higher.0, lower.0, higher.1)
        });
    }
}

impl fmt::Display for RoundFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPlayer(player) => write!(f, "there is no player with the index {player}"),
            Self::NamedTwice(player) => write!(f, "the player with the index {player} is named twice"),
            Self::TooManyRounds => write!(f, "a tournament has at most {MAX_ROUNDS} rounds"),
        }
    }
}

impl Error for RoundFault {}
