//! The screen of one game: what it remembers, and what comes of a word or a move.

mod draw;
mod entry;
mod keys;
mod panel;
mod sentence;

use touchmove_app::{board::Told, coach::Remark, questions::Inquiry};
use touchmove_rules::{Move, Side, Square};

use self::{entry::Entry, sentence::Sentence};
use super::{canvas::Targets, geometry::Geometry, input::Next, menu::Menu, sheet::Sheet};
use crate::stop::Stop;
use crate::terminal::review::Note;
use crate::terminal::session::{Response, Session};
use crate::terminal::word::Word;

pub struct GameScreen {
    pub session: Session,
    /// The game and its version, for which all below holds.
    seen: (String, u32),
    bottom: Side,
    cursor: Square,
    /// It stays hidden from those who type or use the mouse.
    shows_cursor: bool,
    selected: Option<Square>,
    /// The number of moves shown, while the player looks back.
    looking_at: Option<usize>,
    entry: Entry,
    /// The answer to what the player did last.
    remark: Option<Sentence>,
    overlay: Option<Overlay>,
    /// Of the last picture.
    geometry: Option<Geometry>,
    targets: Targets<Target>,
}

enum Overlay {
    Sheet(Sheet),
    Words(Menu<Word>),
    Promotion(Menu<Move>),
}

#[derive(Clone, Copy)]
enum Target {
    Word(Word),
    Ply(usize),
    Actions,
}

impl GameScreen {
    pub fn new(session: Session) -> Self {
        let bottom = session.near_side();
        Self {
            seen: (session.sight().id.clone(), session.sight().version),
            session,
            bottom,
            cursor: Square::E2.seen_by(bottom),
            shows_cursor: false,
            selected: None,
            looking_at: None,
            entry: Entry::default(),
            remark: None,
            overlay: None,
            geometry: None,
            targets: Targets::default(),
        }
    }

    /// Whether the picture may have changed.
    pub fn attend(&mut self) -> Result<bool, Stop> {
        self.session.attend()?;
        let has_changed = self.catch_up();
        let news = self.session.reviewer.take_news();
        match &news {
            Some(Ok(())) => self.look_at(0),
            Some(Err(message)) => self.remark = Some(Sentence::refusal(self.session.language.say(message).into())),
            None => {}
        }
        let session = &self.session;
        let is_counting = session.sight().running_clock().is_some() || session.reviewer.progress().is_some();
        // A game on a server never wakes the program without a reason.
        Ok(has_changed || news.is_some() || is_counting || !session.seat.is_local())
    }

    /// Lets go of what was about the game as it stood before, and tells whether it has changed.
    fn catch_up(&mut self) -> bool {
        let now = (self.session.sight().id.clone(), self.session.sight().version);
        if now.0 != self.seen.0 {
            self.bottom = self.session.near_side();
            self.cursor = Square::E2.seen_by(self.bottom);
        } else if now.1 == self.seen.1 {
            return false;
        }
        self.seen = now;
        self.selected = None;
        self.looking_at = None;
        self.remark = None;
        self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Sheet(_)));
        true
    }

    fn shown_ply(&self) -> usize {
        self.looking_at.unwrap_or(self.session.sight().ply())
    }

    /// What the review says of the move that led to the position after `ply` moves.
    fn note(&self, ply: usize) -> Option<&Note> {
        self.session.reviewer.reading()?.note(ply)
    }

    fn look_at(&mut self, ply: usize) {
        self.selected = None;
        self.remark = None;
        self.looking_at = Some(ply).filter(|&ply| ply < self.session.sight().ply());
    }

    fn obey(&mut self, typed: &str) -> Result<Next, Stop> {
        if let Some(word) = Word::read(typed, self.session.language) {
            return self.obey_word(word);
        }
        let response = self.session.obey(typed, self.shown_ply())?;
        Ok(self.show(response))
    }

    fn obey_word(&mut self, word: Word) -> Result<Next, Stop> {
        if word == Word::More {
            let Sentence { headline, text, .. } = self.sentence();
            self.overlay = Some(Overlay::Sheet(Sheet::new(format!("{headline}\n{text}").trim().to_owned())));
            return Ok(Next::Stay);
        }
        // The marks of these are for the game as it stands.
        self.looking_at.take_if(|_| matches!(word, Word::Hint | Word::Why));
        let response = self.session.obey_word(word)?;
        Ok(self.show(response))
    }

    fn show(&mut self, response: Response) -> Next {
        self.catch_up();
        self.selected = None;
        self.remark = None;
        match response {
            Response::Done | Response::Passed(Word::Review) => {}
            Response::Listing(text) => self.overlay = Some(Overlay::Sheet(Sheet::new(text))),
            Response::Hinted(Remark { headline, text, marks, .. }) => {
                self.remark = Some(Sentence { headline, ..Sentence::answer(Told { text, marks }) });
            }
            Response::Told(told) => self.remark = Some(Sentence::answer(told)),
            Response::Refused(told) => (self.remark, self.looking_at) = (Some(Sentence::refusal(told)), None),
            Response::Passed(Word::Quit) => return Next::Quit,
            Response::Passed(Word::Menu) => return Next::StartMenu,
            Response::Passed(Word::Flip) => self.bottom = !self.bottom,
            Response::Passed(Word::Board) => return self.ask(Inquiry::Where(Default::default())),
            Response::Passed(Word::Moves) => return self.ask(Inquiry::Moves(Default::default())),
            Response::Passed(_) => {
                let help =
                    format!("{}\n\n{}", self.session.language.phrase("screen-keys"), self.session.help(&[Word::Board]));
                self.overlay = Some(Overlay::Sheet(Sheet::new(help)));
            }
        }
        Next::Stay
    }

    fn ask(&mut self, query: Inquiry) -> Next {
        self.show(Response::Told(self.session.answer(query, self.shown_ply())))
    }
}
