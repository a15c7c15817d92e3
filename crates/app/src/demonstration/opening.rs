//! Fetches what the host wants to show.

use super::Demonstration;
use super::api::{Material, MaterialKind};
use super::material::{self, said};
use super::slide::{Caption, Slide};
use crate::board::ground::read_ground;
use crate::jobs::Priority;
use crate::library::{self, Shelved};
use crate::request::{Failure, Host};
use crate::words::{self, Message};

type Opened = (Caption, Vec<Slide>);

impl Demonstration {
    /// Its title and its slides.
    pub(super) async fn fetch(&self, host: &Host, material: Material) -> Result<Opened, Failure> {
        let Material { kind, id, difficulty } = material;
        match kind {
            MaterialKind::Fen => {
                let ground = read_ground(&id).map_err(Failure::unusable)?;
                Ok((Caption::default(), vec![Slide::of(&ground)]))
            }
            MaterialKind::Lesson => {
                self.people.allow_help(host)?;
                let stage = self.lessons.lesson(&id).await?.stage;
                let title = Caption::new(&|language| words::lessons::own(&stage.title, language));
                Ok((title, self.jobs.try_run(Priority::Person, move || material::lesson(&stage)).await?))
            }
            MaterialKind::Puzzle => {
                let puzzle = self.puzzles.to_show(host, &id).await?;
                Ok((said(&Message::new("demonstration-puzzle")), material::puzzles(&[puzzle])))
            }
            MaterialKind::Theme => {
                let (title, puzzles) = self.puzzles.some_to_show(&id, difficulty).await?;
                Ok((said(&title), material::puzzles(&puzzles)))
            }
            MaterialKind::Game => self.fetch_game(host, &id).await,
        }
    }

    /// A child's game is shown without names or notes. So nobody is shamed, and erasing a child has nothing to do here.
    async fn fetch_game(&self, host: &Host, id: &str) -> Result<Opened, Failure> {
        let shelved = self.library.fetch(host, id).await?;
        let me = self.people.lobby().current(&host.device).map(|me| me.name.clone());
        let is_hosts = matches!(&shelved, Shelved::Imported { by, .. } if by.is_none() || *by == me);
        let visitor = (**host).clone();
        let read = move || {
            let game = shelved.read(visitor.language)?;
            let own_title = library::summary(&shelved, &game, &visitor)?.title;
            let title =
                if is_hosts { Caption::new(&|_| own_title.clone()) } else { said(&Message::new("demonstration-game")) };
            Ok((title, material::game(&game, is_hosts)))
        };
        self.jobs.try_run(Priority::Person, read).await?
    }
}
