//! Games between two homes that share no server. Each home keeps a game of its own, and a link carries all of it.

pub(crate) mod api;
mod fit;
mod format;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use tokio::sync::Mutex;
use touchmove_notation::Letters;
use touchmove_rules::Side;

use self::api::{GameLink, LinkGames, OpenLink, OpenedLink};
use self::fit::{Fit, fit, missing_moves, missing_steps, moves_in_common};
pub use self::format::{Link, LinkFault};
use self::format::{LinkId, Standing};
use self::store::Linked;
use crate::common::{BySide, FieldFault, secret};
use crate::db::Db;
use crate::game::{Cause, Change, Fresh, Games, LiveGame, Seat, Seated, insert_game, no_such_game};
use crate::people::{Holder, People};
use crate::platform;
use crate::request::{Asking, Body, Failure, Feature, Segment, Visitor, remembering};
use crate::table::{Decision, NewGame, Settings, Table};
use crate::words::Message;

pub struct Links {
    db: Db,
    people: Arc<People>,
    games: Arc<Games>,
    /// A link that is opened twice at once must find the game that it has just made.
    opening: Mutex<()>,
}

impl Links {
    pub fn new(db: Db, people: Arc<People>, games: Arc<Games>) -> Arc<Self> {
        Arc::new(Self { db, people, games, opening: Mutex::default() })
    }

    async fn start(&self, visitor: &Visitor, request: NewGame) -> Result<Seated, Failure> {
        let unfit = [
            ("fen", request.fen.is_some()),
            ("clock", request.clock.is_some()),
            ("computer", request.computer.is_some()),
            ("rated", request.rated == Some(true)),
        ];
        if let Some((field, _)) = unfit.into_iter().find(|&(_, is_asked)| is_asked) {
            return Err(FieldFault { field, message: Message::new("link-plain-game") }.into());
        }
        let own = request.seat.map_or(Side::White, Side::from);
        let settings = self.games.terms().settings(&NewGame { seat: None, ..request })?;
        let game = self.insert(visitor, platform::random(), settings, own).await?;
        Ok(game.seated(|seat| seat.side == own))
    }

    async fn insert(
        &self,
        visitor: &Visitor,
        link_id: LinkId,
        settings: Settings,
        own: Side,
    ) -> Result<Arc<LiveGame>, Failure> {
        visitor.allow(Asking::Creation)?;
        let me = self.people.holder(visitor);
        // A player goes by their own name, which can be changed and erased.
        let is_typed = |side| side != own || !matches!(me, Holder::Player(_));
        let names = BySide::each(|side| settings.names[side].clone().filter(|_| is_typed(side)));
        let settings = Settings { by_link: Some((!own).into()), names, ..settings };
        let seats = Seat::for_new_game(&settings, |side| if side == own { me.clone() } else { Holder::Nobody });
        let fresh = Fresh { id: secret::new(), seats, is_across_devices: false, follows: None };
        let now = platform::now();
        let first = Change::of(&mut Table::open(settings, now), now, false);
        let id = self.db.write(move |sql| {
            let (key, id) = insert_game(sql, &fresh, &first)?;
            store::insert(sql, key, link_id).map(|()| id)
        });
        self.games.game(&id.await?).await
    }

    async fn list(&self, visitor: &Visitor) -> Result<LinkGames, Failure> {
        let device = visitor.device.clone();
        let player = self.people.player(visitor);
        let unsettled = self.db.read(move |sql| store::unsettled(sql, &device, player.as_deref())).await?;
        Ok(LinkGames { games: unsettled.iter().filter_map(|linked| view::listed(linked, visitor.language)).collect() })
    }

    /// With `is_sharing`, the other home counts as having all of the game.
    async fn link(&self, visitor: &Visitor, id: String, is_sharing: bool) -> Result<GameLink, Failure> {
        let linked = self.db.read(move |sql| store::with_id(sql, &id)).await?;
        let is_theirs = |linked: &Linked| visitor.is_host || self.people.speaks_for(visitor, &linked.seat.holder);
        let mut linked = linked.filter(is_theirs).ok_or_else(no_such_game)?;
        if is_sharing {
            let key = linked.game.key;
            let version = linked.table.version();
            let plies = linked.table.ply() as u32;
            self.db.write(move |sql| store::note_shared(sql, key, version, plies)).await?;
            linked.shared_version = version;
            linked.shared_plies = plies;
        }
        view::game_link(&linked).ok_or(Failure::conflict(Message::new("link-given-up")))
    }

    async fn open(&self, visitor: &Visitor, request: OpenLink) -> Result<OpenedLink, Failure> {
        visitor.allow(Asking::Ruling)?;
        let link =
            Link::read(&request.link).map_err(|fault| FieldFault { field: "link", message: view::fault(fault) })?;
        let _opening = self.opening.lock().await;
        let link_id = link.id;
        let mut copies = self.db.read(move |sql| store::with_link_id(sql, link_id)).await?;
        copies.retain(|copy| copy.table.settings().start == link.settings.start);
        let own = request.play_as.map_or(!link.sender, Side::from);
        if request.play_as.is_none()
            && let Some(doubt) = self.doubt(visitor, &link, &copies)
        {
            return Ok(doubt);
        }
        let game = match self.nearest(visitor, &link, &copies, own) {
            Some((copy, Fit::Same | Fit::Older)) => return Ok(view::taken(copy.game.id.clone())),
            Some((copy, Fit::News | Fit::NewsOfBoth)) => self.games.game(&copy.game.id).await?,
            replaced => {
                let game = self.insert(visitor, link.id, link.settings.clone(), own).await?;
                if let Some((copy, _)) = replaced.filter(|(copy, _)| !copy.table.is_over()) {
                    let given_up = self.games.game(&copy.game.id).await?;
                    self.games.change(&given_up, Cause::Decision(Decision::NoResult)).await?;
                }
                game
            }
        };
        self.catch_up(&game, &link).await?;
        if let Some(address) = text::app_address(&request.link) {
            let key = game.key;
            self.db.write(move |sql| store::note_address(sql, key, &address)).await?;
        }
        Ok(view::taken(game.id.clone()))
    }

    /// Of the visitor's copies with this side, the one that has most in common with the link.
    fn nearest<'a>(
        &self,
        visitor: &Visitor,
        link: &Link,
        copies: &'a [Linked],
        own: Side,
    ) -> Option<(&'a Linked, Fit)> {
        let is_theirs = |copy: &&Linked| copy.seat.side == own && self.people.speaks_for(visitor, &copy.seat.holder);
        // One that was given up for another counts last, so that the two can also go back to it.
        let rank = |copy: &&Linked| (Standing::of(&copy.table, own).is_some(), moves_in_common(link, &copy.table));
        let nearest = copies.iter().filter(is_theirs).max_by_key(rank)?;
        Some((nearest, fit(link, &nearest.table, own)))
    }

    /// Why a link cannot simply be taken.
    fn doubt(&self, visitor: &Visitor, link: &Link, copies: &[Linked]) -> Option<OpenedLink> {
        let as_sender = self.nearest(visitor, link, copies, link.sender);
        let as_receiver = self.nearest(visitor, link, copies, !link.sender);
        let (copy, fit) = match (as_sender, as_receiver) {
            (Some(sent @ (_, Fit::Same | Fit::Older)), _) | (Some(sent), None) => sent,
            (_, Some((_, Fit::News))) => return None,
            (_, Some(received)) => received,
            (None, None) => {
                let is_housemates = |copy: &&Linked| {
                    copy.seat.side != link.sender && self.people.has_handed_over(visitor, &copy.seat.holder)
                };
                return copies.iter().find(is_housemates).map(|copy| view::others(copy, visitor.language));
            }
        };
        Some(view::not_taken(link, copy, fit, visitor.language))
    }

    /// If this is cut short, opening the link again does the rest.
    async fn catch_up(&self, game: &Arc<LiveGame>, link: &Link) -> Result<(), Failure> {
        let mut table = self.games.change(game, Cause::Moves(missing_moves(link, &game.table()))).await?;
        for (side, step) in missing_steps(link, &table) {
            table = self.games.change(game, Cause::Player(table.command(side, step, Letters::English))).await?;
        }
        // Two offers that have crossed make a draw of which the sender does not know yet.
        let is_known_there = link.standing != Standing::DrawOffered || !table.is_over();
        if is_known_there {
            let key = game.key;
            let version = table.version();
            let plies = table.ply() as u32;
            self.db.write(move |sql| store::note_shared(sql, key, version, plies)).await?;
        }
        Ok(())
    }
}

pub fn routes(links: Arc<Links>) -> Router {
    type Homes = Feature<Links>;
    let list = async |links: Homes, visitor: Visitor| links.list(&visitor).await.map(Json);
    let start = async |links: Homes, visitor: Visitor, Body(request)| {
        links.start(&visitor, request).await.map(|seated| (StatusCode::CREATED, remembering(seated)))
    };
    let open =
        async |links: Homes, visitor: Visitor, Body(request)| links.open(&visitor, request).await.map(remembering);
    let look = async |links: Homes, visitor: Visitor, Segment(id)| links.link(&visitor, id, false).await.map(Json);
    let share = async |links: Homes, visitor: Visitor, Segment(id)| links.link(&visitor, id, true).await.map(Json);
    Router::new()
        .route("/api/links", get(list).post(start))
        .route("/api/links/open", post(open))
        .route("/api/links/{id}", get(look).post(share))
        .with_state(links)
}
