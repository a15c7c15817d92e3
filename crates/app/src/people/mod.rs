//! The players, the devices that remember them, and who is in the room.

pub(crate) mod api;
mod challenges;
mod club;
mod entrance;
mod lobby;
pub mod qr;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use self::api::RoundCall;
pub use self::api::{
    Admission, NewChallenge, NewPlayer, Outcome, Pass, Person, PlayerChange, Qr, QrRequest, RoomView, Roster,
    WhichPlayer,
};
pub use self::challenges::Pairing;
pub use self::club::Entered;
pub use self::lobby::{Denial, Lobby, Sign};
pub use self::store::{Holder, NameTaken};
