//! The 960 starting positions, in Scharnagl's numbering.

use crate::{Board, File, Position, Rank, Role, Setup, Side, Square, Variant};

/// Which two of the five files that are still free get the knights.
const KNIGHTS: [(usize, usize); 10] = [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

impl Position {
    /// A starting position of Chess960, by its number from 0 to 959. Number 518 has the usual order.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let first = Position::chess960(0).unwrap();
    /// assert_eq!(first.to_string(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    /// assert_eq!(Position::chess960(960), None);
    /// ```
    pub fn chess960(number: u16) -> Option<Self> {
        let mut board = Board::START;
        for (file, role) in File::ALL.into_iter().zip(first_rank(number.into())?) {
            for side in Side::ALL {
                board.put(Square::new(file, Rank::First.seen_by(side)), role?.of(side));
            }
        }
        let castling_rooks = board.role(Role::Rook);
        Self::new(Setup { castling_rooks, variant: Variant::Chess960, ..Setup::new(board, Side::White) }).ok()
    }

    /// The number of this position, if it is a starting position of Chess960.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// assert_eq!(Position::chess960(518).unwrap().chess960_number(), Some(518));
    /// assert_eq!(Position::start().chess960_number(), None); // It belongs to standard chess.
    /// ```
    pub fn chess960_number(&self) -> Option<u16> {
        let roles = File::ALL.map(|file| self.board().role_at(Square::new(file, Rank::First)));
        let number = (0..960).find(|&number| first_rank(number.into()) == Some(roles))?;
        (Self::chess960(number) == Some(*self)).then_some(number)
    }
}

/// The number's digits place the two bishops, the queen and the knights. The king then stands between the rooks.
fn first_rank(number: usize) -> Option<[Option<Role>; 8]> {
    let (first_knight, second_knight) = *KNIGHTS.get(number / 96)?;
    let mut rank = [None; 8];
    rank[number % 4 * 2 + 1] = Some(Role::Bishop);
    rank[number / 4 % 4 * 2] = Some(Role::Bishop);
    let queen_and_knights =
        [(number / 16 % 6, Role::Queen), (second_knight, Role::Knight), (first_knight, Role::Knight)];
    for (free, role) in queen_and_knights.into_iter().chain([(0, Role::Rook), (0, Role::King), (0, Role::Rook)]) {
        *rank.iter_mut().filter(|file| file.is_none()).nth(free)? = Some(role);
    }
    Some(rank)
}
