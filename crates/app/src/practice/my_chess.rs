//! "My chess": what keeps happening in somebody's own games, and whether it is getting better.

use std::cmp::Reverse;

use touchmove_coach::puzzle::{FEWEST_GAMES, Frequency, Habit, Trend};
use touchmove_rules::{Move, Position};

use super::api::{HabitExample, HabitView, MyChess, RecurringMistake, TrendName};
use super::own_games::{self, Case, OwnGame};
use super::{Puzzles, progress};
use crate::board::{Marks, moves};
use crate::people::Holder;
use crate::request::{Failure, Visitor};
use crate::words::{Language, Message};

const MOST_EXAMPLES: usize = 4;

/// Whose games they are, as a sentence needs it: the reader's, or those of a player with this name.
#[derive(Clone, Copy)]
struct Teller<'a> {
    name: Option<&'a str>,
    language: Language,
}

impl Puzzles {
    /// The visitor's own, or for the host that of any player.
    pub(super) async fn my_chess(&self, visitor: &Visitor, player: Option<String>) -> Result<MyChess, Failure> {
        let (holder, name) = self.whose(visitor, player)?;
        let read = move |sql: &_| {
            let unsearched = own_games::unsearched(sql, &holder, Frequency::GAMES)?.len();
            Ok((own_games::latest(sql, &holder)?, unsearched, progress::read(sql, &holder)?))
        };
        let (games, unsearched, progress) = self.db.read(read).await?;
        let teller = Teller { name: name.as_deref(), language: visitor.language };
        let habits = habits(&games, teller);
        let summary = match games.len() {
            ..FEWEST_GAMES => Message::new("my-chess-too-few").number("needed", FEWEST_GAMES),
            _ if habits.is_empty() => Message::new("my-chess-nothing"),
            _ => Message::new("my-chess-basis"),
        };
        Ok(MyChess {
            text: teller.say(summary.number("games", games.len())),
            games: games.len(),
            stars: progress.solved.len(),
            rating: self.shown_rating(visitor, &progress),
            name,
            unsearched,
            habits,
        })
    }

    pub(super) async fn search_for_my_chess(
        &self,
        visitor: &Visitor,
        player: Option<String>,
    ) -> Result<MyChess, Failure> {
        let (holder, _) = self.whose(visitor, player.clone())?;
        self.search_one(visitor, holder, Frequency::GAMES).await?;
        self.my_chess(visitor, player).await
    }

    /// With the name of a player who is not the reader.
    fn whose(&self, visitor: &Visitor, player: Option<String>) -> Result<(Holder, Option<String>), Failure> {
        let Some(player) = player.filter(|player| Some(player) != self.people.player(visitor).as_ref()) else {
            return Ok((self.people.holder(visitor), None));
        };
        visitor.as_host()?;
        let name = self.people.lobby().person(&player)?.name.clone();
        Ok((Holder::Player(player), Some(name)))
    }
}

/// The first that "My chess" names, among those that are not overcome.
pub fn recurring_mistake(games: &[OwnGame], language: Language) -> Option<RecurringMistake> {
    let HabitView { habit, times, games, theme, .. } =
        habits(games, Teller { name: None, language }).into_iter().find(|view| view.times > 1)?;
    let told = Message::new("recurring-mistake").with("habit", habit).number("times", times).number("games", games);
    Some(RecurringMistake { text: language.say(&told), theme })
}

/// The most frequent first, but pawns last: a beginner loses one in every game, and has more to gain elsewhere.
fn habits(games: &[OwnGame], teller: Teller) -> Vec<HabitView> {
    let mut habits: Vec<_> = Habit::ALL.into_iter().filter_map(|habit| view(habit, games, teller)).collect();
    habits.sort_by_key(|view| (view.habit == Habit::LosesPawn.name(), Reverse(view.times)));
    habits
}

fn view(habit: Habit, games: &[OwnGame], teller: Teller) -> Option<HabitView> {
    let cases: Vec<_> = games.iter().map(|game| game.cases.iter().find(|case| case.habit == habit)).collect();
    let shown: Vec<_> = cases.iter().map(Option::is_some).collect();
    let frequency = Frequency::of(&shown)?;
    let lately = frequency.lately;
    let told = if lately.times == 0 { Message::new("habit-gone") } else { Message::new("habit") };
    let told = told.with("habit", habit.name()).number("times", lately.times).number("games", lately.games);
    let (trend, change) = match frequency.trend() {
        Some(Trend::Better) => (Some(TrendName::Better), Message::new("habit-better")),
        Some(Trend::Worse) => (Some(TrendName::Worse), Message::new("habit-worse")),
        Some(Trend::Unclear) => (Some(TrendName::Unclear), Message::new("habit-unclear")),
        None => (None, Message::new("habit-too-early")),
    };
    let change = frequency.halves.into_iter().fold(change, |change, [later, earlier]| {
        change.number("later", later.times).number("earlier", earlier.times).number("games", later.games)
    });
    let examples = games.iter().zip(cases).filter_map(|(game, case)| Some(example(game, case?, teller.language)));
    Some(HabitView {
        habit: habit.name(),
        text: teller.say(told),
        times: lately.times,
        games: lately.games,
        shown: shown.into_iter().rev().collect(),
        trend,
        trend_text: teller.say(change),
        advice: teller.say(Message::new("habit-advice").with("habit", habit.name())),
        theme: habit.theme().name(),
        examples: examples.take(MOST_EXAMPLES).collect(),
    })
}

/// It shows the position in which the overlooked move could be played.
fn example(game: &OwnGame, case: &Case, language: Language) -> HabitExample {
    let numbered = |position: &Position, legal: Move| moves::numbered(&moves::plies(position, &[legal], language));
    let after = case.position.play_unchecked(case.played);
    let is_after = case.is_answer || case.overlooked.is_none();
    let position = if is_after { after } else { case.position };
    let told = match case.overlooked {
        Some(answer) if case.is_answer => Message::new("habit-allowed").with("other", numbered(&after, answer)),
        Some(better) => Message::new("habit-missed").with("other", numbered(&position, better)),
        None => Message::new("habit-played"),
    };
    let way = |legal| moves::way(legal, position.variant());
    HabitExample {
        game: game.id.clone(),
        is_imported: game.is_imported,
        played_at: game.played_at.as_millisecond() as f64,
        ply: case.ply,
        text: language.say(&told.with("move", numbered(&case.position, case.played))),
        fen: position.to_string(),
        last: is_after.then(|| way(case.played)),
        marks: Marks { arrows: case.overlooked.map(way).into_iter().collect(), ..Marks::default() },
    }
}

impl Teller<'_> {
    fn say(self, message: Message) -> String {
        let whose = if self.name.is_some() { "named" } else { "own" };
        self.language.say(&message.with("whose", whose).with("name", self.name.unwrap_or_default()))
    }
}
