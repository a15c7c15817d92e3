//! Which games get a review, and whom it speaks to.

use std::collections::BTreeSet;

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
    /// For a game from a file. Its reader is the player of this name, or else the only one who has moved.
    pub fn of_file(game: &pgn::Game, name: Option<&str>, language: Language) -> Self {
        let labels = library::labels(game, language);
        let is_named = |side: &Side| name.is_some_and(|name| is_same_name(name, &labels[*side]));
        let mut readers: Vec<_> = Side::ALL.into_iter().filter(is_named).collect();
        if readers.is_empty() && game.line.plies.len() == 1 {
            readers.push(game.start.turn());
        }
        Self { speaker: Speaker { language, labels }, readers }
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

/// A file may have "Müller, Anna" for Anna Müller.
fn is_same_name(one: &str, other: &str) -> bool {
    let words = |name: &str| {
        let name = name.to_lowercase();
        name.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect::<BTreeSet<_>>()
    };
    words(one) == words(other)
}
