//! Tournaments, as their host runs them.

pub(crate) mod api;
mod boards;
mod decide;
mod export;
mod games;
mod ledger;
mod plan;
mod round;
mod standings;
mod store;
#[cfg(test)]
mod tests;
mod tournament;
mod view;
mod why;

pub use self::api::{
    ClassListPreview, ClassListRow, Entries, ImportedTournament, NamedPlayer, TournamentCommand, TournamentList,
    TournamentPlan, TournamentStage, TournamentView, Whys,
};
pub use self::decide::Circumstances;
pub use self::export::{csv, pgn, trf};
pub use self::games::Deal;
pub use self::plan::checked_plan;
pub use self::standings::why_place;
pub(crate) use self::store::rate;
pub use self::store::{StoredTournament, TournamentGames};
pub use self::tournament::Tournament;
pub use self::view::{Cast, Onlooker, summary, view};
pub use self::why::why_board;
