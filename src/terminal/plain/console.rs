//! Lines in and lines out.

use std::io::{self, Write};
use std::sync::mpsc::Receiver;
use std::thread;

use touchmove_app::words::{Language, Message};

use crate::lines::{self, InputLine};
use crate::terminal::text::tame;
use crate::terminal::venue::Venue;

const LINE_LIMIT: usize = 1000;

pub struct Console {
    /// `None` is the end of the input.
    lines: Receiver<io::Result<Option<InputLine>>>,
    language: Language,
    has_person: bool,
    is_at_prompt: bool,
}

impl Console {
    /// Standard input is read on a thread, so that a flag can fall while nobody types.
    pub fn new(venue: &Venue) -> Self {
        let (post, lines) = venue.bell.mailbox();
        thread::spawn(move || {
            loop {
                let line = lines::next(&mut io::stdin().lock(), LINE_LIMIT);
                let is_last = !matches!(line, Ok(Some(_)));
                if !post.send(line) || is_last {
                    return;
                }
            }
        });
        Self { lines, language: venue.language, has_person: venue.has_person, is_at_prompt: false }
    }

    pub fn print(&mut self, text: &str) -> io::Result<()> {
        let fresh_line = if std::mem::take(&mut self.is_at_prompt) { "\n" } else { "" };
        writeln!(io::stdout(), "{fresh_line}{}", tame(text))
    }

    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        self.print(&self.language.say(message))
    }

    /// Prompts a person, and gives the next line or the end of the input, if either has come.
    pub fn poll(&mut self) -> io::Result<Option<Option<InputLine>>> {
        if self.has_person && !std::mem::replace(&mut self.is_at_prompt, true) {
            write!(io::stdout(), "> ")?;
            io::stdout().flush()?;
        }
        let line = self.lines.try_recv().ok().transpose()?;
        self.is_at_prompt &= !matches!(line, Some(Some(_)));
        Ok(line)
    }
}
