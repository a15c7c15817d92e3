//! The club rating as the screens show it.

use std::cmp::Reverse;

use super::api::{RatedPlayer, RatingChange, RatingHistory, RatingList};
use super::glicko::{FIRST_RATING, RatingPoint, Ratings};
use crate::people::Person;
use crate::words::{Language, Message};

pub fn list(ratings: &Ratings, roster: Vec<Person>) -> RatingList {
    let rated = |person: Person| {
        let latest = ratings.latest(&person.id)?;
        let games = ratings.0[&person.id].len();
        Some(RatedPlayer { person, rating: latest.rating(), is_provisional: latest.is_provisional(), games })
    };
    let mut players: Vec<_> = roster.into_iter().filter_map(rated).collect();
    players.sort_by_key(|player| Reverse(player.rating));
    RatingList { players }
}

pub fn history(
    ratings: &Ratings,
    player: &str,
    name: impl Fn(&str) -> Option<String>,
    language: Language,
) -> RatingHistory {
    let mut before = FIRST_RATING;
    let change = |mark: &RatingPoint| {
        let message = match mark.game.winner {
            Some(winner) if winner == mark.side => Message::new("rated-win"),
            Some(_) => Message::new("rated-loss"),
            None => Message::new("rated-draw"),
        };
        let opponent = name(&mark.game.players[!mark.side]).unwrap_or_else(|| language.phrase("former-player"));
        RatingChange {
            at: mark.game.at as f64,
            text: language.say(&message.with("opponent", opponent)),
            tournament: mark.game.tournament.clone(),
            rating: mark.rating(),
            change: i32::from(mark.rating()) - i32::from(std::mem::replace(&mut before, mark.rating())),
        }
    };
    RatingHistory { start: FIRST_RATING, games: ratings.0.get(player).into_iter().flatten().map(change).collect() }
}
