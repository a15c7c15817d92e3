//! The static argument: the pieces are confined to regions from which they cannot form a mate.

use touchmove_rules::{Position, Side};

use super::{Proof, net, regions::Regions};

/// The proof that `winner` can never mate, if the regions give one.
pub fn proof(position: &Position, winner: Side) -> Option<Proof> {
    let regions = Regions::of(position)?;
    let locked = !net::is_possible(&regions.units, regions.walls, winner);
    locked.then(|| Proof::Locked { king_regions: Side::ALL.map(|side| regions.king(side)) })
}
