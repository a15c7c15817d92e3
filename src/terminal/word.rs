//! The words that a player can type besides moves and questions.

use touchmove_app::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Board,
    Moves,
    Hint,
    Undo,
    Draw,
    Yes,
    No,
    Claim,
    Pause,
    Resume,
    Resign,
    Why,
    Review,
    Again,
    Flip,
    Pgn,
    More,
    Menu,
    Quit,
}

/// Each with the message of its spellings, and that of what it does.
const WORDS: [(Word, &str, &str); 20] = [
    (Word::Board, "word-board", "word-board.does"),
    (Word::Moves, "word-moves", "word-moves.does"),
    (Word::Hint, "word-hint", "word-hint.does"),
    (Word::Undo, "word-undo", "word-undo.does"),
    (Word::Draw, "word-draw", "word-draw.does"),
    (Word::Yes, "word-yes", "word-yes.does"),
    (Word::No, "word-no", "word-no.does"),
    (Word::Claim, "word-claim", "word-claim.does"),
    (Word::Pause, "word-pause", "word-pause.does"),
    (Word::Resume, "word-resume", "word-resume.does"),
    (Word::Resign, "word-resign", "word-resign.does"),
    (Word::Why, "word-why", "word-why.does"),
    (Word::Review, "word-review", "word-review.does"),
    (Word::Again, "word-again", "word-again.does"),
    (Word::Flip, "word-flip", "word-flip.does"),
    (Word::Pgn, "word-pgn", "word-pgn.does"),
    (Word::More, "word-more", "word-more.does"),
    (Word::Help, "word-help", "word-help.does"),
    (Word::Menu, "word-menu", "word-menu.does"),
    (Word::Quit, "word-quit", "word-quit.does"),
];

impl Word {
    pub fn all() -> impl Iterator<Item = Self> {
        WORDS.into_iter().map(|(word, ..)| word)
    }

    /// The word in the players' language or in English.
    pub fn read(typed: &str, language: Language) -> Option<Self> {
        let typed = typed.to_lowercase();
        let is_spelt =
            |key| [language, Language::English].iter().any(|one| one.phrase(key).split(", ").any(|word| word == typed));
        WORDS.into_iter().find(|&(_, key, _)| is_spelt(key)).map(|(word, ..)| word)
    }

    fn keys(self) -> (&'static str, &'static str) {
        let (_, spellings, does) = WORDS.into_iter().find(|&(word, ..)| word == self).unwrap_or(WORDS[0]);
        (spellings, does)
    }

    pub fn spelling(self, language: Language) -> String {
        language.phrase(self.keys().0).split(", ").take(1).collect()
    }

    pub fn meaning(self, language: Language) -> String {
        language.phrase(self.keys().1)
    }
}
