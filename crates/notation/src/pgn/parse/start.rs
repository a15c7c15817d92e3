//! The position in which a game starts, from its `FEN` and `Variant` tags.

use touchmove_rules::{FenFault, Position, Setup, Variant};

use super::{Notes, Stumble, header::Header, notes::excerpt};
use crate::{
    PastedFen, is_chess960_fen,
    pgn::{FaultKind, Game, WarningKind},
    read_fen,
};

/// What programs and servers call ordinary chess, without spaces and capitals.
#[rustfmt::skip]
const ORDINARY: [&str; 20] = [
    "", "chess", "standard", "standardchess", "normal", "regular", "orthodox", "classic", "classical", "fromposition",
    "odds", "oddschess", "rapid", "blitz", "bullet", "lightning", "untimed", "correspondence", "thematic", "schach",
];

#[rustfmt::skip]
const CHESS960: [&str; 14] = [
    "chess960", "960", "schach960", "fischerandom", "fischerrandom", "fischerrandomchess", "fischerrandom960",
    "fischerschach", "fischer", "frc", "dfrc", "wildfr", "freestyle", "freestylechess",
];

/// Ordinary chess from the position in the `FEN` tag, as FICS, ICC and XBoard call it. In `wild/0` and `wild/1`
/// castling has other rules.
const FROM_FEN: [&str; 9] = ["wild2", "wild3", "wild4", "wild5", "wild7", "wild8", "wild8a", "nocastle", "shuffle"];

pub fn set(game: &mut Game, header: &Header, notes: &mut Notes) -> Result<(), Stumble> {
    let stumble = |at, kind| Stumble::new(at, kind).resuming(header.end);
    let tag = |at: Option<usize>, name| Some((at?, game.tags.get(name)?));
    let fen = tag(header.fen, "FEN").filter(|(_, fen)| !matches!(fen.trim(), "" | "?" | "-"));
    let variant = match tag(header.variant, "Variant") {
        Some((at, name)) => {
            variant(name, fen.is_some()).ok_or_else(|| stumble(at, FaultKind::Variant { name: excerpt(name) }))?
        }
        None => Variant::Standard,
    };
    if let Some((at, fen)) = fen {
        let pasted = position(fen, variant, at, notes).map_err(|fault| stumble(at, FaultKind::Fen(fault)))?;
        pasted.repairs.into_iter().for_each(|repair| notes.add(at, WarningKind::Fen(repair)));
        game.start = pasted.position;
    } else if variant != Variant::Standard {
        let mut setup = Setup::START;
        setup.variant = variant;
        game.start = Position::new(setup).unwrap_or(game.start);
    }
    Ok(())
}

fn variant(name: &str, has_fen: bool) -> Option<Variant> {
    let name = name.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), "");
    let named = |names: &[&str], variant| names.contains(&name.as_str()).then_some(variant);
    named(&ORDINARY, Variant::Standard)
        .or(named(&CHESS960, Variant::Chess960))
        .or(named(&FROM_FEN, Variant::Standard).filter(|_| has_fen))
}

/// Some programs write no `Variant` tag for Chess960. Then the rights show it.
pub fn position(fen: &str, variant: Variant, at: usize, notes: &mut Notes) -> Result<PastedFen, FenFault> {
    let pasted = read_fen(fen, variant)?;
    if variant == Variant::Standard && !pasted.repairs.is_empty() && is_chess960_fen(fen) {
        notes.add(at, WarningKind::Chess960Assumed);
        return read_fen(fen, Variant::Chess960);
    }
    Ok(pasted)
}
