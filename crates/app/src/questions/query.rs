//! Reads a question, however it is worded. What could be a move is never a question.

use touchmove_rules::{File, Rank, Role, Side, Square};

use crate::words::Language;

/// No question is longer, in bytes.
const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inquiry {
    Help,
    /// It sounds like a question, but like none that is known.
    Unknown,
    LastMove,
    Clocks,
    Turn,
    Captured,
    Where(Which),
    OnSquare(Square),
    OnRank(Rank),
    OnFile(File),
    Attackers(Which),
    Protectors(Which),
    /// What these pieces attack.
    Targets(Which),
    Moves(Which),
}

/// The pieces that a question is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Which {
    pub owner: Option<Possessor>,
    pub role: Option<Role>,
    pub square: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Possessor {
    Asker,
    Opponent,
    Side(Side),
}

impl Inquiry {
    pub fn read(typed: &str, language: Language) -> Option<Self> {
        let typed = typed.trim();
        // Such as `resign:white`.
        let is_step = typed.contains(':') && !typed.contains(' ');
        if typed == "?" {
            return Some(Self::Help);
        } else if is_step || typed.len() > LONGEST {
            return None;
        }
        let wording = Wording::new(typed, language);
        Self::in_short(&wording).or_else(|| Self::in_words(&wording))
    }

    fn in_short(wording: &Wording) -> Option<Self> {
        let named = |word| {
            let square = wording.square();
            let which = Which { square, role: wording.role_in_short(word), ..Which::named_in(wording) };
            Some(which).filter(|which| *which != Which::default())
        };
        let line = || wording.rank().map(Self::OnRank).or(wording.file().map(Self::OnFile));
        match wording.words()[..] {
            ["h"] => Some(Self::Help),
            ["l"] => Some(Self::LastMove),
            ["c"] => Some(Self::Clocks),
            ["t"] => Some(Self::Turn),
            ["x"] => Some(Self::Captured),
            ["p"] => Some(Self::Where(Which::default())),
            ["m"] => Some(Self::Moves(Which::default())),
            ["a"] => Some(Self::Attackers(Which::default())),
            // `P e4` and `S f3` are moves.
            ["p", word] => named(word).filter(|which| which.square.is_none()).map(Self::Where),
            ["s", _] if wording.square().is_none() => line(),
            ["w", _] => wording.square().map(Self::OnSquare).or_else(line),
            ["m", word] => named(word).map(Self::Moves),
            ["a", word] => named(word).map(Self::Attackers),
            _ => None,
        }
    }

    fn in_words(wording: &Wording) -> Option<Self> {
        let which = Which::named_in(wording);
        let has = |key| wording.has(key);
        let asks = has("cue-what") || has("cue-where");
        Some(match which.square {
            _ if has("cue-help") => Self::Help,
            _ if has("cue-attack") && has("cue-does") => Self::Targets(which),
            _ if has("cue-attack") => Self::Attackers(which),
            _ if has("cue-protect") => Self::Protectors(which),
            None if has("cue-rank") => wording.rank().map_or(Self::Unknown, Self::OnRank),
            None if has("cue-file") => wording.file().map_or(Self::Unknown, Self::OnFile),
            None if has("cue-captured") => Self::Captured,
            None if has("cue-clocks") => Self::Clocks,
            None if has("cue-last") => Self::LastMove,
            None if has("cue-turn") => Self::Turn,
            _ if has("cue-moves") => Self::Moves(which),
            Some(square) => return asks.then_some(Self::OnSquare(square)),
            None if has("cue-position") || which != Which::default() => Self::Where(which),
            None => return asks.then_some(Self::Unknown),
        })
    }
}

impl Which {
    /// These pieces of `side`, unless another is named.
    pub(super) fn or_of(self, side: Side) -> Self {
        Self { owner: self.owner.or(Some(Possessor::Side(side))), ..self }
    }

    fn named_in(wording: &Wording) -> Self {
        let by_name = wording.side().map(Possessor::Side);
        // "My opponent's" has both words.
        let opponent = wording.has("cue-theirs").then_some(Possessor::Opponent);
        let owner = by_name.or(opponent).or(wording.has("cue-mine").then_some(Possessor::Asker));
        Self { owner, role: wording.role(), square: wording.square() }
    }
}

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
