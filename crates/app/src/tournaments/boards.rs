//! Decides what the host's commands do to single boards.

use touchmove_rules::Side;

use super::api::{BoardResult, Venue};
use super::decide::{Circumstances, stale};
use super::round::{Board, RoundStart, Sheet};
use super::tournament::Tournament;
use crate::{common::BySide, words::Message};

impl Tournament {
    /// Later rounds remember what they were paired from.
    pub(super) fn sheet_to_change(&mut self, round: usize) -> Result<&mut Sheet, Message> {
        for later in round + 1..self.rounds.len() {
            if self.rounds[later].basis.is_none() {
                self.rounds[later].basis = Some(self.rounds[..later].iter().map(|round| round.sheet.clone()).collect());
            }
        }
        self.rounds.get_mut(round).map(|round| &mut round.sheet).ok_or_else(stale)
    }

    fn board_to_change(&mut self, round: usize, players: BySide<usize>) -> Result<&mut Board, Message> {
        self.sheet_to_change(round)?.boards.iter_mut().find(|board| board.players == players).ok_or_else(stale)
    }

    pub(super) fn set_result(
        &mut self,
        round: usize,
        players: BySide<usize>,
        result: Option<BoardResult>,
    ) -> Result<(), Message> {
        if result.is_none() && round + 1 < self.rounds.len() {
            return Err(Message::new("tournament-result-needed"));
        }
        let has_started = self.rounds.get(round).is_some_and(|round| round.start != RoundStart::NotYet);
        if !has_started && result.is_some_and(BoardResult::is_rateable) {
            return Err(Message::new("tournament-not-started"));
        }
        let board = self.board_to_change(round, players)?;
        if result.is_none() && board.result.is_some() && board.game.is_some() {
            return Err(Message::new("tournament-result-on-screens"));
        }
        board.result = result;
        Ok(())
    }

    pub(super) fn set_venue(&mut self, round: usize, only: Option<BySide<usize>>, venue: Venue) -> Result<(), Message> {
        self.must_be_last(round)?;
        if let Some(players) = only {
            self.board_to_change(round, players)?;
        } else {
            self.venues.insert(round, venue);
        }
        let boards = self.rounds[round].sheet.boards.iter_mut();
        for board in boards.filter(|board| board.result.is_none() && only.is_none_or(|only| only == board.players)) {
            board.venue = venue;
            board.is_placed = only.is_some();
            board.game.take_if(|_| venue == Venue::Wooden);
        }
        Ok(())
    }

    /// Also in a round that is running, so that a late arrival can play whoever had the bye.
    pub(super) fn add_board(
        &mut self,
        round: usize,
        players: BySide<usize>,
        around: &Circumstances,
    ) -> Result<(), Message> {
        self.must_be_last(round).and_then(|()| self.must_be_swiss())?;
        let BySide { white, black } = players;
        if white == black || [white, black].iter().any(|&player| !self.is_free(round, player)) {
            return Err(Message::new("tournament-has-board"));
        }
        let board = Board { is_by_hand: true, ..Board::new(white, black, self.venue_for(round, players, around)) };
        let sheet = self.sheet_to_change(round)?;
        sheet.byes.retain(|player, _| ![white, black].contains(player));
        sheet.boards.push(board);
        Ok(())
    }

    fn is_free(&self, round: usize, player: usize) -> bool {
        self.rounds[round].sheet.board_of(player).is_none() && !self.entrants[player].is_withdrawn
    }

    pub(super) fn remove_board(&mut self, round: usize, players: BySide<usize>) -> Result<(), Message> {
        self.must_be_last(round).and_then(|()| self.must_be_swiss())?;
        self.board_to_change(round, players)?;
        if self.rounds[round].start != RoundStart::NotYet {
            return Err(Message::new("tournament-has-started"));
        }
        self.rounds[round].sheet.boards.retain(|board| board.players != players);
        Ok(())
    }

    pub(super) fn swap(&mut self, round: usize, player: usize, other: usize) -> Result<(), Message> {
        let sheet = &self.rounds.get(round).ok_or_else(stale)?.sheet;
        match (sheet.board_of(player), sheet.board_of(other)) {
            (Some((board, one)), Some((same, two))) if board == same && one != two => self.swap_sides(round, board),
            (one, two) if one == two => Err(stale()),
            (one, two) => {
                self.must_be_last(round).and_then(|()| self.must_be_swiss())?;
                if self.entrants[player].is_withdrawn || self.entrants[other].is_withdrawn {
                    return Err(Message::new("tournament-not-entered"));
                }
                let sheet = self.sheet_to_change(round)?;
                let byes = [(other, sheet.byes.remove(&player)), (player, sheet.byes.remove(&other))];
                sheet.byes.extend(byes.into_iter().filter_map(|(heir, bye)| Some((heir, bye?))));
                [(one, other), (two, player)].into_iter().try_for_each(|(seat, heir)| hand_over(sheet, seat, heir))
            }
        }
    }

    /// Two who sat down the wrong way round keep their points.
    pub(super) fn swap_sides(&mut self, round: usize, board: usize) -> Result<(), Message> {
        let board = &mut self.sheet_to_change(round)?.boards[board];
        if board.game.is_some() && board.result.is_some() {
            return Err(Message::new("tournament-played-on-screens"));
        }
        board.players = BySide::each(|side| board.players[!side]);
        board.result = board.result.map(BoardResult::mirrored);
        board.game = None;
        Ok(())
    }
}

fn hand_over(sheet: &mut Sheet, seat: Option<(usize, Side)>, heir: usize) -> Result<(), Message> {
    let Some((board, seat)) = seat else { return Ok(()) };
    let board = &mut sheet.boards[board];
    if board.result.is_some() {
        return Err(Message::new("tournament-has-result"));
    }
    board.players = BySide::each(|side| if side == seat { heir } else { board.players[side] });
    board.game = None;
    board.is_by_hand = true;
    Ok(())
}
