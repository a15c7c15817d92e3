//! Deleting imported games, and undoing that.

use jiff::{SignedDuration, Timestamp};

use super::{Library, LibraryFault};
use crate::{
    api::LibrarySource,
    store::{CardKey, Search, Shelved, Store, StoreFault},
    words::Message,
};

/// How long deleted games are kept.
pub const UNDO_DAYS: usize = 30;

const MARKED_A_COMMIT: usize = 1_000;
/// Fewer, because their text is overwritten.
const SHREDDED_A_COMMIT: usize = 200;

impl Library {
    /// Deletes all of these games or, if one of them cannot be deleted, none.
    pub fn delete(&self, ids: &[String]) -> Result<usize, LibraryFault> {
        let card = |id: &String| match self.fetch(id)? {
            Shelved::Imported { key, .. } => Ok(key),
            Shelved::Played(_) => Err(LibraryFault::Unfit(Message::new("library-played-here").text("id", id))),
        };
        Ok(self.put_aside(&ids.iter().map(card).collect::<Result<Vec<_>, _>>()?)?)
    }

    /// Deletes the imported games among those that match.
    pub fn delete_found(&self, search: &Search) -> Result<usize, StoreFault> {
        let source = search.source.or(Some(LibrarySource::Imported));
        self.put_aside(&self.find(&Search { source, ..search.clone() })?)
    }

    /// Brings back the games of this patron's latest deletion. Once more, and those of the one before come back.
    pub fn undo(&self) -> Result<usize, StoreFault> {
        self.shred_old(Timestamp::now())?;
        self.in_commits(&self.store.last_deleted(&self.patron)?, MARKED_A_COMMIT, Store::put_back)
    }

    pub(super) fn shred_old(&self, now: Timestamp) -> Result<(), StoreFault> {
        let limit = (now - SignedDuration::from_hours(24 * UNDO_DAYS as i64)).as_millisecond();
        if self.in_commits(&self.store.deleted_before(limit)?, SHREDDED_A_COMMIT, Store::shred)? > 0 {
            self.keeper.write_blocking(move |store| store.forget_deletions(limit))?;
        }
        Ok(())
    }

    fn put_aside(&self, cards: &[CardKey]) -> Result<usize, StoreFault> {
        if cards.is_empty() {
            return Ok(0);
        }
        let (patron, now) = (self.patron.clone(), Timestamp::now().as_millisecond());
        let Some(deletion) = self.keeper.write_blocking(move |store| store.begin_deletion(&patron, now))? else {
            return Ok(0);
        };
        self.in_commits(cards, MARKED_A_COMMIT, move |store, cards| store.put_aside(cards, deletion))
    }

    fn in_commits(
        &self,
        cards: &[CardKey],
        size: usize,
        change: impl Fn(&Store, &[CardKey]) -> Result<usize, StoreFault> + Copy + Send + 'static,
    ) -> Result<usize, StoreFault> {
        let commit = |part: Vec<CardKey>| self.keeper.write_blocking(move |store| change(store, &part));
        cards.chunks(size).map(<[_]>::to_vec).map(commit).sum()
    }
}
