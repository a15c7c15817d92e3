//! All that the server holds: the store, the pools, the people, and the games that are in memory.

use std::collections::HashMap;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::watch;
use touchmove_app::common::secret;
use touchmove_app::db::{Store, StoreFault, Writer};
use touchmove_app::game::{Change, Fresh, GameKey, Guest, Seat, StoredGame};
use touchmove_app::lessons::Folder;
use touchmove_app::people::{Holder, Lobby, Sign};
use touchmove_app::platform;
use touchmove_app::table::{Settings, Table};
use touchmove_app::words::Message;
use touchmove_rules::Side;

use super::club::Club;
use super::limits::{GAMES_IN_MEMORY, Limits};
use super::pool::Pool;
use super::reviews::Reviews;
use super::sitting::Sitting;
use super::{Failure, Reach, attendant};

/// What the host decides when the server starts.
pub struct Terms {
    pub reach: Reach,
    pub host_secret: String,
    /// How long a player may be away before the other can end the game.
    pub patience: Duration,
    pub guest: Option<Arc<Guest>>,
}

pub struct Room {
    pub(super) terms: Terms,
    pub(super) writer: Writer,
    /// A second connection, so that a long list never holds up a move.
    pub(super) reader: Writer,
    pub(super) limits: Arc<Limits>,
    /// For steps that take microseconds. They have a pool of their own so that they never wait for a search.
    pub(super) steps: Pool,
    /// For positions that somebody has set up, where finding a dead position may take a while.
    pub(super) setups: Pool,
    /// For searches for a mate. Each may take seconds and 150 MB.
    pub(super) rulings: Pool,
    /// For the same searches when a visitor only asks, so that no game waits behind them.
    pub(super) questions: Pool,
    /// For searching, opening and exporting games of the library.
    pub(super) library: Pool,
    /// For uploads. Each holds its thread for as long as it lasts.
    pub(super) imports: Pool,
    /// For levels 1 to 9, which think for milliseconds.
    pub(super) levels: Pool,
    /// For the coach, and for wrong tries in puzzles. Somebody is waiting for each, and each takes hundredths of a second.
    pub(super) coaching: Pool,
    /// For looking through finished games for mistakes.
    pub(super) combing: Pool,
    /// For full strength and guest engines, which think for a fixed time. Sharing the cores makes each a little weaker,
    /// where waiting for a core would cost it time on its clock.
    pub(super) searches: Pool,
    pub(super) club: Club,
    /// For tries and hints in lessons, which take milliseconds, and for solving a teacher's new file.
    pub(super) lessons: Pool,
    pub(super) lesson_folder: Arc<Folder>,
    pub(super) reviews: Reviews,
    /// Its watchers are told of every change.
    pub(super) lobby: watch::Sender<Lobby>,
    /// So that the host is told once, not once a second for each game.
    pub(super) is_disk_failing: AtomicBool,
    /// Rises when games are deleted or their players changed. What was read from disk before may then be out of date.
    revision: AtomicU64,
    sittings: Mutex<HashMap<String, Arc<Sitting>>>,
}

/// Shows somebody as present until it is dropped.
pub struct Shown(Arc<Room>, Sign);

impl Room {
    /// Also goes on with the clocks that were running when the server stopped, so that their flags fall with nobody
    /// there.
    pub async fn open(writer: Writer, reader: Writer, terms: Terms) -> Result<Arc<Self>, StoreFault> {
        let lesson_folder = reader.run(|store| Ok(Folder::in_data_folder(store.folder()))).await?.into();
        let room = Arc::new(Self {
            terms,
            writer,
            reader,
            limits: Limits::new(),
            steps: Pool::of(4),
            setups: Pool::in_background(2),
            rulings: Pool::in_background(2),
            questions: Pool::in_idle_time(1),
            library: Pool::in_background(2),
            imports: Pool::in_background(4),
            levels: Pool::in_background(2),
            coaching: Pool::in_background(4),
            combing: Pool::in_background(1),
            searches: Pool::in_idle_time(32),
            club: Club::new(),
            lessons: Pool::in_background(2),
            lesson_folder,
            reviews: Reviews::new(),
            lobby: watch::Sender::default(),
            is_disk_failing: AtomicBool::default(),
            revision: AtomicU64::default(),
            sittings: Mutex::default(),
        });
        room.change_players(|_| Ok(())).await?;
        for game in room.reader.run(Store::served_clocks).await? {
            if let Err(failure) = room.admit(game, 0) {
                failure.log();
            }
        }
        room.open_club().await?;
        Ok(room)
    }

    pub(super) fn guest_name(&self) -> Option<&str> {
        self.terms.guest.as_deref().map(Guest::name)
    }

    pub(super) fn gather<T>(&self, change: impl FnOnce(&mut Lobby) -> T) -> T {
        let mut result = None;
        self.lobby.send_modify(|lobby| result = Some(change(lobby)));
        result.expect("`send_modify` calls its closure")
    }

    /// Changes the stored players, and then the room's copy of them.
    pub(super) async fn change_players<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Store) -> Result<T, StoreFault> + Send + 'static,
    ) -> Result<T, StoreFault> {
        let lobby = self.lobby.clone();
        let change_both = move |store: &Store| {
            let (result, players) = (change(store), store.players()?);
            lobby.send_modify(|lobby| lobby.set_players(players));
            result
        };
        self.writer.run(change_both).await
    }

    pub(super) fn show(self: &Arc<Self>, sign: Sign) -> Shown {
        self.gather(|lobby| lobby.note(&sign, true));
        Shown(self.clone(), sign)
    }

    /// Starts a game. Only one game follows another as its rematch, so then it may be one that was started before.
    pub(super) async fn start(
        self: &Arc<Self>,
        settings: Settings,
        holder: impl Fn(Side) -> Holder,
        follows: Option<GameKey>,
    ) -> Result<Arc<Sitting>, Failure> {
        self.has_room()?;
        let fresh = Fresh {
            id: secret::new(),
            seats: Seat::for_new_game(&settings, holder),
            is_across_devices: settings.across_devices,
            follows,
        };
        let now = platform::now();
        let first = self.setups.run(move || Change::of(&mut Table::open(settings, now), now, true)).await?;
        let id = self.writer.write(move |store| store.create(&fresh, &first)).await?.1;
        self.sitting(id).await
    }

    /// The game with this id, from memory or else from disk.
    pub(super) async fn sitting(self: &Arc<Self>, id: String) -> Result<Arc<Sitting>, Failure> {
        loop {
            if let Some(sitting) = self.sittings().get(&id) {
                return Ok(sitting.clone());
            }
            self.has_room()?;
            let (id, revision) = (id.clone(), self.revision.load(SeqCst));
            let game = self.reader.run(move |store| store.game(&id)).await?.ok_or_else(Failure::no_such_game)?;
            if let Some(sitting) = self.admit(game, revision)? {
                return Ok(sitting);
            }
        }
    }

    fn has_room(&self) -> Result<(), Failure> {
        let full = || Failure::new(StatusCode::SERVICE_UNAVAILABLE, Message::new("too-many-games"));
        let mut sittings = self.sittings();
        if sittings.len() >= GAMES_IN_MEMORY {
            // Those that only the room and their attendant hold need not wait out their idle time.
            let is_idle = |_: &_, sitting: &mut Arc<Sitting>| {
                Arc::strong_count(sitting) == 2 && sitting.table().running_clock().is_none()
            };
            sittings.extract_if(is_idle).for_each(|(_, sitting)| sitting.close());
        }
        (sittings.len() < GAMES_IN_MEMORY).then_some(()).ok_or_else(full)
    }

    /// `None` if the game, which was read at `revision`, has to be read again.
    fn admit(self: &Arc<Self>, game: StoredGame, revision: u64) -> Result<Option<Arc<Sitting>>, Failure> {
        let table = game.table(platform::now())?;
        let mut sittings = self.sittings();
        if self.revision.load(SeqCst) != revision {
            return Ok(None);
        }
        let sitting = sittings.entry(game.id.clone()).or_insert_with(|| {
            let sitting = Arc::new(Sitting::new(game, table, self.terms.patience));
            tokio::spawn(attendant::attend(self.clone(), sitting.clone()));
            sitting
        });
        Ok(Some(sitting.clone()))
    }

    /// The games in memory that have just been deleted, or whose players have just been changed.
    pub(super) fn outdated(&self, is_outdated: impl Fn(&Sitting) -> bool) -> Vec<Arc<Sitting>> {
        self.revision.fetch_add(1, SeqCst);
        self.sittings().values().filter(|sitting| is_outdated(sitting)).cloned().collect()
    }

    pub(super) fn all_sittings(&self) -> Vec<Arc<Sitting>> {
        self.sittings().values().cloned().collect()
    }

    /// Lets a game leave memory, unless somebody besides the room and the caller has it in hand.
    pub(super) fn dismiss(&self, sitting: &Arc<Sitting>) -> bool {
        let mut sittings = self.sittings();
        Arc::strong_count(sitting) == 2 && sittings.remove(&sitting.id).is_some()
    }

    /// Takes a game out of memory at once, and hangs up on its watchers. If it is still stored, they can come back.
    pub(super) fn evict(&self, sitting: &Sitting) {
        self.sittings().remove(&sitting.id);
        sitting.close();
    }

    fn sittings(&self) -> MutexGuard<'_, HashMap<String, Arc<Sitting>>> {
        self.sittings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Shown {
    fn drop(&mut self) {
        self.0.gather(|lobby| lobby.note(&self.1, false));
    }
}
