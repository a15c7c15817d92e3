//! The system and the number of rounds: what fits, and what is allowed.

use serde::{Deserialize, Serialize};

use super::api::{PairingSystem, TournamentPlan, Venue};
use super::tournament::Tournament;
use crate::common::{FieldFault, Rules, checked_name};
use crate::table::{NewGame, Settings, StoredClock};
use crate::words::Message;

/// The most rounds of a Swiss tournament, and the most players of a round robin.
pub const SWISS_ROUND_LIMIT: usize = 30;
const ROUND_ROBIN_LIMIT: usize = 40;

/// As it is stored. Its twin in the API is free to rename its fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub name: String,
    pub system: Option<PairingSystem>,
    pub rounds: Option<usize>,
    pub clock: Option<StoredClock>,
    pub rules: Rules,
    pub unrated: bool,
    pub venue: Option<Venue>,
    pub teams: bool,
}

impl Plan {
    /// Nobody can keep twenty clocks, and a game of a simul is no even match.
    fn fitted(self) -> Self {
        match self.system {
            Some(PairingSystem::Simul) => Self { clock: None, unrated: true, ..self },
            Some(PairingSystem::DropIn) => self,
            _ => Self { venue: None, ..self },
        }
    }
}

impl From<TournamentPlan> for Plan {
    fn from(TournamentPlan { name, system, rounds, clock, rules, unrated, venue, teams }: TournamentPlan) -> Self {
        Self { name, system, rounds, clock: clock.map(Into::into), rules, unrated, venue, teams }.fitted()
    }
}

impl From<Plan> for TournamentPlan {
    fn from(Plan { name, system, rounds, clock, rules, unrated, venue, teams }: Plan) -> Self {
        Self { name, system, rounds, clock: clock.map(Into::into), rules, unrated, venue, teams }
    }
}

/// The system that fits so many players, and the rounds that a Swiss tournament of them needs.
pub fn advice(players: usize) -> (PairingSystem, usize) {
    let system = match players {
        ..=3 => PairingSystem::DoubleRoundRobin,
        4..=6 => PairingSystem::RoundRobin,
        _ => PairingSystem::Swiss,
    };
    // Each round halves the number of those who have won every game.
    (system, (players.next_power_of_two().ilog2() as usize).max(1))
}

pub fn checked_plan(plan: TournamentPlan) -> Result<TournamentPlan, FieldFault> {
    let name = checked_name(Some(&plan.name)).and_then(|name| name.ok_or(Message::new("tournament-needs-name")));
    let name = name.map_err(|message| FieldFault { field: "name", message })?;
    if plan.rounds.is_some_and(|rounds| !(1..=SWISS_ROUND_LIMIT).contains(&rounds)) {
        let message = Message::new("tournament-rounds-range").number("limit", SWISS_ROUND_LIMIT);
        return Err(FieldFault { field: "rounds", message });
    }
    Settings::new(&NewGame { clock: plan.clock, ..NewGame::default() }, None, 0)?;
    Ok(TournamentPlan { name, ..plan })
}

impl Tournament {
    pub fn system(&self) -> PairingSystem {
        self.plan.system.unwrap_or(advice(self.entrants.len()).0)
    }

    pub fn is_swiss(&self) -> bool {
        self.system() == PairingSystem::Swiss
    }

    pub fn is_simul(&self) -> bool {
        self.system() == PairingSystem::Simul
    }

    pub fn is_drop_in(&self) -> bool {
        self.system() == PairingSystem::DropIn
    }

    pub fn has_rounds(&self) -> bool {
        !self.is_drop_in() && !self.is_simul()
    }

    pub fn rounds_planned(&self) -> usize {
        if !self.has_rounds() {
            return 1;
        }
        let of_round_robin = touchmove_pairing::System::from(self.system()).rounds_for(self.entrants.len());
        of_round_robin.or(self.plan.rounds).unwrap_or(advice(self.entrants.len()).1)
    }

    pub(super) fn change_plan(&mut self, mut plan: TournamentPlan) -> Result<(), Message> {
        let before = (self.system(), self.rounds_planned());
        if !self.rounds.is_empty() {
            plan.system.get_or_insert(before.0);
        }
        self.plan = checked_plan(plan).map_err(|fault| fault.message)?.into();
        if self.rounds.is_empty() {
            if before.0 == PairingSystem::Swiss && !self.is_swiss() {
                // In a round robin nobody sits out, and a bye would become a forfeit.
                self.entrants.iter_mut().for_each(|entrant| entrant.wishes.clear());
            }
            return Ok(());
        }
        if self.system() != before.0 {
            return Err(Message::new("tournament-system-fixed"));
        }
        if self.is_swiss() && *self.plan.rounds.get_or_insert(before.1) < self.rounds.len() {
            return Err(Message::new("tournament-rounds-paired").number("count", self.rounds.len()));
        }
        Ok(())
    }

    /// Makes the advice the plan, so that a late arrival does not change it.
    pub(super) fn fix_plan(&mut self) -> Result<(), Message> {
        self.plan.system = Some(self.system());
        self.plan.rounds = self.is_swiss().then(|| self.rounds_planned());
        if !self.is_swiss() && self.entrants.len() > ROUND_ROBIN_LIMIT {
            return Err(Message::new("tournament-round-robin-too-big").number("limit", ROUND_ROBIN_LIMIT));
        }
        Ok(())
    }
}
