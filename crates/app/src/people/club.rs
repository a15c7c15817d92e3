//! What the room knows of the club: who is in a tournament or called to a round, and whether ratings are shown.

use std::collections::{HashMap, HashSet};

use super::api::{OpenTournament, Person, RoundCall};
use super::lobby::{Denial, Lobby, PLAYER_LIMIT};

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
    pub(super) fn tournament_for(&self, me: Option<&Person>) -> Option<OpenTournament> {
        let has_me = |field: &&Entered| me.is_some_and(|me| field.players.contains(&me.id));
        let field = self.fields.iter().rfind(has_me).or(self.fields.last())?;
        Some(OpenTournament { id: field.tournament.clone(), name: field.name.clone(), has_me: has_me(&field) })
    }
}

impl Lobby {
    /// For a player who is in two tournaments, the one that needs them more counts, or else the later in `calls`.
    pub fn set_calls(&mut self, mut calls: Vec<(String, RoundCall)>) {
        calls.sort_by_key(|(_, call)| (call.game.is_some(), call.is_playing));
        self.club.calls = calls.into_iter().collect();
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

    /// Gives each of these people the id of the player with their name, if there is one.
    pub fn recognise(&self, people: &mut [Person]) -> Result<(), Denial> {
        let known = self.players.by_id.values().map(|person| (person.name.to_lowercase(), person.id.clone()));
        let mut ids: HashMap<_, _> = known.collect();
        for person in people {
            person.id = ids.entry(person.name.to_lowercase()).or_insert(person.id.clone()).clone();
        }
        if ids.len() > PLAYER_LIMIT { Err(Denial::Full) } else { Ok(()) }
    }
}
