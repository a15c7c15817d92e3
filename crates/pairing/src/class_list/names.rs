//! Tells a name from a class, and from what else stands in a list.

/// What may stand before a class. All but the last three add nothing to its name.
const CLASS_WORDS: [&str; 7] = ["class", "klasse", "kl", "form", "year", "grade", "primary"];

/// Not a number, a date, a class or an address.
pub fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
}

/// Words, perhaps with a class. A letter alone is a mark or a sex, unless its script has no capitals.
pub fn is_name(cell: &str) -> bool {
    let (name, _) = without_class(cell);
    is_wordy(name) && name.len() > 1
}

/// A first and a last name.
pub fn is_whole_name(cell: &str) -> bool {
    without_class(cell).0.contains(' ')
}

/// `Martin King Jr.` of `King, Martin, Jr.` or `King, Jr., Martin`.
pub fn first_name_first(name: &str) -> String {
    let (suffixes, mut parts): (Vec<_>, Vec<_>) = name.split(',').map(str::trim).partition(|part| is_suffix(part));
    if !parts.is_empty() {
        parts.rotate_left(1);
    }
    [parts, suffixes].concat().join(" ")
}

pub fn is_suffix(part: &str) -> bool {
    is_among("jr sr ii iii iv", &part.trim_end_matches('.').to_lowercase())
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Such as `4b`, `10 a`, `Y4`, `Year 4` or `Klasse 4b (Frau Lenz)`.
pub fn as_class(cell: &str) -> Option<&str> {
    let cell = cell.split(" (").next()?.split(" - ").next()?.trim_end_matches(':');
    let (word, rest) = cell.split_at(cell.find(|letter: char| letter.is_ascii_digit())?);
    let letters = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_short = rest.len() - letters.len() <= 2;
    let letters = letters.trim_start_matches([' ', '-', '.', '/']);
    let is_class = is_short && letters.len() <= 2 && letters.chars().all(|letter| letter.is_ascii_alphanumeric());
    let word = word.trim_end_matches([' ', '.', ':']).to_lowercase();
    let class = match CLASS_WORDS.iter().position(|&known| known == word) {
        Some(..4) => Some(rest),
        Some(_) => Some(cell),
        None if word.is_empty() => is_wordy(letters).then_some(rest),
        None => (word == "y").then_some(cell),
    };
    class.filter(|_| is_class)
}

/// Takes `Anna Berg (4b)`, `Anna Berg, Kl. 4b` and `4b Anna Berg` apart.
pub fn without_class(cell: &str) -> (&str, Option<&str>) {
    let trim = |text| str::trim_matches(text, [' ', ',', ';', ':', '-', '–', '/']);
    let unbracketed = |text| trim(text).trim_matches(['(', ')', '[', ']']);
    // No name is long, and this keeps a cell of prose from taking long.
    let cuts = || cell.match_indices([' ', '(']).take(12).map(|(at, _)| cell.split_at(at));
    let after = cuts().find_map(|(name, rest)| Some((trim(name), as_class(unbracketed(rest))?)));
    let before = || cuts().find_map(|(start, name)| Some((trim(name), as_class(unbracketed(start))?)));
    let parts = after.or_else(before).filter(|(name, _)| !name.is_empty() && as_class(cell).is_none());
    parts.map_or((cell, None), |(name, class)| (name, Some(class)))
}
