//! Which games get a review, and whom it speaks to.

use touchmove_arbiter::RuleSet;
use touchmove_coach::review::{Judgement, Record, Review, Verdict};
use touchmove_notation::pgn;
use touchmove_rules::Side;

use crate::board::Speaker;
use crate::words::review::Voice;
use crate::words::{self, Language, Message};
use crate::{library, platform};

/// Twice the longest game that people have played in earnest.
const MOST_PLIES: usize = 1_200;
/// A game has too few positions to keep more threads busy.
const MOST_THREADS: usize = 8;

pub fn threads() -> usize {
    platform::cores().min(MOST_THREADS)
}

pub fn record(game: &pgn::Game) -> Record {
    let mut record = Record::new(game.start, game.moves().collect());
    record.few_pieces_draw = game.tags.get("RuleSet") == Some(RuleSet::Schmidt.name());
    record
}

pub fn check_length(record: &Record) -> Result<(), Message> {
    let too_long = || Message::new("review-too-long").number("limit", MOST_PLIES / 2);
    (record.moves.len() <= MOST_PLIES).then_some(()).ok_or_else(too_long)
}

/// How many of a side's moves have each verdict, in the order of [`Verdict::ALL`].
pub fn faults(review: &Review, side: Side) -> [usize; 3] {
    let own = || review.moves.iter().filter(|judged| judged.before.turn() == side);
    Verdict::ALL.map(|verdict| own().filter(|judged| judged.verdict == Some(verdict)).count())
}

/// A side's accuracy and its [`faults`], as a sentence about `$player`.
pub fn tally(accuracy: Option<f64>, [inaccuracies, mistakes, blunders]: [usize; 3]) -> Message {
    accuracy.map_or(Message::new("review-no-moves"), |accuracy| {
        let counted = Message::new("review-tally").number("inaccuracies", inaccuracies).number("mistakes", mistakes);
        counted.number("blunders", blunders).with("accuracy", accuracy.round())
    })
}

/// Who reads a review.
pub struct Audience {
    pub speaker: Speaker,
    /// The sides that are told of "your" pieces.
    pub readers: Vec<Side>,
}

impl Audience {
    /// Nobody knows which side the reader of a file has played, so each sentence speaks to whoever made the move.
    pub fn of_both_players(game: &pgn::Game, language: Language) -> Self {
        Self { speaker: Speaker { language, labels: library::labels(game, language) }, readers: Side::ALL.to_vec() }
    }

    pub fn remark(&self, judged: &Judgement) -> String {
        let voice = if self.readers.contains(&judged.before.turn()) { Voice::You } else { Voice::Neutral };
        words::review::remark(judged, voice, self.speaker.language)
    }

    /// "Blunder", "Good move", or nothing for an ordinary move.
    pub fn label(&self, review: &Review, ply: usize) -> Option<String> {
        let language = self.speaker.language;
        let praise = || review.earns_credit(ply).then(|| language.phrase("review-credit"));
        review.moves[ply].verdict.map(|verdict| words::review::verdict(verdict, language)).or_else(praise)
    }
}
