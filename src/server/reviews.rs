//! Reviews that are being searched. Everybody who asks for the same game shares one search.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use tokio::sync::watch;
use touchmove_app::review::{self, Reviewed};
use touchmove_app::words::Message;
use touchmove_coach::review::{Record, Review, Watch};

use super::{Failure, Room, pool::Pool, sitting::Sitting};

#[derive(Clone)]
pub enum Searched {
    /// Other games come first.
    Waiting,
    /// From 0 to 1.
    Searching(f32),
    Done(Result<Arc<Review>, Failure>),
}

pub type Following = watch::Receiver<Searched>;

pub struct Reviews {
    /// One game at a time on all cores, so that the first in line is done soonest.
    pool: Pool,
    running: Mutex<HashMap<Reviewed, Following>>,
}

impl Reviews {
    pub fn new() -> Self {
        Self { pool: Pool::in_background(1), running: Mutex::default() }
    }

    fn running(&self) -> MutexGuard<'_, HashMap<Reviewed, Following>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Room {
    /// The moves of a game that is over.
    pub(super) async fn finished_record(self: &Arc<Self>, sitting: &Sitting) -> Result<Record, Failure> {
        let table = sitting.latest(self).await?;
        let unfinished = || Failure::new(StatusCode::CONFLICT, Message::new("review-still-playing"));
        table.is_over().then(|| table.to_record()).ok_or_else(unfinished)
    }

    /// `may_search` is asked only if the review is neither stored nor under way.
    pub(super) async fn follow_review(
        self: &Arc<Self>,
        reviewed: Reviewed,
        record: Record,
        may_search: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<Following, Failure> {
        review::check_length(&record).map_err(|message| Failure::new(StatusCode::CONFLICT, message))?;
        if let Some(following) = self.reviews.running().get(&reviewed) {
            return Ok(following.clone());
        }
        let wanted = record.clone();
        if let Some(stored) = self.reader.run(move |store| store.review(reviewed, &wanted)).await? {
            return Ok(watch::channel(Searched::Done(Ok(Arc::new(stored)))).1);
        }
        self.reviews.pool.has_room().and_then(|()| may_search())?;
        let start = || {
            let (progress, following) = watch::channel(Searched::Waiting);
            tokio::spawn(self.clone().review_anew(reviewed, record, progress));
            following
        };
        Ok(self.reviews.running().entry(reviewed).or_insert_with(start).clone())
    }

    /// Goes on when whoever asked has left, so that the review is there when they come back.
    async fn review_anew(self: Arc<Self>, reviewed: Reviewed, record: Record, progress: watch::Sender<Searched>) {
        let told = progress.clone();
        let search = move || {
            let tell = |part| drop(told.send_replace(Searched::Searching(part)));
            Review::search(
                &record,
                &Watch { threads: review::threads(), stop: &AtomicBool::new(false), progress: &tell },
            )
        };
        let searched = self.reviews.pool.run(search).await;
        let result = searched.and_then(|review| review.map(Arc::new).ok_or_else(|| Failure::internal("stopped")));
        if let Ok(review) = result.clone() {
            // A full disk is no reason to keep it from those who wait.
            let kept = self.writer.write(move |store| store.keep_review(reviewed, &review)).await;
            kept.unwrap_or_else(|fault| Failure::from(fault).log());
        }
        progress.send_replace(Searched::Done(result));
        self.reviews.running().remove(&reviewed);
    }
}

pub async fn outcome(following: &mut Following) -> Result<Arc<Review>, Failure> {
    loop {
        if let Searched::Done(result) = &*following.borrow_and_update() {
            return result.clone();
        }
        following.changed().await.map_err(Failure::internal)?;
    }
}
