//! One game in memory, and the one way in which it changes. What it shows is always what is on disk.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::body::Bytes;
use jiff::Timestamp;
use rusqlite::Connection;
use tokio::sync::{self, watch};
use touchmove_arbiter::mate;
use touchmove_coach::advice::Coach;
use touchmove_notation::read_move;
use touchmove_rules::Side;

use super::api::{Seated, Seats};
use super::computer::Reply;
use super::presence::Presence;
use super::searches::Judging;
use super::snapshot::{History, Snapshot, Wish};
use super::stall::Moment;
use super::store::{self, Change, GameKey, Seat, StoredGame, Written, read_game, read_seats, save_change};
use super::{Games, no_such_game, view};
use crate::common::{lock, secret};
use crate::db::StoreFault;
use crate::jobs::Priority;
use crate::people::{Holder, People};
use crate::platform;
use crate::request::Failure;
use crate::table::{Command, Decision, Rejection, Table};
use crate::words::Language;

pub struct LiveGame {
    pub id: String,
    pub key: GameKey,
    pub started_at: Timestamp,
    /// What it has said is not stored, so it may repeat itself once the game has left memory.
    pub coach: Mutex<Coach>,
    /// Held from deciding a change until it is on disk and shown.
    pub(super) writing: sync::Mutex<()>,
    pub(super) people: Arc<People>,
    /// Held while the seats are read again, so that two readings cannot pass each other.
    reseating: sync::Mutex<()>,
    /// Also held while a snapshot is put up, so that a move and an arrival cannot undo each other.
    presence: Mutex<Presence>,
    history: Mutex<History>,
    snapshot: watch::Sender<Arc<Snapshot>>,
}

impl LiveGame {
    /// Unless the game `is_new`, its clock stands until the players are back.
    pub(super) fn new(
        stored: StoredGame,
        mut table: Table,
        patience: Duration,
        is_new: bool,
        people: Arc<People>,
    ) -> Arc<Self> {
        let moment = Moment::now();
        let mut presence = Presence::new(stored.seats, patience, moment);
        if !is_new {
            presence.await_players(moment.now);
            table.set_awaited(presence.awaited(table.settings()), moment.now);
        }
        Arc::new(Self {
            id: stored.id,
            key: stored.key,
            started_at: stored.started_at,
            coach: Mutex::default(),
            people,
            writing: sync::Mutex::default(),
            reseating: sync::Mutex::default(),
            presence: presence.into(),
            history: Mutex::default(),
            snapshot: watch::Sender::new(Snapshot::new(table, false)),
        })
    }

    pub fn table(&self) -> Arc<Snapshot> {
        self.snapshot.borrow().clone()
    }

    pub fn pgn(&self, language: Language) -> String {
        view::pgn(&self.table(), self.started_at, language)
    }

    /// A watcher that falls behind skips to the latest table, so it holds nobody up.
    pub fn changes(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.snapshot.subscribe()
    }

    /// Whether anybody besides its task watches it.
    pub fn is_watched(&self) -> bool {
        self.snapshot.receiver_count() > 1
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.presence().seats.clone()
    }

    /// The seats that are somebody's, and if they have one, the invitation to the other.
    pub fn seated(&self, is_theirs: impl Fn(&Seat) -> bool) -> Seated {
        let seats = self.seats();
        let token =
            |side| seats.iter().find(|seat| seat.side == side && is_theirs(seat)).map(|seat| seat.token.clone());
        let invitation = seats.iter().find_map(|seat| match &seat.holder {
            Holder::Invited(invitation) if token(!seat.side).is_some() => Some(invitation.clone()),
            _ => None,
        });
        Seated {
            id: self.id.clone(),
            seats: Seats { white: token(Side::White), black: token(Side::Black) },
            invitation,
        }
    }

    pub(super) fn json(&self, table: &Snapshot, wish: Wish) -> Bytes {
        table.json(&self.id, &self.history, wish)
    }

    pub(super) fn presence(&self) -> MutexGuard<'_, Presence> {
        lock(&self.presence)
    }

    pub(super) fn seat_of(&self, token: &str) -> Option<Seat> {
        self.presence().seats.iter().find(|seat| secret::matches(&seat.token, token)).cloned()
    }

    /// Says that the players are at this very program, for as long as the game is in memory.
    pub fn sit_down(&self) {
        self.note(|presence| Side::ALL.into_iter().for_each(|side| presence.connect(side)));
    }

    /// If Touchmove has not run for a while, gives that time back and waits for the players.
    pub(super) fn notice_stall(&self) {
        let mut presence = self.presence();
        let moment = Moment::now();
        let before = std::mem::replace(&mut presence.awake_at, moment);
        let shown = self.table();
        if let Some(clock) = shown.running_clock().filter(|_| moment.has_stalled_since(before)) {
            let mut table = Table::clone(&shown);
            table.set_spent(clock.spent(before.now), moment.now);
            presence.await_players(moment.now);
            self.show(&mut presence, table, false);
        }
    }

    /// Changes who is there, and shows it if it can be seen.
    pub(super) fn note(&self, change: impl FnOnce(&mut Presence)) {
        self.notice_stall();
        let mut presence = self.presence();
        change(&mut presence);
        let shown = self.table();
        let is_seated_alike = presence.seating(shown.settings(), platform::now()) == *shown.seating();
        if !is_seated_alike || presence.awaited(shown.settings()) != shown.awaited() {
            self.show(&mut presence, Table::clone(&shown), shown.is_gone);
        }
    }

    /// Tells all who watch that the game has left memory.
    pub(super) fn close(&self) {
        self.show(&mut self.presence(), Table::clone(&self.table()), true);
    }

    /// Sets the running turn back to having taken `spent`, unless the game has moved on from `version`.
    pub(super) async fn give_back_time(&self, version: u32, spent: Duration) {
        let _writing = self.writing.lock().await;
        let mut table = Table::clone(&self.table());
        if table.version() == version {
            table.set_spent(spent, platform::now());
            self.show(&mut self.presence(), table, false);
        }
    }

    /// Nobody could answer a change before it was shown, so a long wait for that is free.
    fn show_change(&self, mut table: Table, arrival: Moment) {
        let moment = Moment::now();
        if let Some(spent) = table.spent(arrival.now).filter(|_| moment.has_stalled_since(arrival)) {
            table.set_spent(spent, moment.now);
        }
        self.show(&mut self.presence(), table, false);
    }

    fn show(&self, presence: &mut Presence, mut table: Table, is_gone: bool) {
        presence.awake_at = Moment::now();
        let now = presence.awake_at.now;
        table.set_seating(presence.seating(table.settings(), now));
        table.set_awaited(presence.awaited(table.settings()), now);
        let before = self.table();
        let shown = Snapshot::new(table, is_gone || before.is_gone);
        self.tell_room(presence, &shown, shown.version() != before.version());
        self.snapshot.send_replace(shown);
    }
}

impl Games {
    /// Returns once the outcome is on disk.
    pub async fn change(self: &Arc<Self>, game: &Arc<LiveGame>, cause: Cause) -> Result<Arc<Snapshot>, Failure> {
        let games = self.clone();
        let game = game.clone();
        game.notice_stall();
        // A move counts from when it arrived, however long it then waits.
        let arrival = Moment::now();
        // In a task of its own, so that a visitor who hangs up cannot stop it between the disk and the screens.
        let change = async move {
            let answer = games.change_in_turn(&game, Arc::new(cause), arrival).await;
            let table = game.table();
            if let Some(tournament) = table.settings().tournament.clone().filter(|_| table.is_over()) {
                drop(games.sequels.tournaments.send(tournament));
            }
            answer
        };
        platform::spawn(change).await?
    }

    /// If another Touchmove has written to the game in the meantime, the cause is decided again on what is stored.
    async fn change_in_turn(
        &self,
        game: &LiveGame,
        cause: Arc<Cause>,
        arrival: Moment,
    ) -> Result<Arc<Snapshot>, Failure> {
        let now = arrival.now;
        let _writing = game.writing.lock().await;
        loop {
            let before = game.table();
            let mut table = Table::clone(&before);
            table.set_lag(game.presence().lag(table.position().turn()));
            if let Some(loss) = table.loss_ahead(cause.command(), now) {
                let ruling = self.jobs.search(Priority::Move, Judging::of(&table, loss)).await?;
                table.foresee(loss, ruling);
            }
            let may_search = cause.may_search(&table);
            let cause = cause.clone();
            let act = move || (cause.act(&mut table, now), table);
            let (mut answer, mut table) =
                if may_search { self.jobs.run_without_engine(Priority::Move, act).await? } else { act() };
            let change = Change::of(&mut table, now, self.terms.is_served);
            if change.has_events() {
                let _reserved = self.reserve_for_clock(game, &table)?;
                match self.save(game.key, change).await? {
                    Written::Saved => game.show_change(table, arrival),
                    Written::Overtaken if self.read_again(game).await? => continue,
                    Written::Overtaken => answer = Err(Rejection::Stale),
                }
            } else if answer.is_err() && self.read_again(game).await? {
                continue;
            }
            return answer.map(|()| game.table()).map_err(|rejection| Failure::rejected(rejection, before.position()));
        }
    }

    pub(super) async fn save(&self, key: GameKey, change: Change) -> Result<Written, StoreFault> {
        let rate = self.sequels.rate;
        let save = move |sql: &Connection| match (save_change(sql, key, &change)?, change.rated) {
            (Written::Saved, Some(result)) => rate(sql, key, result).map(|()| Written::Saved),
            (written, _) => Ok(written),
        };
        self.db.write(save).await
    }

    pub(super) async fn catch_up(&self, game: &LiveGame) -> Result<(), Failure> {
        // Whoever is writing finds out about other writers, and may be in a long search.
        let Ok(_writing) = game.writing.try_lock() else { return Ok(()) };
        self.read_again(game).await.map(drop)
    }

    /// Whether the disk had more.
    pub(super) async fn read_again(&self, game: &LiveGame) -> Result<bool, Failure> {
        let key = game.key;
        if self.db.read(move |sql| store::version(sql, key)).await?.ok_or_else(no_such_game)? <= game.table().version()
        {
            return Ok(false);
        }
        let id = game.id.clone();
        let stored = self.db.read(move |sql| read_game(sql, &id)).await?.ok_or_else(no_such_game)?;
        game.show(&mut game.presence(), stored.table(platform::now())?, false);
        Ok(true)
    }

    /// Reads the seats again, after a holder has come or changed.
    pub async fn reseat(&self, game: &LiveGame) -> Result<(), Failure> {
        let _reseating = game.reseating.lock().await;
        let key = game.key;
        let seats = self.db.read(move |sql| read_seats(sql, key)).await?;
        game.note(|presence| presence.seats = seats);
        Ok(())
    }
}

pub enum Cause {
    /// Only time has passed, which may be enough for a flag to fall.
    Time,
    /// The players are leaving, so the clocks must stand.
    Adjournment,
    Player(Command),
    Computer(Reply),
    /// Moves that were made elsewhere, as far as the game goes.
    Moves(Vec<Command>),
    /// The host ends a game that has no board in a tournament.
    Decision(Decision),
}

impl Cause {
    pub fn act(&self, table: &mut Table, now: Duration) -> Result<(), Rejection> {
        table.tick(now);
        match self {
            Self::Time => {}
            Self::Adjournment => table.adjourn(now),
            Self::Player(command) => table.take(command, now)?,
            Self::Computer(reply) => reply.give(table, now),
            Self::Moves(moves) => {
                moves.iter().try_for_each(|command| if table.is_over() { Ok(()) } else { table.take(command, now) })?;
            }
            Self::Decision(_) if table.is_over() => return Err(Rejection::Stale),
            Self::Decision(decision) => table.overrule(*decision, now),
        }
        Ok(())
    }

    fn command(&self) -> Option<&Command> {
        match self {
            Self::Player(command) | Self::Computer(Reply::Step { command, .. }) => Some(command),
            _ => None,
        }
    }

    /// Whether acting may take the short search for a dead position, and so more than microseconds.
    fn may_search(&self, table: &Table) -> bool {
        let position = table.position();
        let legal = self.command().and_then(|it| read_move(position, it.step.typed_move()?, it.letters).ok());
        matches!(self, Self::Moves(_))
            || legal.is_some_and(|legal| !mate::is_plainly_alive(&position.play_unchecked(legal)))
    }
}
