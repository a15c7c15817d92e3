//! Tells the comment with which Touchmove ends its games from one that somebody has written there.

use std::collections::HashSet;
use std::sync::LazyLock;

use touchmove_rules::Side;

use crate::board::Speaker;
use crate::words::Language;

static VERDICTS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let verdicts = |language: Language, winner: Side| {
        let labels = Speaker::nameless(language).labels;
        language.say_each("headline-", &[("winner", &labels[winner]), ("loser", &labels[!winner])])
    };
    let all = Language::ALL.into_iter().flat_map(|language| Side::ALL.map(|winner| verdicts(language, winner)));
    all.flatten().map(|verdict| unwrapped(&verdict)).collect()
});

/// In any language.
pub fn is_verdict(comment: &str) -> bool {
    VERDICTS.contains(&unwrapped(comment))
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
