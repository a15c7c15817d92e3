//! What a new game can be.

use touchmove_engine::Level;

use super::api::{LevelOption, Options, RuleSetOption, Suggestion};
use crate::common::{NAME_LIMIT, Rules};
use crate::words::{Language, Message};

pub fn options(
    suggested: Option<u8>,
    guest_engine: Option<&str>,
    addresses: Vec<String>,
    language: Language,
) -> Options {
    let rule_sets = [
        (Rules::Fide, "rules-fide", "rules-fide.text"),
        (Rules::Tcg, "rules-tcg", "rules-tcg.text"),
        (Rules::Schmidt, "rules-schmidt", "rules-schmidt.text"),
    ];
    Options {
        rule_sets: rule_sets
            .map(|(rules, label, text)| RuleSetOption {
                rules,
                label: language.phrase(label),
                text: language.phrase(text),
            })
            .to_vec(),
        levels: Level::all().map(|level| level_option(level.number(), language)).collect(),
        suggestion: suggested.map(|level| Suggestion {
            level,
            text: language.say(&Message::new("level-suggested").with("level", level)),
        }),
        guest_engine: guest_engine.map(str::to_owned),
        addresses,
        name_limit: NAME_LIMIT,
    }
}

fn level_option(level: u8, language: Language) -> LevelOption {
    let say = |message: Message| language.say(&message.number("level", level.into()));
    LevelOption { level, label: say(Message::new("level")), text: say(Message::new("level.text")) }
}
