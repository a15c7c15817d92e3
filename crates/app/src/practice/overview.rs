//! How far somebody has come.

use jiff::ZonedDateTime;
use touchmove_coach::puzzle::{Collection, Difficulty, Theme, Themes};

use super::api::{OwnMistakes, PuzzleSet, PuzzleTally, ThemeGroup};
use super::choice::{DAILY_COUNT, Topic, Wish};
use super::exercise::{Exercise, PuzzleId};
use super::progress::Progress;
use super::schedule::{days_until, is_due};
use crate::words::{Language, Message};

pub fn own_mistakes(
    progress: &Progress,
    unsearched: usize,
    latest_gave_nothing: bool,
    now: &ZonedDateTime,
) -> OwnMistakes {
    let returns = || progress.mistakes.iter().filter_map(|mistake| mistake.standing.due_at);
    let later = || returns().filter(|&at| at > now.timestamp());
    OwnMistakes {
        due: returns().count() - later().count(),
        waiting: later().count(),
        learnt: progress.mistakes.len() - returns().count(),
        days_to_wait: later().min().map(|at| days_until(at, now)),
        unsearched,
        latest_gave_nothing,
    }
}

pub fn daily(progress: &Progress, now: &ZonedDateTime) -> PuzzleTally {
    PuzzleTally { solved: progress.solved_on(now).min(DAILY_COUNT), count: DAILY_COUNT }
}

/// How far the solver is with what they have asked for.
pub fn tally(
    next: &Exercise,
    wish: &Wish,
    progress: &Progress,
    shipped: &Collection,
    now: &ZonedDateTime,
) -> PuzzleTally {
    let is_asked = |&(rating, themes): &(u16, Themes)| is_in_set(rating, themes, wish.topic.theme(), wish.difficulty);
    let count = shipped.entries().iter().map(|entry| (entry.rating, entry.themes)).filter(is_asked).count();
    match (next, wish.topic) {
        (Exercise::Own(_), _) => {
            let due = progress.mistakes.iter().filter(|mistake| is_due(mistake.standing, now));
            PuzzleTally { solved: 0, count: due.count() }
        }
        (_, Topic::Daily) => daily(progress, now),
        (_, Topic::Streak) => PuzzleTally { solved: progress.streak.length, count: progress.streak.best },
        _ => PuzzleTally { solved: solved(progress, shipped).filter(is_asked).count(), count },
    }
}

pub fn sets(progress: &Progress, shipped: &Collection, language: Language) -> Vec<PuzzleSet> {
    let solved: Vec<_> = solved(progress, shipped).collect();
    let mut sets = Vec::new();
    for &theme in Theme::ALL {
        let entries: Vec<_> = shipped.entries().iter().filter(|entry| entry.themes.contains(theme)).collect();
        let say = |message: Message| language.say(&message.with("theme", theme));
        sets.extend(Difficulty::ALL.into_iter().filter_map(|difficulty| {
            let of_set = || entries.iter().filter(|entry| Difficulty::of(entry.rating) == difficulty);
            let is_solved = |&&(rating, themes): &&_| is_in_set(rating, themes, Some(theme), Some(difficulty));
            Some(PuzzleSet {
                fen: of_set().min_by_key(|entry| entry.rating)?.puzzle().start().to_string(),
                theme: theme.name(),
                group: group(theme),
                difficulty: difficulty.into(),
                label: say(Message::new("puzzle-theme")),
                text: say(Message::new("puzzle-theme.text")),
                solved: solved.iter().filter(is_solved).count(),
                count: of_set().count(),
            })
        }));
    }
    sets
}

/// The rating and the themes of each solved puzzle that is still there.
fn solved(progress: &Progress, shipped: &Collection) -> impl Iterator<Item = (u16, Themes)> {
    progress.solved.iter().filter_map(|(&id, solved)| match id {
        PuzzleId::Shipped(id) => shipped.get(id).map(|entry| (entry.rating, entry.themes)),
        _ => solved.imported,
    })
}

fn is_in_set(rating: u16, themes: Themes, theme: Option<Theme>, difficulty: Option<Difficulty>) -> bool {
    theme.is_none_or(|theme| themes.contains(theme)) && difficulty.is_none_or(|wanted| wanted == Difficulty::of(rating))
}

fn group(theme: Theme) -> ThemeGroup {
    use Theme::*;
    match theme {
        HangingPiece | Mate | MateIn1 | BackRankMate | Fork | Pin | Skewer | DiscoveredAttack | TrappedPiece
        | Promotion | DefensiveMove | MateIn2 => ThemeGroup::Basics,
        MateIn3 | MateIn4 | SmotheredMate | ArabianMate | AnastasiaMate | HookMate | BodenMate | DovetailMate => {
            ThemeGroup::Mates
        }
        DoubleCheck | CapturingDefender | Deflection | Attraction | Intermezzo | Sacrifice | QuietMove | Advantage => {
            ThemeGroup::Tactics
        }
        Opening | Endgame | PawnEndgame | RookEndgame => ThemeGroup::Phases,
    }
}
