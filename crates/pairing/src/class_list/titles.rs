//! What the title of a column says, in English or German.

use super::names::is_among;

/// Of two in one title, as in "Pupil surname", the earlier counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// Somebody else, or another kind of name.
    Other,
    First,
    Last,
    Class,
    /// A whole name, or beside a first name, as in German lists, the last one.
    Name,
    Child,
    Filler,
}

/// In small letters. A word that is not here may be made of several that are, as `StudentLastName` is.
const WORDS: [(Meaning, &str); 7] = [
    (
        Meaning::Other,
        "parent parents guardian carer mother father teacher contact emergency doctor school user login middle nick \
         short sibling friend eltern mutter vater erziehungsberechtigte erziehungsberechtigten lehrer lehrerin kontakt \
         schule benutzer kurz geburts",
    ),
    (Meaning::First, "first given fore fname christian vor ruf prénom"),
    (Meaning::Last, "last sur family long lname nach familien zuname lang apellido apellidos"),
    (Meaning::Class, "class classe form group reg registration homeroom section klasse klassen stammklasse kl gruppe"),
    (Meaning::Name, "name names namen name1 name2 nom nombre called heißt heisst"),
    (
        Meaning::Child,
        "stu student students pupil pupils player players child childs children participant learner son daughter kind kinder \
         kindes schüler schueler schülers schülerin schülerinnen spieler spielerin teilnehmer",
    ),
    (
        Meaning::Filler,
        "your the of and s is what which full legal preferred display tutor home des der und in innen ihr ihres dein \
         deine welche vollständiger bezeichnung",
    ),
];
/// Words that make a title only together with "name", since they are also names themselves.
const HALF_TITLES: &str = "christian fore vor ruf sur long lang nach son";
/// Titles that are also somebody's name.
const NAMESAKES: &str = "stu first last given family child childs kind kinder player student schüler schueler spieler";

#[derive(Clone, Copy)]
pub struct Title {
    /// `First`, `Last`, `Class`, `Name` or `Child`.
    pub meaning: Meaning,
    /// It says that it is about the child, and not about whoever filled in a form.
    pub names_the_child: bool,
}

impl Title {
    pub fn read(cell: &str) -> Option<Self> {
        let cell = cell.to_lowercase();
        // Digits stay, because "Class 4b" is a heading or a value.
        let words = |text: &str| -> Vec<_> {
            let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
            words.map(meanings).collect()
        };
        let known: Vec<_> = words(&cell).into_iter().flatten().flatten().collect();
        let has = |meaning| known.contains(&meaning);
        let meaning =
            *known.iter().min().filter(|&&meaning| meaning != Meaning::Other && meaning != Meaning::Filler)?;
        // A form asks in whole sentences, and explains in brackets.
        let is_question = has(Meaning::Child) && (has(Meaning::Name) || (has(Meaning::Class) && cell.ends_with('?')));
        let is_plain = words(cell.split('(').next()?).iter().all(Option::is_some) && !cell.starts_with('(');
        // As in "Surname, first name", "Name, Vorname" and "Name and class".
        let is_whole = match meaning {
            Meaning::First => has(Meaning::Last) || cell.contains(','),
            Meaning::Class => has(Meaning::Name) && (cell.contains(" and ") || cell.contains(" und ")),
            _ => false,
        };
        let is_half = !has(Meaning::Name) && cell.split([' ', ',']).any(|word| is_among(HALF_TITLES, word));
        let title =
            Self { meaning: if is_whole { Meaning::Name } else { meaning }, names_the_child: has(Meaning::Child) };
        ((is_plain || is_question) && !is_half).then_some(title)
    }
}

/// Of the known words that `word` is made of.
fn meanings(word: &str) -> Option<Vec<Meaning>> {
    let known = || WORDS.iter().flat_map(|&(meaning, list)| list.split(' ').map(move |known| (meaning, known)));
    if let Some((meaning, _)) = known().find(|&(_, known)| known == word) {
        return Some(vec![meaning]);
    }
    // Short words would be found in many a name, and no title has more than a few words.
    let mut starts = known().filter(|(_, known)| known.len() > 2 && word.len() < 40);
    starts.find_map(|(meaning, known)| {
        let rest = word.strip_prefix(known).filter(|rest| rest.len() > 2)?;
        Some([vec![meaning], meanings(rest)?].concat())
    })
}

pub fn is_name_title(cell: &str) -> bool {
    Title::read(cell).is_some_and(|title| title.meaning != Meaning::Class)
}

/// The row of Cleo Last or Tom Kinder is none.
pub fn is_title_row(row: &[String]) -> bool {
    let cells = || row.iter().filter(|cell| !cell.is_empty());
    let has_company = || cells().count() == 1 || cells().filter_map(|cell| Title::read(cell)).count() > 1;
    cells().any(|cell| is_name_title(cell) && (!is_among(NAMESAKES, &cell.to_lowercase()) || has_company()))
}
