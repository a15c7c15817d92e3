//! Finds the move that somebody has typed, also on a board that is no position.

use touchmove_coach::lesson::{FreeBoard, Ground};
use touchmove_notation::{Letters, MoveFault, read_move};
use touchmove_rules::{Attempt, Bitboard, Placed, Role, Square};

/// The move that is meant. On a free board it may still be illegal.
pub fn read_attempt(ground: &Ground, typed: &str, letters: Letters) -> Result<Attempt, MoveFault> {
    match ground {
        Ground::Game(position) => read_move(position, typed, letters).map(|legal| legal.uci(position.variant())),
        Ground::Free(free) => {
            let plain = typed.to_lowercase().replace(|mark: char| mark.is_whitespace() || "x-=+#!?".contains(mark), "");
            plain.parse().or_else(|_| Spelling::of(&plain, letters).ok_or(MoveFault::Unreadable)?.on(free))
        }
    }
}

/// A move's text, taken apart.
struct Spelling<'a> {
    /// All before the target: a piece's letter, a file, a rank, or nothing.
    origin: &'a str,
    to: Square,
    promotion: Option<Role>,
    letters: Letters,
}

fn role_named(letter: char, letters: Letters) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| letters.of(role).eq_ignore_ascii_case(&letter)).or(Role::from_char(letter))
}

impl<'a> Spelling<'a> {
    fn of(plain: &'a str, letters: Letters) -> Option<Self> {
        let (travel, after) = plain.split_at(plain.rfind(|mark: char| mark.is_ascii_digit())? + 1);
        let (origin, to) = travel.split_at_checked(travel.len().checked_sub(2)?)?;
        let promotion = if after.is_empty() { None } else { Some(role_named(after.parse().ok()?, letters)?) };
        Some(Self { origin, to: to.parse().ok()?, promotion, letters })
    }

    fn role(&self) -> Option<Role> {
        role_named(self.origin.chars().next()?, self.letters)
    }

    /// With so few pieces, the target alone often says enough.
    fn could_mean(&self, Placed { piece, square }: &Placed) -> bool {
        let is_named = self.role() == Some(piece.role) && square.to_string().contains(&self.origin[1..]);
        is_named || self.origin.is_empty() || (piece.role == Role::Pawn && self.origin == square.file().to_string())
    }

    fn on(&self, free: &FreeBoard) -> Result<Attempt, MoveFault> {
        let board = free.board();
        let to = self.to;
        let meant: Vec<_> = board.placed(board.side(free.turn())).filter(|placed| self.could_mean(placed)).collect();
        let mut able: Vec<_> = meant.iter().filter(|placed| free.reach(placed.square).contains(to)).collect();
        // As in a game, a move without a letter is a pawn's if it can be.
        able.sort_by_key(|placed| placed.piece.role);
        let mover = able.first().copied().or(meant.iter().min_by_key(|placed| placed.square.distance(to)));
        let absent = MoveFault::NoSuchPiece { piece: self.role().unwrap_or(Role::Pawn).of(free.turn()), to };
        let Placed { piece, square: from } = *mover.ok_or(absent)?;
        let candidates: Bitboard = able.iter().filter(|other| other.piece == piece).map(|other| other.square).collect();
        if candidates.several() {
            return Err(MoveFault::Ambiguous { piece, to, candidates });
        }
        Ok(Attempt { from, to, promotion: self.promotion })
    }
}
