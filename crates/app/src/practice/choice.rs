//! Which puzzle comes next. The choice depends only on the progress and the wish, so a reload gives the same one.

use std::ops::RangeInclusive;

use jiff::ZonedDateTime;
use touchmove_coach::puzzle::{Collection, Difficulty, Entry, RATINGS, Theme, Themes};

use super::exercise::{PuzzleId, Rated};
use super::mistakes::StoredMistake;
use super::progress::Progress;
use super::schedule::is_due;

/// How much harder than the learner's level each puzzle of the daily set is.
const DAILY: [i16; 5] = [-150, -75, 0, 75, 150];
pub const DAILY_COUNT: usize = DAILY.len();
/// A streak begins this far below the learner's level, and each puzzle is so much harder than the last.
const STREAK_START: u16 = 400;
const STREAK_STEP: usize = 35;
/// A puzzle that is no further than this from the rating that is aimed at fits.
const FITS: u16 = 60;
/// These only sum up others, or say nothing about what is to be found.
const UNDRAWN: [Theme; 3] = [Theme::Mate, Theme::Opening, Theme::Endgame];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Mix,
    Mistakes,
    Daily,
    Streak,
    Theme(Theme),
}

impl Topic {
    pub fn read(name: Option<&str>) -> Option<Self> {
        match name {
            None => Some(Self::Mix),
            Some("mistakes") => Some(Self::Mistakes),
            Some("daily") => Some(Self::Daily),
            Some("streak") => Some(Self::Streak),
            Some(name) => Theme::from_name(name).map(Self::Theme),
        }
    }

    pub fn theme(self) -> Option<Theme> {
        if let Self::Theme(theme) = self { Some(theme) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Wish {
    pub topic: Topic,
    /// `None` is the learner's level.
    pub difficulty: Option<Difficulty>,
    /// The latest last.
    pub skipped: Vec<PuzzleId>,
}

/// The kind of rated puzzle that should come.
#[derive(Clone, Debug)]
pub struct Aim {
    pub rating: u16,
    /// The ratings that fit.
    pub window: RangeInclusive<u16>,
    /// It must have all of these.
    pub themes: Themes,
    pub seed: u64,
}

impl Wish {
    /// The mistake that is longest overdue. In a mix, no more than every other puzzle is one.
    pub fn mistake<'a>(&self, progress: &'a Progress, now: &ZonedDateTime) -> Option<&'a StoredMistake> {
        let follows_one = matches!(self.skipped.last(), Some(PuzzleId::Own(_)));
        let is_wanted = self.topic == Topic::Mistakes || (self.topic == Topic::Mix && !follows_one);
        let mut due = progress.mistakes.iter().filter(|mistake| is_wanted && is_due(mistake.standing, now));
        due.find(|mistake| !self.skipped.contains(&PuzzleId::Own(mistake.key)))
    }

    /// `None` if only mistakes are asked for, or the daily set is done.
    pub fn aim(&self, progress: &Progress, shipped: &Collection, now: &ZonedDateTime) -> Option<Aim> {
        let level = progress.learner.level();
        let rating = match self.topic {
            Topic::Mistakes => return None,
            Topic::Daily => level.saturating_add_signed(*DAILY.get(progress.solved_on(now))?),
            Topic::Streak => {
                let start = level.saturating_sub(STREAK_START).max(*RATINGS.start());
                start.saturating_add((STREAK_STEP * progress.streak.length).try_into().unwrap_or(u16::MAX))
            }
            Topic::Mix | Topic::Theme(_) => level,
        };
        let (least, most) = self.difficulty.map_or(RATINGS, Difficulty::ratings).into_inner();
        let rating = Collection::rounded(rating).clamp(least, most);
        let window = (rating - FITS).max(least)..=(rating + FITS).min(most);
        let seed = scramble((progress.solved.len() + progress.tried.len() + self.skipped.len()) as u64 + 1);
        let theme = self.topic.theme().or_else(|| self.draw_theme(progress, shipped, &window, seed));
        Some(Aim { rating, window, themes: theme.into_iter().collect(), seed })
    }

    /// One of the themes that have new puzzles in the window: common ones more often, and weak ones much more.
    fn draw_theme(
        &self,
        progress: &Progress,
        shipped: &Collection,
        window: &RangeInclusive<u16>,
        seed: u64,
    ) -> Option<Theme> {
        let fits =
            |entry: &&Entry| window.contains(&entry.rating) && self.is_new(PuzzleId::Shipped(entry.id), progress);
        let fitting: Vec<_> = shipped.entries().iter().filter(fits).map(|entry| entry.themes).collect();
        let weigh = |&theme: &Theme| {
            let count = fitting.iter().filter(|themes| themes.contains(theme) && !UNDRAWN.contains(&theme)).count();
            (theme, (count as f64).sqrt() * progress.learner.need(theme))
        };
        let weights: Vec<_> = Theme::ALL.iter().map(weigh).collect();
        let mut lot = weights.iter().map(|(_, weight)| weight).sum::<f64>() * (seed as f64 / u64::MAX as f64);
        let drawn = weights.into_iter().find(|(_, weight)| {
            lot -= weight;
            lot < 0.0
        });
        drawn.map(|(theme, _)| theme)
    }

    /// A new imported puzzle that fits, since people have rated those. Else the nearest shipped one that is new, and
    /// then those that were solved longest ago. Skipped ones come again only when there is no other.
    pub fn pick(&self, aim: &Aim, imported: Vec<Rated>, progress: &Progress, shipped: &Collection) -> Option<Rated> {
        let urgency = |entry: &&Entry| {
            let id = PuzzleId::Shipped(entry.id);
            let skipped_at = self.skipped.iter().rposition(|&skipped| skipped == id);
            let is_astray = self.difficulty.is_some_and(|wanted| wanted != Difficulty::of(entry.rating));
            let seen = (progress.solved.get(&id).map(|solved| solved.at), progress.tried.contains(&id));
            let distance = entry.rating.abs_diff(aim.rating) / FITS;
            (skipped_at, seen, is_astray, distance, scramble(aim.seed ^ u64::from(entry.id)))
        };
        let of_theme = shipped.entries().iter().filter(|entry| entry.themes.0 & aim.themes.0 == aim.themes.0);
        let imported = imported.into_iter().find(|rated| self.is_new(rated.id, progress));
        imported.or_else(|| of_theme.min_by_key(urgency).map(Rated::from))
    }

    fn is_new(&self, id: PuzzleId, progress: &Progress) -> bool {
        !progress.solved.contains_key(&id) && !progress.tried.contains(&id) && !self.skipped.contains(&id)
    }
}

/// Numbers that are near each other give ones that are not.
pub fn scramble(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = number.wrapping_mul(ODD);
    (spread ^ (spread >> 29)).wrapping_mul(ODD)
}
