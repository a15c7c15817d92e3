//! A player has one running game: a game across devices, or a board in a round that has started. All the boards
//! of a simul count as one for its giver.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::{sync::Arc, time::Duration};

use touchmove_rules::Side;

use super::People;
use super::api::{Person, RoomGame, RoundCall};
use super::lobby::Lobby;
use crate::common::BySide;
use crate::platform;
use crate::request::Failure;
use crate::words::Message;

#[derive(Default)]
pub struct Running {
    /// By player.
    games: HashMap<String, RunningGame>,
    /// By player, the ids of their rated games that have run and are not over. They may be waiting.
    rated: HashMap<String, HashSet<String>>,
    /// The ids of the games in which the giver of a simul is to move, the one that has waited longest first.
    awaiting_giver: Vec<String>,
    /// Those whose game is on its way to the disk.
    reserved: HashSet<String>,
}

#[derive(Clone)]
pub struct RunningGame {
    pub id: String,
    /// The id of its tournament, or else its own.
    pub within: String,
    /// `None` for somebody without a name.
    pub players: BySide<Option<String>>,
    /// It counts for the rating, and is not over.
    pub is_rated: bool,
    /// `None` once it is over.
    pub turn: Option<Side>,
}

/// Until this is dropped, its players can begin no other game.
pub struct Reservation {
    people: Arc<People>,
    players: Vec<String>,
}

impl People {
    /// The check of all that gives players a game. `within` is the id of that game, or of its tournament.
    pub fn reserve(self: &Arc<Self>, players: Vec<String>, within: &str) -> Result<Reservation, Failure> {
        let mut answer = Ok(());
        self.lobby.send_if_modified(|lobby| {
            answer = lobby.must_be_free(&players, Some(within));
            if answer.is_ok() {
                lobby.running.reserved.extend(players.iter().cloned());
            }
            false
        });
        answer.map(|()| Reservation { people: self.clone(), players })
    }

    /// Lets go of the players whom a game no longer `keeps`. If it `wakes`, it takes those of the others who are free.
    pub fn note_game(&self, game: &RunningGame, keeps: BySide<bool>, wakes: bool) {
        self.lobby.send_if_modified(|lobby| lobby.note_game(game, keeps, wakes, platform::now()));
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.people.lobby.send_if_modified(|lobby| {
            lobby.running.reserved.retain(|player| !self.players.contains(player));
            false
        });
    }
}

impl Running {
    fn forget_rated(&mut self, player: &str, game: &str) {
        let Some(games) = self.rated.get_mut(player) else { return };
        games.remove(game);
        if games.is_empty() {
            self.rated.remove(player);
        }
    }
}

impl Lobby {
    /// The ids of the games and tournaments that keep a player busy.
    fn occupations(&self, player: &str) -> impl Iterator<Item = &str> {
        let board = self.club.calls.get(player).filter(|call| call.is_at_board).map(|call| call.tournament.as_str());
        board.into_iter().chain(self.running.games.get(player).map(|game| game.within.as_str()))
    }

    pub fn is_busy(&self, player: &str) -> bool {
        self.occupations(player).next().is_some()
    }

    /// Whether a player is busy with anything but `within`, or is about to be.
    pub fn is_taken(&self, player: &str, within: Option<&str>) -> bool {
        self.running.reserved.contains(player) || self.occupations(player).any(|id| Some(id) != within)
    }

    /// Names those of the players who are busy with anything but `within`.
    pub fn must_be_free(&self, players: &[String], within: Option<&str>) -> Result<(), Failure> {
        let elsewhere = |player: &str| self.occupations(player).find(|&id| Some(id) != within);
        let is_taken = |player: &&String| self.is_taken(player, within);
        let taken: Vec<_> = players.iter().filter(is_taken).flat_map(|player| self.person(player)).collect();
        let Some(first) = taken.first() else { return Ok(()) };
        let round_of = |person: &Person| {
            self.club
                .fields
                .iter()
                .find(|field| elsewhere(&person.id) == Some(&field.tournament))
                .map(|field| &field.name)
        };
        let message = match round_of(first) {
            Some(name) => Message::new("busy-in-round").text("tournament", name),
            None => Message::new("busy-in-game"),
        };
        let names: Vec<_> =
            taken.iter().filter(|person| round_of(person) == round_of(first)).map(|person| &person.name).collect();
        Err(Failure::conflict(message.number("count", names.len()).list("names", names)))
    }

    /// Whether anything has changed.
    fn note_game(&mut self, game: &RunningGame, keeps: BySide<bool>, wakes: bool, now: Duration) -> bool {
        let mut has_changed = self.note_simul_turn(game);
        for side in Side::ALL {
            let Some(player) = &game.players[side] else { continue };
            if !game.is_rated {
                self.running.forget_rated(player, &game.id);
            } else if keeps[side] && wakes {
                self.running.rated.entry(player.clone()).or_default().insert(game.id.clone());
            }
            let running = self.running.games.get(player);
            if !keeps[side] && running.is_some_and(|running| running.id == game.id) {
                self.running.games.remove(player);
                has_changed = true;
            } else if keeps[side] && wakes && running.is_none() && self.occupations(player).all(|id| id == game.within)
            {
                self.running.games.insert(player.clone(), game.clone());
                has_changed = true;
            }
        }
        if has_changed {
            self.end_challenges_of_the_busy(now);
        }
        has_changed
    }

    /// Whether the games that wait for the giver of a simul have changed. The giver has White.
    fn note_simul_turn(&mut self, game: &RunningGame) -> bool {
        let call = game.players.white.as_ref().and_then(|giver| self.club.calls.get(giver));
        let is_in_simul = call.and_then(|call| call.waiting_games.as_ref()).is_some_and(|all| all.contains(&game.id));
        let queue = &mut self.running.awaiting_giver;
        let waits = game.turn == Some(Side::White);
        if !is_in_simul || waits == queue.contains(&game.id) {
            return false;
        }
        queue.retain(|id| *id != game.id);
        queue.extend(waits.then(|| game.id.clone()));
        true
    }

    pub(super) fn forget_ended_simul_games(&mut self) {
        let open: HashSet<_> = self.club.calls.values().flat_map(|call| call.waiting_games.iter().flatten()).collect();
        self.running.awaiting_giver.retain(|id| open.contains(id));
    }

    /// A simul names all its giver's games. Which of them wait is known only here.
    pub(super) fn call_for(&self, player: &str) -> Option<RoundCall> {
        let mut call = self.club.calls.get(player)?.clone();
        if let Some(games) = &mut call.waiting_games {
            *games = self.running.awaiting_giver.iter().filter(|id| games.contains(id)).cloned().collect();
            call.game = games.first().cloned();
        }
        Some(call)
    }

    /// A player of this device who is in a rated game. Switching to another name does not shake them off.
    pub(super) fn playing_for_the_rating(&self, device: &str) -> Option<&Person> {
        let is_rated = |player: &&String| self.running.rated.contains_key(*player);
        self.person(self.remembered(device).iter().find(is_rated)?).ok()
    }

    /// Those of a tournament are found at its boards. One with a nameless player is only for the host to see.
    pub(super) fn room_games(&self, is_host: bool) -> Vec<RoomGame> {
        let is_at_board = |player: &str, game: &RunningGame| {
            self.club.calls.get(player).is_some_and(|call| call.is_at_board && call.tournament == game.within)
        };
        let games = self.running.games.iter().filter(|(player, game)| !is_at_board(player, game));
        let by_id: BTreeMap<_, _> = games.map(|(_, game)| (&game.id, game)).collect();
        let describe = |game: &RunningGame| RoomGame {
            id: game.id.clone(),
            players: BySide::each(|side| self.person(game.players[side].as_ref()?).ok().cloned()),
        };
        let is_shown = |game: &RoomGame| is_host || (game.players.white.is_some() && game.players.black.is_some());
        by_id.into_values().map(describe).filter(is_shown).collect()
    }
}
