//! The options, and the `setoption` command.

use std::time::Duration;

use touchmove_rules::Variant;

use super::opponent::{Change, Opponent};
use crate::{
    Clock, Engine, Level,
    search::{Margins, Techniques},
};

struct Spin {
    name: &'static str,
    default: usize,
    min: usize,
    max: usize,
    setting: fn(usize) -> Setting,
}

const SPINS: [Spin; 7] = [
    Spin { name: "Hash", default: Engine::USUAL_HASH, min: 1, max: 16_384, setting: Setting::Hash },
    Spin { name: "Threads", default: 1, min: 1, max: Engine::MAX_THREADS, setting: Setting::Threads },
    Spin { name: "MultiPV", default: 1, min: 1, max: 256, setting: Setting::Lines },
    Spin {
        name: "Move Overhead",
        default: Clock::USUAL_OVERHEAD.as_millis() as usize,
        min: 0,
        max: 5000,
        setting: |milliseconds| Setting::Overhead(Duration::from_millis(milliseconds as u64)),
    },
    Spin {
        name: "Level",
        default: Level::FULL.number() as usize,
        min: 1,
        max: Level::FULL.number() as usize,
        setting: |number| Setting::Opponent(Change::Level(Level::new(number as u8).unwrap_or(Level::FULL))),
    },
    Spin {
        name: "UCI_Elo",
        default: Opponent::USUAL_RATING as usize,
        min: Opponent::LOWEST_RATING as usize,
        max: *Level::RATINGS.end() as usize,
        setting: |rating| Setting::Opponent(Change::Rating(rating as u16)),
    },
    Spin {
        name: "Seed",
        default: 0,
        min: 0,
        max: i32::MAX as usize,
        setting: |seed| Setting::Opponent(Change::Seed((seed != 0).then_some(seed as u64))),
    },
];

pub(super) enum Setting {
    Hash(usize),
    Threads(usize),
    Lines(usize),
    Overhead(Duration),
    Opponent(Change),
    Variant(Variant),
    /// The option only tells a GUI that it may send `go ponder`.
    Ponder,
    ClearHash,
    Techniques(Techniques),
    Margins(Margins),
}

/// The lines that answer `uci`. `Without` and `Margins` are left out: they are for measurements, not for a GUI's dialogue.
pub(super) fn declarations() -> impl Iterator<Item = String> {
    let spins = SPINS.iter().map(|Spin { name, default, min, max, .. }| {
        format!("option name {name} type spin default {default} min {min} max {max}")
    });
    let checks = [("UCI_LimitStrength", false), ("Variety", true), ("UCI_Chess960", false), ("Ponder", false)];
    let checks = checks.map(|(name, default)| format!("option name {name} type check default {default}"));
    spins.chain(checks).chain(["option name Clear Hash type button".to_owned()])
}

impl Setting {
    pub fn read(words: &[&str]) -> Result<Self, String> {
        let ["name", words @ ..] = words else { return Err("expected `setoption name NAME value VALUE`".to_owned()) };
        let mut parts = words.splitn(2, |&word| word == "value").map(|part| part.join(" "));
        let name = parts.next().unwrap_or_default();
        let value = parts.next().unwrap_or_default();
        if let Some(Spin { name, min, max, setting, .. }) =
            SPINS.iter().find(|spin| spin.name.eq_ignore_ascii_case(&name))
        {
            let number = value.parse().ok().filter(|number| (min..=max).contains(&number));
            return number
                .map(setting)
                .ok_or_else(|| format!("{name} takes a number from {min} to {max}, not `{value}`"));
        }
        let check = || value.to_lowercase().parse().map_err(|_| format!("{name} takes true or false, not `{value}`"));
        match name.to_lowercase().as_str() {
            "uci_chess960" => {
                check().map(|is_on| Self::Variant(if is_on { Variant::Chess960 } else { Variant::Standard }))
            }
            "uci_limitstrength" => check().map(|is_on| Self::Opponent(Change::Limited(is_on))),
            "variety" => check().map(|is_on| Self::Opponent(Change::Variety(is_on))),
            "ponder" => check().map(|_| Self::Ponder),
            "clear hash" => Ok(Self::ClearHash),
            "without" => Techniques::without(&value).map(Self::Techniques),
            "margins" => Margins::with(&value).map(Self::Margins),
            _ => Err(format!("there is no option `{name}`")),
        }
    }
}
