//! Looking through somebody's games, and letting them say which side of an imported one was theirs.

use touchmove_coach::review::Record;
use touchmove_notation::pgn;
use touchmove_rules::Side;

use super::Puzzles;
use super::api::OwnSide;
use super::own_games::{self, Unsearched};
use super::search::{Findings, MistakeSearch, is_played_by_holder};
use crate::game::read_game;
use crate::jobs::Priority;
use crate::library::Shelved;
use crate::people::Holder;
use crate::platform;
use crate::request::{Asking, Failure, Visitor};
use crate::review::{self, Reviewed, read_review};
use crate::words::Message;

impl Puzzles {
    /// One game at a time, so that a class takes turns and each child sees the first exercises soon.
    pub(super) async fn search_one(&self, visitor: &Visitor, holder: Holder, latest: usize) -> Result<(), Failure> {
        self.people.allow_help(visitor)?;
        let unsearched = self.db.read(move |sql| own_games::unsearched(sql, &holder, latest)).await?;
        let Some(next) = unsearched.into_iter().next() else { return Ok(()) };
        visitor.allow(Asking::Ruling)?;
        let _turn = self.searches.wait().await?;
        match next {
            Unsearched::Played(id) => self.search_played(id).await,
            Unsearched::Imported { own_game, number, side, pgn } => {
                let game = move || pgn::read(pgn.as_bytes()).next().unwrap_or_default().game;
                let record = review::record(&self.jobs.run(Priority::Person, game).await?);
                let (found, is_reviewed) = self.find(Reviewed::Import(number), Some(record), &[side]).await?;
                let keep = move |sql: &_| {
                    let own = (own_game, number, side);
                    own_games::keep_of_imported(sql, own, found.first(), is_reviewed, platform::timestamp())
                };
                Ok(self.db.write(keep).await?)
            }
        }
    }

    async fn search_played(&self, id: String) -> Result<(), Failure> {
        let Some(game) = self.db.read(move |sql| read_game(sql, &id)).await? else { return Ok(()) };
        let key = game.key;
        // One damaged game must not hold up the others.
        let table = game.table(platform::now()).map_err(|fault| Failure::from(fault).log()).ok();
        let own = game.seats.iter().filter(|seat| table.as_ref().is_some_and(|table| is_played_by_holder(table, seat)));
        let sides: Vec<_> = own.map(|seat| seat.side).collect();
        let (found, is_reviewed) = self.find(Reviewed::Game(key), table.map(|table| table.to_record()), &sides).await?;
        Ok(self
            .db
            .write(move |sql| own_games::keep_of_played(sql, key, &found, is_reviewed, platform::timestamp()))
            .await?)
    }

    /// Also says whether the game has a stored review, even one that no longer fits, so that it is not searched again.
    async fn find(
        &self,
        reviewed: Reviewed,
        record: Option<Record>,
        sides: &[Side],
    ) -> Result<(Vec<Findings>, bool), Failure> {
        let is_reviewed = self.db.read(move |sql| review::is_reviewed(sql, reviewed)).await?;
        let Some(record) = record.filter(|record| review::check_length(record).is_ok()) else {
            return Ok((Vec::new(), is_reviewed));
        };
        let read = record.clone();
        let review = self.db.read(move |sql| read_review(sql, reviewed, &read)).await?;
        let found = self.jobs.search(Priority::Background, MistakeSearch::new(&record, sides, review.as_ref())).await?;
        Ok((found, is_reviewed))
    }

    pub(super) async fn own_side(&self, visitor: &Visitor, id: &str) -> Result<OwnSide, Failure> {
        let (holder, number) = (self.people.holder(visitor), self.import_number(visitor, id).await?);
        let named = self.db.read(move |sql| own_games::side_of_import(sql, &holder, number)).await?;
        Ok(OwnSide { side: named.map(|(side, _)| side.into()), exercises: named.map_or(0, |(_, count)| count) })
    }

    /// Searches the game at once, so that the answer says what it has given.
    pub(super) async fn name_side(&self, visitor: &Visitor, id: &str, side: Option<Side>) -> Result<OwnSide, Failure> {
        self.people.allow_help(visitor)?;
        let (holder, number) = (self.people.holder(visitor), self.import_number(visitor, id).await?);
        let namer = holder.clone();
        if !self.db.write(move |sql| own_games::name_side(sql, &namer, number, side)).await? {
            return Err(Failure::conflict(Message::new("own-side-taken")));
        }
        if side.is_some() {
            self.search_one(visitor, holder, 1).await?;
        }
        self.own_side(visitor, id).await
    }

    async fn import_number(&self, visitor: &Visitor, id: &str) -> Result<i64, Failure> {
        match self.library.fetch(visitor, id).await? {
            Shelved::Imported { key, .. } => Ok(key.0),
            Shelved::Played(_) => Err(Failure::conflict(Message::new("own-side-not-imported"))),
        }
    }
}
