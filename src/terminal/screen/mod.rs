//! The full-screen board.

mod art;
mod board;
mod canvas;
mod claim;
mod game;
mod geometry;
mod input;
mod look;
mod menu;
mod new_game;
mod sheet;
mod start;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;
use std::time::Duration;

use ratatui::{Frame, Terminal, backend::CrosstermBackend, crossterm::style::force_color_output};
use touchmove_app::words::Message;

use self::canvas::Canvas;
use self::claim::Claim;
use self::game::GameScreen;
use self::input::{Input, Next};
use self::start::StartScreen;
use super::{bell::Ear, seat::Opening, session::Session, venue::Venue};
use crate::stop::Stop;

pub use claim::restore;
pub use look::{Colours, Look};

enum Screen {
    Start(Box<StartScreen>),
    Game(Box<GameScreen>),
}

struct App {
    venue: Venue,
    look: Look,
    screen: Screen,
    /// How to come back to the game that was left last.
    farewell: Option<Message>,
}

pub(super) fn play(venue: &Venue, ear: &Ear, opening: Opening, look: Look) -> Result<(), Stop> {
    let mut app = App::new(venue, opening, look)?;
    app.run(ear)?;
    app.leave()?;
    if let Some(farewell) = &app.farewell {
        writeln!(io::stdout(), "{}", look.text(&venue.language.say(farewell)))?;
    }
    Ok(())
}

impl App {
    fn new(venue: &Venue, opening: Opening, look: Look) -> Result<Self, Stop> {
        let screen = match opening {
            // An engine that was named is there to be played.
            Opening::Unsaid(_) if venue.app.games.terms().guest.is_none() => {
                Screen::Start(StartScreen::new(venue)?.into())
            }
            opening => Screen::Game(GameScreen::new(Session::new(venue, opening.sit(venue)?)).into()),
        };
        Ok(Self { venue: venue.clone(), look, screen, farewell: None })
    }

    fn run(&mut self, ear: &Ear) -> Result<(), Stop> {
        // `Look` has heeded NO_COLOR already, and a flag may overrule that.
        force_color_output(true);
        let claim = Claim::take()?;
        // Its own tidying up would panic on a terminal that has gone. The claim does that work.
        let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?);
        let inputs = input::listen(&self.venue.bell);
        let mut is_stale = true;
        while !self.venue.bell.is_leaving() {
            is_stale |= self.attend()?;
            if !claim.holds() {
                return Err(Stop::FaultShown);
            } else if std::mem::take(&mut is_stale) {
                terminal.draw(|frame| self.draw(frame))?;
            }
            // One at a time, because a click is aimed at the picture that the input before it made.
            let Ok(input) = inputs.try_recv() else {
                ear.wait(self.patience());
                continue;
            };
            if input == Input::Redraw {
                let window = terminal.size()?;
                terminal.resize(window.into())?;
            }
            self.handle(input)?;
            is_stale = true;
        }
        Ok(())
    }

    /// Whether the picture may have changed.
    fn attend(&mut self) -> Result<bool, Stop> {
        if let Screen::Game(game) = &mut self.screen { game.attend() } else { Ok(false) }
    }

    fn patience(&self) -> Option<Duration> {
        if let Screen::Game(game) = &self.screen { game.session.patience() } else { None }
    }

    fn handle(&mut self, input: Input) -> Result<(), Stop> {
        let next = match (input, &mut self.screen) {
            (Input::Quit, _) => Next::Quit,
            (Input::Redraw, _) => Next::Stay,
            (_, Screen::Start(start)) => start.handle(input)?,
            (_, Screen::Game(game)) => game.handle(input)?,
        };
        match next {
            Next::Stay => {}
            Next::Play(seat) => self.screen = Screen::Game(GameScreen::new(Session::new(&self.venue, seat)).into()),
            Next::StartMenu => {
                self.leave()?;
                self.screen = Screen::Start(StartScreen::new(&self.venue)?.into());
            }
            Next::Quit => self.venue.bell.leave(),
        }
        Ok(())
    }

    fn leave(&mut self) -> Result<(), Stop> {
        if let Screen::Game(game) = &mut self.screen {
            self.farewell = game.session.seat.leave()?;
        }
        Ok(())
    }

    fn draw(&mut self, frame: &mut Frame) {
        let window = frame.area();
        let mut canvas =
            Canvas { buffer: frame.buffer_mut(), look: self.look, language: self.venue.language, caret: None };
        match &mut self.screen {
            Screen::Start(start) => start.draw(&mut canvas, window),
            Screen::Game(game) => game.draw(&mut canvas, window),
        }
        self.look.reduce(canvas.buffer);
        if let Some(caret) = canvas.caret {
            frame.set_cursor_position(caret);
        }
    }
}
