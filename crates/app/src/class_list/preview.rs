//! What the host sees of a class list before anybody is added, so that a guess that is wrong costs a tap.

use std::collections::{HashMap, HashSet};

use touchmove_notation::decode_text;
use touchmove_pairing::class_list::{self, Doubt, Fault, MAX_ROWS, MAX_UNPACKED_MEGABYTES, Pupil};

use super::api::{ClassListPreview, ClassListRow};
use crate::common::checked_name;
use crate::people::Person;
use crate::words::{Language, Message};

/// What the host has said about the guesses.
#[derive(Default)]
pub struct Answers {
    pub columns: Option<Vec<usize>>,
    pub trusts_encoding: bool,
}

pub fn preview(
    bytes: &[u8],
    answers: &Answers,
    roster: &[Person],
    language: Language,
) -> Result<ClassListPreview, Message> {
    let chosen = answers.columns.as_deref();
    let decoded = (!class_list::is_workbook(bytes)).then(|| decode_text(bytes));
    let list = match &decoded {
        Some(decoded) => class_list::read_text(&decoded.text, chosen),
        None => class_list::read_workbook(bytes, chosen),
    };
    let list = list.map_err(refusal)?;
    let is_encoding_guessed =
        decoded.is_some_and(|decoded| decoded.guessed_encoding.is_some()) && !answers.trusts_encoding;
    let mut rows: Vec<_> = list.pupils.into_iter().map(|pupil| row(pupil, is_encoding_guessed, language)).collect();
    number_namesakes(&mut rows, roster, language);
    Ok(ClassListPreview {
        columns: list.columns,
        chosen: list.chosen,
        column_guess: list.is_guess.then(|| language.phrase("class-list-column-guess")),
        encoding_guess: is_encoding_guessed.then(|| language.phrase("class-list-encoding-guess")),
        rows,
    })
}

fn refusal(fault: Fault) -> Message {
    match fault {
        Fault::Unreadable => Message::new("class-list-not-text"),
        Fault::Empty => Message::new("class-list-empty"),
        Fault::TooLong => Message::new("class-list-too-long").number("limit", MAX_ROWS),
        Fault::TooLarge => Message::new("class-list-too-large").number("megabytes", MAX_UNPACKED_MEGABYTES),
    }
}

fn row(Pupil { name, class, doubt }: Pupil, is_encoding_guessed: bool, language: Language) -> ClassListRow {
    let may_be_garbled = (is_encoding_guessed && !name.is_ascii()) || name.contains(char::REPLACEMENT_CHARACTER);
    let doubt = match doubt {
        Some(Doubt::NoName) => Some("class-list-no-name"),
        Some(Doubt::Column) => Some("class-list-other-column"),
        Some(Doubt::OtherSheet) => Some("class-list-other-sheet"),
        None => may_be_garbled.then_some("class-list-letters"),
    };
    let class = checked_name(class.as_deref()).ok().flatten();
    checked(ClassListRow { name, class, doubt: doubt.map(|key| language.phrase(key)), is_usable: true }, language)
}

fn checked(row: ClassListRow, language: Language) -> ClassListRow {
    match checked_name(Some(&row.name)).and_then(|name| name.ok_or(Message::new("class-list-no-name"))) {
        Ok(name) => ClassListRow { name, ..row },
        Err(fault) => {
            let name = row.name.chars().take(60).collect();
            ClassListRow { name, doubt: Some(language.say(&fault)), is_usable: false, ..row }
        }
    }
}

/// The roster has each name once, so the second Anna of the list, or an Anna of another class, becomes Anna 2.
fn number_namesakes(rows: &mut [ClassListRow], roster: &[Person], language: Language) {
    let known: HashMap<_, _> = roster.iter().map(|person| (person.name.to_lowercase(), person)).collect();
    let listed: HashSet<_> = rows.iter().map(|row| row.name.to_lowercase()).collect();
    let mut unnumbered = HashSet::new();
    let mut counts = HashMap::new();
    for row in rows.iter_mut().filter(|row| row.is_usable) {
        let name = row.name.to_lowercase();
        let other_class = |name: &str| known.get(name)?.other_class_than(row.class.as_deref());
        let count = counts.entry(name.clone()).or_insert(1);
        let doubt = match other_class(&name) {
            Some(class) => Message::new("class-list-namesake").text("player", &row.name).text("class", class),
            None if unnumbered.insert(name.clone()) => continue,
            None => Message::new("class-list-twice"),
        };
        let is_taken = |numbered: String| listed.contains(&numbered) || other_class(&numbered).is_some();
        *count += 1;
        while is_taken(format!("{name} {count}")) {
            *count += 1;
        }
        row.name = format!("{} {count}", row.name);
        // Or the same list would ask again each time.
        if !known.contains_key(&row.name.to_lowercase()) || row.class.is_none() {
            row.doubt.get_or_insert_with(|| language.say(&doubt));
        }
        *row = checked(row.clone(), language);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticked(bytes: &[u8]) -> Vec<String> {
        let rows = preview(bytes, &Answers::default(), &[], Language::English).unwrap().rows;
        rows.into_iter().filter(|row| row.doubt.is_none()).map(|row| row.name).collect()
    }

    #[test]
    fn a_guessed_encoding_is_named_and_its_letters_are_not_ticked() {
        for list in [
            &b"Name;Class\r\nAna\xefs Alder;4b\r\nTobin Brook;4b\r\n"[..],
            b"Name;Class\r\nOla Kami\xf1ska;4b\r\nTobin Brook;4b\r\n",
            b"Vorname;Nachname;Klasse\rJ\x9arg;Alder;4b\rTobin;Brook;4b\rK\x8athe;Br\x9fckel;4a\r",
        ] {
            assert!(
                preview(list, &Answers::default(), &[], Language::German)
                    .unwrap()
                    .encoding_guess
                    .unwrap()
                    .contains("raten")
            );
            assert_eq!(ticked(list), ["Tobin Brook"]);
        }
        assert_eq!(ticked("Name;Class\nAnaïs Alder;4b".as_bytes()), ["Anaïs Alder"]);
    }

    #[test]
    fn nobody_is_dropped_without_a_reason_and_namesakes_get_names_of_their_own() {
        let list = format!("Anna\nAnna 2\nanna\n\"Ben\nRoom 12\n{}\nCleo", "x".repeat(41));
        let rows = preview(list.as_bytes(), &Answers::default(), &[], Language::English).unwrap().rows;
        assert_eq!((rows.len(), rows[2].name.as_str(), rows[5].is_usable), (7, "anna 3", false));
        assert_eq!(ticked(list.as_bytes()), ["Anna", "\"Ben", "Cleo"]);
    }
}
