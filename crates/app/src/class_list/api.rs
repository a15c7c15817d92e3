//! What is found in a class list, as it is sent.

use serde::Serialize;
use ts_rs::TS;

/// The answer to `POST /api/class-list`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ClassListPreview {
    /// For each column its title, or else its first value.
    pub columns: Vec<String>,
    /// The columns that make a name, from 0. `?columns=2,1` chooses others.
    pub chosen: Vec<usize>,
    /// A sentence, if no title settles which columns those are.
    pub column_guess: Option<String>,
    /// A sentence, if the file is in none of Unicode's encodings. `?trust_encoding=true` accepts the guess.
    pub encoding_guess: Option<String>,
    pub rows: Vec<ClassListRow>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ClassListRow {
    pub name: String,
    pub class: Option<String>,
    /// Why it had better be left out.
    pub doubt: Option<String>,
    /// False if it cannot be added even so.
    pub is_usable: bool,
}
