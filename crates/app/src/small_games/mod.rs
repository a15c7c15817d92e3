//! Small games, the way chess teachers start: few pieces or an early goal, for two or against a gentle computer.

pub(crate) mod api;
mod computer;
mod kinds;
mod saved;
mod scene;
mod store;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};

use self::api::{NewSmallGame, SmallGamePage, SmallGameShelf, SmallStep, SmallTurn};
use self::computer::LEVELS;
use self::kinds::{KINDS, Kind};
use self::saved::{Computer, Saved};
use self::store::{read_games, save_game};
use crate::board::{Told, ground};
use crate::common::{FieldFault, secret};
use crate::db::Db;
use crate::jobs::{Priority, Scheduler};
use crate::people::{Holder, People};
use crate::request::{Asking, Body, Failure, Feature, Segment, Visitor, remembering};
use crate::words::{Language, Message};

const TAKE_BACK: &str = "take-back";

pub struct SmallGames {
    pub db: Db,
    pub jobs: Arc<Scheduler>,
    pub people: Arc<People>,
}

impl SmallGames {
    async fn shelf(&self, visitor: &Visitor) -> Result<SmallGameShelf, Failure> {
        let child = self.people.holder(visitor);
        let saved = self.db.read(move |sql| read_games(sql, &child, None)).await?;
        let beaten = |kind: &Kind| saved.iter().find(|game| game.kind.id == kind.id).map_or(0, |game| game.beaten);
        Ok(SmallGameShelf {
            title: visitor.language.phrase("small-games"),
            games: KINDS.iter().map(|kind| view::card(kind, beaten(kind), visitor.language)).collect(),
        })
    }

    async fn page(&self, visitor: &Visitor, id: &str) -> Result<SmallGamePage, Failure> {
        let kind = kind_named(id)?;
        let saved = self.latest(self.people.holder(visitor), kind).await?;
        Ok(SmallGamePage {
            card: view::card(kind, saved.as_ref().map_or(0, |game| game.beaten), visitor.language),
            demo: view::demo(kind),
            game: saved.map(|game| view::game(&game, visitor.language)),
            next: kind.next().map(|next| next.id),
        })
    }

    async fn start(&self, visitor: &Visitor, id: &str, request: NewSmallGame) -> Result<SmallTurn, Failure> {
        let kind = kind_named(id)?;
        let computer = request.computer.map(|wish| Computer { side: wish.side.into(), level: wish.level });
        if computer.is_some_and(|computer| !(1..=LEVELS.len()).contains(&computer.level.into())) {
            let message = Message::new("small-game-level-range").number("most", LEVELS.len());
            return Err(FieldFault { field: "computer", message }.into());
        }
        visitor.allow(Asking::Creation)?;
        let saved = Saved::new(kind, computer, secret::seed()).ok_or_else(|| Failure::internal("no start"))?;
        self.reply_and_save(self.people.holder(visitor), saved, None, visitor.language).await
    }

    async fn step(&self, visitor: &Visitor, id: &str, sent: SmallStep) -> Result<SmallTurn, Failure> {
        let child = self.people.holder(visitor);
        let language = visitor.language;
        let latest = self.latest(child.clone(), kind_named(id)?).await?;
        let mut saved = latest.filter(|game| game.version == sent.version).ok_or_else(stale)?;
        if sent.step == TAKE_BACK {
            saved.take_back().ok_or_else(|| Failure::conflict(Message::new("refused-nothing-to-take-back")))?;
        } else if saved.scene().ending.is_some() {
            return Err(game_over());
        } else if let Err(fault) = saved.play(&sent.step, language.letters()) {
            let refused = ground::refused(fault, &sent.step, &saved.scene().ground, language);
            return Ok(SmallTurn { views: Vec::new(), refused: Some(refused) });
        }
        self.reply_and_save(child, saved, Some(sent.version), language).await
    }

    async fn hint(&self, visitor: &Visitor, id: &str) -> Result<Told, Failure> {
        self.people.allow_help(visitor)?;
        let saved = self.latest(self.people.holder(visitor), kind_named(id)?).await?.ok_or_else(stale)?;
        let good = self.jobs.try_run(Priority::Person, move || saved.hint()).await?;
        Ok(view::hint(good.ok_or_else(game_over)?, visitor.language))
    }

    /// A step and the computer's reply are saved together, so a stored game never waits for the computer.
    async fn reply_and_save(
        &self,
        child: Holder,
        stepped: Saved,
        seen: Option<u32>,
        language: Language,
    ) -> Result<SmallTurn, Failure> {
        let mut saved = stepped.clone();
        let replied = self.jobs.try_run(Priority::Person, move || saved.reply().then_some(saved)).await?;
        let last = replied.as_ref().unwrap_or(&stepped).clone();
        let (version, beaten) =
            self.db.write(move |sql| save_game(sql, &child, &last, seen)).await?.ok_or_else(stale)?;
        let show = |mut saved: Saved| {
            saved.version = version;
            saved.beaten = beaten;
            view::game(&saved, language)
        };
        Ok(SmallTurn { views: [stepped].into_iter().chain(replied).map(show).collect(), refused: None })
    }

    async fn latest(&self, child: Holder, kind: &'static Kind) -> Result<Option<Saved>, Failure> {
        Ok(self.db.read(move |sql| read_games(sql, &child, Some(kind.id))).await?.pop())
    }
}

fn kind_named(id: &str) -> Result<&'static Kind, Failure> {
    Kind::named(id).ok_or_else(|| Failure::missing(Message::new("small-game-unknown").quote("text", id)))
}

fn stale() -> Failure {
    Failure::conflict(Message::new("stale"))
}

fn game_over() -> Failure {
    Failure::conflict(Message::new("game-over"))
}

pub fn routes(games: Arc<SmallGames>) -> Router {
    type Games = Feature<SmallGames>;
    let page = async |games: Games, visitor, Segment(id)| games.page(&visitor, &id).await.map(Json);
    let start =
        async |games: Games, visitor, Segment(id), Body(new)| games.start(&visitor, &id, new).await.map(remembering);
    let step = async |games: Games, visitor, Segment(id), Body(sent)| games.step(&visitor, &id, sent).await.map(Json);
    let hint = async |games: Games, visitor, Segment(id)| games.hint(&visitor, &id).await.map(Json);
    Router::new()
        .route("/api/small-games", get(async |games: Games, visitor| games.shelf(&visitor).await.map(Json)))
        .route("/api/small-games/{kind}", get(page).post(start))
        .route("/api/small-games/{kind}/steps", post(step))
        .route("/api/small-games/{kind}/hint", get(hint))
        .with_state(games)
}
