//! FIDE's Tournament Report File, in which pairing programs exchange tournaments.
//!
//! ```
//! use touchmove_pairing::{Player, System, Tournament, trf};
//!
//! let tournament = Tournament::new(System::Swiss, vec![Player::new(1, "Ada"), Player::new(2, "Ben")]);
//! assert_eq!(trf::read(&trf::write(&tournament))?.tournament, tournament);
//! # Ok::<(), trf::Fault>(())
//! ```

mod fault;
mod player_line;
mod read;
mod write;

pub use fault::{Fault, FaultKind, Field, Warning};
pub use read::{Report, read};
pub use write::write;

use crate::{Bye, Outcome, Points, Side};

/// The letter for one side's result.
fn result_code(result: Outcome, side: Side) -> char {
    match (result.is_played(), result.points(side)) {
        (true, Points::ONE) => '1',
        (true, Points::HALF) => '=',
        (true, _) => '0',
        (false, Points::ONE) => '+',
        (false, _) => '-',
    }
}

fn bye_code(bye: Bye) -> char {
    match bye {
        Bye::Allocated => 'U',
        Bye::Full => 'F',
        Bye::Half => 'H',
        Bye::Zero => 'Z',
    }
}
