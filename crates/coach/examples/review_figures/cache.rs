//! Keeps what searches found in a folder, so that all else can be changed and measured again in seconds.

use std::{fs, path::PathBuf};

use touchmove_coach::review::{Record, Review};

use crate::Outcome;

/// Empty the folder after a change to the search.
pub struct Cache(pub Option<PathBuf>);

impl Cache {
    pub fn text(&self, name: &str, make: impl FnOnce() -> Outcome<String>) -> Outcome<String> {
        let Some(folder) = &self.0 else { return make() };
        fs::read_to_string(folder.join(name)).or_else(|_| {
            let text = make()?;
            fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(name), &text))?;
            Ok(text)
        })
    }

    pub fn review(&self, name: &str, record: &Record, search: impl FnOnce() -> Option<Review>) -> Outcome<Review> {
        let text = self.text(name, || Ok(search().ok_or("the search was stopped")?.to_text()))?;
        Ok(Review::from_text(record, &text).ok_or(format!("{name} in the cache is of another game"))?)
    }
}
