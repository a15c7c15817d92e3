//! The people in the room: who is here, who challenges whom, and who waits to be let in. No I/O.
//!
//! Only the players are stored. All else lasts minutes at most, and is gone when the server stops.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::api::{OpenTournament, Person, Present, RoomView, RoundCall};
use super::store::{Holder, Players};
use super::{challenges, entrance, running};
use crate::{request::Failure, words::Message};

/// The most players in all, and the most that one device remembers.
pub const PLAYER_LIMIT: usize = 10_000;
pub const PLAYERS_ON_DEVICE: usize = 200;

#[derive(Default)]
pub struct Lobby {
    players: Players,
    roster_version: u32,
    pub(super) work_version: u32,
    /// For each device, its open pages.
    pages: Counts,
    pub(super) running: running::Running,
    pub(super) challenges: challenges::OpenChallenges,
    pub(super) entrance: entrance::Entrance,
    pub club: Calls,
    /// Only a server has one.
    pub room_code: Option<String>,
    /// As in the room's view.
    pub demonstration: Option<u32>,
}

/// Why something cannot be done in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    NoName,
    NoSuchPlayer,
    NotOnDevice,
    NotHere,
    NoSuchChallenge,
    NoSuchPass,
    NoSuchKnock,
    Full,
}

/// What a connection shows about somebody.
#[derive(Clone)]
pub enum Sign {
    Page { device: String },
}

#[derive(Default)]
struct Counts(HashMap<String, usize>);

impl Lobby {
    pub fn set_players(&mut self, players: Players) {
        self.roster_version += u32::from(players.by_id != self.players.by_id);
        self.players = players;
        self.challenges.keep_only(|player| self.players.by_id.contains_key(player));
    }

    pub fn devices_with_a_new_player(&self, players: &Players) -> Vec<String> {
        let grown = players.by_device.iter().filter(|(device, now)| now.players.len() > self.remembered(device).len());
        grown.map(|(device, _)| device.clone()).collect()
    }

    pub fn person(&self, id: &str) -> Result<&Person, Denial> {
        self.players.by_id.get(id).ok_or(Denial::NoSuchPlayer)
    }

    /// The player who is using a device now.
    pub fn current(&self, device: &str) -> Option<&Person> {
        self.person(self.players.by_device.get(device)?.current.as_ref()?).ok()
    }

    /// Who holds a seat that is taken at this device now.
    pub fn holder(&self, device: &str) -> Holder {
        self.current(device).map_or_else(|| Holder::Device(device.to_owned()), |me| Holder::Player(me.id.clone()))
    }

    /// Whether a device may act for the holder of a seat. Of its players, that is only the one who is using it now.
    pub fn speaks_for(&self, device: &str, holder: &Holder) -> bool {
        match holder {
            Holder::Device(own) => own == device,
            Holder::Player(player) => self.current(device).is_some_and(|me| me.id == *player),
            Holder::Invited(_) | Holder::Nobody => false,
        }
    }

    pub fn remembered(&self, device: &str) -> &[String] {
        self.players.by_device.get(device).map_or(&[], |remembered| &remembered.players)
    }

    pub fn has_room_for_a_player(&self, device: &str) -> Result<(), Denial> {
        let has_room = self.players.by_id.len() < PLAYER_LIMIT && self.remembered(device).len() < PLAYERS_ON_DEVICE;
        if has_room { Ok(()) } else { Err(Denial::Full) }
    }

    pub fn note(&mut self, sign: &Sign, is_there: bool) {
        let Sign::Page { device: key } = sign;
        let Counts(counts) = &mut self.pages;
        let count = counts.entry(key.clone()).or_default();
        *count = if is_there { *count + 1 } else { count.saturating_sub(1) };
        if *count == 0 {
            counts.remove(key);
        }
    }

    /// The players whose device has the page open, by id.
    pub(super) fn here(&self) -> HashMap<&str, &Person> {
        self.pages
            .0
            .keys()
            .filter_map(|device| self.current(device))
            .map(|person| (person.id.as_str(), person))
            .collect()
    }

    pub fn roster(&self) -> Vec<Person> {
        let mut roster: Vec<_> = self.players.by_id.values().cloned().collect();
        roster.sort_by_cached_key(|person| (person.class.is_none(), person.class.clone(), person.name.to_lowercase()));
        roster
    }

    pub fn view(&self, device: &str, is_host: bool, now: Duration) -> RoomView {
        let me = self.current(device);
        let here = self.here();
        let others = by_name(here.values().copied().filter(|&person| Some(person) != me));
        RoomView {
            me: me.cloned(),
            on_device: by_name(self.remembered(device).iter().flat_map(|player| self.person(player))),
            here: others.into_iter().map(|person| Present { is_playing: self.is_busy(&person.id), person }).collect(),
            games: self.room_games(is_host),
            challenges: self.challenges_for(me, &here),
            outcome: me.and_then(|me| self.challenges.outcome(&me.id, now)),
            knocking: self.knocking(device, now),
            turned_away: self.turned_away(device, now),
            is_host,
            room_code: self.room_code.clone(),
            demonstration: self.demonstration,
            knocks: if is_host { self.knocks(&here, now) } else { Vec::new() },
            roster_version: self.roster_version,
            work_version: self.work_version,
            tournament: self.club.tournament_for(me),
            round: me.and_then(|me| self.call_for(&me.id)),
            hides_ratings: self.club.hides_ratings,
        }
    }
}

fn by_name<'a>(people: impl Iterator<Item = &'a Person>) -> Vec<Person> {
    let mut people: Vec<_> = people.cloned().collect();
    people.sort_by_cached_key(|person| person.name.to_lowercase());
    people
}

impl From<Denial> for Failure {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::NoName => Self::forbidden(Message::new("no-name")),
            Denial::NoSuchPlayer => Self::missing(Message::new("no-such-player")),
            Denial::NotOnDevice => Self::forbidden(Message::new("not-on-device")),
            Denial::NotHere => Self::conflict(Message::new("not-here")),
            Denial::NoSuchChallenge => Self::missing(Message::new("no-such-challenge")),
            Denial::NoSuchPass => Self::forbidden(Message::new("no-such-pass")),
            Denial::NoSuchKnock => Self::conflict(Message::new("no-such-knock")),
            Denial::Full => Self::busy(Message::new("too-many-players")),
        }
    }
}

#[derive(Default)]
pub struct Calls {
    /// By player.
    pub(super) calls: HashMap<String, RoundCall>,
    /// The tournaments that have players and are not over, the oldest first.
    pub fields: Vec<Entered>,
    pub hides_ratings: bool,
}

/// Who is in a tournament.
pub struct Entered {
    pub tournament: String,
    pub name: String,
    pub players: HashSet<String>,
}

impl Calls {
    fn tournament_for(&self, me: Option<&Person>) -> Option<OpenTournament> {
        let has_me = |field: &&Entered| me.is_some_and(|me| field.players.contains(&me.id));
        let field = self.fields.iter().rfind(has_me).or(self.fields.last())?;
        Some(OpenTournament { id: field.tournament.clone(), name: field.name.clone(), has_me: has_me(&field) })
    }
}

impl Lobby {
    /// For a player who is in two tournaments, the one that needs them more counts, or else the later in `calls`.
    pub fn set_calls(&mut self, mut calls: Vec<(String, RoundCall)>, now: Duration) {
        calls.sort_by_key(|(_, call)| (call.is_at_board, call.is_playing));
        self.club.calls = calls.into_iter().collect();
        self.forget_ended_simul_games();
        self.end_challenges_of_the_busy(now);
    }

    /// A player of this device who is in a round that is running. Switching to another name does not shake them off.
    pub fn playing_in_a_round(&self, device: &str) -> Option<&Person> {
        self.person(self.remembered(device).iter().find(|player| self.is_in_a_round(player))?).ok()
    }

    pub fn is_in_a_round(&self, player: &str) -> bool {
        self.club.calls.get(player).is_some_and(|call| call.is_playing)
    }

    /// The ids of the players whose device has the page open.
    pub fn ids_here(&self) -> HashSet<String> {
        self.here().into_keys().map(str::to_owned).collect()
    }

    pub fn roster_version(&self) -> u32 {
        self.roster_version
    }
}
