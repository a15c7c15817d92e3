//! What an author draws, so that an exercise can be understood without its words.

use touchmove_rules::Attempt;

use super::file::{Misread, Written, each, one};

/// Pictures for an exercise. They change nothing about what is right.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Illustration {
    /// The name of a picture of what is asked.
    pub picture: Option<String>,
    /// Drawn on the board at the start. They need not be moves.
    pub arrows: Vec<Attempt>,
    /// Whether each piece shows what it is worth.
    pub values: bool,
    /// In an example: a wrong move that is shown before the right ones.
    pub mistake: Option<Attempt>,
}

pub(super) fn illustration(written: &Written) -> Result<Illustration, Misread> {
    Ok(Illustration {
        picture: written.picture.clone(),
        arrows: each("arrows", written.arrows.as_ref(), |word| word.parse().ok())?,
        values: written.values,
        mistake: one("mistake", written.mistake.as_ref(), |word| word.parse().ok())?,
    })
}
