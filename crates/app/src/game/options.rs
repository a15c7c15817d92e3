//! What a new game can be, and which level would give a player an even one.

use std::time::Duration;

use touchmove_engine::Level;
use touchmove_rules::Position;

use super::api::{LevelOption, Options, RuleSetOption, Suggestion};
use super::store::{GameKind, GameStage, Listed, StoredGame, Whose};
use crate::common::{NAME_LIMIT, Rules};
use crate::table::{Opponent, Table};
use crate::words::{Language, Message};

pub fn options(
    suggested: Option<u8>,
    beaten: Vec<u8>,
    guest_engine: Option<&str>,
    addresses: Vec<String>,
    language: Language,
) -> Options {
    Options {
        rule_sets: [Rules::Fide, Rules::Tcg, Rules::Schmidt].map(|rules| rule_set_option(rules, language)).to_vec(),
        levels: Level::all().map(|level| level_option(level.number(), language)).collect(),
        suggestion: suggested.map(|level| Suggestion {
            level,
            text: language.say(&Message::new("level-suggested").with("level", level)),
        }),
        beaten,
        guest_engine: guest_engine.map(str::to_owned),
        addresses,
        name_limit: NAME_LIMIT,
    }
}

pub fn rule_set_option(rules: Rules, language: Language) -> RuleSetOption {
    let (label, text) = match rules {
        Rules::Fide => ("rules-fide", "rules-fide.text"),
        Rules::Tcg => ("rules-tcg", "rules-tcg.text"),
        Rules::Schmidt => ("rules-schmidt", "rules-schmidt.text"),
    };
    RuleSetOption { rules, label: language.phrase(label), text: language.phrase(text) }
}

fn level_option(level: u8, language: Language) -> LevelOption {
    let say = |message: Message| language.say(&message.number("level", level.into()));
    LevelOption { level, label: say(Message::new("level")), text: say(Message::new("level.text")) }
}

/// Children improve quickly, so only the latest games count.
const LATEST_GAMES: u32 = 6;
const FEWEST_GAMES: usize = 3;
/// A game given up in its first moves says nothing about strength.
const FEWEST_PLIES: usize = 4;
/// Each level scores about 75% against the one below.
const ODDS_PER_LEVEL: f64 = 3.0;

pub fn games_to_judge_by(whose: Whose) -> Listed {
    Listed { whose, stage: Some(GameStage::Over), kind: GameKind::AgainstComputer, offset: 0, limit: LATEST_GAMES }
}

pub fn suggested_level(games: &[StoredGame]) -> Option<u8> {
    let results: Vec<_> = games.iter().filter_map(|game| level_and_score(&game.table(Duration::ZERO).ok()?)).collect();
    even_level(&results)
}

fn level_and_score(table: &Table) -> Option<(u8, f64)> {
    let computer = table.settings().computer.as_ref()?;
    let Opponent::Level(level) = computer.opponent else { return None };
    let score = table.game().ending()?.winner().map_or(0.5, |winner| f64::from(computer.side != winner.into()));
    (table.ply() >= FEWEST_PLIES && table.settings().start.0 == Position::start()).then_some((level, score))
}

/// The level that would be expected to score what the player did. One imagined draw against the latest opponent keeps
/// a run of wins or losses from suggesting the very top or bottom.
fn even_level(latest_first: &[(u8, f64)]) -> Option<u8> {
    let &(latest, _) = latest_first.first().filter(|_| latest_first.len() >= FEWEST_GAMES)?;
    let surprise = |own: u8| {
        let expected = |level: u8| 1.0 / (1.0 + ODDS_PER_LEVEL.powi(i32::from(level) - i32::from(own)));
        latest_first.iter().chain(&[(latest, 0.5)]).map(|&(level, score)| score - expected(level)).sum::<f64>().abs()
    };
    Level::all().map(Level::number).min_by(|&one, &other| surprise(one).total_cmp(&surprise(other)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_games_are_too_few() {
        assert_eq!(even_level(&[(3, 1.0), (3, 1.0)]), None);
    }

    #[test]
    fn wins_lead_up_losses_lead_down_and_an_even_score_stays() {
        assert_eq!(even_level(&[(3, 1.0), (3, 1.0), (3, 1.0)]), Some(5));
        assert_eq!(even_level(&[(5, 0.0), (5, 0.0), (5, 0.5)]), Some(4));
        assert_eq!(even_level(&[(4, 0.0), (4, 1.0), (4, 0.5)]), Some(4));
        assert_eq!(even_level(&[(1, 0.0), (1, 0.0), (1, 0.0)]), Some(1));
    }
}
