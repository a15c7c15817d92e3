//! What a player overlooks on one turn. A level's mistakes start here: it plays sensibly on a board on which it has
//! not noticed that some piece attacks some square.

use touchmove_rules::{Bitboard, Board, Move, Placed, Position, Role, Side, Square};

use super::dice::Dice;

/// What a role is worth to a beginner, in pawns. The king's worth only keeps it from capturing a defended piece.
pub const fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 100][role.index()]
}

/// The worth of a side's pieces without its king.
pub fn material(board: &Board, side: Side) -> i32 {
    Role::ALL[..Role::King.index()].iter().map(|&role| worth(role) * board.pieces(side, role).len() as i32).sum()
}

/// By how many pawns' worth `side` is ahead.
pub fn lead(board: &Board, side: Side) -> i32 {
    material(board, side) - material(board, !side)
}

/// Attacks are told apart by role, three lengths and whether they go backward; a recapture is a class of its own.
pub const ATTACK_CLASSES: usize = RECAPTURE + 1;
/// The class of a recapture.
pub const RECAPTURE: usize = 6 * 3 * 2;

/// For each class of attack, how many times in 256 people leave a free piece that it could capture.
pub type MissRates = [u8; ATTACK_CLASSES];

/// The class of any other attack.
pub fn attack_class(side: Side, role: Role, from: Square, to: Square) -> usize {
    let length = (usize::from(from.distance(to)).saturating_sub(1) / 2).min(2);
    let backward = to.rank().seen_by(side) < from.rank().seen_by(side);
    (role.index() * 3 + length) * 2 + usize::from(backward)
}

/// The odds of overlooking an attack, in percent of the odds that people leave a free piece to such an attack.
#[derive(Clone, Copy, Default)]
pub struct Carelessness {
    /// For the player's own attacks.
    pub chances: u32,
    /// For the opponent's.
    pub dangers: u32,
}

/// People keep an eye on the queens: the odds of overlooking an attack on one are smaller by this factor.
const QUEEN_CARE: u32 = 4;

/// One player's view of the board for one turn.
pub struct Sight {
    player: Side,
    /// Where the opponent has just captured.
    recapture_on: Option<Square>,
    /// The attention that the piece on each square gets. It is overlooked in attacks that need more.
    attention: [u8; 64],
    /// By whether the attack is the player's own, whether it is on a queen, and its class.
    needed: [[MissRates; 2]; 2],
    is_clear: bool,
}

impl Sight {
    pub(super) fn new(
        player: Side,
        recapture_on: Option<Square>,
        rates: &MissRates,
        careless: Carelessness,
        dice: Dice,
    ) -> Self {
        let needed = |percent: u32| {
            rates.map(|rate| {
                let missed = u32::from(rate) * percent;
                let seen = (256 - u32::from(rate)) * 100;
                (256 * missed / (missed + seen)) as u8
            })
        };
        Self {
            player,
            recapture_on,
            attention: std::array::from_fn(|square| dice.with(square as u64).below(256) as u8),
            needed: [careless.dangers, careless.chances].map(|percent| [percent, percent / QUEEN_CARE].map(needed)),
            is_clear: careless.chances == 0 && careless.dangers == 0,
        }
    }

    /// The view of somebody who overlooks nothing.
    pub fn clear(player: Side) -> Self {
        Self { player, recapture_on: None, attention: [0; 64], needed: [[[0; ATTACK_CLASSES]; 2]; 2], is_clear: true }
    }

    /// Whether the player thinks of this move, which may be either side's.
    pub fn notices(&self, position: &Position, legal: Move) -> bool {
        self.is_clear || self.sees(position.board(), legal.role().of(position.turn()).on(legal.from()), legal.to())
    }

    fn sees(&self, board: &Board, Placed { piece, square: from }: Placed, to: Square) -> bool {
        let own = piece.side == self.player;
        let on_queen = board.role(Role::Queen).contains(to);
        let recapture = own && self.recapture_on == Some(to);
        let class = if recapture { RECAPTURE } else { attack_class(piece.side, piece.role, from, to) };
        self.attention[from.index()] >= self.needed[usize::from(own)][usize::from(on_queen)][class]
    }

    /// The pieces of `by` in `occupied` that attack `square`, without the opponent's that the player overlooks.
    pub fn attackers(&self, board: &Board, square: Square, by: Side, occupied: Bitboard) -> Bitboard {
        let all = board.attackers(square, by, occupied) & occupied;
        if by == self.player || self.is_clear {
            return all;
        }
        board.placed(all).filter(|&placed| self.sees(board, placed, square)).map(|placed| placed.square).collect()
    }

    /// The pawns' worth that `by` seems to win by starting an exchange on `square`; 0 if it had better not.
    pub fn winnings(&self, board: &Board, square: Square, by: Side) -> i32 {
        board.role_at(square).map_or(0, |victim| self.exchange(board, square, victim, by, board.occupied()))
    }

    fn exchange(&self, board: &Board, square: Square, victim: Role, by: Side, occupied: Bitboard) -> i32 {
        let Some((role, from)) = cheapest(board, self.attackers(board, square, by, occupied)) else { return 0 };
        (worth(victim) - self.exchange(board, square, role, !by, occupied ^ from)).max(0)
    }
}

/// The piece of least worth on `squares`.
pub fn cheapest(board: &Board, squares: Bitboard) -> Option<(Role, Square)> {
    Role::ALL.into_iter().find_map(|role| Some((role, (board.role(role) & squares).first()?)))
}
