//! Reads a FEN as people paste it.

use std::{fmt, iter};

use touchmove_rules::{Bitboard, FenFault, Position, Setup, Side, Square, Variant};

use crate::marks;

/// A position, and what had to be mended in its FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastedFen {
    /// The position that the text describes.
    pub position: Position,
    /// Empty if the text was a FEN of this very position, apart from spaces and wrappers.
    pub repairs: Vec<FenRepair>,
}

/// Something that a FEN left out or got wrong, and that has one evident remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum FenRepair {
    /// No side to move was given, so it is White's turn, or Black's if Black is in check.
    TurnAssumed { side: Side },
    /// The move counters were missing, and start at 0 and 1.
    CountersAssumed,
    /// The right to castle with a rook on this square was dropped, because king or rook is not in its place.
    CastlingDropped { side: Side, rook: Square },
    /// The en passant square was dropped, because no pawn can just have crossed it.
    EnPassantDropped { square: Square },
    /// Text after the position, such as EPD's operations, was left out.
    ExtraTextDropped,
}

/// Reads a FEN with stray spaces, missing fields or rights that the position cannot have. It may stand in quotes, in
/// a PGN tag, after `fen`, or at the end of a web address.
///
/// ```
/// use touchmove_notation::{FenRepair, read_fen};
/// use touchmove_rules::{Side, Square, Variant};
///
/// let pasted = read_fen(" 4k3/8/8/8/8/8/8/4K2R  w KQ - 0 1", Variant::Standard)?;
/// assert_eq!(pasted.position.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// assert_eq!(pasted.repairs, [FenRepair::CastlingDropped { side: Side::White, rook: Square::A1 }]);
/// # Ok::<(), touchmove_rules::FenFault>(())
/// ```
///
/// # Errors
/// A fault in the board, a field that is none of a FEN's, or pieces that no game could bring where they stand.
pub fn read_fen(text: &str, variant: Variant) -> Result<PastedFen, FenFault> {
    let (setup, mut repairs) = read_setup(text, variant)?;
    let mut bare = setup;
    (bare.castling_rooks, bare.en_passant) = (Bitboard::EMPTY, None);
    let mut position = Position::new(bare)?;
    let mut grant = |change: &dyn Fn(&mut Setup)| {
        let mut wish = bare;
        change(&mut wish);
        Position::new(wish).map(|granted| (bare, position) = (wish, granted)).is_ok()
    };
    for rook in setup.castling_rooks {
        if !grant(&|wish| wish.castling_rooks |= rook) {
            let side = if rook < Square::A2 { Side::White } else { Side::Black };
            repairs.push(FenRepair::CastlingDropped { side, rook });
        }
    }
    if let Some(square) = setup.en_passant
        && !grant(&|wish| wish.en_passant = Some(square))
    {
        repairs.push(FenRepair::EnPassantDropped { square });
    }
    Ok(PastedFen { position, repairs })
}

/// Reads the text as [`read_fen`] does, but neither checks the setup nor drops a right.
///
/// # Errors
/// A fault in the board, or a field that is none of a FEN's.
pub fn read_setup(text: &str, variant: Variant) -> Result<(Setup, Vec<FenRepair>), FenFault> {
    let plain = plain(text);
    let mut fields = plain.trim_end_matches([' ', ';', ',', '.']).split_whitespace().peekable();
    let board = fields.next().ok_or(FenFault::Empty)?.trim_end_matches('/');
    let mut setup = Setup::new(board.parse()?, Side::White);
    setup.variant = variant;
    let mut repairs = Vec::new();
    setup.turn = match fields.next() {
        Some("w" | "W") => Side::White,
        Some("b" | "B") => Side::Black,
        Some(_) => return Err(FenFault::Turn),
        None => {
            let side = if Position::new(setup).is_ok() { Side::White } else { Side::Black };
            repairs.push(FenRepair::TurnAssumed { side });
            side
        }
    };
    if let Some(rights) = fields.next_if(|field| !field.contains(|mark: char| mark.is_ascii_digit())) {
        let more = iter::from_fn(|| fields.next_if(|field| field.chars().all(|letter| "KQkq".contains(letter))));
        for letter in rights.chars().chain(more.flat_map(str::chars)).filter(|&letter| letter != '-') {
            setup.castling_rooks |= Setup::from_fen(&format!("{board} w {letter}"), variant)?.castling_rooks;
        }
    }
    if let Some(square) = fields.next_if(|field| field.parse::<u32>().is_err()).filter(|&field| !is_dashes(field)) {
        setup.en_passant = Some(square.to_ascii_lowercase().parse().map_err(|_| FenFault::EnPassant)?);
    }
    let mut counter = |fault| {
        let field = fields.next_if(|field| field.starts_with(|mark: char| mark.is_ascii_digit() || mark == '-'));
        field.filter(|&field| !is_dashes(field)).map(|field| field.parse::<u32>().map_err(|_| fault)).transpose()
    };
    let (halfmoves, number) = (counter(FenFault::HalfmoveClock)?, counter(FenFault::FullmoveNumber)?);
    (setup.halfmove_clock, setup.fullmove_number) = (halfmoves.unwrap_or(0), number.unwrap_or(1));
    repairs.extend(number.is_none().then_some(FenRepair::CountersAssumed));
    repairs.extend(fields.next().map(|_| FenRepair::ExtraTextDropped));
    Ok((setup, repairs))
}

fn is_dashes(field: &str) -> bool {
    field.chars().all(|mark| mark == '-')
}

/// The FEN with plain spaces and dashes, and with nothing before it.
fn plain(text: &str) -> String {
    let text: String = (text.replace("%20", " ").replace("%2F", "/").chars())
        .filter(|&mark| !marks::is_invisible(mark))
        .map(|mark| match mark {
            _ if marks::is_dash(mark) => '-',
            _ if marks::is_blank(mark) || marks::is_quote(mark) || mark == '_' => ' ',
            _ => mark,
        })
        .collect();
    let text = text.split('/').map(str::trim).collect::<Vec<_>>().join("/");
    let text = text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(&text);
    // No board has an f, so this is a label: `FEN: `, `position fen `, `?fen=`.
    let labelled = text.to_ascii_lowercase().find("fen").map(|at| text[at + 3..].trim_start_matches([':', '=', ' ']));
    let text = labelled.filter(|rest| rest.contains('/')).unwrap_or(text);
    if !text.starts_with("http") && labelled.is_none() {
        return text.to_owned();
    }
    // In an address, the board is the last eight parts of the path.
    let text = text.split(['?', '&']).next().unwrap_or(text);
    text.rmatch_indices('/')
        .nth(7)
        .filter(|_| text.starts_with("http"))
        .map_or(text, |(at, _)| &text[at + 1..])
        .to_owned()
}

impl fmt::Display for FenRepair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TurnAssumed { side } => write!(f, "the FEN names no side to move; took {side}"),
            Self::CountersAssumed => write!(f, "the FEN has no move number; took 1"),
            Self::CastlingDropped { rook, .. } => write!(f, "dropped the right to castle with a rook on {rook}"),
            Self::EnPassantDropped { square } => write!(f, "dropped the en passant square {square}"),
            Self::ExtraTextDropped => write!(f, "left out the text after the FEN"),
        }
    }
}
