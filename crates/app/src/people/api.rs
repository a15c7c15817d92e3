//! The room: who is here, challenges, and the host's roster.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::PlayerPicture;
use crate::{common::BySide, table::NewGame};

/// The answer to `GET /api/room` and to every change of it, and what the WebSocket `/api/room/live` sends.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoomView {
    /// Who is using this device now.
    pub me: Option<Person>,
    /// Everybody whom this device remembers.
    pub on_device: Vec<Person>,
    /// The other players who have the page open, by name.
    pub here: Vec<Present>,
    /// The running games outside tournaments, for anybody to watch.
    pub games: Vec<RoomGame>,
    /// Those to `me`, by `me`, and open ones.
    pub challenges: Vec<Challenge>,
    /// What became of the latest challenge by `me`, for a minute.
    pub outcome: Option<Outcome>,
    /// The player as whom this device waits to be let in.
    pub knocking: Option<Person>,
    /// This device's latest knock, for ten minutes after the host has said no to it.
    pub turned_away: Option<TurnedAway>,
    pub is_host: bool,
    /// What another device needs to get in. Every link for one has it as `?code=`.
    pub room_code: Option<String>,
    /// While the demonstration board is on the tablets: a number that changes whenever the host calls them to it.
    pub demonstration: Option<u32>,
    /// For the host: who waits to be let in.
    pub knocks: Vec<Knock>,
    /// Rises whenever `GET /api/players` would give something else.
    pub roster_version: u32,
    /// Changes whenever the host sets work or takes it back.
    pub work_version: u32,
    /// The newest that `me` is in, or else the newest.
    pub tournament: Option<OpenTournament>,
    /// The tournament round that `me` is in.
    pub round: Option<RoundCall>,
    /// From everybody but the host.
    pub hides_ratings: bool,
}

/// A player. The id is no secret: it names a player, and lets nobody act as one.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub class: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<PlayerPicture>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Present {
    pub person: Person,
    /// Whether they have a running game: against another device, or at a board of a tournament.
    pub is_playing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoomGame {
    pub id: String,
    /// `null` for somebody without a name.
    pub players: BySide<Option<Person>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Challenge {
    pub id: String,
    pub from: Person,
    /// `null` for an open game, which anybody may take.
    pub to: Option<Person>,
    /// Its `seat` is the challenger's side, or `null` if that is drawn by lot.
    pub game: NewGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Outcome {
    pub challenge: String,
    /// The game that has started; `null` if the challenge was declined.
    pub game: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Knock {
    pub id: String,
    pub person: Person,
    /// Whether that player is also here on another device, or somebody else knocks as them: a reason to look up.
    pub is_doubtful: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TurnedAway {
    pub knock: String,
    pub person: Person,
}

/// The answer to `GET /api/players`: everybody, by class and name.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Roster {
    pub players: Vec<Person>,
}

/// The body of `POST /api/players`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct NewPlayer {
    pub name: String,
}

/// The body of `POST /api/tournaments/ID/players` and `POST /api/class-list/players`. A name that the roster lacks
/// becomes a new player.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Entries {
    pub players: Vec<NamedPlayer>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct NamedPlayer {
    /// Of a player on the roster. The name and the class then play no part.
    pub id: Option<String>,
    pub name: String,
    pub class: Option<String>,
}

/// The body of `PUT /api/room/me` and `PUT /api/room/knock`. With `null`, nobody.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct WhichPlayer {
    pub player: Option<String>,
}

/// The body of `PUT /api/room/picture`. With `null`, none.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct WhichPicture {
    pub picture: Option<PlayerPicture>,
}

/// The body of `PATCH /api/players/ID`. An empty class takes the player out of their class.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct PlayerChange {
    pub name: Option<String>,
    pub class: Option<String>,
}

/// The answer to `POST /api/room/pass`, and the body of `POST /api/room/arrive` on the other device.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Pass {
    /// It works once, within ten minutes.
    pub pass: String,
}

/// The body of `POST /api/room/knocks`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Admission {
    pub knocks: Vec<String>,
    /// False turns them away.
    pub admit: bool,
}

/// The body of `POST /api/challenges`. It replaces the player's earlier challenge.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewChallenge {
    /// A player's id; without it, an open game.
    pub to: Option<String>,
    /// `seat` is the challenger's side. Without it, sides are drawn by lot, and `white_seconds` and odds by White are
    /// the challenger's.
    pub game: Option<NewGame>,
}

/// The body of `POST /api/qr`.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct QrRequest {
    pub text: String,
}

/// A QR code, without its quiet margin.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Qr {
    /// In modules.
    pub size: usize,
    /// The dark modules, as the `d` of an SVG path.
    pub path: String,
}

/// The round that a player is in, from when it is paired until it has all its results.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoundCall {
    pub tournament: String,
    pub round: usize,
    /// Whether it has started, and the player has a board in it. They then get no help.
    pub is_playing: bool,
    /// Whether that board still lacks its result. They then can begin no other game.
    pub is_at_board: bool,
    /// Their game on screens, until it has a result.
    pub game: Option<String>,
    /// Only for the giver of a simul: the games in which it is their move, the one that has waited longest first.
    pub waiting_games: Option<Vec<String>>,
}

/// A tournament that has players and is not over.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OpenTournament {
    pub id: String,
    pub name: String,
    /// Whether the player at this device is in it.
    pub has_me: bool,
}

/// Whether other devices may join, and where. Only the program has this switch.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Tablets {
    pub may_join: bool,
    /// The likeliest first. There are none while they may not join, or while the computer is in no network.
    pub addresses: Vec<TabletAddress>,
    /// The origin that links and QR codes have.
    pub chosen: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TabletAddress {
    /// Such as `http://192.168.1.20:8064`.
    pub origin: String,
    /// What the system calls the network, such as `Wi-Fi`. It may be empty.
    pub network: String,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct TabletsChange {
    pub may_join: Option<bool>,
    pub chosen: Option<String>,
}
