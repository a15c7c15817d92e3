//! The position in which a game starts, from its `FEN` and `Variant` tags.

use touchmove_rules::{Bitboard, Board, FenFault, Position, Rank, Role, Setup, Side, Variant};

use super::{Notes, Stumble, header::Header, notes::excerpt};
use crate::{
    FenRepair, PastedFen,
    pgn::{FaultKind, Game, WarningKind},
    read_fen,
};

/// What programs and servers call ordinary chess, without spaces and capitals.
const ORDINARY: [&str; 20] = [
    "",
    "chess",
    "standard",
    "standardchess",
    "normal",
    "regular",
    "orthodox",
    "classic",
    "classical",
    "fromposition",
    "odds",
    "oddschess",
    "rapid",
    "blitz",
    "bullet",
    "lightning",
    "untimed",
    "correspondence",
    "thematic",
    "schach",
];

const CHESS960: [&str; 14] = [
    "chess960",
    "960",
    "schach960",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "fischerrandom960",
    "fischerschach",
    "fischer",
    "frc",
    "dfrc",
    "wildfr",
    "freestyle",
    "freestylechess",
];

pub fn set(game: &mut Game, header: &Header, notes: &mut Notes) -> Result<(), Stumble> {
    let stumble = |at, kind| Stumble::new(at, kind).resuming(header.end);
    let tag = |at: Option<usize>, name| Some((at?, game.tags.get(name)?));
    let variant = match tag(header.variant, "Variant") {
        Some((at, name)) => variant(name).ok_or_else(|| stumble(at, FaultKind::Variant { name: excerpt(name) }))?,
        None => Variant::Standard,
    };
    if let Some((at, fen)) = tag(header.fen, "FEN").filter(|(_, fen)| !matches!(fen.trim(), "" | "?" | "-")) {
        let pasted = position(fen, variant).map_err(|fault| stumble(at, FaultKind::Fen(fault)))?;
        if pasted.position.variant() != variant {
            notes.add(at, WarningKind::Chess960Assumed);
        }
        pasted.repairs.into_iter().for_each(|repair| notes.add(at, WarningKind::Fen(repair)));
        game.start = pasted.position;
    } else if variant != Variant::Standard {
        let mut setup = Setup::START;
        setup.variant = variant;
        game.start = Position::new(setup).unwrap_or(game.start);
    }
    Ok(())
}

fn variant(name: &str) -> Option<Variant> {
    let name = name.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), "");
    let named = |names: &[&str], variant| names.contains(&name.as_str()).then_some(variant);
    named(&ORDINARY, Variant::Standard).or(named(&CHESS960, Variant::Chess960))
}

/// Some programs write no `Variant` tag for Chess960. Then the rights show it: they name files, or the pieces stand
/// shuffled behind unmoved pawns.
fn position(fen: &str, variant: Variant) -> Result<PastedFen, FenFault> {
    let drops_right =
        |pasted: &PastedFen| pasted.repairs.iter().any(|repair| matches!(repair, FenRepair::CastlingDropped { .. }));
    let pasted = read_fen(fen, variant)?;
    let names_files = || fen.split_whitespace().nth(2).is_some_and(|rights| !rights.contains(['K', 'Q', 'k', 'q']));
    if drops_right(&pasted) && (names_files() || is_shuffled_start(pasted.position.board())) {
        return Ok(read_fen(fen, Variant::Chess960).ok().filter(|pasted| !drops_right(pasted)).unwrap_or(pasted));
    }
    Ok(pasted)
}

fn is_shuffled_start(board: &Board) -> bool {
    let is_mirrored = |role| {
        let white = board.pieces(Side::White, role) & Bitboard::rank(Rank::First);
        Bitboard(white.0.swap_bytes()) == board.pieces(Side::Black, role)
    };
    board.occupied() == Board::START.occupied() && Role::ALL[1..].iter().copied().all(is_mirrored)
}
