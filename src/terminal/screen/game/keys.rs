//! What keys and the mouse do in a game. Letters always go into the line, so no move can set off a command.

use ratatui::{crossterm::event::KeyCode, layout::Position};
use touchmove_app::{questions::Inquiry, table::Step, words::Message};
use touchmove_rules::{Attempt, Move, Role, Side, Square};

use super::{GameScreen, Overlay, Target};
use crate::stop::Stop;
use crate::terminal::screen::input::{Input, Next};
use crate::terminal::screen::menu::{Menu, Pick, Row};
use crate::terminal::word::Word;

impl GameScreen {
    pub fn handle(&mut self, input: Input) -> Result<Next, Stop> {
        if let Some(overlay) = self.overlay.take() {
            return self.handle_over(overlay, input);
        }
        let is_typing = !self.entry.text.is_empty();
        match input {
            Input::Key(KeyCode::Char('?')) if !is_typing => return self.obey_word(Word::Help),
            Input::Key(KeyCode::F(1)) => return self.obey_word(Word::Help),
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !is_typing => return self.press_enter(),
            Input::Key(KeyCode::Char(',' | '<')) if !is_typing => self.step_by(-1),
            Input::Key(KeyCode::Char('.' | '>')) if !is_typing => self.step_by(1),
            _ if self.entry.edit(input) => {}
            Input::Key(KeyCode::Enter) => {
                let typed = self.entry.take();
                return self.obey(&typed);
            }
            Input::Key(key) => self.press(key),
            Input::Wheel(way) => self.step_by(way),
            Input::Press(at) => return self.click(at),
            Input::Release(at) => return self.drop_piece(at),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn handle_over(&mut self, mut overlay: Overlay, input: Input) -> Result<Next, Stop> {
        let stays = match &mut overlay {
            Overlay::Sheet(sheet) => sheet.handle(input),
            Overlay::Words(menu) => match menu.handle(input) {
                Some(Pick::Chosen(word)) => return self.obey_word(word),
                pick => pick.is_none(),
            },
            Overlay::Promotion(menu) => match menu.handle(input) {
                Some(Pick::Chosen(played)) => {
                    return self.attempt(played.uci(self.session.sight().position().variant()));
                }
                pick => pick.is_none(),
            },
        };
        // Whoever starts to type has finished reading.
        if !stays
            && matches!((&overlay, input), (Overlay::Sheet(_), Input::Key(KeyCode::Char(mark))) if mark.is_alphanumeric() && mark != 'q')
        {
            self.entry.edit(input);
        }
        self.overlay = stays.then_some(overlay);
        Ok(Next::Stay)
    }

    fn press(&mut self, key: KeyCode) {
        // With no piece to move, the arrows go through the game.
        let is_looking =
            self.session.sight().is_over() || self.session.seat.sides().is_empty() || self.looking_at.is_some();
        match key {
            KeyCode::Tab | KeyCode::BackTab => self.entry.complete(&self.session, key == KeyCode::Tab),
            KeyCode::Esc => self.escape(),
            KeyCode::PageUp => self.step_by(-1),
            KeyCode::PageDown => self.step_by(1),
            KeyCode::Home => self.look_at(0),
            KeyCode::End => self.look_at(usize::MAX),
            KeyCode::Left if is_looking => self.step_by(-1),
            KeyCode::Right if is_looking => self.step_by(1),
            KeyCode::Up if is_looking => self.look_at_fault((0..self.shown_ply()).rev(), 0),
            KeyCode::Down if is_looking => {
                self.look_at_fault(self.shown_ply() + 1..=self.session.sight().ply(), usize::MAX)
            }
            KeyCode::Left => self.move_cursor(-1, 0),
            KeyCode::Right => self.move_cursor(1, 0),
            KeyCode::Up => self.move_cursor(0, 1),
            KeyCode::Down => self.move_cursor(0, -1),
            _ => {}
        }
    }

    /// Undoes the latest thing begun; with none, it opens the menu.
    fn escape(&mut self) {
        if !self.entry.text.is_empty() {
            self.entry.take();
        } else if self.selected.is_some() || self.session.is_asked_to_resign {
            self.selected = None;
            self.remark = None;
            self.session.is_asked_to_resign = false;
        } else if self.looking_at.is_some() && !self.session.sight().is_over() {
            self.look_at(usize::MAX);
        } else {
            self.open_actions();
        }
    }

    fn open_actions(&mut self) {
        let language = self.session.language;
        let words =
            self.session.useful_words().into_iter().chain([Word::Flip, Word::Pgn, Word::Help, Word::Menu, Word::Quit]);
        let rows = words.map(|word| Row::action(word, word.spelling(language), word.meaning(language)));
        self.overlay = Some(Overlay::Words(Menu::new(language.phrase("screen-actions"), rows.collect())));
    }

    fn step_by(&mut self, plies: isize) {
        self.look_at(self.shown_ply().saturating_add_signed(plies));
    }

    fn look_at_fault(&mut self, mut plies: impl Iterator<Item = usize>, otherwise: usize) {
        self.look_at(plies.find(|&ply| self.note(ply).is_some_and(|note| note.is_fault)).unwrap_or(otherwise));
    }

    /// The first press only shows where it is.
    fn move_cursor(&mut self, right: i8, up: i8) {
        let way = if self.bottom == Side::White { 1 } else { -1 };
        if std::mem::replace(&mut self.shows_cursor, true) {
            self.cursor = self.cursor.offset(right * way, up * way).unwrap_or(self.cursor);
        }
    }

    fn press_enter(&mut self) -> Result<Next, Stop> {
        if self.session.may(&Step::Resume) {
            self.obey_word(Word::Resume)
        } else if std::mem::replace(&mut self.shows_cursor, true) {
            self.touch(self.cursor)
        } else {
            Ok(Next::Stay)
        }
    }

    fn click(&mut self, at: Position) -> Result<Next, Stop> {
        match (self.targets.at(at), self.geometry.and_then(|geometry| geometry.square_at(at))) {
            (Some(Target::Word(word)), _) => return self.obey_word(word),
            (Some(Target::Ply(ply)), _) => self.look_at(ply),
            (Some(Target::Actions), _) => self.open_actions(),
            (None, Some(square)) => {
                self.cursor = square;
                self.shows_cursor = false;
                return self.touch(square);
            }
            (None, None) => {}
        }
        Ok(Next::Stay)
    }

    /// Ends a drag. Letting go where the button went down is just the end of a click.
    fn drop_piece(&mut self, at: Position) -> Result<Next, Stop> {
        match self.geometry.and_then(|geometry| geometry.square_at(at)) {
            Some(square) if self.selected == Some(self.cursor) && square != self.cursor => self.touch(square),
            _ => Ok(Next::Stay),
        }
    }

    /// Picks a piece up, puts it down, or tries to move it. The referee hears of illegal tries too, and says why.
    fn touch(&mut self, square: Square) -> Result<Next, Stop> {
        if self.looking_at.is_some() && !self.session.sight().is_over() {
            self.look_at(usize::MAX);
            return Ok(Next::Stay);
        }
        let position = *self.session.sight().position();
        let is_own = self.session.can_move() && position.board().side(position.turn()).contains(square);
        let Some(from) = self.selected.take() else {
            if !self.session.can_move() {
                return Ok(self.ask(Inquiry::OnSquare(square)));
            } else if !is_own {
                return self.attempt(Attempt::new(square, square));
            }
            self.selected = Some(square);
            self.remark = None;
            return Ok(Next::Stay);
        };
        // The king castles by going to its square, or onto the rook.
        let leads_there =
            |legal: &Move| legal.to() == square || legal.castling_rook().is_some_and(|(rook, _)| rook == square);
        let fitting = position.legal_moves().into_iter().filter(|legal| legal.from() == from).filter(leads_there);
        let mut fitting: Vec<_> = fitting.collect();
        fitting
            .sort_by_key(|legal| (legal.castling().is_some(), std::cmp::Reverse(legal.promotion().map(Role::index))));
        match fitting.first() {
            _ if square == from => {}
            Some(first) if first.promotion().is_some() => self.offer_promotions(&fitting),
            Some(legal) => return self.attempt(legal.uci(position.variant())),
            None if is_own => self.selected = Some(square),
            None => return self.attempt(Attempt::new(from, square)),
        }
        Ok(Next::Stay)
    }

    fn offer_promotions(&mut self, promotions: &[Move]) {
        let language = self.session.language;
        let side = self.session.sight().position().turn();
        let row = |&played: &Move| {
            let role = Message::new("screen-role").piece("piece", played.promotion()?.of(side).on(played.to()));
            Some(Row::action(played, language.say(&role), String::new()))
        };
        let rows = promotions.iter().filter_map(row).collect();
        self.overlay = Some(Overlay::Promotion(Menu::new(language.phrase("screen-promotion"), rows)));
    }

    fn attempt(&mut self, attempt: Attempt) -> Result<Next, Stop> {
        self.obey(&attempt.to_string())
    }
}
