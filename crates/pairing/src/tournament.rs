//! The players, and the rounds so far.

use std::{cmp::Reverse, collections::BTreeMap, error::Error, fmt};

use crate::{Board, Bye, Entry, Points, Round, Side, berger, swiss};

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
    /// Everyone meets everyone, once with each side.
    DoubleRoundRobin,
}

impl System {
    /// How many rounds a round robin of so many players takes.
    pub fn rounds_for(self, players: usize) -> Option<usize> {
        match self {
            Self::Swiss => None,
            Self::RoundRobin => Some(berger::cycle(players)),
            Self::DoubleRoundRobin => Some(2 * berger::cycle(players)),
        }
    }
}

/// Somebody on the start list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Player {
    /// The start number, from 1. It is for files and people; pairing goes by the order of the list.
    pub number: u16,
    /// As it is printed.
    pub name: String,
    /// It plays no part in pairing.
    pub rating: Option<u16>,
}

impl Player {
    /// A player without a rating.
    pub fn new(number: u16, name: impl Into<String>) -> Self {
        Self { number, name: name.into(), rating: None }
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

/// Why there is no next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoPairing {
    /// Fewer than two players take part in the round.
    TooFewPlayers,
    /// There are more than [`MAX_PLAYERS`].
    TooManyPlayers,
    /// A board of the round with this index has no result.
    Unfinished(usize),
    /// Every round has been paired.
    Finished,
    /// Any pairing would repeat a game, give a second bye, or force a side on somebody too often.
    Impossible,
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

    /// Pairs the next round. Add it with [`push_round`](Self::push_round).
    pub fn pair(&self) -> Result<Round, NoPairing> {
        if self.players.len() > MAX_PLAYERS {
            return Err(NoPairing::TooManyPlayers);
        }
        if self.present().count() < 2 {
            return Err(NoPairing::TooFewPlayers);
        }
        let planned = self.system.rounds_for(self.players.len()).or(self.planned_rounds);
        if self.rounds >= planned.unwrap_or(MAX_ROUNDS).min(MAX_ROUNDS) {
            return Err(NoPairing::Finished);
        }
        if self.system != System::Swiss {
            return Ok(berger::next_round(self));
        }
        let is_open = |&round: &usize| self.entries.iter().any(|entries| entries[round].is_pending());
        if let Some(round) = (0..self.rounds).find(is_open) {
            return Err(NoPairing::Unfinished(round));
        }
        let mut round = swiss::next_round(self).ok_or(NoPairing::Impossible)?;
        self.sort_boards(self.rounds, &mut round.boards);
        let absent = (0..self.players.len()).filter_map(|player| Some((player, self.sits_out(self.rounds, player)?)));
        round.byes.extend(absent);
        Ok(round)
    }

    /// Those who take part in the next round.
    pub(crate) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| self.sits_out(self.rounds, player).is_none())
    }

    pub(crate) fn points_before(&self, round: usize, player: usize) -> Points {
        self.entries(player).iter().take(round).map(|entry| entry.points()).sum()
    }

    /// Sorts as players are ranked for pairing: more points first, then the start order.
    pub(crate) fn rank_key(&self, round: usize, player: usize) -> (Reverse<Points>, usize) {
        (Reverse(self.points_before(round, player)), player)
    }

    fn sort_boards(&self, round: usize, boards: &mut [Board]) {
        boards.sort_by_cached_key(|board| {
            let (white, black) = (self.rank_key(round, board.white), self.rank_key(round, board.black));
            let (higher, lower) = (white.min(black), white.max(black));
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

impl fmt::Display for NoPairing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewPlayers => write!(f, "fewer than two players take part"),
            Self::TooManyPlayers => write!(f, "there are more than {MAX_PLAYERS} players"),
            Self::Unfinished(round) => write!(f, "a result of round {} is missing", round + 1),
            Self::Finished => write!(f, "every round has been paired"),
            Self::Impossible => write!(f, "the rules allow no pairing"),
        }
    }
}

impl Error for RoundFault {}

impl Error for NoPairing {}
