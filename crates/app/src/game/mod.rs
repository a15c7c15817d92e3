//! Games that are played here: starting one, its seats and steps, and the computer's side.

pub(crate) mod api;
mod computer;
mod decision;
mod erasure;
mod live_game;
mod matching;
mod memory;
mod options;
mod presence;
mod results;
mod routes;
mod running;
mod searches;
mod shelf;
mod snapshot;
mod stall;
mod store;
mod task;
#[cfg(test)]
mod tests;
mod view;
mod watching;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::StatusCode;
use jiff::Timestamp;
use rusqlite::Connection;
use serde::Deserialize;
use tokio::sync::{Semaphore, mpsc};
use touchmove_arbiter::GameResult;
use touchmove_engine::Level;
use touchmove_rules::Side;

use self::api::GameList;
pub(crate) use self::api::Wall;
pub use self::api::{Options, Seated, View};
pub use self::computer::{GuestEngine, Turn};
pub(crate) use self::decision::decide_game;
pub(crate) use self::erasure::{erase_from_game, erase_from_games, games_naming};
pub use self::live_game::{Cause, LiveGame};
pub(crate) use self::routes::routes;
pub(crate) use self::searches::{Judging, Thinking};
pub use self::snapshot::Snapshot;
pub(crate) use self::store::count_finished_games;
use self::store::list_games;
pub(crate) use self::store::{Change, Fresh, GameKey, Seat, Written, delete_game, games_where, insert_game, read_game};
pub use self::store::{GameKind, GameStage, Listed, StoredGame, Whose};
pub use self::view::view;
pub(crate) use self::view::{pgn, wall_board};
use crate::common::{FieldFault, secret};
use crate::db::Db;
use crate::jobs::{Priority, Scheduler};
use crate::people::{Holder, People};
use crate::platform;
use crate::request::{Asking, Failure, Visitor};
use crate::table::{Command, NewGame, Settings, Table};
use crate::words::Message;

const USUAL_PAGE: u32 = 20;
const LONGEST_PAGE: u32 = 100;
/// Each is a program of its own.
const GUEST_ENGINES: usize = 32;

/// What the way in decides about games.
pub struct Terms {
    /// How long a player may be away before the other can end a game that has a clock.
    pub patience: Duration,
    pub guest: Option<Arc<dyn GuestEngine>>,
    /// Whether every game in memory has its task, and comes back after a restart. If not, whoever opens a game
    /// runs [`Games::attend`] for as long as they stay.
    pub is_served: bool,
    /// Whether the computer takes a moment over a move that it has at once.
    pub is_unhurried: bool,
    /// Where other devices reach this one.
    pub addresses: Box<dyn Fn() -> Vec<String> + Send + Sync>,
    /// Is told what fails while nobody is asking.
    pub report: Box<dyn Fn(Failure) + Send + Sync>,
}

/// What other features do when a game ends.
pub struct Sequels {
    /// In the commit that ends a rated game.
    pub rate: fn(&Connection, GameKey, GameResult) -> rusqlite::Result<()>,
    /// Gets the id of the game's tournament, once the ending is on disk.
    pub tournaments: mpsc::UnboundedSender<String>,
}

pub struct Games {
    db: Db,
    jobs: Arc<Scheduler>,
    people: Arc<People>,
    terms: Terms,
    sequels: Sequels,
    opened_at: Timestamp,
    in_memory: Mutex<HashMap<String, Arc<LiveGame>>>,
    /// Rises when games are deleted or their players changed. What was read from disk before may then be out of date.
    revision: AtomicU64,
    guest_turns: Semaphore,
    /// Both players ask for their rematch at once, and the second must find the first one's.
    rematching: tokio::sync::Mutex<()>,
    /// So that the host is told once, not once a second for each game.
    is_disk_failing: AtomicBool,
}

/// The query of a list of games.
#[derive(Deserialize)]
pub struct Page {
    stage: Option<GameStage>,
    offset: Option<u32>,
    limit: Option<u32>,
    /// Only what is worth offering to whoever is at the device now.
    #[serde(default)]
    resumable: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            patience: Duration::from_secs(90),
            guest: None,
            is_served: false,
            is_unhurried: true,
            addresses: Box::new(Vec::new),
            report: Box::new(|failure| failure.log()),
        }
    }
}

impl Terms {
    /// Checks the request for a game. A guest engine is not asked for one that it does not know.
    pub fn settings(&self, request: &NewGame) -> Result<Settings, FieldFault> {
        let guest = self.guest.as_deref();
        let settings = Settings::new(request, guest.map(GuestEngine::name), secret::seed())?;
        let is_asked = request.computer.is_some_and(|wish| wish.guest_engine == Some(true));
        match guest.filter(|guest| is_asked && settings.is_chess960() && !guest.plays_chess960()) {
            Some(guest) => Err(FieldFault {
                field: "chess960",
                message: Message::new("engine-no-chess960").with("player", guest.name()),
            }),
            None => Ok(settings),
        }
    }
}

impl Games {
    pub fn new(db: Db, jobs: Arc<Scheduler>, people: Arc<People>, terms: Terms, sequels: Sequels) -> Arc<Self> {
        Arc::new(Self {
            db,
            jobs,
            people,
            terms,
            sequels,
            opened_at: platform::timestamp(),
            in_memory: Mutex::default(),
            revision: AtomicU64::default(),
            guest_turns: Semaphore::new(GUEST_ENGINES),
            rematching: tokio::sync::Mutex::default(),
            is_disk_failing: AtomicBool::default(),
        })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    async fn create(self: &Arc<Self>, visitor: &Visitor, request: NewGame) -> Result<Seated, Failure> {
        let settings = self.terms.settings(&request)?;
        if settings.rated {
            return Err(FieldFault { field: "rated", message: Message::new("rated-needs-challenge") }.into());
        } else if settings.computer.is_some() {
            self.people.allow_help(visitor)?;
        }
        visitor.allow(Asking::Creation)?;
        self.jobs.has_room(Priority::Person)?;
        if request.computer.is_some_and(|wish| wish.level == Some(Level::FULL.number())) {
            self.jobs.has_room(Priority::Search)?;
        }
        let me = self.people.holder(visitor);
        let is_mine = |side: Side| request.seat.is_none_or(|asked| asked == side.into());
        let holder = |side| if is_mine(side) { me.clone() } else { Holder::Invited(secret::new()) };
        Ok(self.start(settings, holder, None).await?.seated(|seat| is_mine(seat.side)))
    }

    /// Starts a game. Only one game follows another as its rematch, so then it may be one that was started before.
    pub async fn start(
        self: &Arc<Self>,
        mut settings: Settings,
        holder: impl Fn(Side) -> Holder,
        follows: Option<GameKey>,
    ) -> Result<Arc<LiveGame>, Failure> {
        self.has_room()?;
        self.match_player(&mut settings, &holder).await?;
        let seats = Seat::for_new_game(&settings, holder);
        let fresh = Fresh { id: secret::new(), seats, is_across_devices: settings.across_devices, follows };
        let holders = fresh.seats.iter().filter(|_| settings.across_devices).map(|seat| &seat.holder);
        let _reserved = self.reserve(holders, &fresh.id)?;
        let may_search = !touchmove_arbiter::mate::is_plainly_alive(&settings.start.0);
        let is_served = self.terms.is_served;
        let now = platform::now();
        let open = move || Change::of(&mut Table::open(settings, now), now, is_served);
        let first = if may_search { self.jobs.run_without_engine(Priority::Person, open).await? } else { open() };
        let (_, id) = self.db.write(move |sql| insert_game(sql, &fresh, &first)).await?;
        self.game(&id).await.inspect(|game| game.begin())
    }

    /// The game and the side whose token the visitor has sent.
    pub async fn seat(self: &Arc<Self>, visitor: &Visitor, id: &str) -> Result<(Arc<LiveGame>, Side), Failure> {
        let game = self.game(id).await?;
        let no_token = || Failure::new(StatusCode::UNAUTHORIZED, Message::new("no-token"));
        let seat = game.seat_of(visitor.bearer.as_ref().ok_or_else(no_token)?);
        let seat = seat.ok_or_else(|| Failure::forbidden(Message::new("wrong-token")))?;
        // A page that was left open still has the token.
        if self.people.has_handed_over(visitor, &seat.holder) && !is_open_to(visitor, &game) {
            return Err(Failure::forbidden(Message::new("handed-over")));
        }
        Ok((game, seat.side))
    }

    /// Takes a step for a side that the visitor holds, and returns once its outcome is on disk.
    pub async fn step(
        self: &Arc<Self>,
        visitor: &Visitor,
        game: &Arc<LiveGame>,
        command: Command,
    ) -> Result<Arc<Snapshot>, Failure> {
        if game.table().settings().computer.is_some() {
            self.people.allow_help(visitor)?;
        }
        self.jobs.note_move();
        game.note(|presence| presence.see(command.side, platform::now()));
        self.change(game, Cause::Player(command)).await
    }

    async fn own_seats(self: &Arc<Self>, visitor: &Visitor, id: &str) -> Result<Seated, Failure> {
        let game = self.game(id).await?;
        let is_open_to_host = is_open_to(visitor, &game);
        let table = game.table();
        let is_hosts = |seat: &Seat| is_open_to_host && !table.settings().is_far(seat.side);
        Ok(game.seated(|seat| is_hosts(seat) || self.people.speaks_for(visitor, &seat.holder)))
    }

    async fn take_invitation(
        self: &Arc<Self>,
        visitor: &Visitor,
        id: &str,
        invitation: String,
    ) -> Result<Seated, Failure> {
        let game = self.game(id).await?;
        let me = self.people.holder(visitor);
        let games = self.clone();
        // In a task of its own, which runs to its end even if the visitor hangs up.
        let take = async move {
            let key = game.key;
            let mut holders: Vec<_> = game.seats().into_iter().map(|seat| seat.holder).collect();
            let invited = Holder::Invited(invitation.clone());
            holders.iter_mut().filter(|holder| **holder == invited).for_each(|holder| *holder = me.clone());
            let _reserved = games.reserve(&holders, &game.id)?;
            let side = games.db.write(move |sql| store::take_invitation(sql, key, &invitation, &me)).await?;
            let side = side.ok_or(Failure::forbidden(Message::new("invitation-used")))?;
            game.presence().see(side, platform::now());
            games.reseat(&game).await?;
            game.begin();
            Ok(game.seated(|seat| seat.side == side))
        };
        platform::spawn(take).await?
    }

    /// Leads to the rematch that both have agreed to, and starts it if nobody has asked for it yet.
    async fn rematch(self: &Arc<Self>, visitor: &Visitor, id: &str) -> Result<Seated, Failure> {
        let first = self.game(id).await?;
        let side = if visitor.bearer.is_some() { Some(!self.seat(visitor, id).await?.1) } else { None };
        let table = first.table();
        if !table.is_rematch_agreed() {
            return Err(Failure::conflict(Message::new("no-rematch")));
        }
        let _rematching = self.rematching.lock().await;
        let key = first.key;
        if let Some(started) = self.db.read(move |sql| games_where(sql, "follows = ?1", [key.0])).await?.pop() {
            return Ok(self.game(&started.id).await?.seated(|seat| Some(seat.side) == side));
        }
        // The two have agreed to play again, and not to a rated game.
        let request = NewGame { seat: Some(Side::White.into()), rated: None, ..table.settings().rematch() };
        let settings = self.terms.settings(&request)?;
        let seats = first.seats();
        let holder =
            |side| seats.iter().find(|seat| seat.side != side).map_or(Holder::Nobody, |seat| seat.holder.clone());
        Ok(self.start(settings, holder, Some(first.key)).await?.seated(|seat| Some(seat.side) == side))
    }

    /// The host deletes any game. A player can only call off an invitation that nobody has taken.
    pub async fn delete(self: &Arc<Self>, visitor: &Visitor, id: &str) -> Result<(), Failure> {
        let only_if_invited = !visitor.is_host;
        if only_if_invited {
            let seats = self.game(id).await?.seats();
            let is_inviting = seats.iter().any(|seat| matches!(seat.holder, Holder::Invited(_)));
            let is_own = seats.iter().any(|seat| self.people.speaks_for(visitor, &seat.holder));
            if !is_inviting || !(is_own || self.seat(visitor, id).await.is_ok()) {
                visitor.as_host()?;
            }
        }
        let deleted = id.to_owned();
        if !self.db.write(move |sql| delete_game(sql, &deleted, only_if_invited)).await? {
            return Err(no_such_game());
        }
        self.evict(|game| game.id == id);
        Ok(())
    }

    pub async fn stored(&self, listed: Listed) -> Result<Vec<StoredGame>, Failure> {
        Ok(self.db.read(move |sql| list_games(sql, &listed)).await?)
    }

    async fn list(&self, visitor: &Visitor, page: Page) -> Result<GameList, Failure> {
        let Page { stage, offset, limit, resumable } = page;
        let limit = limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE);
        let player = self.people.player(visitor);
        let has_players = !self.people.lobby().remembered(&visitor.device).is_empty();
        let whose = match visitor.is_host {
            true if resumable && has_players => Whose::NobodyElses(player),
            true => Whose::Everyones,
            false => Whose::Own { device: Some(visitor.device.clone()), player },
        };
        let kind = if resumable { GameKind::Begun } else { GameKind::Any };
        let listed = Listed { whose, stage, kind, offset: offset.unwrap_or(0), limit: limit + 1 };
        let mut stored = self.stored(listed).await?;
        let more = stored.len() > limit as usize;
        stored.truncate(limit as usize);
        let language = visitor.language;
        // One damaged game must not hide the others.
        let summary = move |game: StoredGame| {
            let table = game.table(platform::now()).map_err(|fault| Failure::from(fault).log()).ok()?;
            Some(view::summary(game.id, &table, game.played_at, language))
        };
        let games = self
            .jobs
            .run_without_engine(Priority::Person, move || stored.into_iter().filter_map(summary).collect())
            .await?;
        Ok(GameList { games, more })
    }
}

/// The host may sit down at any game that is played at one screen, such as one begun in the terminal.
fn is_open_to(visitor: &Visitor, game: &LiveGame) -> bool {
    visitor.is_host && !game.table().settings().across_devices
}

pub fn no_such_game() -> Failure {
    Failure::missing(Message::new("no-such-game"))
}
