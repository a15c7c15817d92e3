//! The position in which a game starts, from its `FEN` and `Variant` tags.

use touchmove_rules::{FenFault, Position, Setup, Variant};

use super::{Notes, Stumble, header::Header, notes::excerpt};
use crate::{
    PastedFen, is_chess960_fen,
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

/// Some programs write no `Variant` tag for Chess960. Then the rights show it.
fn position(fen: &str, variant: Variant) -> Result<PastedFen, FenFault> {
    let pasted = read_fen(fen, variant)?;
    if !pasted.repairs.is_empty() && is_chess960_fen(fen) { read_fen(fen, Variant::Chess960) } else { Ok(pasted) }
}
