//! FIDE's Tournament Report File, in which pairing programs exchange tournaments.
//!
//! ```
//! use touchmove_pairing::{Player, System, Tournament, trf};
//!
//! let tournament = Tournament::new(System::Swiss, vec![Player::new(1, "Ada"), Player::new(2, "Ben")]);
//! assert_eq!(trf::read(&trf::write(&tournament))?.tournament, tournament);
//! # Ok::<(), trf::Fault>(())
//! ```

mod codes;
mod fault;
mod names;
mod player_line;
mod read;
mod records;
mod write;

pub use fault::{Fault, FaultKind, Feature, Field, Warning};
pub use names::find_known;
pub use read::{Report, read};
pub use write::write;
