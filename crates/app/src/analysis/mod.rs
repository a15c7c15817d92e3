//! The analysis board. What somebody tries and notes in a game is their own, and is kept beside the game.

pub(crate) mod api;
mod edit;
mod inquiry;
mod opened;
mod path;
mod routes;
mod store;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use serde_json::value::RawValue;
use touchmove_arbiter::RuleSet;
use touchmove_notation::pgn;
use touchmove_rules::Side;

use self::api::{AnalysisQuestion, AnalysisView, EditRequest, KeptPosition, NewAnalysis};
pub(crate) use self::inquiry::Inquiry;
use self::inquiry::Topic;
use self::opened::Opened;
use self::path::Path;
pub(crate) use self::routes::routes;
use self::store::{Subject, Version};
use crate::common::FieldFault;
use crate::db::Db;
use crate::jobs::{Priority, Scheduler};
use crate::library::{Library, Shelved};
use crate::people::People;
use crate::platform;
use crate::request::{Asking, Failure, Visitor};
use crate::review::{Reviewed, Reviews};
use crate::table::read_start;
use crate::words::Message;

pub struct Analyses {
    pub db: Db,
    pub jobs: Arc<Scheduler>,
    pub people: Arc<People>,
    pub library: Arc<Library>,
    pub reviews: Arc<Reviews>,
}

/// A game that the visitor may analyse.
struct Fetched {
    shelved: Shelved,
    subject: Subject,
    /// The side that the visitor has played, if it is just one.
    reader: Option<Side>,
}

impl Analyses {
    /// A position becomes a game without moves in the library, where its analysis is found again.
    pub async fn keep_position(&self, visitor: &Visitor, new: NewAnalysis) -> Result<KeptPosition, Failure> {
        self.people.allow_help(visitor)?;
        visitor.allow(Asking::Creation)?;
        let start = read_start(&new.fen, new.chess960 == Some(true));
        let mut game = pgn::Game::new(start.map_err(|message| FieldFault { field: "fen", message })?);
        let rules = RuleSet::from(new.rules.unwrap_or_default());
        if rules != RuleSet::Fide {
            game.tags.set("RuleSet", rules.name());
        }
        // As it will be read again, with the result that a checkmate on the board gives it.
        let game = pgn::read(game.to_string()).next().unwrap_or_default().game;
        Ok(KeptPosition { id: self.library.keep(visitor, &game).await?.to_string() })
    }

    pub async fn open(&self, visitor: Visitor, id: &str) -> Result<AnalysisView, Failure> {
        let fetched = self.fetch(&visitor, id).await?;
        self.show(visitor, fetched, None).await
    }

    pub async fn edit(&self, visitor: Visitor, id: &str, request: EditRequest) -> Result<AnalysisView, Failure> {
        let Fetched { shelved, subject, reader } = self.fetch(&visitor, id).await?;
        visitor.allow(Asking::Ruling)?;
        let latest = self.latest(&subject).await?;
        let seen = latest.as_ref().map(|version| version.key);
        let change = move || -> Result<_, Failure> {
            let mut opened = Opened::new(&shelved, latest.as_ref(), &visitor)?;
            let path = Path::read(opened.game.start, &request.at)?;
            let before = opened.text();
            let arrived = edit::apply(&mut opened.tree, &path, &request.edit, visitor.language)?;
            let changed = Some(opened.text()).filter(|text| *text != before);
            if let Some(text) = &changed {
                opened.reread(text)?;
                opened.can_undo = true;
            }
            Ok((opened.view(&shelved, reader, Some(&arrived), &visitor)?, changed, path.to_string()))
        };
        let (view, changed, at) = self.jobs.try_run(Priority::Person, change).await??;
        let Some(text) = changed else { return Ok(view) };
        let is_saved = self.db.write(move |sql| subject.add(sql, seen, &text, &at)).await?;
        is_saved.then_some(view).ok_or_else(|| Failure::conflict(Message::new("analysis-changed")))
    }

    pub async fn undo(&self, visitor: Visitor, id: &str) -> Result<AnalysisView, Failure> {
        let fetched = self.fetch(&visitor, id).await?;
        let subject = fetched.subject.clone();
        let undone = self.db.write(move |sql| subject.undo(sql)).await?;
        let undone = undone.ok_or_else(|| Failure::conflict(Message::new("analysis-nothing-to-undo")))?;
        self.show(visitor, fetched, Some(undone.changed_at)).await
    }

    /// The game with all that the visitor has added, and if they wish with its review too.
    pub async fn pgn(&self, visitor: Visitor, id: &str, with_review: bool) -> Result<String, Failure> {
        let Fetched { shelved, subject, .. } = self.fetch(&visitor, id).await?;
        let latest = self.latest(&subject).await?;
        let reader = visitor.clone();
        let whole = move || Opened::new(&shelved, latest.as_ref(), &reader).map(Opened::into_pgn);
        let game = self.jobs.try_run(Priority::Person, whole).await??;
        if with_review {
            self.reviews.annotated(self.reviews.follow(&visitor, id).await?.about(game)).await
        } else {
            self.jobs.run(Priority::Person, move || game.to_string()).await
        }
    }

    async fn ask(
        &self,
        visitor: Visitor,
        id: &str,
        topic: Topic,
        question: AnalysisQuestion,
    ) -> Result<Box<RawValue>, Failure> {
        let Fetched { shelved, .. } = self.fetch(&visitor, id).await?;
        visitor.allow(Asking::Ruling)?;
        let language = visitor.language;
        let prepare = move || Inquiry::new(&shelved.read(language)?, topic, &question, language);
        let inquiry = self.jobs.try_run(Priority::Person, prepare).await??;
        self.jobs.search(Priority::Person, inquiry).await
    }

    async fn fetch(&self, visitor: &Visitor, id: &str) -> Result<Fetched, Failure> {
        self.people.allow_help(visitor)?;
        let shelved = self.library.fetch(visitor, id).await?;
        let (game, reader) = match &shelved {
            Shelved::Imported { key, .. } => (Reviewed::Import(key.0), None),
            Shelved::Played(stored) if stored.table(platform::now())?.is_over() => {
                let mut own = stored.seats.iter().filter(|seat| self.people.speaks_for(visitor, &seat.holder));
                (Reviewed::Game(stored.key), own.next().filter(|_| own.next().is_none()).map(|seat| seat.side))
            }
            Shelved::Played(_) => return Err(Failure::conflict(Message::new("review-still-playing"))),
        };
        Ok(Fetched { shelved, subject: Subject { owner: self.library.owner(visitor), game }, reader })
    }

    async fn latest(&self, subject: &Subject) -> Result<Option<Version>, Failure> {
        let subject = subject.clone();
        Ok(self.db.read(move |sql| subject.latest(sql)).await?)
    }

    async fn show(&self, visitor: Visitor, fetched: Fetched, at: Option<String>) -> Result<AnalysisView, Failure> {
        let latest = self.latest(&fetched.subject).await?;
        let view = move || {
            let opened = Opened::new(&fetched.shelved, latest.as_ref(), &visitor)?;
            let at = at.map(|at| Path::read(opened.game.start, &at)).transpose()?;
            opened.view(&fetched.shelved, fetched.reader, at.as_ref(), &visitor)
        };
        self.jobs.try_run(Priority::Person, view).await?
    }
}
