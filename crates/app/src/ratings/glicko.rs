//! The club rating: Glicko-2, game by game. No rating is stored. They are worked out from the results whenever they
//! are asked for, so a corrected result corrects everything after it.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use touchmove_rules::Side;

use crate::common::BySide;

pub const FIRST_RATING: u16 = 1500;

/// With a greater deviation, a rating is shown as a guess.
const SURE_DEVIATION: f64 = 150.0;

/// Each week without a game makes a rating less sure, as a rating period does in Glicko-2.
const WEEK_MS: i64 = 7 * 24 * 3_600_000;
const MOST_IDLE_WEEKS: i64 = 1_200;

#[derive(Clone, Debug, PartialEq)]
pub struct RatedGame {
    /// Milliseconds since 1970.
    pub at: i64,
    pub players: BySide<String>,
    pub winner: Option<Side>,
    /// The name of the tournament, if it was played in one.
    pub tournament: Option<String>,
}

/// A game, and where it left one of its players.
pub struct RatingPoint {
    pub game: RatedGame,
    pub side: Side,
    after: Glicko2Rating,
}

/// For each player who has had a rated game, their marks from the oldest on.
#[derive(Default)]
pub struct Ratings(pub HashMap<String, Vec<RatingPoint>>);

impl RatingPoint {
    pub fn rating(&self) -> u16 {
        self.after.rating.round() as u16
    }

    pub fn is_provisional(&self) -> bool {
        self.after.deviation > SURE_DEVIATION
    }
}

impl Ratings {
    pub fn of(mut games: Vec<RatedGame>) -> Self {
        games.sort_by_key(|game| game.at);
        let mut ratings = Self::default();
        for game in games {
            let [white, black] = Side::ALL.map(|side| ratings.at(&game.players[side], game.at));
            let outcome = match game.winner {
                Some(Side::White) => Outcomes::WIN,
                Some(Side::Black) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            let (white, black) = glicko2(&white, &black, &outcome, &Glicko2Config::new());
            for (side, after) in [(Side::White, white), (Side::Black, black)] {
                ratings.0.entry(game.players[side].clone()).or_default().push(RatingPoint {
                    game: game.clone(),
                    side,
                    after,
                });
            }
        }
        ratings
    }

    pub fn latest(&self, player: &str) -> Option<&RatingPoint> {
        self.0.get(player)?.last()
    }

    fn at(&self, player: &str, moment: i64) -> Glicko2Rating {
        self.latest(player).map_or(Glicko2Rating { rating: FIRST_RATING.into(), ..Glicko2Rating::new() }, |mark| {
            let idle_weeks = ((moment - mark.game.at) / WEEK_MS).min(MOST_IDLE_WEEKS);
            (0..idle_weeks).fold(mark.after, |rating, _| decay_deviation(&rating))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(at: i64, winner: Option<Side>) -> RatedGame {
        RatedGame { at, players: BySide { white: "anna".into(), black: "ben".into() }, winner, tournament: None }
    }

    fn history(games: Vec<RatedGame>, player: &str) -> Vec<u16> {
        Ratings::of(games).0[player].iter().map(RatingPoint::rating).collect()
    }

    #[test]
    fn games_count_in_the_order_in_which_they_were_played() {
        let games = vec![game(2, Some(Side::Black)), game(1, Some(Side::White))];
        assert_eq!(history(games.clone(), "anna"), [1662, 1433]);
        assert_eq!(history(games, "ben"), [1338, 1567]);
    }

    #[test]
    fn after_a_long_absence_a_game_moves_the_rating_further() {
        let rating_after_a_win = |at| {
            let games = (0..30).map(|at| game(at, None)).chain([game(at, Some(Side::White))]);
            history(games.collect(), "anna")[30]
        };
        assert!(rating_after_a_win(100 * WEEK_MS) > rating_after_a_win(30) + 15);
    }
}
