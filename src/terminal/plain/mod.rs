//! The dialogue: read a line, take its step, say what happened.

mod console;

use std::ops::ControlFlow;
use std::ops::ControlFlow::{Break, Continue};

use touchmove_app::board::Speaker;
use touchmove_app::platform;
use touchmove_app::table::Step;
use touchmove_app::words::{Language, Message};
use touchmove_notation::san;
use touchmove_rules::Side;

use self::console::Console;
use super::bell::Ear;
use super::seat::Opening;
use super::session::{Response, Session};
use super::sight::Sight;
use super::text::{clock_face, diagram, verdict_text};
use super::venue::Venue;
use super::word::Word;
use crate::{lines::InputLine, stop::Stop};

pub fn play(venue: &Venue, ear: &Ear, opening: Opening, has_diagrams: bool) -> Result<(), Stop> {
    let mut console = Console::new(venue);
    let Some(opening) = offer_to_continue(venue, ear, &mut console, opening)? else { return Ok(()) };
    let session = Session::new(venue, opening.sit(venue)?);
    let (shown, advised, warned, held) = Default::default();
    Dialogue { venue, console, session, has_diagrams, is_flipped: false, shown, advised, warned, held }.run(ear)
}

/// Where a person has named no game, asks until the answer is yes, no or quit.
fn offer_to_continue(
    venue: &Venue,
    ear: &Ear,
    console: &mut Console,
    opening: Opening,
) -> Result<Option<Opening>, Stop> {
    let is_open = venue.has_person && matches!(opening, Opening::Unsaid(_));
    let latest = venue.latest_game().ok().flatten().filter(|_| is_open);
    let Some((table, id)) = latest.and_then(|game| Some((game.table(platform::now()).ok()?, game.id))) else {
        return Ok(Some(opening));
    };
    let labels = Speaker::at_table(&table, venue.language).labels;
    let question = Message::new("terminal-continue").with("number", table.position().fullmove_number());
    console.say(&question.with("white", labels.white).with("black", labels.black))?;
    while !venue.bell.is_leaving() {
        match console.poll()? {
            None => ear.wait(None),
            Some(None) => break,
            Some(Some(InputLine::TooLong)) => console.say(&Message::new("terminal-answer"))?,
            Some(Some(InputLine::Text(typed))) => match Word::read(&typed, venue.language) {
                Some(Word::Yes) => return Ok(Some(Opening::Game(id))),
                Some(Word::No) => return Ok(Some(opening)),
                Some(Word::Quit) => break,
                _ => console.say(&Message::new("terminal-answer"))?,
            },
        }
    }
    Ok(None)
}

struct Dialogue<'a> {
    venue: &'a Venue,
    console: Console,
    session: Session,
    has_diagrams: bool,
    is_flipped: bool,
    shown: Option<Sight>,
    advised: Option<String>,
    /// The sides that have been told that their time is low.
    warned: Vec<Side>,
    /// A script's move, until the other player has made theirs.
    held: Option<String>,
}

impl Dialogue<'_> {
    fn run(mut self, ear: &Ear) -> Result<(), Stop> {
        if self.session.seat.is_local() && self.session.may(&Step::Resume) {
            self.session.take(Step::Resume)?;
        }
        while !self.venue.bell.is_leaving() {
            self.report()?;
            self.session.attend()?;
            self.report()?;
            match self.next_line()? {
                None => ear.wait(self.session.patience()),
                Some(None) => break,
                Some(Some(InputLine::TooLong)) => self.console.say(&Message::new("terminal-too-long"))?,
                Some(Some(InputLine::Text(typed))) if self.obey(&typed)?.is_break() => break,
                Some(Some(InputLine::Text(_))) => {}
            }
        }
        if let Some(farewell) = self.session.seat.leave()? {
            self.console.say(&farewell)?;
        }
        Ok(())
    }

    /// Lines that are typed ahead wait for the computer and for a review, and a script's moves wait for their turn.
    fn next_line(&mut self) -> Result<Option<Option<InputLine>>, Stop> {
        let session = &self.session;
        if session.seat.is_computer_due() || session.reviewer.progress().is_some() {
            return Ok(None);
        }
        let line = match self.held.take() {
            Some(held) => Some(Some(InputLine::Text(held))),
            None => self.console.poll()?,
        };
        let is_waiting = !session.can_move() && !session.sight().is_over() && !session.seat.sides().is_empty();
        let is_scripted = !self.venue.has_person && !session.seat.is_local();
        match line {
            Some(Some(InputLine::Text(typed))) if is_waiting && is_scripted && session.is_move(&typed) => {
                self.held = Some(typed);
                Ok(None)
            }
            line => Ok(line),
        }
    }

    /// Says what is new, if anything is.
    fn report(&mut self) -> Result<(), Stop> {
        let sight = self.session.sight();
        let mut lines = Vec::new();
        self.shown.take_if(|shown| shown.id != sight.id);
        if self.shown.is_none() {
            self.warned.clear();
            let welcome =
                if self.session.seat.sides().is_empty() { "terminal-welcome-watcher" } else { "terminal-welcome" };
            lines.push(self.venue.language.say(&sight.naming_players(Message::new(welcome))));
            lines.extend(sight.rules_note.clone());
        }
        if self.shown.as_ref().is_none_or(|shown| shown.version != sight.version) {
            let board = self.has_diagrams.then(|| self.board());
            lines.extend(news(self.shown.as_ref(), &self.session, board));
            lines.extend(
                (sight.is_over() && self.venue.has_person).then(|| self.venue.language.phrase("terminal-over")),
            );
            self.shown = Some(sight.clone());
        }
        let advice = self.session.advice();
        if advice != self.advised {
            lines.push(advice.clone().unwrap_or_else(|| sight.status.clone()));
            lines.dedup();
            self.advised = advice;
        }
        if let Some(side) =
            sight.running_clock().filter(|side| sight.is_short_of_time(*side) && !self.warned.contains(side))
        {
            self.warned.push(side);
            lines.push(sight.speaker(self.venue.language).say_about(side, Message::new("terminal-low-time")));
        }
        match (self.session.reviewer.take_news(), self.session.reviewer.reading()) {
            (Some(Ok(())), Some(reading)) => lines.extend(reading.in_words(self.session.sight(), self.venue.language)),
            (Some(Err(message)), _) => lines.push(self.venue.language.say(&message)),
            _ => {}
        }
        Ok(lines.iter().try_for_each(|line| self.console.print(line))?)
    }

    fn board(&self) -> String {
        let near = self.session.near_side();
        diagram(
            self.session.sight().position().board(),
            if self.is_flipped { !near } else { near },
            self.venue.language,
        )
    }

    fn obey(&mut self, typed: &str) -> Result<ControlFlow<()>, Stop> {
        let language = self.venue.language;
        let text = match self.session.obey(typed, self.session.sight().ply())? {
            Response::Done => return Ok(Continue(())),
            Response::Told(told) | Response::Refused(told) => told.text,
            Response::Hinted(hint) => format!("{}. {}", hint.headline, hint.text),
            Response::Listing(text) => text,
            Response::Passed(Word::Quit | Word::Menu) => return Ok(Break(())),
            Response::Passed(Word::Review) => language.phrase("terminal-reviewing"),
            Response::Passed(Word::Moves) => self.moves(),
            Response::Passed(word @ (Word::Board | Word::Flip)) => {
                self.is_flipped ^= word == Word::Flip;
                let sight = self.session.sight();
                let lines =
                    [Some(self.board()), sight.rules_note.clone(), clocks(sight, language), Some(sight.status.clone())];
                lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
            }
            Response::Passed(_) => self.session.help(&[Word::Menu, Word::More]),
        };
        Ok(Continue(self.console.print(&text)?))
    }

    fn moves(&self) -> String {
        let sight = self.session.sight();
        let language = self.venue.language;
        if sight.is_over() {
            return sight.status.clone();
        }
        let moves =
            sight.position().legal_moves().into_iter().map(|legal| san(sight.position(), legal, language.letters()));
        language.say(&Message::new("terminal-moves").list("moves", moves))
    }
}

/// The lines that bring somebody who saw `before` up to date.
fn news(before: Option<&Sight>, session: &Session, board: Option<String>) -> Vec<String> {
    let sight = session.sight();
    let language = session.language;
    let mut lines = Vec::new();
    if before.is_none_or(|before| before.moves != sight.moves) {
        lines.extend(board.map(|board| format!("\n{board}\n")));
        lines.extend(sight.last_move.clone().filter(|_| before.is_none_or(|before| before.ply() <= sight.ply())));
    }
    lines.extend(sight.notice.clone());
    lines.extend(clocks(sight, language));
    let ending = sight.verdict.as_ref().filter(|_| before.is_none_or(|before| !before.is_over()));
    lines.extend(ending.map(|verdict| verdict_text(verdict, &sight.result, language)));
    match sight.offer {
        Some(_) => lines.extend(session.offer().map(|(_, text)| text)),
        None if sight.is_over() => {}
        None => lines.push(sight.status.clone()),
    }
    lines
}

fn clocks(sight: &Sight, language: Language) -> Option<String> {
    let left = sight.time_left()?;
    let message = sight.naming_players(Message::new("terminal-clocks"));
    Some(language.say(&message.with("white-time", clock_face(left.white)).with("black-time", clock_face(left.black))))
}
