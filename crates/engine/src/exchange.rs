//! Static exchange evaluation: what a move wins once both sides have captured on its square as long as that pays.

use touchmove_rules::{Bitboard, Move, Position, Role};

/// A role's worth in centipawns. The king is never captured, so it needs none.
pub(crate) const fn worth(role: Role) -> i32 {
    [100, 320, 330, 500, 950, 0][role.index()]
}

/// The material that a move wins at once, by capture and promotion.
pub(crate) fn immediate_gain(position: &Position, legal: Move) -> i32 {
    position.captured_by(legal).map_or(0, worth) + legal.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// The material that a move wins, or loses, in the whole exchange. Pins are not seen.
pub(crate) fn gain(position: &Position, legal: Move) -> i32 {
    if legal.castling().is_some() {
        return 0;
    }
    let board = position.board();
    let square = legal.to();
    let mut occupied = board.occupied() ^ legal.from() ^ legal.en_passant().map_or(Bitboard::EMPTY, Bitboard::of);
    let mut side = !position.turn();
    let mut exposed = legal.promotion().unwrap_or(legal.role());
    // Each side may stop instead of capturing, which bounds the result from its end.
    let mut balance = immediate_gain(position, legal);
    let mut floor = i32::MIN;
    let mut ceiling = i32::MAX;
    loop {
        let is_mover = side == position.turn();
        if is_mover {
            floor = floor.max(balance.min(ceiling));
        } else {
            ceiling = ceiling.min(balance.max(floor));
        }
        if floor >= ceiling {
            return floor;
        }
        let attackers = board.attackers(square, side, occupied) & occupied;
        let cheapest = Role::ALL.into_iter().find_map(|role| Some((role, (attackers & board.role(role)).first()?)));
        let may_capture = |&(role, from): &(Role, _)| {
            role != Role::King || (board.attackers(square, !side, occupied ^ from) & occupied).is_empty()
        };
        let Some((role, from)) = cheapest.filter(may_capture) else { return balance.clamp(floor, ceiling) };
        balance += if is_mover { worth(exposed) } else { -worth(exposed) };
        occupied ^= from;
        side = !side;
        exposed = role;
    }
}

/// Whether [`gain`] is at least `threshold`, which can often be told without playing the exchange out.
pub(crate) fn gains_at_least(position: &Position, legal: Move, threshold: i32) -> bool {
    let best_case = immediate_gain(position, legal);
    let worst_case = best_case - worth(legal.promotion().unwrap_or(legal.role()));
    best_case >= threshold && (worst_case >= threshold || gain(position, legal) >= threshold)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gain_of(fen: &str, uci: &str) -> i32 {
        let position = Position::from_fen(fen).unwrap();
        gain(&position, position.legal_moves().into_iter().find(|legal| legal.to_string() == uci).unwrap())
    }

    #[test]
    fn a_defended_pawn_costs_the_rook_that_takes_it() {
        assert_eq!(gain_of("4k3/8/2p5/3p4/8/8/8/3RK3 w - - 0 1", "d1d5"), -400);
    }

    #[test]
    fn a_rook_behind_a_rook_joins_the_exchange() {
        assert_eq!(gain_of("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5"), 100);
    }

    #[test]
    fn a_side_stops_capturing_when_it_would_lose_by_it() {
        assert_eq!(gain_of("3qk3/8/8/3p4/8/2N5/8/3RK3 w - - 0 1", "c3d5"), 100);
    }

    #[test]
    fn the_king_takes_only_what_is_undefended() {
        assert_eq!(gain_of("4k3/5p2/8/8/2B5/8/8/4K3 w - - 0 1", "c4f7"), -230);
        assert_eq!(gain_of("4k3/5p2/8/6N1/2B5/8/8/4K3 w - - 0 1", "c4f7"), 100);
    }

    #[test]
    fn en_passant_and_promotion_count() {
        assert_eq!(gain_of("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "e5d6"), 100);
        assert_eq!(gain_of("7r/P3k3/8/8/8/8/8/4K3 w - - 0 1", "a7a8q"), -100);
    }
}
