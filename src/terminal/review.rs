//! The review of a finished game, searched while the player looks on.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use touchmove_coach::review::{Judgement, Record, Remark, Review, Verdict, Watch};
use touchmove_rules::Side;

use super::{Venue, job::Job, seat::Seat};
use crate::{
    api::{Marks, Told},
    stop::Stop,
    view,
    words::{self, Message, review::Voice},
};

pub struct Reviewer {
    venue: Venue,
    /// The game that the search and the review are about.
    id: String,
    search: Option<(Job<Option<Review>>, Arc<AtomicUsize>)>,
    review: Option<Review>,
    is_news: bool,
}

impl Reviewer {
    pub fn new(venue: Venue) -> Self {
        Self { venue, id: String::new(), search: None, review: None, is_news: false }
    }

    pub fn begin(&mut self, seat: &dyn Seat) -> Result<(), Stop> {
        let game = &seat.sight().game;
        let mut record = Record::new(game.positions()[0], game.moves().to_vec());
        record.few_pieces_draw = game.rules().few_pieces_draw();
        self.id.clone_from(&seat.sight().id);
        self.is_news = self.review.is_some();
        if self.review.is_none() && self.search.is_none() {
            let percent = Arc::<AtomicUsize>::default();
            let (noted, bell) = (percent.clone(), self.venue.bell.clone());
            let progress = move |share: f32| {
                noted.fetch_max((share * 100.0) as usize, Ordering::Relaxed);
                bell.ring();
            };
            let threads = thread::available_parallelism().map_or(1, NonZero::get);
            let job = Job::start(&self.venue.bell, move |stop| {
                Review::search(&record, &Watch { threads, stop, progress: &progress })
            })?;
            self.search = Some((job, percent));
        }
        Ok(())
    }

    pub fn attend(&mut self, seat: &dyn Seat) {
        if self.id != seat.sight().id {
            (self.search, self.review, self.is_news) = (None, None, false);
        } else if let Some(review) = self.search.as_ref().and_then(|(job, _)| job.finished()) {
            (self.search, self.review, self.is_news) = (None, review, true);
        }
    }

    /// In per cent, while the search runs.
    pub fn progress(&self) -> Option<usize> {
        self.search.as_ref().map(|(_, percent)| percent.load(Ordering::Relaxed))
    }

    /// Whether a review that was asked for has come since the last call.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.is_news)
    }

    /// Of the move that led to the position after `ply` moves.
    fn judgement(&self, ply: usize) -> Option<&Judgement> {
        self.review.as_ref()?.moves.get(ply.checked_sub(1)?)
    }

    /// As on a score sheet: `?!`, `?`, `??`, or nothing.
    pub fn symbol(&self, ply: usize) -> &'static str {
        match self.judgement(ply).and_then(|judged| judged.verdict) {
            Some(Verdict::Blunder) => "??",
            Some(Verdict::Mistake) => "?",
            Some(_) => "?!",
            None => "",
        }
    }

    pub fn verdict(&self, ply: usize) -> Option<String> {
        Some(words::review::verdict(self.judgement(ply)?.verdict?, self.venue.language))
    }

    /// The marks are for the position after the move.
    pub fn remark(&self, ply: usize) -> Option<Told> {
        let judged = self.judgement(ply)?;
        let marks =
            if let Remark::Allows(loss) = &judged.remark { view::review::marks(loss) } else { Marks::default() };
        Some(Told { text: words::review::remark(judged, Voice::Neutral, self.venue.language), marks })
    }

    pub fn summary(&self, seat: &dyn Seat) -> Option<String> {
        let (review, speaker) = (self.review.as_ref()?, seat.sight().speaker(self.venue.language));
        let of_side = |side| {
            let own = review.moves.iter().filter(|judged| judged.before.turn() == side);
            let faults = own.filter(|judged| judged.verdict >= Some(Verdict::Mistake)).count();
            let message = Message::new("terminal-accuracy").number("percent", review.accuracy(side)?.round() as usize);
            Some(speaker.say_about(side, message.number("count", faults)))
        };
        Some(Side::ALL.into_iter().filter_map(of_side).collect::<Vec<_>>().join(" "))
    }

    /// A line for each move that has a verdict, and then the summary.
    pub fn in_words(&self, seat: &dyn Seat) -> Vec<String> {
        let sight = seat.sight();
        let line = |ply| {
            let (verdict, remark) = (self.verdict(ply)?, self.remark(ply)?);
            Some(format!("{}: {verdict}. {}", sight.numbered(ply, self.venue.language)?, remark.text))
        };
        (1..=sight.ply()).filter_map(line).chain(self.summary(seat)).collect()
    }
}
