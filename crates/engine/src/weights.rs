//! Where the two networks' weights come from. They are part of the program, unless a browser is to load them later.

use std::{error::Error, fmt, sync::OnceLock};

use crate::{eval::Network, levels::Instinct};

static EVALUATION: OnceLock<Network> = OnceLock::new();
static PEOPLE: OnceLock<Instinct> = OnceLock::new();

#[cfg(not(all(feature = "weights-at-run-time", target_family = "wasm")))]
const BUILT_IN: [&[u8]; 2] = [include_bytes!("eval/network.bin"), include_bytes!("levels/people.bin")];
#[cfg(all(feature = "weights-at-run-time", target_family = "wasm"))]
const BUILT_IN: [&[u8]; 2] = [&[], &[]];

const MISSING: &str = "without built-in weights, install_weights comes before the first search";

pub(crate) fn evaluation() -> &'static Network {
    EVALUATION.get_or_init(|| Network::read(BUILT_IN[0]).expect(MISSING))
}

pub(crate) fn people() -> &'static Instinct {
    PEOPLE.get_or_init(|| Instinct::read(BUILT_IN[1]).expect(MISSING))
}

/// Hands over the files `src/eval/network.bin` and `src/levels/people.bin`. A build for WebAssembly with the feature
/// `weights-at-run-time` lacks them, and must call this before it makes an engine or asks a level. Weights that are in
/// use already stay.
///
/// # Errors
/// If a file has not the size that this version of the engine expects.
pub fn install_weights(evaluation: &[u8], people: &[u8]) -> Result<(), WrongWeights> {
    let network = Network::read(evaluation).ok_or(WrongWeights)?;
    let instinct = Instinct::read(people).ok_or(WrongWeights)?;
    EVALUATION.get_or_init(|| network);
    PEOPLE.get_or_init(|| instinct);
    Ok(())
}

/// The files given to [`install_weights`] are not this engine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongWeights;

impl fmt::Display for WrongWeights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the weights are cut short, or belong to another version of the engine")
    }
}

impl Error for WrongWeights {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_that_are_cut_short_or_swapped_are_refused() {
        let [evaluation, people] = BUILT_IN;
        assert_eq!(install_weights(&evaluation[1..], people), Err(WrongWeights));
        assert_eq!(install_weights(people, evaluation), Err(WrongWeights));
        assert_eq!(install_weights(evaluation, people), Ok(()));
    }
}
