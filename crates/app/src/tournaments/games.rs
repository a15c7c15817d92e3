//! What a tournament has to do with the games on screens, the room and the club rating.

use super::api::{BoardResult, TournamentStage, Venue};
use super::round::{Board, RoundStart};
use super::tournament::Tournament;
use crate::common::{BySide, FieldFault, SideName};
use crate::people::RoundCall;
use crate::ratings::RatedGame;
use crate::table::{NewGame, Settings, Table};

/// A game that has to be started.
pub struct Deal {
    pub game: String,
    pub players: BySide<String>,
}

impl Tournament {
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.rounds.iter().flat_map(|round| &round.sheet.boards)
    }

    fn board_with(&mut self, game: &str) -> Option<&mut Board> {
        let mut boards = self.rounds.iter_mut().flat_map(|round| &mut round.sheet.boards);
        boards.find(|board| board.game.as_deref() == Some(game))
    }

    fn ids(&self, board: &Board) -> BySide<String> {
        BySide::each(|side| self.entrants[board.players[side]].player.clone())
    }

    /// Of its games on screens. `id` is the tournament's.
    pub fn game_settings(&self, id: &str) -> Result<Settings, FieldFault> {
        let rules = Some(self.plan.rules);
        let clock = self.plan.clock.map(Into::into);
        let seat = Some(SideName::White);
        let settings = Settings::new(&NewGame { rules, clock, seat, ..NewGame::default() }, None, 0)?;
        Ok(Settings { tournament: Some(id.to_owned()), ..settings })
    }

    /// Gives a game to each board of the running round that is on screens and has none.
    pub fn deal(&mut self, mut new_id: impl FnMut() -> String) -> Vec<Deal> {
        let Some(round) = self.rounds.last_mut().filter(|round| round.start != RoundStart::NotYet) else {
            return Vec::new();
        };
        let is_due =
            |board: &&mut Board| board.venue == Venue::Screens && board.game.is_none() && board.result.is_none();
        let deal = |board: &mut Board| Deal {
            game: board.game.insert(new_id()).clone(),
            players: BySide::each(|side| self.entrants[board.players[side]].player.clone()),
        };
        round.sheet.boards.iter_mut().filter(is_due).map(deal).collect()
    }

    /// Enters the result of a game that is over, unless the host has entered one.
    pub fn note_game(&mut self, game: &str, table: &Table) {
        let (Some(ending), Some(board)) = (table.game().ending(), self.board_with(game)) else { return };
        board.result.get_or_insert(match ending.winner() {
            // Whoever loses without ever having moved was not there.
            Some(winner) if table.ply() <= (!winner).index() => BoardResult::of_forfeit(!winner),
            winner => BoardResult::of_game(winner),
        });
    }

    /// For a game that is deleted. If its board has no result yet, the host has to enter one.
    pub fn lose_game(&mut self, game: &str) {
        if let Some(board) = self.board_with(game) {
            board.game = None;
            if board.result.is_none() {
                board.venue = Venue::Wooden;
            }
        }
    }

    /// What each player of the round that is paired or running has to know. `id` is the tournament's.
    pub fn calls(&self, id: &str) -> Vec<(String, RoundCall)> {
        let stage = self.stage();
        let Some(last) =
            self.rounds.last().filter(|_| matches!(stage, TournamentStage::Paired | TournamentStage::Playing))
        else {
            return Vec::new();
        };
        let present = self.entrants.iter().enumerate().filter(|(_, entrant)| !entrant.is_withdrawn);
        let call = |player| {
            let board = last.sheet.board_of(player).map(|(board, _)| &last.sheet.boards[board]);
            RoundCall {
                tournament: id.to_owned(),
                round: self.rounds.len(),
                is_playing: stage == TournamentStage::Playing && board.is_some(),
                game: board.and_then(Board::open_game).cloned(),
            }
        };
        present.map(|(index, entrant)| (entrant.player.clone(), call(index))).collect()
    }

    /// A game counts from when its round started, so a correction keeps its place among the others.
    pub fn rated_games(&self) -> Vec<RatedGame> {
        let mut games = Vec::new();
        for round in self.rounds.iter().filter(|_| !self.plan.unrated) {
            let RoundStart::At(at) = round.start else { continue };
            games.extend(round.sheet.boards.iter().filter_map(|board| {
                let winner = board.result.filter(|result| result.is_rateable())?.winner();
                Some(RatedGame { at, players: self.ids(board), winner, tournament: Some(self.plan.name.clone()) })
            }));
        }
        games
    }
}
