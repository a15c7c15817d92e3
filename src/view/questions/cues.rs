//! The words of a question that matter. Each language lists its own; the English ones work in every language.

use touchmove_rules::{File, Rank, Role, Side, Square};

use crate::words::Language;

const ROLES: [&str; 6] = ["cue-pawn", "cue-knight", "cue-bishop", "cue-rook", "cue-queen", "cue-king"];
const SIDES: [&str; 2] = ["cue-white", "cue-black"];

/// What somebody typed, as words without capitals, umlauts or punctuation.
pub struct Wording {
    words: Vec<String>,
    language: Language,
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue").replace('ß', "ss")
}

/// A cue that ends in `*` is the start of a word.
fn fits(word: &str, cue: &str) -> bool {
    cue.strip_suffix('*').map_or(word == cue, |stem| word.starts_with(stem))
}

fn only_letter(word: &str) -> Option<char> {
    word.parse().ok()
}

impl Wording {
    pub fn new(typed: &str, language: Language) -> Self {
        let text = plain(typed);
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Self { words: words.map(str::to_owned).collect(), language }
    }

    pub fn words(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }

    fn lists(&self, key: &'static str) -> [String; 2] {
        [self.language, Language::English].map(|language| plain(&language.phrase(key)))
    }

    /// The index of the word at which one of the cues under `key` begins.
    pub fn find(&self, key: &'static str) -> Option<usize> {
        self.lists(key).iter().flat_map(|list| list.split(", ")).find_map(|cue| {
            let parts: Vec<_> = cue.split(' ').collect();
            self.words.windows(parts.len()).position(|run| run.iter().zip(&parts).all(|(word, part)| fits(word, part)))
        })
    }

    pub fn has(&self, key: &'static str) -> bool {
        self.find(key).is_some()
    }

    pub fn square(&self) -> Option<Square> {
        self.words.iter().find_map(|word| word.parse().ok())
    }

    pub fn role(&self) -> Option<Role> {
        Role::ALL.into_iter().find(|role| self.has(ROLES[role.index()]))
    }

    pub fn side(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.has(SIDES[side.index()]))
    }

    /// `4`, `4th` or `fourth`.
    pub fn rank(&self) -> Option<Rank> {
        let ordinals = self.lists("cue-ordinals");
        self.words.iter().find_map(|word| {
            let spelt = ordinals.iter().find_map(|list| list.split(", ").position(|cue| fits(word, cue)));
            let is_number = word.chars().filter(char::is_ascii_digit).count() == 1;
            let written = word.chars().next().and_then(Rank::from_char).filter(|_| is_number);
            written.or(spelt.map(|index| Rank::ALL[index]))
        })
    }

    /// The last letter that stands alone, since an earlier one may be the article "a".
    pub fn file(&self) -> Option<File> {
        self.words.iter().rev().find_map(|word| File::from_char(only_letter(word)?))
    }

    /// A role by its name, or by its letter in notation.
    pub fn role_in_short(&self, word: &str) -> Option<Role> {
        let lettered = only_letter(word).and_then(|letter| {
            let own = |role: &Role| self.language.letters().of(*role).eq_ignore_ascii_case(&letter);
            Role::ALL.into_iter().find(own).or(Role::from_char(letter))
        });
        lettered.or_else(|| self.role())
    }
}
