//! How the game at a table ended, which a decision from outside has the last word on.

use super::api::Verdict;
use super::{Speaker, verdict};
use crate::table::{Decision, Table};
use crate::words::Message;

pub fn headline_at(table: &Table, speaker: &Speaker) -> Option<String> {
    let ending = table.game().ending()?;
    let message = match table.decision() {
        None | Some(Decision::WhiteWins | Decision::Draw | Decision::BlackWins) => {
            return Some(verdict::headline(ending, speaker));
        }
        Some(Decision::WhiteLeft) => left(&speaker.labels.white, &speaker.labels.black),
        Some(Decision::BlackLeft) => left(&speaker.labels.black, &speaker.labels.white),
        Some(Decision::BothLose) => Message::new("headline-both-lose"),
        Some(Decision::NeitherCame) => Message::new("headline-neither-came"),
        Some(Decision::HalfForWhite) => Message::new("headline-half").with("player", &speaker.labels.white),
        Some(Decision::HalfForBlack) => Message::new("headline-half").with("player", &speaker.labels.black),
        Some(Decision::NoResult | Decision::MovedToWood | Decision::PairedAnew) => Message::new("headline-no-result"),
    };
    Some(speaker.language.say(&message))
}

fn left(loser: &str, winner: &str) -> Message {
    Message::new("headline-withdrawn").with("loser", loser).with("winner", winner)
}

pub fn verdict_at(table: &Table, speaker: &Speaker) -> Option<Verdict> {
    let usual = verdict(table.game(), table.game().ending()?, speaker);
    let message = match table.decision() {
        None => return Some(usual),
        Some(Decision::WhiteLeft | Decision::BlackLeft) => Message::new("decided-withdrawn"),
        Some(Decision::NeitherCame) => Message::new("decided-neither-came"),
        Some(Decision::NoResult) => Message::new("decided-no-result"),
        Some(Decision::MovedToWood) => Message::new("decided-wood"),
        Some(Decision::PairedAnew) => Message::new("decided-paired-anew"),
        Some(_) if table.settings().tournament.is_some() => Message::new("decision"),
        Some(_) => Message::new("decided-result"),
    };
    Some(Verdict { headline: headline_at(table, speaker)?, text: speaker.language.say(&message), ..usual })
}
