//! Which games get a review, and whom it speaks to.

use std::{collections::BTreeSet, ops::RangeInclusive};

use touchmove_arbiter::RuleSet;
use touchmove_coach::review::{Judgement, Record, Review, Verdict};
use touchmove_engine::people::likelihoods;
use touchmove_notation::pgn;
use touchmove_rules::Side;

use crate::board::Speaker;
use crate::common::BySide;
use crate::words::review::Voice;
use crate::words::{self, Language, Message};
use crate::{library, platform};

/// Twice the longest game that people have played in earnest.
const MOST_PLIES: usize = 1_200;
/// A game has too few positions to keep more threads busy.
const MOST_THREADS: usize = 8;
/// The ratings of the people from whom the model has learnt.
const KNOWN_RATINGS: RangeInclusive<u16> = 800..=2200;
/// For a game that names no rating.
const USUAL_RATING: u16 = 1000;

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
    /// The rating of the players with whom each side is compared, if it is.
    pub peers: Option<BySide<u16>>,
}

/// A player's own rating, or else their opponent's, such as the computer's. It is rounded to hundreds.
pub fn peers(game: &pgn::Game) -> BySide<u16> {
    let rating = |side| {
        let tag = game.tags.get(if side == Side::White { "WhiteElo" } else { "BlackElo" })?;
        tag.trim().parse::<u16>().ok().filter(|&rating| rating > 0)
    };
    BySide::each(|side| {
        let rating = rating(side).or_else(|| rating(!side)).unwrap_or(USUAL_RATING);
        (rating.clamp(*KNOWN_RATINGS.start(), *KNOWN_RATINGS.end()) + 50) / 100 * 100
    })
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
        Self { speaker: Speaker { language, labels }, readers, peers: Some(peers(game)) }
    }

    pub fn remark(&self, judged: &Judgement) -> String {
        let voice = if self.readers.contains(&judged.before.turn()) { Voice::You } else { Voice::Neutral };
        words::review::remark(judged, voice, self.speaker.language)
    }

    /// The remark on a move of a whole game, and at times how other players do there.
    pub fn comment(&self, review: &Review, ply: usize) -> String {
        let remark = self.remark(&review.moves[ply]);
        match self.comparison(review, ply) {
            Some(comparison) => format!("{remark} {comparison}"),
            None => remark,
        }
    }

    /// A player hears it only of their own moves.
    fn comparison(&self, review: &Review, ply: usize) -> Option<String> {
        let judged = &review.moves[ply];
        let side = judged.before.turn();
        let rating = self.peers.as_ref().filter(|_| self.readers.is_empty() || self.readers.contains(&side))?[side];
        let comparison = review.comparison(ply, |game| likelihoods(game, rating))?;
        Some(words::review::comparison(comparison, judged, rating, self.speaker.language))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_have_the_players_rating_or_else_the_opponents() {
        let of = |tags: &str| {
            let BySide { white, black } = peers(&pgn::read(format!("{tags} 1. e4 *")).next().unwrap().game);
            [white, black]
        };
        assert_eq!(of(r#"[WhiteElo "1349"] [BlackElo "2750"]"#), [1300, 2200]);
        assert_eq!(of(r#"[WhiteElo "?"] [BlackElo "1460"]"#), [1500, 1500]);
        assert_eq!(of(r#"[WhiteElo "0"] [BlackElo "400"]"#), [800, 800]);
        assert_eq!(of(""), [1000, 1000]);
    }
}
