//! What a new game can be, for the player who asks.

use std::time::Duration;

use rusqlite::Connection;
use touchmove_engine::Level;
use touchmove_rules::{Position, Side};

use super::api::{LevelOption, Matching, Options, RuleSetOption, Suggestion, Unfinished};
use super::matching::even_rating;
use super::results::{own_games, results};
use super::store::{GameStage, StoredGame};
use super::{Games, GuestEngine, shelf};
use crate::common::{NAME_LIMIT, Rules};
use crate::people::Holder;
use crate::request::{Failure, Visitor};
use crate::words::{Language, Message};

/// A level is suggested to whoever has finished so many games against the computer.
const FEWEST_GAMES: u32 = 3;
const MOST_UNFINISHED: u32 = 20;

/// What a player's games against the computer say.
struct History {
    even_rating: u16,
    is_long_enough: bool,
    beaten: Vec<u8>,
    unfinished: Vec<Unfinished>,
}

impl Games {
    pub async fn options(&self, visitor: &Visitor) -> Result<Options, Failure> {
        let me = self.people.holder(visitor);
        let History { even_rating, is_long_enough, beaten, unfinished } =
            self.db.read(move |sql| history(sql, &me)).await?;
        let language = visitor.language;
        let level = Level::rated(even_rating).map_or(1, Level::number);
        let suggestion =
            || Suggestion { level, text: language.say(&Message::new("level-suggested").with("level", level)) };
        Ok(Options {
            rule_sets: [Rules::Fide, Rules::Tcg, Rules::Schmidt].map(|rules| rule_set_option(rules, language)).to_vec(),
            levels: Level::all().map(|level| level_option(level, language)).collect(),
            suggestion: is_long_enough.then(suggestion),
            ratings: [*Level::RATINGS.start(), *Level::RATINGS.end()],
            matching: Matching { rating: even_rating, level },
            unfinished,
            beaten,
            guest_engine: self.terms.guest.as_deref().map(GuestEngine::name).map(str::to_owned),
            addresses: (self.terms.addresses)(),
            name_limit: NAME_LIMIT,
        })
    }
}

fn history(connection: &Connection, holder: &Holder) -> rusqlite::Result<History> {
    let playing = own_games(connection, holder, Some(GameStage::Playing), 0, MOST_UNFINISHED)?;
    Ok(History {
        even_rating: even_rating(&results(connection, holder)?),
        is_long_enough: !own_games(connection, holder, Some(GameStage::Over), FEWEST_GAMES - 1, 1)?.is_empty(),
        beaten: shelf::beaten_levels(connection, holder)?,
        unfinished: playing.into_iter().filter_map(unfinished).collect(),
    })
}

fn unfinished(game: StoredGame) -> Option<Unfinished> {
    let table = game.table(Duration::ZERO).ok()?;
    let computer = table.settings().computer.as_ref()?;
    let has_player_moved = table.ply() > usize::from(computer.side == Side::White.into());
    let unfinished = Unfinished { id: game.id, level: computer.level(), matched: computer.is_matched() };
    (has_player_moved && table.settings().start.0 == Position::start()).then_some(unfinished)
}

pub fn rule_set_option(rules: Rules, language: Language) -> RuleSetOption {
    let (label, text) = match rules {
        Rules::Fide => ("rules-fide", "rules-fide.text"),
        Rules::Tcg => ("rules-tcg", "rules-tcg.text"),
        Rules::Schmidt => ("rules-schmidt", "rules-schmidt.text"),
    };
    RuleSetOption { rules, label: language.phrase(label), text: language.phrase(text) }
}

fn level_option(level: Level, language: Language) -> LevelOption {
    let say = |message: Message| language.say(&message.number("level", level.number().into()));
    LevelOption {
        level: level.number(),
        rating: level.rating(),
        label: say(Message::new("level")),
        text: say(Message::new("level.text")),
    }
}
