//! How a device comes to remember a player whom it does not know: by a pass from that player, or by the host's leave.

use std::{collections::HashMap, time::Duration};

use super::api::{Knock, Person, TurnedAway};
use super::lobby::{Denial, Lobby};
use crate::common::secret;

/// How long a pass is good, a knock waits, and a refusal is shown.
const WAIT: Duration = Duration::from_secs(600);
const KNOCK_LIMIT: usize = 1_000;

pub struct Entrance {
    /// By player, who has one at most.
    passes: HashMap<String, (String, Duration)>,
    /// The oldest first; one for each device at most.
    knocks: Vec<Knocked>,
    /// For a knock and its refusal.
    pub(super) wait: Duration,
    /// Whether a task waits for the next knock to expire.
    pub(super) is_timed: bool,
}

impl Default for Entrance {
    fn default() -> Self {
        Self { passes: HashMap::new(), knocks: Vec::new(), wait: WAIT, is_timed: false }
    }
}

struct Knocked {
    id: String,
    device: String,
    player: String,
    until: Duration,
    is_refused: bool,
}

impl Lobby {
    pub fn issue_pass(&mut self, device: &str, pass: String, now: Duration) -> Result<(), Denial> {
        let player = self.current(device).ok_or(Denial::NoName)?.id.clone();
        self.entrance.passes.insert(player, (pass, now));
        Ok(())
    }

    /// The player whose pass it is. The pass is then used up.
    pub fn redeem_pass(&mut self, offered: &str, now: Duration) -> Result<String, Denial> {
        self.entrance.passes.retain(|_, (_, at)| now < *at + WAIT);
        let mut found = self.entrance.passes.extract_if(|_, (pass, _)| secret::matches(pass, offered));
        found.next().map(|(player, _)| player).ok_or(Denial::NoSuchPass)
    }

    /// Asks to be let in as a player, or with `None` stops asking.
    pub fn knock(&mut self, device: &str, id: String, player: Option<String>, now: Duration) -> Result<(), Denial> {
        self.entrance.knocks.retain(|knocked| knocked.device != device && now < knocked.until);
        let Some(player) = player else { return Ok(()) };
        self.person(&player)?;
        if self.waiting(now).count() >= KNOCK_LIMIT {
            return Err(Denial::Full);
        }
        self.entrance.knocks.push(Knocked {
            id,
            device: device.to_owned(),
            player,
            until: now + self.entrance.wait,
            is_refused: false,
        });
        Ok(())
    }

    /// The device and the player of each of these knocks.
    pub fn knockers(&self, ids: &[String], now: Duration) -> Vec<(String, Option<String>)> {
        let named = self.waiting(now).filter(|knocked| ids.contains(&knocked.id));
        named.map(|knocked| (knocked.device.clone(), Some(knocked.player.clone()))).collect()
    }

    pub fn dismiss_knocks(&mut self, ids: &[String]) {
        self.entrance.knocks.retain(|knocked| !ids.contains(&knocked.id));
    }

    pub fn refuse_knocks(&mut self, ids: &[String], now: Duration) {
        let is_answered = |knocked: &&mut Knocked| ids.contains(&knocked.id) && now < knocked.until;
        for knocked in self.entrance.knocks.iter_mut().filter(is_answered) {
            knocked.is_refused = true;
            knocked.until = now + self.entrance.wait;
        }
    }

    /// How long it is until the next one expires, if one is left.
    pub(super) fn expire_knocks(&mut self, now: Duration) -> Option<Duration> {
        self.entrance.knocks.retain(|knocked| now < knocked.until);
        self.entrance.is_timed = !self.entrance.knocks.is_empty();
        self.entrance.knocks.iter().map(|knocked| knocked.until - now).min()
    }

    fn recent(&self, now: Duration) -> impl Iterator<Item = &Knocked> {
        self.entrance.knocks.iter().filter(move |knocked| now < knocked.until)
    }

    fn waiting(&self, now: Duration) -> impl Iterator<Item = &Knocked> {
        self.recent(now).filter(|knocked| !knocked.is_refused)
    }

    pub(super) fn turned_away(&self, device: &str, now: Duration) -> Option<TurnedAway> {
        let knocked = self.recent(now).find(|knocked| knocked.device == device && knocked.is_refused)?;
        Some(TurnedAway { knock: knocked.id.clone(), person: self.person(&knocked.player).ok()?.clone() })
    }

    pub(super) fn knocking(&self, device: &str, now: Duration) -> Option<Person> {
        self.person(&self.waiting(now).find(|knocked| knocked.device == device)?.player).ok().cloned()
    }

    pub(super) fn knocks(&self, here: &HashMap<&str, &Person>, now: Duration) -> Vec<Knock> {
        let describe = |knocked: &Knocked| {
            let has_rival = self.waiting(now).any(|other| other.player == knocked.player && other.id != knocked.id);
            let is_doubtful = has_rival || here.contains_key(knocked.player.as_str());
            Some(Knock { id: knocked.id.clone(), person: self.person(&knocked.player).ok()?.clone(), is_doubtful })
        };
        self.waiting(now).filter_map(describe).collect()
    }
}
