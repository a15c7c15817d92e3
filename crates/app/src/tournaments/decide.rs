//! Decides what the host's commands do to the players and the rounds. After a refusal, throw the tournament away:
//! it may be half changed.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use touchmove_pairing::{Details, NoPairing};
use touchmove_rules::Side;

use super::api::{BoardResult, Bye, PairingSystem, TournamentCommand, TournamentStage, Venue};
use super::round::{Board, Round, RoundStart, Sheet};
use super::tournament::{ENTRANT_LIMIT, Entrant, Tournament};
use crate::common::BySide;
use crate::ratings::{FIRST_RATING, Ratings};
use crate::words::{self, Message};

/// What the room knows when a command is given.
#[derive(Default)]
pub struct Circumstances {
    /// Milliseconds since 1970.
    pub now: i64,
    /// The players who have a device.
    pub here: HashSet<String>,
    /// The players who are in a game that is not this tournament's.
    pub busy: HashSet<String>,
    /// The games of a player who withdraws in which both have moved.
    pub begun: HashSet<String>,
    /// Needed only to pair the first round, or a drop-in tournament.
    pub ratings: Arc<Ratings>,
}

pub fn stale() -> Message {
    Message::new("tournament-stale")
}

pub fn not_in_this_system() -> Message {
    Message::new("tournament-not-in-system")
}

impl Tournament {
    pub fn take(&mut self, command: TournamentCommand, around: &Circumstances) -> Result<(), Message> {
        match command {
            TournamentCommand::Plan { plan } => self.change_plan(plan),
            TournamentCommand::Withdraw { player, has_begun } => {
                let is_known_to = |board: &Board| board.game.as_ref().is_some_and(|game| around.begun.contains(game));
                self.withdraw(self.known(&player)?, |board| has_begun == Some(true) || is_known_to(board));
                Ok(())
            }
            TournamentCommand::Team { player, team } => self.set_team(self.known(&player)?, team.as_deref()),
            command if !self.has_rounds() => self.take_without_rounds(command, around.now),
            TournamentCommand::Rest { .. } | TournamentCommand::Giver { .. } => Err(not_in_this_system()),
            TournamentCommand::Bye { round, player, bye } => self.set_bye(index(round)?, self.known(&player)?, bye),
            TournamentCommand::Pair { round } => self.pair(index(round)?, around),
            TournamentCommand::PairByHand { round } => self.pair_by_hand(index(round)?, around),
            TournamentCommand::Unpair { round } => self.unpair(index(round)?),
            TournamentCommand::AddBoard { round, players } => {
                self.add_board(index(round)?, self.both(&players)?, around)
            }
            TournamentCommand::RemoveBoard { round, players } => self.remove_board(index(round)?, self.both(&players)?),
            TournamentCommand::Swap { round, player, other } => {
                self.swap(index(round)?, self.known(&player)?, self.known(&other)?)
            }
            TournamentCommand::Venue { round, players, venue } => {
                self.set_venue(index(round)?, players.map(|players| self.both(&players)).transpose()?, venue)
            }
            TournamentCommand::Start { round } => self.start(index(round)?, around.now),
            TournamentCommand::Result { round, players, result, .. } => {
                self.set_result(index(round)?, self.both(&players)?, result)
            }
            TournamentCommand::Close { closed } => self.close(closed),
        }
    }

    pub(super) fn known(&self, player: &str) -> Result<usize, Message> {
        self.index_of(player).ok_or(Message::new("tournament-not-entered"))
    }

    pub(super) fn both(&self, players: &BySide<String>) -> Result<BySide<usize>, Message> {
        Ok(BySide { white: self.known(&players.white)?, black: self.known(&players.black)? })
    }

    /// Adds a player at the end of the start list, or takes one back who had withdrawn.
    pub fn enter(&mut self, player: &str) -> Result<(), Message> {
        let is_round_robin = self.has_rounds() && !self.is_swiss();
        if let Some(known) = self.index_of(player) {
            self.take_back(known);
        } else if self.stage() == TournamentStage::Over {
            return Err(Message::new("tournament-is-over"));
        } else if self.entrants.len() == ENTRANT_LIMIT {
            return Err(Message::new("tournament-full").number("limit", ENTRANT_LIMIT));
        } else if is_round_robin && !self.rounds.is_empty() && self.entrants.len().is_multiple_of(2) {
            // With an odd number, the table has a place free, and the newcomer takes it.
            return Err(Message::new("tournament-round-robin-full"));
        } else {
            self.entrants.push(Entrant::new(player.to_owned()));
            if is_round_robin && self.stage() == TournamentStage::Paired {
                self.seat_newcomer()?;
            }
        }
        Ok(())
    }

    /// A round that has not started holds no forfeit against them, and their bye in it stands.
    fn take_back(&mut self, player: usize) {
        self.entrants[player].is_resting = false;
        let was_withdrawn = std::mem::take(&mut self.entrants[player].is_withdrawn);
        if !was_withdrawn || self.stage() != TournamentStage::Paired {
            return;
        }
        let round = self.rounds.len() - 1;
        let sheet = &mut self.rounds[round].sheet;
        if let Some((board, side)) = sheet.board_of(player) {
            sheet.boards[board].set_absent(side, false);
        } else if let Some(&bye) = self.entrants[player].wishes.get(&round) {
            sheet.byes.insert(player, bye);
        }
    }

    /// In a round robin they meet whoever was to have this round off. The other boards stay as the host has set them.
    fn seat_newcomer(&mut self) -> Result<(), Message> {
        let newcomer = self.entrants.len() - 1;
        let Some(mut round) = self.rounds.pop() else { return Ok(()) };
        let anew = Sheet::from(self.whole_ledger(|_| String::new(), false).pair().map_err(words::pairing::no_pairing)?);
        if let Some((board, side)) = anew.board_of(newcomer) {
            let opponent = anew.boards[board].players[!side];
            // A file may have brought a round that does not follow the table.
            if round.sheet.board_of(opponent).is_none() {
                round.sheet.byes.remove(&opponent);
                round.sheet.boards.push(anew.boards[board].clone());
            }
        }
        self.rounds.push(round);
        Ok(())
    }

    /// A game that `has_begun` is lost, and any other is forfeited.
    fn withdraw(&mut self, player: usize, has_begun: impl Fn(&Board) -> bool) {
        let is_named = |round: &Round| round.sheet.board_of(player).is_some() || round.sheet.byes.contains_key(&player);
        let is_mistake = self.is_swiss() && player + 1 == self.entrants.len() && !self.rounds.iter().any(is_named);
        if self.rounds.is_empty() || is_mistake {
            self.entrants.remove(player);
            return;
        }
        self.entrants[player].is_withdrawn = true;
        if !self.has_rounds() {
            // A board comes at once, so leaving before it has begun is usual, and gives nobody a point.
            let result = |board: &Board, side: Side| match has_begun(board) {
                true => BoardResult::of_game(Some(!side)),
                false => BoardResult::BothAbsent,
            };
            return self.end_boards_of(player, result);
        }
        let is_before_start = self.stage() == TournamentStage::Paired;
        let can_be_paired_anew = is_before_start && self.is_swiss();
        let Some(Round { sheet, .. }) = self.rounds.last_mut() else { return };
        match sheet.board_of(player) {
            Some((board, _)) if can_be_paired_anew => drop(sheet.boards.remove(board)),
            Some((board, side)) if is_before_start => sheet.boards[board].set_absent(side, true),
            Some((board, side)) => {
                let board = &mut sheet.boards[board];
                let loss =
                    if has_begun(board) { BoardResult::of_game(Some(!side)) } else { BoardResult::of_forfeit(side) };
                board.result.get_or_insert(loss);
            }
            None if can_be_paired_anew => drop(sheet.byes.remove(&player)),
            None => {}
        }
    }

    /// For a player who was erased from the roster. Their results stay, for the sake of their opponents.
    pub fn forget(&mut self, player: usize) {
        self.entrants[player].rating = None;
        self.entrants[player].details = Details::default();
        self.entrants[player].team = None;
        self.entrants[player].class = None;
        if !self.entrants[player].is_withdrawn {
            // A forfeit, so that nobody's rating changes.
            if !self.has_rounds() {
                self.end_boards_of(player, |_, side| BoardResult::of_forfeit(side));
            }
            self.withdraw(player, |_| false);
        }
    }

    fn set_bye(&mut self, round: usize, player: usize, bye: Option<Bye>) -> Result<(), Message> {
        if !self.is_swiss() {
            return Err(Message::new("tournament-round-robin-no-bye"));
        } else if round >= self.rounds_planned() || (bye == Some(Bye::LeftOver) && round >= self.rounds.len()) {
            return Err(Message::new("tournament-no-such-round"));
        }
        if round < self.rounds.len() {
            let has_started = self.rounds[round].start != RoundStart::NotYet;
            let sheet = self.sheet_to_change(round)?;
            match sheet.board_of(player) {
                Some(_) if has_started => return Err(Message::new("tournament-has-board")),
                Some((board, _)) if bye.is_some() => drop(sheet.boards.remove(board)),
                _ => {}
            }
            sheet.byes.remove(&player);
            sheet.byes.extend(bye.map(|bye| (player, bye)));
        }
        if bye.is_some() {
            // Or the advice could turn to a round robin, which has no byes.
            self.plan.system = Some(PairingSystem::Swiss);
        }
        // The wish outlasts a pairing that is undone.
        let wishes = &mut self.entrants[player].wishes;
        wishes.remove(&round);
        wishes.extend(bye.filter(|&bye| bye != Bye::LeftOver).map(|bye| (round, bye)));
        Ok(())
    }

    fn pair(&mut self, round: usize, around: &Circumstances) -> Result<(), Message> {
        let on_wood = self.pairs_on_wood(round);
        self.make_way_for(round, &around.ratings)?;
        let paired = self.whole_ledger(|_| String::new(), false).pair().map_err(|why| match why {
            NoPairing::Impossible => Message::new("tournament-no-pairing"),
            why => words::pairing::no_pairing(why),
        })?;
        let mut sheet = Sheet::from(paired);
        for board in &mut sheet.boards {
            board.is_placed = on_wood.contains(&self.ids(board));
            board.venue = if board.is_placed { Venue::Wooden } else { self.venue_for(round, board.players, around) };
        }
        self.rounds.push(Round { sheet, start: RoundStart::NotYet, basis: None });
        Ok(())
    }

    /// Those whom the host has put there one by one.
    fn pairs_on_wood(&self, round: usize) -> Vec<BySide<String>> {
        let boards = self.rounds.get(round).into_iter().flat_map(|round| &round.sheet.boards);
        boards.filter(|board| board.venue == Venue::Wooden && board.is_placed).map(|board| self.ids(board)).collect()
    }

    fn pair_by_hand(&mut self, round: usize, around: &Circumstances) -> Result<(), Message> {
        self.make_way_for(round, &around.ratings)?;
        self.must_be_swiss()?;
        let present = (0..self.entrants.len()).filter(|&player| !self.entrants[player].is_withdrawn);
        let byes = present.filter_map(|player| Some((player, self.bye(round, player)?))).collect();
        self.rounds.push(Round { sheet: Sheet { boards: Vec::new(), byes }, start: RoundStart::NotYet, basis: None });
        Ok(())
    }

    fn make_way_for(&mut self, round: usize, ratings: &Ratings) -> Result<(), Message> {
        if self.stage() == TournamentStage::Paired {
            self.unpair(round)?;
        }
        match self.stage() {
            _ if round != self.rounds.len() => Err(stale()),
            TournamentStage::Playing => Err(Message::new("tournament-results-missing")),
            TournamentStage::Over => Err(Message::new("tournament-is-over")),
            TournamentStage::Entering if self.entrants.len() < 2 => Err(Message::new("tournament-needs-players")),
            TournamentStage::Entering => {
                self.seed(ratings);
                self.fix_plan()
            }
            TournamentStage::Paired | TournamentStage::Between => Ok(()),
        }
    }

    /// The highest club rating first, and equals in the order in which they entered.
    fn seed(&mut self, ratings: &Ratings) {
        self.entrants.retain(|entrant| !entrant.is_withdrawn);
        if self.keeps_order {
            return;
        }
        for entrant in &mut self.entrants {
            entrant.rating = ratings.latest(&entrant.player).map(|mark| mark.rating());
        }
        self.entrants.sort_by_key(|entrant| Reverse(entrant.rating.unwrap_or(FIRST_RATING)));
    }

    pub(super) fn venue_for(&self, round: usize, players: BySide<usize>, around: &Circumstances) -> Venue {
        let has_device = |player: usize| around.here.contains(&self.entrants[player].player);
        let possible =
            if has_device(players.white) && has_device(players.black) { Venue::Screens } else { Venue::Wooden };
        self.plan.venue.or(self.venues.get(&round).copied()).unwrap_or(possible)
    }

    pub(super) fn unpair(&mut self, round: usize) -> Result<(), Message> {
        self.must_be_last(round)?;
        self.rounds.pop();
        self.is_closed = false;
        if self.rounds.is_empty() {
            self.entrants.iter_mut().for_each(|entrant| entrant.is_resting = false);
            self.entrants.retain(|entrant| !entrant.is_withdrawn);
        }
        Ok(())
    }

    fn start(&mut self, round: usize, now: i64) -> Result<(), Message> {
        self.must_be_last(round)?;
        if self.stage() != TournamentStage::Paired {
            return Ok(());
        }
        let waiting: Vec<_> = self.without_board(round).filter(|&player| self.bye(round, player).is_none()).collect();
        let is_swiss = self.is_swiss();
        let Round { sheet, start, .. } = &mut self.rounds[round];
        let is_bye_free = !sheet.byes.values().any(|&bye| bye == Bye::LeftOver);
        match waiting[..] {
            _ if sheet.boards.is_empty() => return Err(Message::new("tournament-no-boards")),
            [] => {}
            [left_over] if is_swiss && is_bye_free => drop(sheet.byes.insert(left_over, Bye::LeftOver)),
            _ => return Err(Message::new("tournament-players-waiting")),
        }
        *start = RoundStart::At(now);
        Ok(())
    }

    fn close(&mut self, closed: bool) -> Result<(), Message> {
        if !matches!(self.stage(), TournamentStage::Between | TournamentStage::Over) {
            return Err(Message::new("tournament-close-between"));
        }
        self.is_closed = closed;
        Ok(())
    }

    pub(super) fn must_be_last(&self, round: usize) -> Result<(), Message> {
        if round + 1 == self.rounds.len() { Ok(()) } else { Err(stale()) }
    }

    pub(super) fn must_be_swiss(&self) -> Result<(), Message> {
        if self.is_swiss() { Ok(()) } else { Err(Message::new("tournament-round-robin-fixed")) }
    }
}

fn index(round: usize) -> Result<usize, Message> {
    round.checked_sub(1).ok_or(Message::new("tournament-no-such-round"))
}
