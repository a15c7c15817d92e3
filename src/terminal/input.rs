//! What the players type.

use std::{
    io,
    sync::mpsc::{self, Receiver},
    thread,
};

use crate::{
    lines::{self, Line},
    words::Language,
};

const LINE_LIMIT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Board,
    Moves,
    Undo,
    Draw,
    Yes,
    No,
    Claim,
    Pause,
    Resume,
    Resign,
    Pgn,
    Quit,
}

const WORDS: [(Word, &str); 13] = [
    (Word::Help, "word-help"),
    (Word::Board, "word-board"),
    (Word::Moves, "word-moves"),
    (Word::Undo, "word-undo"),
    (Word::Draw, "word-draw"),
    (Word::Yes, "word-yes"),
    (Word::No, "word-no"),
    (Word::Claim, "word-claim"),
    (Word::Pause, "word-pause"),
    (Word::Resume, "word-resume"),
    (Word::Resign, "word-resign"),
    (Word::Pgn, "word-pgn"),
    (Word::Quit, "word-quit"),
];

impl Word {
    /// The word in the players' language or in English.
    pub fn read(typed: &str, language: Language) -> Option<Self> {
        let typed = typed.to_lowercase();
        let is_spelt =
            |key| [language, Language::English].iter().any(|one| one.phrase(key).split(", ").any(|word| word == typed));
        WORDS.into_iter().find(|&(_, key)| is_spelt(key)).map(|(word, _)| word)
    }
}

/// The lines of standard input. They are read on a thread, so that a flag can fall while nobody types.
pub fn typed_lines() -> Receiver<io::Result<Line>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        while let Some(line) = lines::next(&mut io::stdin().lock(), LINE_LIMIT).transpose() {
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    receiver
}
