//! The players, the devices that remember them, and who is in the room.

pub(crate) mod api;
mod challenges;
mod enrolment;
mod entrance;
mod lobby;
mod picture;
mod qr;
mod routes;
mod running;
mod store;
mod takeover;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::{Mutex, watch};

use self::api::{Admission, Pass};
pub(crate) use self::api::{Entries, NamedPlayer, NewChallenge, Outcome, Person, PlayerChange, RoomView, RoundCall};
pub use self::api::{TabletAddress, Tablets, TabletsChange};
pub(crate) use self::challenges::Pairing;
pub(crate) use self::lobby::Denial;
use self::lobby::Lobby;
pub(crate) use self::lobby::{Entered, Sign};
pub(crate) use self::picture::PlayerPicture;
pub(crate) use self::routes::routes;
pub(crate) use self::running::{Reservation, RunningGame};
pub use self::store::Holder;
#[cfg(test)]
pub(crate) use self::store::add_player;
pub(crate) use self::store::{begin_erasure, being_erased, delete_player, end_erasure, hide_ratings, update_player};
pub(crate) use self::store::{is_in_class, move_to_class};
use self::takeover::AfterTakeover;
use crate::common::{required_name, secret};
use crate::db::Db;
use crate::platform;
use crate::request::{Asking, Failure, Host, Live, Recipient, Visitor};
use crate::words::Message;

/// A class that comes in at once is sent as a few views, not one for each child.
const REST: Duration = Duration::from_millis(150);

pub struct People {
    db: Db,
    lobby: watch::Sender<Lobby>,
    /// Held from writing the players until the lobby has them, so that two changes cannot pass each other.
    writing: Mutex<()>,
    after_takeover: OnceLock<AfterTakeover>,
}

/// Shows somebody as present until it is dropped.
pub struct PresenceGuard(Arc<People>, Sign);

impl People {
    pub async fn open(db: Db) -> Result<Arc<Self>, Failure> {
        let mut lobby = Lobby::default();
        lobby.set_players(db.read(store::players).await?);
        lobby.club.hides_ratings = db.read(store::hides_ratings).await?;
        Ok(Arc::new(Self {
            db,
            lobby: watch::Sender::new(lobby),
            writing: Mutex::default(),
            after_takeover: OnceLock::new(),
        }))
    }

    /// For the games, which keep their seats in memory. Whoever gave the name gets no answer until `update` is done.
    pub fn after_takeover(&self, update: AfterTakeover) {
        self.after_takeover.get_or_init(|| update);
    }

    pub fn lobby(&self) -> watch::Ref<'_, Lobby> {
        self.lobby.borrow()
    }

    pub fn changes(&self) -> watch::Receiver<Lobby> {
        self.lobby.subscribe()
    }

    /// Tells all who watch.
    pub fn change_lobby<T>(&self, change: impl FnOnce(&mut Lobby) -> T) -> T {
        let mut result = None;
        self.lobby.send_modify(|lobby| result = Some(change(lobby)));
        result.expect("`send_modify` calls its closure")
    }

    /// Changes what is stored, and then the lobby's copy of it, also if whoever asked has hung up.
    pub async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        change: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let people = self.clone();
        let write = async move {
            let _writing = people.writing.lock().await;
            let result = people.db.write(change).await?;
            let (players, hides_ratings) =
                people.db.read(|sql| Ok((store::players(sql)?, store::hides_ratings(sql)?))).await?;
            let named = people.lobby().devices_with_a_new_player(&players);
            people.change_lobby(|lobby| {
                lobby.set_players(players);
                lobby.club.hides_ratings = hides_ratings;
            });
            if let Some(update) = people.after_takeover.get().filter(|_| !named.is_empty()) {
                update(named).await;
            }
            Ok(result)
        };
        platform::spawn(write).await?
    }

    /// Has every page ask for its work again.
    pub fn note_new_work(&self) {
        self.change_lobby(|lobby| lobby.work_version += 1);
    }

    /// Whose is what the visitor does now: their player's, or else their device's.
    pub fn holder(&self, visitor: &Visitor) -> Holder {
        self.lobby().holder(&visitor.device)
    }

    /// The id of the player at the visitor's device.
    pub fn player(&self, visitor: &Visitor) -> Option<String> {
        self.lobby().current(&visitor.device).map(|me| me.id.clone())
    }

    pub fn speaks_for(&self, visitor: &Visitor, holder: &Holder) -> bool {
        self.lobby().speaks_for(&visitor.device, holder)
    }

    /// Whether the holder has used the visitor's device, and has handed it on since.
    pub fn has_handed_over(&self, visitor: &Visitor, holder: &Holder) -> bool {
        let lobby = self.lobby();
        let is_remembered = matches!(holder, Holder::Player(id) if lobby.remembered(&visitor.device).contains(id));
        is_remembered && !lobby.speaks_for(&visitor.device, holder)
    }

    /// The check of every use case that gives an engine's move or opinion.
    pub fn allow_help(&self, visitor: &Visitor) -> Result<(), Failure> {
        let lobby = self.lobby();
        let (message, person) =
            match (lobby.playing_in_a_round(&visitor.device), lobby.playing_for_the_rating(&visitor.device)) {
                (Some(person), _) => (Message::new("no-help-in-round"), person),
                (_, Some(person)) => (Message::new("no-help-in-rated-game"), person),
                (None, None) => return Ok(()),
            };
        Err(Failure::forbidden(message.text("player", &person.name)))
    }

    pub fn show(self: &Arc<Self>, sign: Sign) -> PresenceGuard {
        self.change_lobby(|lobby| lobby.note(&sign, true));
        PresenceGuard(self.clone(), sign)
    }

    pub fn view(&self, visitor: &Visitor) -> RoomView {
        self.lobby().view(&visitor.device, visitor.is_host, platform::now())
    }

    fn watch(self: &Arc<Self>, visitor: Visitor, mut recipient: Recipient) -> Live {
        let here = self.show(Sign::Page { device: visitor.device.clone() });
        let mut sent = None;
        Live::of_looks(REST, Some(self.changes()), move || {
            let view = Some(here.people().view(&visitor));
            let is_new = std::mem::replace(&mut sent, view.clone()) != view;
            std::future::ready(Ok(view
                .filter(|_| is_new)
                .and_then(|view| recipient.news(serde_json::json!(view).into(), None))))
        })
    }

    async fn add(self: &Arc<Self>, visitor: &Visitor, name: &str) -> Result<RoomView, Failure> {
        let name = required_name(name)?;
        let device = visitor.device.clone();
        visitor.allow(Asking::Creation)?;
        self.lobby().has_room_for_a_player(&device)?;
        self.write(move |sql| store::add_player(sql, &name, &device)).await??;
        Ok(self.view(visitor))
    }

    async fn choose(self: &Arc<Self>, visitor: &Visitor, player: Option<String>) -> Result<RoomView, Failure> {
        if player.as_ref().is_some_and(|player| !self.lobby().remembered(&visitor.device).contains(player)) {
            return Err(Denial::NotOnDevice.into());
        }
        self.become_player(visitor, player).await
    }

    async fn become_player(self: &Arc<Self>, visitor: &Visitor, player: Option<String>) -> Result<RoomView, Failure> {
        let choice = [(visitor.device.clone(), player)];
        self.write(move |sql| store::choose_players(sql, &choice)).await?;
        Ok(self.view(visitor))
    }

    async fn pick(self: &Arc<Self>, visitor: &Visitor, picture: Option<PlayerPicture>) -> Result<RoomView, Failure> {
        let player = self.player(visitor).ok_or(Failure::conflict(Message::new("picture-needs-name")))?;
        self.write(move |sql| picture::set_picture(sql, &player, picture)).await?;
        Ok(self.view(visitor))
    }

    async fn forget(self: &Arc<Self>, visitor: &Visitor, player: String) -> Result<RoomView, Failure> {
        // Or forgetting the name would be a way to get help.
        if self.lobby().is_in_a_round(&player) {
            return Err(Failure::conflict(Message::new("forget-in-round")));
        }
        let device = visitor.device.clone();
        self.write(move |sql| store::forget_player(sql, &device, &player)).await?;
        Ok(self.view(visitor))
    }

    fn issue_pass(&self, visitor: &Visitor) -> Result<Pass, Failure> {
        let pass = secret::new();
        self.change_lobby(|lobby| lobby.issue_pass(&visitor.device, pass.clone(), platform::now()))?;
        Ok(Pass { pass })
    }

    async fn arrive(self: &Arc<Self>, visitor: &Visitor, pass: &str) -> Result<RoomView, Failure> {
        let player = self.change_lobby(|lobby| lobby.redeem_pass(pass, platform::now()))?;
        self.become_player(visitor, Some(player)).await
    }

    fn knock(self: &Arc<Self>, visitor: &Visitor, player: Option<String>) -> Result<RoomView, Failure> {
        self.change_lobby(|lobby| lobby.knock(&visitor.device, secret::new(), player, platform::now()))?;
        if !self.change_lobby(|lobby| std::mem::replace(&mut lobby.entrance.is_timed, true)) {
            drop(platform::spawn(Self::expire_knocks(Arc::downgrade(self))));
        }
        Ok(self.view(visitor))
    }

    /// Tells all who watch when a knock expires, until none is left.
    async fn expire_knocks(people: Weak<Self>) {
        let expire = |people: Arc<Self>| people.change_lobby(|lobby| lobby.expire_knocks(platform::now()));
        while let Some(rest) = people.upgrade().and_then(expire) {
            platform::sleep(rest).await;
        }
    }

    async fn answer_knocks(self: &Arc<Self>, host: &Host, answer: Admission) -> Result<RoomView, Failure> {
        if answer.admit {
            let choices = self.lobby().knockers(&answer.knocks, platform::now());
            if choices.is_empty() && !answer.knocks.is_empty() {
                return Err(Denial::NoSuchKnock.into());
            }
            self.write(move |sql| store::choose_players(sql, &choices)).await?;
            self.change_lobby(|lobby| lobby.dismiss_knocks(&answer.knocks));
        } else {
            self.change_lobby(|lobby| lobby.refuse_knocks(&answer.knocks, platform::now()));
        }
        Ok(self.view(host))
    }
}

impl PresenceGuard {
    fn people(&self) -> &People {
        &self.0
    }
}

impl Drop for PresenceGuard {
    fn drop(&mut self) {
        self.0.change_lobby(|lobby| lobby.note(&self.1, false));
    }
}
