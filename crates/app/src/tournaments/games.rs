//! What a tournament has to do with the games on screens, the room and the club rating.

use std::collections::{BTreeSet, HashMap, HashSet};

use touchmove_rules::Side;

use super::api::{BoardResult, TournamentStage, Venue};
use super::round::{Board, RoundStart};
use super::tournament::Tournament;
use crate::common::{BySide, FieldFault, SideName};
use crate::people::RoundCall;
use crate::ratings::RatedGame;
use crate::table::{Decision, NewGame, Settings, Table};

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

    pub(super) fn ids(&self, board: &Board) -> BySide<String> {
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

    /// Enters the result of a game that is over, unless the host has entered one. Until both have moved it is a forfeit,
    /// and if White never moves, only `black_has_come` tells whether Black was there.
    pub fn note_game(&mut self, game: &str, table: &Table, black_has_come: bool, here: &HashSet<String>) {
        if !table.is_won_or_drawn() {
            return self.lose_game(game);
        }
        let (Some(ending), Some(board)) = (table.game().ending(), self.board_with(game)) else { return };
        board.result.get_or_insert(match ending.winner() {
            Some(Side::Black) if table.ply() == 0 && !black_has_come => BoardResult::BothAbsent,
            Some(winner) if !table.have_both_moved() => BoardResult::of_forfeit(!winner),
            winner => BoardResult::of_game(winner),
        });
        let index = self.boards().position(|board| board.game.as_deref() == Some(game));
        if let Some(index) = index.filter(|_| !self.has_rounds()) {
            self.rest_the_absent(index, |player| here.contains(player));
        }
    }

    /// Whether a board of the last round is being played here. A file may bring one that is played elsewhere.
    fn is_running(&self, board: &Board) -> bool {
        let has_started = self.rounds.last().is_some_and(|round| matches!(round.start, RoundStart::At(_)));
        board.result.is_none() && (has_started || board.game.is_some())
    }

    /// The ids of the players whose running game is here.
    pub fn players_at_boards(&self) -> BTreeSet<String> {
        let running = self.boards().filter(|board| self.is_running(board)).map(|board| self.ids(board));
        running.flat_map(|BySide { white, black }| [white, black]).collect()
    }

    /// The games on screens that a player is in. Only the giver of a simul has more than one.
    pub fn open_games_of(&self, player: &str) -> Vec<String> {
        let Some(player) = self.index_of(player) else { return Vec::new() };
        self.boards().filter(|board| board.side_of(player).is_some()).filter_map(Board::open_game).cloned().collect()
    }

    /// What has to become of the games of `before`, so that each says what its board says now.
    pub fn decisions_since(&self, before: &Self) -> Vec<(String, Decision)> {
        let results: HashMap<_, _> =
            self.boards().filter_map(|board| Some((board.game.as_ref()?, board.result))).collect();
        let is_on_wood = |earlier: &Board| {
            let boards = self.rounds.get(before.rounds.len() - 1).into_iter().flat_map(|round| &round.sheet.boards);
            boards
                .rev()
                .find(|board| board.players == earlier.players)
                .is_some_and(|board| board.venue == Venue::Wooden)
        };
        let has_just_left = |player: usize| self.entrants[player].is_withdrawn && !before.entrants[player].is_withdrawn;
        let decision_on = |board: &Board, result: BoardResult| match result.winner() {
            Some(Side::Black) if has_just_left(board.players.white) => Decision::WhiteLeft,
            Some(Side::White) if has_just_left(board.players.black) => Decision::BlackLeft,
            _ => result.decision(),
        };
        let decide = |earlier: &Board| {
            let game = earlier.game.as_ref()?;
            let decision = match results.get(game) {
                Some(&result) => decision_on(earlier, result.filter(|_| result != earlier.result)?),
                // The game of a round that is undone keeps the result that it has.
                None if earlier.result.is_some() => return None,
                None if is_on_wood(earlier) => Decision::MovedToWood,
                None => Decision::PairedAnew,
            };
            Some((game.clone(), decision))
        };
        before.boards().filter_map(decide).collect()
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
                is_at_board: board.is_some_and(|board| self.is_running(board)),
                game: board.and_then(Board::open_game).cloned(),
                waiting_games: None,
            }
        };
        let call = |player| if self.has_rounds() { Some(call(player)) } else { self.call_without_rounds(id, player) };
        present.filter_map(|(index, entrant)| Some((entrant.player.clone(), call(index)?))).collect()
    }

    /// Each game of a drop-in tournament is a round of its own for its two players.
    fn call_without_rounds(&self, id: &str, player: usize) -> Option<RoundCall> {
        let own: Vec<_> = self.boards().filter(|board| board.side_of(player).is_some()).collect();
        let is_at_board = own.iter().any(|board| board.result.is_none());
        let games: Vec<_> = own.iter().filter_map(|board| board.open_game()).cloned().collect();
        (is_at_board || !self.entrants[player].is_resting).then(|| RoundCall {
            tournament: id.to_owned(),
            round: if self.is_giver(player) { 1 } else { own.len() },
            is_playing: is_at_board,
            is_at_board,
            game: games.first().cloned(),
            waiting_games: self.is_giver(player).then_some(games),
        })
    }

    /// A game counts from when its round started, so a correction keeps its place among the others.
    pub fn rated_games(&self) -> Vec<RatedGame> {
        let mut games = Vec::new();
        for round in self.rounds.iter().filter(|_| !self.plan.unrated) {
            let RoundStart::At(at) = round.start else { continue };
            games.extend(round.sheet.boards.iter().filter_map(|board| {
                let winner = board.result.filter(|result| result.is_rateable())?.winner();
                let at = board.started_at.unwrap_or(at);
                Some(RatedGame { at, players: self.ids(board), winner, tournament: Some(self.plan.name.clone()) })
            }));
        }
        games
    }
}
