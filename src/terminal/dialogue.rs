//! The dialogue: read a line, take its step, say what happened.

use std::{
    io::{self, IsTerminal, Write},
    ops::ControlFlow::{self, Break, Continue},
    sync::{
        atomic::AtomicBool,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use touchmove_rules::Side;

use super::{
    input::{Word, typed_lines},
    report,
    saved::{DEVICE, Opening, SavedTable},
};
use crate::{
    api::View,
    cause::Cause,
    computer::{self, Guest, Turn},
    lines::Line,
    stop::Stop,
    store::{Store, Whose},
    table::{Offer, Rejection, Step},
    uptime,
    view::{self, Speaker},
    words::{Language, Message},
};

pub fn play(store: Store, opening: Opening, guest: Option<&Guest>, language: Language) -> Result<(), Stop> {
    let is_person = io::stdin().is_terminal() && io::stdout().is_terminal();
    let console = Console { lines: typed_lines(), language, is_person };
    let saved = match opening {
        Opening::New(settings) => SavedTable::create(&store, settings)?,
        Opening::Game(id) => SavedTable::open(&store, &id)?,
        Opening::Latest => {
            SavedTable::latest(&store)?.ok_or(Stop::Fault(Message::new("terminal-nothing-to-continue")))?
        }
        Opening::LatestOr(settings) => match SavedTable::latest(&store).ok().flatten().filter(|_| is_person) {
            Some(latest) => match console.offer_to_continue(&latest)? {
                // Opened anew, so that the time spent on the question is charged to no one.
                Word::Yes => SavedTable::open(&store, &latest.id)?,
                Word::No => SavedTable::create(&store, settings)?,
                _ => return Ok(()),
            },
            None => SavedTable::create(&store, settings)?,
        },
    };
    Dialogue { console, store: &store, guest, saved, shown: None, warned: Vec::new(), asked_to_resign: false }.run()
}

struct Console {
    lines: Receiver<io::Result<Line>>,
    language: Language,
    /// Through a pipe nothing is asked and there is no prompt.
    is_person: bool,
}

impl Console {
    fn print(&self, text: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{text}")
    }

    fn say(&self, message: &Message) -> io::Result<()> {
        self.print(&self.language.say(message))
    }

    fn prompt(&self) -> io::Result<()> {
        if self.is_person { write!(io::stdout(), "> ").and_then(|()| io::stdout().flush()) } else { Ok(()) }
    }

    fn naming_players(&self, message: Message, saved: &SavedTable) -> Message {
        let labels = Speaker::at_table(&saved.table, self.language).labels;
        message.with("white", labels.white).with("black", labels.black)
    }

    /// Asks until the answer is yes, no or quit.
    fn offer_to_continue(&self, latest: &SavedTable) -> io::Result<Word> {
        let question = Message::new("terminal-continue").with("number", latest.table.position().fullmove_number());
        self.say(&self.naming_players(question, latest))?;
        loop {
            self.prompt()?;
            let Ok(line) = self.lines.recv() else { return Ok(Word::Quit) };
            if let Line::Text(typed) = line?
                && let Some(answer @ (Word::Yes | Word::No | Word::Quit)) = Word::read(&typed, self.language)
            {
                return Ok(answer);
            }
            self.say(&Message::new("terminal-answer"))?;
        }
    }
}

struct Dialogue<'a> {
    console: Console,
    store: &'a Store,
    guest: Option<&'a Guest>,
    saved: SavedTable<'a>,
    shown: Option<View>,
    /// The sides that have been told that their time is low.
    warned: Vec<Side>,
    asked_to_resign: bool,
}

impl Dialogue<'_> {
    fn run(mut self) -> Result<(), Stop> {
        self.console.say(&self.console.naming_players(Message::new("terminal-welcome"), &self.saved))?;
        if self.saved.table.is_paused() {
            self.take(self.saved.table.position().turn(), Step::Resume)?;
        }
        loop {
            self.report()?;
            if let Some(turn) = Turn::due(&self.saved.table, uptime::now()) {
                self.let_computer_act(&turn)?;
                continue;
            }
            // A script's further steps are each refused as coming after the end, so that none is dropped in silence.
            if self.saved.table.is_over() && self.console.is_person {
                break;
            }
            self.console.prompt()?;
            if self.take_next_line()?.is_break() {
                break;
            }
        }
        if !self.saved.table.is_over() {
            drop(self.saved.change(&Cause::Adjournment)?);
            self.console.say(&Message::new("terminal-saved"))?;
        } else if self.saved.table.settings().computer.is_some()
            && let Some(level) = computer::suggested_level(
                &self
                    .store
                    .list(&computer::games_to_judge_by(Whose::Own { device: Some(DEVICE.to_owned()), player: None }))?,
            )
        {
            self.console.say(&Message::new("level-suggested").with("level", level))?;
        }
        Ok(())
    }

    fn let_computer_act(&mut self, turn: &Turn) -> Result<(), Stop> {
        let (guest, thinker) = (self.guest, thread::Builder::new().stack_size(computer::STACK_BYTES));
        let think = || turn.think(guest, &AtomicBool::new(false));
        let reply = thread::scope(|scope| thinker.spawn_scoped(scope, think).map(|thinking| thinking.join()))?;
        let reply = reply.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        if self.console.is_person {
            thread::sleep(turn.natural_moment().saturating_sub(uptime::now()));
        }
        self.saved.change(&Cause::Computer(reply)).map(drop)
    }

    fn view(&self) -> View {
        view::view(&self.saved.id, &self.saved.table, Vec::new(), uptime::now(), self.console.language)
    }

    /// Says what is new, if anything is.
    fn report(&mut self) -> io::Result<()> {
        let view = self.view();
        if self.shown.as_ref().is_none_or(|shown| shown.version != view.version) {
            let news = report::news(self.shown.as_ref(), &view, self.saved.table.position(), self.console.language);
            self.console.print(&news.join("\n"))?;
        }
        if let Some(side) = self.to_warn(&view) {
            self.warned.push(side);
            self.console.say(&Message::new("terminal-low-time").with("player", &view.players[side].label))?;
        }
        self.shown = Some(view);
        Ok(())
    }

    fn to_warn(&self, view: &View) -> Option<Side> {
        report::short_of_time(view).filter(|side| !self.warned.contains(side))
    }

    /// Waits for a line and acts on it, or returns early when the clock has something to say.
    fn take_next_line(&mut self) -> Result<ControlFlow<()>, Stop> {
        loop {
            let (now, version) = (uptime::now(), self.saved.table.version());
            let until_flag = self.saved.table.clock().and_then(|clock| clock.until_flag(now));
            let patience = until_flag.map_or(Duration::MAX, |until_flag| until_flag.min(uptime::until_heartbeat(now)));
            match self.console.lines.recv_timeout(patience) {
                Ok(line) => return self.obey(line?),
                Err(RecvTimeoutError::Disconnected) => return Ok(Break(())),
                Err(RecvTimeoutError::Timeout) => drop(self.saved.change(&Cause::Time)?),
            }
            if self.saved.table.version() != version || self.to_warn(&self.view()).is_some() {
                self.console.print("")?;
                return Ok(Continue(()));
            }
        }
    }

    fn obey(&mut self, line: Line) -> Result<ControlFlow<()>, Stop> {
        let Line::Text(typed) = line else {
            return Ok(Continue(self.console.say(&Message::new("terminal-too-long"))?));
        };
        let (language, table) = (self.console.language, &self.saved.table);
        let was_asked_to_resign = std::mem::take(&mut self.asked_to_resign);
        let intended = typed.split_once(':').filter(|(verb, _)| Word::read(verb, language) == Some(Word::Claim));
        // At one keyboard a word is taken to come from whoever it makes sense for.
        let turn = table.position().turn();
        let human = |likely: Side| if table.settings().computer_on(likely).is_some() { !likely } else { likely };
        let open = table.offer().map_or(Offer::Draw, |open| open.offer);
        let step = match Word::read(&typed, language) {
            _ if typed.is_empty() => return Ok(Continue(())),
            Some(Word::Quit) => return Ok(Break(())),
            Some(Word::Resign) if self.console.is_person => {
                self.asked_to_resign = true;
                return Ok(Continue(self.console.say(&Message::new("terminal-resign"))?));
            }
            Some(Word::No) if was_asked_to_resign => return Ok(Continue(self.console.print(&self.view().status)?)),
            Some(Word::Yes) if was_asked_to_resign => Step::Resign(human(turn)),
            Some(Word::Resign) => Step::Resign(human(turn)),
            Some(Word::Yes) => Step::Accept(open),
            Some(Word::No) => Step::Decline(open),
            Some(Word::Undo) => Step::Offer(Offer::Takeback),
            Some(Word::Draw) => Step::Offer(Offer::Draw),
            Some(Word::Pause) => Step::Offer(Offer::Pause),
            Some(Word::Resume) if table.engine_fault().is_some() => Step::RetryEngine,
            Some(Word::Resume) => Step::Resume,
            Some(Word::Claim) => Step::Claim,
            Some(question @ (Word::Help | Word::Board | Word::Moves | Word::Pgn)) => {
                return Ok(Continue(self.console.print(&self.answer(question))?));
            }
            None => intended
                .map_or_else(|| Step::read(&typed, human(turn)), |(_, intended)| Step::ClaimWith(intended.to_owned())),
        };
        let side = human(match (&step, table.offer()) {
            (Step::Resign(side), _) => *side,
            (Step::Offer(Offer::Takeback), _) => !turn,
            (Step::Accept(_) | Step::Decline(_), Some(open)) => !open.by,
            (Step::Withdraw(_), Some(open)) => open.by,
            _ => turn,
        });
        self.take(side, step).map(Continue)
    }

    fn answer(&self, question: Word) -> String {
        let (language, view, table) = (self.console.language, self.view(), &self.saved.table);
        match question {
            Word::Board => {
                let lines = [
                    Some(report::board(&view, table.position(), language)),
                    report::clocks(&view, language),
                    Some(view.status),
                ];
                lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
            }
            Word::Moves if view.legal.is_empty() => view.status,
            Word::Moves => {
                language.say(&Message::new("terminal-moves").list("moves", view.legal.iter().map(|legal| &legal.san)))
            }
            Word::Pgn => view::pgn(table, self.saved.started_at, language).trim_end().to_owned(),
            _ => language.phrase("terminal-help"),
        }
    }

    fn take(&mut self, side: Side, step: Step) -> Result<(), Stop> {
        let (language, before) = (self.console.language, *self.saved.table.position());
        let command = self.saved.table.command(side, step, language.letters());
        match self.saved.change(&Cause::Player(command))? {
            Ok(()) => {}
            Err(Rejection::Refused(refusal)) => {
                self.console.print(&view::refused(0, &refusal, &before, language).text)?
            }
            Err(Rejection::Stale) => self.console.say(&Message::new("stale"))?,
            Err(Rejection::Forbidden(message)) => self.console.say(&message)?,
        }
        Ok(())
    }
}
