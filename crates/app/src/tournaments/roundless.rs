//! What a drop-in tournament and a simul have in common. Each is one round that gains a board whenever somebody is due
//! a game. No board is ever removed from it, so a board's number names it for good.

use std::collections::HashSet;

use touchmove_rules::Side;

use super::api::{BoardResult, TournamentCommand, TournamentStage, Venue};
use super::decide::{Circumstances, not_in_this_system, stale};
use super::round::{Board, Round, RoundStart, Sheet};
use super::tournament::Tournament;
use crate::common::BySide;
use crate::words::Message;

/// The index of whoever gives a simul.
pub const GIVER: usize = 0;
/// A drop-in tournament ends by itself with so many games.
const BOARD_LIMIT: usize = 2_000;
/// After so long without a new game the afternoon is over, and nobody may be called to a board unasked.
const AFTERNOON_MS: i64 = 3 * 60 * 60 * 1_000;

impl Tournament {
    pub(super) fn take_without_rounds(&mut self, command: TournamentCommand, now: i64) -> Result<(), Message> {
        self.active_at = now;
        match command {
            TournamentCommand::Start { round: 1 } => self.open(now),
            TournamentCommand::Unpair { round: 1 } => self.unpair(0),
            TournamentCommand::Close { closed } => {
                self.must_be_last(0)?;
                self.is_closed = closed;
                Ok(())
            }
            TournamentCommand::Rest { player, resting } => self.set_resting(self.known(&player)?, resting),
            TournamentCommand::Giver { player } if self.is_simul() => self.set_giver(self.known(&player)?),
            TournamentCommand::Result { round: 1, players, result, board } => {
                self.enter_result(self.board_between(self.both(&players)?, board)?, result)
            }
            TournamentCommand::Venue { round: 1, players: Some(players), venue } => {
                self.set_venue(0, Some(self.both(&players)?), venue)
            }
            TournamentCommand::Swap { round: 1, player, other } if self.is_drop_in() => {
                let players = self.both(&BySide { white: player, black: other })?;
                self.swap_sides(0, self.board_between(players, None)?)
            }
            _ => Err(not_in_this_system()),
        }
    }

    fn open(&mut self, now: i64) -> Result<(), Message> {
        if self.is_simul() && self.entrants.len() < 2 {
            return Err(Message::new("tournament-needs-players"));
        }
        if self.rounds.is_empty() {
            self.rounds.push(Round { sheet: Sheet::default(), start: RoundStart::At(now), basis: None });
        }
        Ok(())
    }

    fn set_giver(&mut self, player: usize) -> Result<(), Message> {
        if !self.rounds.is_empty() {
            return Err(Message::new("simul-giver-fixed"));
        }
        self.entrants[GIVER..=player].rotate_right(1);
        Ok(())
    }

    pub fn is_giver(&self, player: usize) -> bool {
        self.is_simul() && player == GIVER
    }

    fn set_resting(&mut self, player: usize, is_resting: bool) -> Result<(), Message> {
        if self.is_giver(player) {
            return Err(not_in_this_system());
        }
        self.entrants[player].is_resting = is_resting;
        Ok(())
    }

    /// What a player may do at their own device. Only the host takes back somebody whom the host has withdrawn.
    pub fn take_part(&mut self, player: &str, is_playing: bool, now: i64) -> Result<(), Message> {
        match self.index_of(player) {
            _ if !self.is_drop_in() => return Err(Message::new("tournament-ask-host")),
            _ if self.is_closed => return Err(Message::new("tournament-is-over")),
            Some(known) if self.entrants[known].is_withdrawn => return Err(Message::new("tournament-ask-host")),
            Some(known) => self.set_resting(known, !is_playing)?,
            None if is_playing => self.enter(player)?,
            None => return Err(Message::new("tournament-not-entered")),
        }
        self.active_at = now;
        Ok(())
    }

    /// The index of the board with this `number`, or without one, of the latest of these two.
    fn board_between(&self, players: BySide<usize>, number: Option<usize>) -> Result<usize, Message> {
        let is_meant = |&(index, board): &(usize, &Board)| {
            board.players == players && number.is_none_or(|number| number == index + 1)
        };
        self.boards().enumerate().filter(is_meant).last().map(|(index, _)| index).ok_or_else(stale)
    }

    fn enter_result(&mut self, index: usize, result: Option<BoardResult>) -> Result<(), Message> {
        let board = &self.rounds[0].sheet.boards[index];
        let was_open = board.result.is_none();
        if result.is_none() && !was_open {
            let has_moved_on = |player: usize| {
                self.entrants[player].is_withdrawn || (!self.is_giver(player) && self.is_playing(player))
            };
            if board.game.is_some() {
                return Err(Message::new("tournament-result-on-screens"));
            } else if has_moved_on(board.players.white) || has_moved_on(board.players.black) {
                return Err(Message::new("tournament-has-moved-on"));
            }
            self.rounds[0].sheet.boards[index].table = None;
        }
        self.rounds[0].sheet.boards[index].result = result;
        if was_open {
            self.rest_the_absent(index, |_| true);
        }
        Ok(())
    }

    /// Whoever did not come to a board that has just ended, or no longer `is_here`, would keep the next opponent waiting.
    pub(super) fn rest_the_absent(&mut self, index: usize, is_here: impl Fn(&str) -> bool) {
        let Board { players, result, .. } = self.rounds[0].sheet.boards[index];
        for side in Side::ALL {
            let player = players[side];
            let has_missed = result.is_some_and(|result| result.is_absent(side));
            let has_gone = self.is_drop_in() && self.plan.venue.is_none() && !is_here(&self.entrants[player].player);
            if (has_missed || has_gone) && !self.is_giver(player) {
                self.entrants[player].is_resting = true;
            }
        }
    }

    /// Gives each running board of a player its result.
    pub(super) fn end_boards_of(&mut self, player: usize, result: impl Fn(&Board, Side) -> BoardResult) {
        for board in self.rounds.iter_mut().flat_map(|round| &mut round.sheet.boards) {
            if let Some(side) = board.side_of(player).filter(|_| board.result.is_none()) {
                board.result = Some(result(board, side));
            }
        }
    }

    /// After a long pause everybody takes a break, so that a drop-in tournament can go on next week with those who come.
    pub fn end_afternoon(&mut self, now: i64) {
        if self.is_drop_in() && !self.rounds.is_empty() && !self.is_closed && now - self.active_at > AFTERNOON_MS {
            self.entrants.iter_mut().for_each(|entrant| entrant.is_resting = true);
            self.active_at = now;
        }
    }

    pub(super) fn open_boards(&self) -> impl Iterator<Item = &Board> {
        self.boards().filter(|board| board.result.is_none())
    }

    fn is_playing(&self, player: usize) -> bool {
        self.open_boards().any(|board| board.side_of(player).is_some())
    }

    /// Those who have no board and could get one, also if they take a break. In a simul each guest has one game.
    pub(super) fn without_game(&self) -> Vec<usize> {
        let is_over = self.is_closed || (self.is_simul() && self.entrants.get(GIVER).is_none_or(|it| it.is_withdrawn));
        let is_used_up = |result: BoardResult| self.is_simul() && !result.is_absent(Side::Black);
        let boards = self.boards().filter(|board| board.result.is_none_or(is_used_up));
        let served: HashSet<_> = boards.flat_map(|board| [board.players.white, board.players.black]).collect();
        let is_due = |&player: &usize| {
            !served.contains(&player) && !self.entrants[player].is_withdrawn && !self.is_giver(player)
        };
        (0..self.entrants.len()).filter(|_| !is_over).filter(is_due).collect()
    }

    /// Whether more boards may come.
    pub(super) fn expects_games(&self) -> bool {
        match self.is_simul() {
            true => self.without_game().into_iter().any(|guest| !self.entrants[guest].is_resting),
            false => !self.is_closed,
        }
    }

    pub fn is_seating(&self) -> bool {
        !self.has_rounds() && self.stage() == TournamentStage::Playing
    }

    /// The games that can begin now.
    pub fn due_pairs(&self, around: &Circumstances) -> Vec<BySide<usize>> {
        let can_play = |&player: &usize| {
            let entrant = &self.entrants[player];
            let lacks_screen = self.plan.venue == Some(Venue::Screens) && !around.here.contains(&entrant.player);
            !entrant.is_resting && !lacks_screen && !around.busy.contains(&entrant.player)
        };
        if !self.is_seating() {
            return Vec::new();
        }
        let free = self.without_game().into_iter().filter(can_play);
        match self.is_simul() {
            true => free.filter(|_| can_play(&GIVER)).map(|black| BySide { white: GIVER, black }).collect(),
            false => self.drop_in_pairs(free.collect(), &around.ratings),
        }
    }

    pub fn seat_free_players(&mut self, around: &Circumstances) {
        for players in self.due_pairs(around) {
            let board = Board::new(players.white, players.black, self.venue_for(0, players, around));
            let boards = &mut self.rounds[0].sheet.boards;
            boards.push(Board { started_at: Some(around.now), ..board });
            self.is_closed |= boards.len() >= BOARD_LIMIT;
            self.active_at = around.now;
        }
    }

    /// Sends each new game on wood to the first wooden board that is free, so that the room needs no more than it has games.
    pub fn number_tables(&mut self) {
        if !self.is_drop_in() {
            return;
        }
        let boards = self.rounds.iter_mut().flat_map(|round| &mut round.sheet.boards);
        let (wooden, screens): (Vec<_>, Vec<_>) =
            boards.filter(|board| board.result.is_none()).partition(|board| board.venue == Venue::Wooden);
        screens.into_iter().for_each(|board| board.table = None);
        let taken: HashSet<_> = wooden.iter().filter_map(|board| board.table).collect();
        let mut free = (1..).filter(|table| !taken.contains(table));
        wooden.into_iter().filter(|board| board.table.is_none()).for_each(|board| board.table = free.next());
    }
}
