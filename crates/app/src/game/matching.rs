//! "Match me": the rating against which a player should win about half of their games.

use touchmove_engine::Level;

use crate::table::FIRST_MATCH;

/// Ratings are given in such steps.
const STEP: usize = 10;
/// Children improve quickly, so each game counts this much less than the one after it.
const FADING: f64 = 0.96;
/// Before any game, a rating this far from the first one is e times less likely. It keeps one win from leading to the top.
const DOUBT: f64 = 700.0;

/// A game that says something about the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The computer's.
    pub rating: u16,
    /// The player's: 0, a half or 1.
    pub score: f64,
}

/// The player's likeliest rating, by Elo's formula.
pub fn even_rating(latest_first: &[Outcome]) -> u16 {
    let candidates = Level::RATINGS.step_by(STEP).map(|own| (own, log_likelihood(own, latest_first)));
    candidates.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(FIRST_MATCH, |(own, _)| own)
}

fn log_likelihood(own: u16, latest_first: &[Outcome]) -> f64 {
    let of_games = latest_first.iter().rev().fold(0.0, |earlier, &Outcome { rating, score }| {
        let expected = expected_score(own, rating);
        FADING * earlier + score * expected.ln() + (1.0 - score) * (1.0 - expected).ln()
    });
    of_games - f64::from(own.abs_diff(FIRST_MATCH)) / DOUBT
}

fn expected_score(own: u16, other: u16) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(other) - f64::from(own)) / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::results::MOST_RESULTS;

    /// Adds games against "Match me", each won with the chance that the two ratings give.
    fn play(strength: u16, games: usize, latest_first: &mut Vec<Outcome>, chance: &mut fastrand::Rng) {
        for _ in 0..games {
            let rating = even_rating(latest_first);
            let score = f64::from(chance.f64() < expected_score(strength, rating));
            latest_first.insert(0, Outcome { rating, score });
            latest_first.truncate(MOST_RESULTS);
        }
    }

    #[test]
    fn a_win_leads_up_a_loss_leads_down_and_a_draw_stays() {
        let after = |score| even_rating(&[Outcome { rating: 600, score }]);
        assert_eq!([even_rating(&[]), after(1.0), after(0.5), after(0.0)], [600, 790, 600, 410]);
    }

    #[test]
    fn it_stays_within_what_the_computer_can_play() {
        assert_eq!(even_rating(&[Outcome { rating: 100, score: 0.0 }; 20]), 100);
        assert_eq!(even_rating(&[Outcome { rating: 2200, score: 1.0 }; 20]), 2200);
    }

    /// With `--nocapture` it prints the figures of docs/measurements.md.
    #[test]
    fn players_of_known_strength_are_matched_within_ten_games() {
        let mut chance = fastrand::Rng::with_seed(1);
        let mut errors = Vec::new();
        let mut later_score = 0.0;
        for strength in Level::RATINGS.step_by(6) {
            let mut games = Vec::new();
            play(strength, 10, &mut games, &mut chance);
            errors.push(even_rating(&games).abs_diff(strength));
            play(strength, 10, &mut games, &mut chance);
            later_score += games[..10].iter().map(|game| game.score).sum::<f64>() / 10.0;
        }
        errors.sort();
        let players = errors.len();
        let median = errors[players / 2];
        let near = errors.iter().filter(|&&error| error <= 200).count() as f64 / players as f64;
        let score = later_score / players as f64;
        println!(
            "{players} players: median error {median}, within 200: {near:.3}, score in games 11 to 20: {score:.3}"
        );
        assert!(median <= 110 && near >= 0.8 && (0.46..0.55).contains(&score));
    }

    #[test]
    fn it_follows_a_player_who_gets_better() {
        let mut chance = fastrand::Rng::with_seed(2);
        let mut games = Vec::new();
        play(700, 30, &mut games, &mut chance);
        play(1200, 25, &mut games, &mut chance);
        assert!(even_rating(&games).abs_diff(1200) <= 200, "{}", even_rating(&games));
    }
}
