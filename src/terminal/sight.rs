//! What the terminal knows of a game. It is read from the game's view, whether that was made here or on a server.

use std::{fmt::Display, ops::Deref, time::Duration};

use touchmove_app::board::{self, Speaker};
use touchmove_app::common::BySide;
use touchmove_app::game::View;
use touchmove_app::platform;
use touchmove_app::questions::Subject;
use touchmove_app::table::{self, Step};
use touchmove_app::words::{Language, Message};
use touchmove_arbiter::Game;
use touchmove_rules::{Position, Side};

#[derive(Clone)]
pub struct Sight {
    view: View,
    /// The moves, played again. It knows nothing of the ending.
    pub game: Game,
    received_at: Duration,
}

impl Deref for Sight {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

/// For an answer that is not what this version of Touchmove sends.
pub fn unreadable(detail: impl Display) -> Message {
    Message::new("link-unreadable").text("detail", detail)
}

impl Sight {
    pub fn read(json: &str) -> Result<Self, Message> {
        Self::of(serde_json::from_str(json).map_err(unreadable)?)
    }

    pub fn of(view: View) -> Result<Self, Message> {
        let mut game = Game::restore(table::read_start(&view.start.fen, view.chess960)?, view.rules.into());
        for uci in &view.moves {
            uci.parse().ok().and_then(|attempt| game.restore_move(attempt).ok()).ok_or_else(|| unreadable(uci))?;
        }
        Ok(Self { view, game, received_at: platform::now() })
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    pub fn may(&self, side: Side, step: &Step) -> bool {
        self.steps[side].contains(&step.to_string())
    }

    pub fn running_clock(&self) -> Option<Side> {
        self.clock.as_ref()?.running.map(Side::from)
    }

    /// In milliseconds, counted down from when the view came.
    pub fn time_left(&self) -> Option<BySide<u32>> {
        let clock = self.clock.as_ref()?;
        let spent =
            table::milliseconds(platform::now().saturating_sub(self.received_at)).saturating_sub(clock.delay_ms);
        let charged = |side| if self.running_clock() == Some(side) { spent } else { 0 };
        Some(BySide::each(|side| clock.left_ms[side].saturating_sub(charged(side))))
    }

    pub fn is_short_of_time(&self, side: Side) -> bool {
        self.clock.as_ref().zip(self.time_left()).is_some_and(|(clock, left)| left[side] < clock.low_ms[side])
    }

    pub fn speaker(&self, language: Language) -> Speaker {
        Speaker { language, labels: BySide::each(|side| self.players[side].label.clone()) }
    }

    /// Gives a message both players, as `$white` and `$black`.
    pub fn naming_players(&self, message: Message) -> Message {
        message.with("white", &self.players.white.label).with("black", &self.players.black.label)
    }

    /// The move that led to the position after `ply` moves, as `12... Kh8`.
    pub fn numbered(&self, ply: usize, language: Language) -> Option<String> {
        let index = ply.checked_sub(1)?;
        Some(board::numbered(&board::plies(&self.game.positions()[index], &self.game.moves()[index..ply], language)))
    }

    /// The game after `ply` moves, to ask questions about.
    pub fn subject(&self, ply: usize, language: Language) -> Subject {
        let verdict = self.verdict.as_ref().filter(|_| ply == self.ply());
        Subject {
            clocks: self.time_left(),
            headline: verdict.map(|verdict| verdict.headline.clone()),
            ..Subject::of_game(&self.game.positions()[..=ply], self.speaker(language))
        }
    }
}
