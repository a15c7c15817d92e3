//! Reading and writing FEN. Castling rights are read as `KQkq`, as X-FEN, or as Shredder's file letters.

use core::{error::Error, fmt, fmt::Write, str::FromStr};

use crate::{Bitboard, Board, File, Piece, Position, Rank, Role, Setup, SetupFault, Side, Square, Variant, Wing};

/// Why a text is not the FEN of a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum FenFault {
    /// There is no text.
    Empty,
    /// The board does not have eight ranks.
    RankCount { found: usize },
    /// A rank does not have eight squares.
    RankLength { rank: Rank, found: usize },
    /// A character on the board is neither a piece nor a number of empty squares.
    UnknownPiece { rank: Rank, found: char },
    /// The second field is missing, or is neither `w` nor `b`.
    Turn,
    /// A character of the third field names no castling right, or names one again.
    Castling { found: char },
    /// The fourth field is neither a square nor `-`.
    EnPassant,
    /// The fifth field is not a number.
    HalfmoveClock,
    /// The sixth field is not a number.
    FullmoveNumber,
    /// Something follows the sixth field.
    ExtraText,
    /// The text is well formed, but no game could reach what it describes.
    Impossible(SetupFault),
}

impl Position {
    /// Reads a FEN of standard chess. The fields after the side to move may be left out.
    ///
    /// ```
    /// use touchmove_rules::{FenFault, Position};
    ///
    /// assert!(Position::from_fen("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")?.is_stalemate());
    /// assert_eq!(Position::from_fen("4k3/8/8/8/8/8/4K3 w - - 0 1"), Err(FenFault::RankCount { found: 7 }));
    /// # Ok::<(), FenFault>(())
    /// ```
    ///
    /// # Errors
    /// The first fault in the text, or else in the setup that it describes.
    pub fn from_fen(fen: &str) -> Result<Self, FenFault> {
        Self::from_fen_in(fen, Variant::Standard)
    }

    /// Reads a FEN of `variant`.
    ///
    /// # Errors
    /// As [`from_fen`](Self::from_fen).
    pub fn from_fen_in(fen: &str, variant: Variant) -> Result<Self, FenFault> {
        Ok(Self::new(Setup::from_fen(fen, variant)?)?)
    }
}

impl Setup {
    /// Reads a FEN without asking whether a game could reach it.
    ///
    /// # Errors
    /// The first fault in the text; never [`FenFault::Impossible`].
    pub fn from_fen(fen: &str, variant: Variant) -> Result<Self, FenFault> {
        let mut fields = fen.split_whitespace();
        let board = fields.next().ok_or(FenFault::Empty)?.parse()?;
        let turn = match fields.next() {
            Some("w") => Side::White,
            Some("b") => Side::Black,
            _ => return Err(FenFault::Turn),
        };
        let mut setup = Self { variant, ..Self::new(board, turn) };
        for found in fields.next().filter(|&rights| rights != "-").unwrap_or_default().chars() {
            let rook = setup.rook_named(found).filter(|&rook| !setup.castling_rooks.contains(rook));
            setup.castling_rooks |= rook.ok_or(FenFault::Castling { found })?;
        }
        if let Some(square) = fields.next().filter(|&square| square != "-") {
            setup.en_passant = Some(square.parse().map_err(|_| FenFault::EnPassant)?);
        }
        setup.halfmove_clock = fields.next().map_or(Ok(0), str::parse).map_err(|_| FenFault::HalfmoveClock)?;
        setup.fullmove_number = fields.next().map_or(Ok(1), str::parse).map_err(|_| FenFault::FullmoveNumber)?;
        fields.next().map_or(Ok(setup), |_| Err(FenFault::ExtraText))
    }

    fn rook_named(&self, letter: char) -> Option<Square> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        match letter.to_ascii_lowercase() {
            'k' => Some(self.outer_rook(side, Wing::Kingside)),
            'q' => Some(self.outer_rook(side, Wing::Queenside)),
            file => Some(Square::new(File::from_char(file)?, Rank::First.seen_by(side))),
        }
    }

    /// The square that `K` or `Q` stands for: the corner, or in Chess960 the rook nearest to it.
    fn outer_rook(&self, side: Side, wing: Wing) -> Square {
        let home = Rank::First.seen_by(side);
        let pieces = (self.board.role(Role::Rook) | self.board.role(Role::King)) & self.board.side(side);
        let outermost = match wing {
            Wing::Kingside => (pieces & Bitboard::rank(home)).last(),
            Wing::Queenside => (pieces & Bitboard::rank(home)).first(),
        };
        outermost
            .filter(|&square| self.variant == Variant::Chess960 && self.board.role(Role::Rook).contains(square))
            .unwrap_or(Square::new(wing.corner(), home))
    }

    fn write_castling(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut none = true;
        for side in Side::ALL {
            for file in File::ALL.into_iter().rev() {
                let rook = Square::new(file, Rank::First.seen_by(side));
                if !self.castling_rooks.contains(rook) {
                    continue;
                }
                let letter = match Wing::ALL.map(|wing| self.outer_rook(side, wing) == rook) {
                    [true, _] => 'k',
                    [_, true] => 'q',
                    _ => file.to_char(),
                };
                f.write_char(if side == Side::White { letter.to_ascii_uppercase() } else { letter })?;
                none = false;
            }
        }
        if none { f.write_char('-') } else { Ok(()) }
    }
}

impl FromStr for Board {
    type Err = FenFault;

    fn from_str(text: &str) -> Result<Self, FenFault> {
        let found = text.split('/').count();
        if found != 8 {
            return Err(FenFault::RankCount { found });
        }
        let mut board = Self::EMPTY;
        for (row, rank) in text.split('/').zip(Rank::ALL.into_iter().rev()) {
            let mut squares = 0;
            for found in row.chars() {
                if let Some(empty @ 1..) = found.to_digit(10) {
                    squares += empty as usize;
                    continue;
                }
                let piece = Piece::from_char(found).ok_or(FenFault::UnknownPiece { rank, found })?;
                if let Some(&file) = File::ALL.get(squares) {
                    board.put(Square::new(file, rank), piece);
                }
                squares += 1;
            }
            if squares != 8 {
                return Err(FenFault::RankLength { rank, found: squares });
            }
        }
        Ok(board)
    }
}

impl FromStr for Position {
    type Err = FenFault;

    fn from_str(fen: &str) -> Result<Self, FenFault> {
        Self::from_fen(fen)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::ALL.into_iter().rev() {
            let mut written = 0;
            for placed in self.placed(Bitboard::rank(rank)) {
                let file = placed.square.file() as u8;
                if file > written {
                    write!(f, "{}", file - written)?;
                }
                f.write_char(placed.piece.to_char())?;
                written = file + 1;
            }
            if written < 8 {
                write!(f, "{}", 8 - written)?;
            }
            if rank != Rank::First {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.board, if self.turn == Side::White { 'w' } else { 'b' })?;
        self.write_castling(f)?;
        match self.en_passant {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

impl From<SetupFault> for FenFault {
    fn from(fault: SetupFault) -> Self {
        Self::Impossible(fault)
    }
}

impl fmt::Display for FenFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the FEN is empty"),
            Self::RankCount { found } => write!(f, "the board has {found} ranks, not 8"),
            Self::RankLength { rank, found } => write!(f, "rank {rank} has {found} squares, not 8"),
            Self::UnknownPiece { rank, found } => write!(f, "{found:?} on rank {rank} is not a piece"),
            Self::Turn => write!(f, "the side to move must be w or b"),
            Self::Castling { found } => write!(f, "{found:?} is not a castling right, or stands twice"),
            Self::EnPassant => write!(f, "the en passant field must be a square or -"),
            Self::HalfmoveClock => write!(f, "the halfmove clock is not a number"),
            Self::FullmoveNumber => write!(f, "the move number is not a number"),
            Self::ExtraText => write!(f, "there is text after the move number"),
            Self::Impossible(fault) => fault.fmt(f),
        }
    }
}

impl Error for FenFault {}
