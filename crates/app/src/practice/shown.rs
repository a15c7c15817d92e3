//! Puzzles for the demonstration board. Showing one is no try, and leaves everybody's progress alone.

use touchmove_coach::puzzle::{Difficulty, Puzzle};

use super::api::DifficultyName;
use super::exercise::Exercise;
use super::sheet::{known_theme, sheets};
use super::{Puzzles, view};
use crate::platform;
use crate::request::{Failure, Host};
use crate::words::Message;

/// With what it asks for.
type Posed = (Puzzle, Message);

fn posed(exercise: &Exercise) -> Posed {
    (exercise.puzzle().clone(), view::task(exercise))
}

impl Puzzles {
    pub async fn to_show(&self, host: &Host, id: &str) -> Result<Posed, Failure> {
        Ok(posed(&self.exercise(self.people.holder(host), id).await?))
    }

    /// The theme's name, and the puzzles of one of its sheets, by lot.
    pub async fn some_to_show(
        &self,
        theme: &str,
        difficulty: Option<DifficultyName>,
    ) -> Result<(Message, Vec<Posed>), Failure> {
        let theme = known_theme(theme)?;
        let sheets = sheets(self.shipped().await?, Some(theme), difficulty.map_or(Difficulty::Easy, Into::into));
        let drawn = fastrand::Rng::with_seed(u64::from_le_bytes(platform::random())).choice(sheets);
        let entries = drawn.ok_or(Failure::missing(Message::new("no-such-puzzle")))?;
        let puzzles = entries.into_iter().map(|entry| posed(&Exercise::Rated(entry.into()))).collect();
        Ok((Message::new("puzzle-theme").with("theme", theme), puzzles))
    }
}
