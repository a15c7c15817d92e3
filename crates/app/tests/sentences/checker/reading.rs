//! Takes an English sentence apart, as a reader would.

use shakmaty::{Color, Role, Square, san::SanPlus};

/// Such as "your knight on g5", "the queen" or "two pawns".
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub role: Role,
    pub count: usize,
    pub side: Option<Color>,
    pub square: Option<Square>,
}

#[derive(Debug, Default)]
pub struct Sentence {
    /// The words without punctuation, with `P` for a piece, `M` for moves or a square, `C` for a side and `N` for a
    /// number.
    pub shape: String,
    pub pieces: Vec<Mention>,
    pub moves: Vec<Vec<String>>,
    pub sides: Vec<Color>,
    pub numbers: Vec<usize>,
}

/// "Your" pieces are those of `reader`.
pub fn sentences(text: &str, reader: Color) -> Vec<Sentence> {
    text.split_inclusive(['.', '!']).map(|sentence| read(sentence, reader)).collect()
}

fn read(text: &str, reader: Color) -> Sentence {
    let written: Vec<_> = text.split_whitespace().collect();
    let words: Vec<_> = written.iter().map(|word| word.trim_end_matches(['.', '!', ',', ':', '%'])).collect();
    let mut sentence = Sentence::default();
    let mut shape = Vec::new();
    let mut at = 0;
    while let Some(&word) = words.get(at) {
        let mut length = 1;
        if let Some((mention, count)) = mention(&words[at..], reader) {
            sentence.pieces.push(mention);
            shape.push("P".to_owned());
            length = count;
        } else if is_move(word) {
            while words[at + length - 1] == written[at + length - 1] && is_move(words[at + length]) {
                length += 1;
            }
            sentence.moves.push(words[at..at + length].iter().map(ToString::to_string).collect());
            shape.push("M".to_owned());
        } else if let Some(side) = colour(&word.trim_end_matches("'s").to_lowercase()) {
            sentence.sides.push(side);
            shape.push("C".to_owned());
        } else if let Ok(number) = word.parse() {
            sentence.numbers.push(number);
            shape.push("N".to_owned());
        } else {
            shape.push(word.to_lowercase());
        }
        at += length;
    }
    Sentence { shape: shape.join(" "), ..sentence }
}

fn is_move(word: &str) -> bool {
    word.parse::<SanPlus>().is_ok() && (word.contains(char::is_numeric) || word.starts_with("O-O"))
}

fn colour(word: &str) -> Option<Color> {
    [("white", Color::White), ("black", Color::Black)].into_iter().find(|(name, _)| *name == word).map(|(_, side)| side)
}

pub const ROLES: [(Role, &str, &str); 6] = [
    (Role::Pawn, "pawn", "bauer"),
    (Role::Knight, "knight", "springer"),
    (Role::Bishop, "bishop", "läufer"),
    (Role::Rook, "rook", "turm"),
    (Role::Queen, "queen", "dame"),
    (Role::King, "king", "könig"),
];

pub fn role(word: &str) -> Option<Role> {
    ROLES.iter().find(|(_, name, _)| *name == word.trim_end_matches('s')).map(|&(role, ..)| role)
}

/// The piece that the words begin with, and how many words name it.
fn mention(words: &[&str], reader: Color) -> Option<(Mention, usize)> {
    let first = words[0].to_lowercase();
    let count = match first.as_str() {
        "a" | "the" | "your" => 1,
        "two" => 2,
        "three" => 3,
        plural if plural.ends_with('s') => {
            return Some((Mention { role: role(plural)?, count: 2, side: None, square: None }, 1));
        }
        digits => digits.parse().ok()?,
    };
    let named_side = colour(words.get(1)?);
    let end = 2 + usize::from(named_side.is_some());
    let role = role(words.get(end - 1)?)?;
    let square = words.get(end..end + 2).filter(|place| place[0] == "on").and_then(|place| place[1].parse().ok());
    let side = named_side.or((first == "your").then_some(reader));
    Some((Mention { role, count, side, square }, if square.is_some() { end + 2 } else { end }))
}
