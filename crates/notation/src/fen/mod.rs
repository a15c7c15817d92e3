//! Reads a FEN as people paste it. Every place that takes a position from a person calls one of the readers here.

mod castling;
mod wrapper;

use std::{fmt, iter};

pub use castling::castling_rooks_at_home;
use touchmove_rules::{Bitboard, FenFault, Position, Setup, SetupFault, Side, Square, Variant};
pub use wrapper::Unwrapped;

/// A position, and what had to be mended in its FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastedFen {
    /// The position that the text describes.
    pub position: Position,
    /// Empty if the text was a FEN of this very position, apart from spaces and wrappers.
    pub repairs: Vec<FenRepair>,
    /// The text that followed the FEN, such as EPD's operations.
    pub extra_text: String,
}

/// Something that a FEN left out or got wrong, and that has one evident remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum FenRepair {
    /// No side to move was given, so it is White's turn, or Black's if Black is in check.
    TurnAssumed { side: Side },
    /// Nothing was said about castling, so each king may castle with the rooks that stand at home.
    CastlingAssumed,
    /// The move counters were missing, and start at 0 and 1.
    CountersAssumed,
    /// The right to castle with a rook on this square was dropped, because king or rook is not in its place.
    CastlingDropped { side: Side, rook: Square },
    /// The en passant square was dropped, because no pawn can just have crossed it.
    EnPassantDropped { square: Square },
    /// Text after the position, such as EPD's operations, was left out.
    ExtraTextDropped,
}

/// Reads a FEN or an EPD line with stray spaces, missing fields or rights that the position cannot have. It may stand
/// in quotes, in a PGN tag, after a label such as `fen`, or in a web address.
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
    let Fields { setup, mut repairs, extra_text } = Fields::read(text, variant)?;
    let mut granted = setup;
    granted.castling_rooks = Bitboard::EMPTY;
    granted.en_passant = None;
    let mut grant = |change: &dyn Fn(&mut Setup)| {
        let mut wish = granted;
        change(&mut wish);
        let is_possible = Position::new(wish).is_ok();
        if is_possible {
            granted = wish;
        }
        is_possible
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
    Ok(PastedFen { position: Position::new(granted)?, repairs, extra_text })
}

/// Reads the text as [`read_fen`] does, but neither checks the setup nor drops a right.
///
/// # Errors
/// A fault in the board, or a field that is none of a FEN's.
pub fn read_setup(text: &str, variant: Variant) -> Result<(Setup, Vec<FenRepair>), FenFault> {
    Fields::read(text, variant).map(|fields| (fields.setup, fields.repairs))
}

/// Reads the text as [`read_setup`] does, for a caller that has nobody to show a warning to: it does not guess whose
/// turn it is, and leaves out no text but EPD's operations. [`Position::new`] then refuses an impossible right.
///
/// # Errors
/// Those of `read_setup`, a missing side to move, or text after the FEN.
pub fn read_setup_strictly(text: &str, variant: Variant) -> Result<Setup, FenFault> {
    let Fields { setup, repairs, extra_text } = Fields::read(text, variant)?;
    if repairs.iter().any(|repair| matches!(repair, FenRepair::TurnAssumed { .. })) {
        return Err(FenFault::Turn);
    }
    // Each of EPD's operations ends with a semicolon.
    if extra_text.is_empty() || extra_text.contains(';') { Ok(setup) } else { Err(FenFault::ExtraText) }
}

/// Whether the castling rights fit only Chess960. Most wrong rights would fit that too, so they must also name files,
/// or the pieces must stand shuffled behind unmoved pawns.
pub fn is_chess960_fen(text: &str) -> bool {
    let keeps_rights = |variant| {
        let is_dropped = |repair: &FenRepair| matches!(repair, FenRepair::CastlingDropped { .. });
        read_fen(text, variant).ok().filter(|pasted| !pasted.repairs.iter().any(is_dropped))
    };
    let names_files = || {
        let unwrapped = Unwrapped::new(text);
        wrapper::words(&unwrapped.fen).nth(2).is_some_and(|(_, rights)| rights.contains(|it| !"KQkq-".contains(it)))
    };
    keeps_rights(Variant::Standard).is_none()
        && keeps_rights(Variant::Chess960)
            .is_some_and(|pasted| names_files() || castling::is_shuffled_start(pasted.position.board()))
}

/// What the fields of a FEN say, before anybody asks whether that is possible.
struct Fields {
    setup: Setup,
    repairs: Vec<FenRepair>,
    extra_text: String,
}

impl Fields {
    fn read(text: &str, variant: Variant) -> Result<Self, FenFault> {
        let Unwrapped { fen, .. } = Unwrapped::new(text);
        let mut words = wrapper::words(&fen).peekable();
        let mut next_if = |fits: fn(&str) -> bool| words.next_if(|(_, word)| fits(word)).map(|(_, word)| word);
        let board = next_if(|_| true).ok_or(FenFault::Empty)?.trim_end_matches('/');
        let mut setup = Setup::new(board.parse()?, Side::White);
        setup.variant = variant;
        let mut repairs = Vec::new();

        setup.turn = match next_if(|_| true) {
            Some("w" | "W") => Side::White,
            Some("b" | "B") => Side::Black,
            Some(_) => return Err(FenFault::Turn),
            None => {
                let is_black_in_check = matches!(Position::new(setup), Err(SetupFault::WaitingKingInCheck { .. }));
                let side = if is_black_in_check { Side::Black } else { Side::White };
                repairs.push(FenRepair::TurnAssumed { side });
                side
            }
        };

        if let Some(rights) = next_if(|word| !word.contains(|mark: char| mark.is_ascii_digit())) {
            let more = iter::from_fn(|| next_if(|word| word.chars().all(|letter| "KQkq".contains(letter))));
            for letter in rights.chars().chain(more.flat_map(str::chars)).filter(|&letter| letter != '-') {
                setup.castling_rooks |= Setup::from_fen(&format!("{board} w {letter}"), variant)?.castling_rooks;
            }
        } else {
            setup.castling_rooks = castling_rooks_at_home(&setup);
            repairs.extend(setup.castling_rooks.any().then_some(FenRepair::CastlingAssumed));
        }

        if let Some(square) = next_if(|word| word.parse::<u32>().is_err()).filter(|word| !is_dashes(word)) {
            setup.en_passant = Some(square.to_ascii_lowercase().parse().map_err(|_| FenFault::EnPassant)?);
        }

        let mut counter = |fault, opcode| {
            let field = next_if(|word| word.starts_with(|mark: char| mark.is_ascii_digit() || mark == '-'));
            let written = field.filter(|word| !is_dashes(word)).or_else(|| operand(&fen, opcode));
            written.map(|word| word.parse::<u32>().map_err(|_| fault)).transpose()
        };
        setup.halfmove_clock = counter(FenFault::HalfmoveClock, "hmvc")?.unwrap_or(0);
        let number = counter(FenFault::FullmoveNumber, "fmvn")?;
        setup.fullmove_number = number.unwrap_or(1);
        repairs.extend(number.is_none().then_some(FenRepair::CountersAssumed));

        let extra_text = words.next().map_or("", |(at, _)| &fen[at..]).to_owned();
        repairs.extend((!extra_text.is_empty()).then_some(FenRepair::ExtraTextDropped));
        Ok(Self { setup, repairs, extra_text })
    }
}

/// The word after one of EPD's opcodes.
fn operand<'a>(fen: &'a str, opcode: &str) -> Option<&'a str> {
    wrapper::words(fen).map(|(_, word)| word).skip_while(|&word| word != opcode).nth(1)
}

fn is_dashes(field: &str) -> bool {
    field.chars().all(|mark| mark == '-')
}

impl fmt::Display for FenRepair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TurnAssumed { side } => write!(f, "the FEN names no side to move; took {side}"),
            Self::CastlingAssumed => write!(f, "the FEN names no castling rights; took those of the pieces at home"),
            Self::CountersAssumed => write!(f, "the FEN has no move number; took 1"),
            Self::CastlingDropped { rook, .. } => write!(f, "dropped the right to castle with a rook on {rook}"),
            Self::EnPassantDropped { square } => write!(f, "dropped the en passant square {square}"),
            Self::ExtraTextDropped => write!(f, "left out the text after the FEN"),
        }
    }
}
