//! One tournament as its host runs it: who has entered, the rounds, and where each board is played. No I/O.
//!
//! Who meets whom and who ranks where is the pairing crate's business. A tournament is stored as JSON, so a name or a
//! field, once released, never changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use touchmove_pairing::Details;

use super::api::{Bye, TournamentPlan, TournamentStage, Venue};
use super::plan::Plan;
use super::round::{Round, RoundStart};
use crate::common::SideName;

/// The most players of one tournament.
pub const ENTRANT_LIMIT: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub plan: Plan,
    /// Milliseconds since 1970.
    pub created_at: i64,
    /// In start order, once the first round is paired. Boards and byes name a player by their index here.
    pub(super) entrants: Vec<Entrant>,
    pub(super) rounds: Vec<Round>,
    /// The side of the first player in the first round.
    pub(super) initial_side: SideName,
    /// The start order came from a file, and the club rating does not change it.
    pub(super) keeps_order: bool,
    /// It was ended before its last round.
    pub(super) is_closed: bool,
    #[serde(default)]
    pub(super) from_file: FromFile,
    /// Where the host has put all boards of a round, by its index. That outlasts a pairing that is undone.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) venues: BTreeMap<usize, Venue>,
    /// When a drop-in tournament last had a command or a new game, in milliseconds since 1970.
    #[serde(default)]
    pub(super) active_at: i64,
}

/// What only a TRF file can set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FromFile {
    /// By their codes, if they are not those of the system.
    pub tie_breaks: Option<Vec<String>>,
    /// The lines about the place, the dates and the arbiters.
    pub about: Vec<String>,
    /// A double round robin exchanges no rounds.
    pub keeps_table_order: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Details")]
struct StoredDetails {
    sex: String,
    title: String,
    federation: String,
    fide_id: String,
    birth_date: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// The id on the roster. The name is looked up there, so that renaming and erasing reach every tournament.
    pub player: String,
    /// When the first round was paired.
    pub rating: Option<u16>,
    pub is_withdrawn: bool,
    /// The byes that they have asked for, by the index of the round.
    pub(super) wishes: BTreeMap<usize, Bye>,
    /// From a TRF file, and only for writing one.
    #[serde(default, with = "StoredDetails")]
    pub(super) details: Details,
    /// Without rounds: they get no new game for now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_resting: bool,
    /// The team that the host has put them in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<String>,
    /// As it was when a tournament that ranks teams ended, since classes move up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) class: Option<String>,
}

impl Entrant {
    pub(super) fn new(player: String) -> Self {
        Self {
            player,
            rating: None,
            is_withdrawn: false,
            wishes: BTreeMap::new(),
            details: Details::default(),
            is_resting: false,
            team: None,
            class: None,
        }
    }
}

impl Tournament {
    /// `plan` has been through [`checked_plan`].
    pub fn new(plan: TournamentPlan, created_at: i64) -> Self {
        Self {
            plan: plan.into(),
            created_at,
            entrants: Vec::new(),
            rounds: Vec::new(),
            initial_side: SideName::White,
            keeps_order: false,
            is_closed: false,
            from_file: FromFile::default(),
            venues: BTreeMap::new(),
            active_at: 0,
        }
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn index_of(&self, player: &str) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player == player)
    }

    pub fn stage(&self) -> TournamentStage {
        match self.rounds.last() {
            None => TournamentStage::Entering,
            Some(last) if last.start == RoundStart::NotYet => TournamentStage::Paired,
            Some(last) if !last.sheet.is_complete() => TournamentStage::Playing,
            Some(_) if !self.has_rounds() && self.expects_games() => TournamentStage::Playing,
            Some(_) if self.is_closed || self.rounds.len() >= self.rounds_planned() => TournamentStage::Over,
            Some(_) => TournamentStage::Between,
        }
    }

    /// The rounds that have been played to their end.
    pub fn rounds_complete(&self) -> usize {
        self.rounds.len() - usize::from(matches!(self.stage(), TournamentStage::Paired | TournamentStage::Playing))
    }

    /// Whether the earlier rounds are no longer what this one was paired from.
    pub fn is_corrected_before(&self, round: usize) -> bool {
        let mut then_and_now = self.rounds[round].basis.iter().flatten().zip(&self.rounds);
        then_and_now.any(|(then, now)| *then != now.sheet)
    }

    /// The bye that a player has in a round, or will have.
    pub fn bye(&self, round: usize, player: usize) -> Option<Bye> {
        match self.rounds.get(round) {
            Some(paired) => paired.sheet.byes.get(&player).copied(),
            None => self.entrants[player].wishes.get(&round).copied(),
        }
    }

    /// Those who have no board in a round and have not withdrawn, and anybody who has a point from it even so.
    pub fn without_board(&self, round: usize) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(move |&player| {
            let has_points = self.bye(round, player).is_some_and(|bye| bye != Bye::Zero);
            self.rounds[round].sheet.board_of(player).is_none() && (has_points || !self.entrants[player].is_withdrawn)
        })
    }
}
