use super::{Doubt, Pupil, read};
use crate::words::Message;

const THREE: [&str; 3] = ["Anna Müller", "Ben O'Neil", "Jörg Weiß"];

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let pupils = read(bytes.as_ref(), None).unwrap().pupils;
    pupils.into_iter().filter(|pupil| pupil.doubt.is_none()).map(|pupil| pupil.name).collect()
}

#[test]
fn the_same_class_is_found_however_it_is_written() {
    for list in [
        "Anna Müller\nBen O'Neil\nJörg Weiß",
        "Anna Müller, Ben O'Neil, Jörg Weiß",
        "Class 4b\r\r1. Anna Müller\r2) Ben O'Neil\r- Jörg Weiß\rTotal: 3\r",
        "Müller, Anna\nO'Neil, Ben\nWeiß, Jörg\n",
        "Chess club\n\nAnna,Müller\nBen,O'Neil\nJörg,Weiß\n",
        "1\tAnna\tMüller\tf\n2\tBen\tO'Neil\tm\n3\tJörg\tWeiß\tm\n",
        "Anna Müller;Miss Honey\nBen O'Neil;Mr Chips\nJörg Weiß;Frau Lenz\n",
        "Müller, Anna;4b\nO'Neil, Ben;4b\nWeiß, Jörg;4a\n",
        "\"Name\",\"Born\"\n\"Müller, Anna\",2017-01-02\n\"O'Neil, Ben\",\n\"Weiß, Jörg\",2016-05-06\n",
        "sep=;\nSchach-AG;;\n;;\nNr.;Name;Vorname\n1;Müller;Anna\n2;O'Neil;Ben\nNr.;Name;Vorname\n3;Weiß;Jörg\n;;\n",
        "| Last name | First name |\n| --- | --- |\n| Müller | Anna |\n| O'Neil | Ben |\n| Weiß | Jörg |\n",
        "First name  Surname\nAnna        Müller\nBen         O'Neil\nJörg        Weiß\n",
        "Legal Surname,Legal Forename,Reg Group\nMüller,Anna,4B\nO'Neil,Ben,4B\nWeiß,Jörg,4A\n",
        "Student Last Name,Student First Name\nMüller,Anna\nO'Neil,Ben\nWeiß,Jörg\n",
        "Langname;Vorname;Kurzname\nMüller;Anna;MülAnn\nO'Neil;Ben;ONeBen\nWeiß;Jörg;WeiJör\n",
        "Parent name,Your child's name\nEva Müller,Anna Müller\nTom O'Neil,Ben O'Neil\nUte Weiß,Jörg Weiß\n",
        "Name, Vorname;Note\nMüller, Anna;1\nO'Neil, Ben;2\nWeiß, Jörg;1\n",
        "No,Player,Rating\n1,Anna Müller,900\n2,Ben O'Neil,800\n3,Jörg Weiß,850\n",
        "Nr.;Name des Kindes;;Nr.;Name des Kindes\n1;Anna Müller;;3;Jörg Weiß\n2;Ben O'Neil;;;\n",
        "Name;Vorname;Name\nMüller;Anna;Lenz\nO'Neil;Ben;Roth\nWeiß;Jörg;Thal\n",
        "Schach-AG Herbst\n1 Anna Müller\n2.Ben O'Neil\n3 Jörg Weiß (4b)\n",
        "Anna Müller, Ben O'Neil,\nJörg Weiß\n",
        "Anna Müller <a@example.org>; Ben O'Neil <b@example.org>; Jörg Weiß <j@example.org>",
    ] {
        assert_eq!(names(list), THREE, "{list}");
    }
}

#[test]
fn a_spreadsheet_may_save_in_any_encoding() {
    let list = "Vorname;Nachname\r\nAnna;Müller\r\nBen;O'Neil\r\nJörg;Weiß\r\n";
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{list}");
    let windows = encoding_rs::WINDOWS_1252.encode(list).0.into_owned();
    for bytes in [utf_16(&marked), utf_16(list), marked.clone().into_bytes(), windows] {
        assert_eq!(names(bytes), THREE);
    }
}

#[test]
fn the_class_comes_along_and_the_host_can_choose_other_columns() {
    let list = read(b"Klasse;Name;Vorname\n4b;Berg;Anna\n", Some(vec![2])).unwrap();
    assert_eq!(list.columns, ["Klasse", "Name", "Vorname"]);
    assert_eq!(list.pupils, [Pupil { name: "Anna".to_owned(), class: Some("4b".to_owned()), doubt: None }]);
}

#[test]
fn nobody_is_dropped_without_a_reason() {
    let list = format!("Anna\nanna\n\"Ben\nRoom 12\n{}\nCleo", "x".repeat(41));
    let doubts: Vec<_> = read(list.as_bytes(), None).unwrap().pupils.into_iter().map(|pupil| pupil.doubt).collect();
    let too_long = Doubt::Refused(Message::new("name-too-long").number("limit", 40));
    assert_eq!(doubts, [None, Some(Doubt::Twice), None, Some(Doubt::NoName), Some(too_long), None]);
}

#[test]
fn a_workbook_and_an_empty_file_are_refused_with_advice() {
    assert_eq!(read(b"PK\x03\x04\x14", None).err(), Some(Message::new("class-list-not-text")));
    assert_eq!(read(b"First name,Last name,Class\n\n", None).err(), Some(Message::new("class-list-empty")));
}

#[test]
fn a_child_whose_name_could_be_a_title_is_still_a_child() {
    assert_eq!(names("Anna,Child\nBen,Cruz\nCleo,Last\nDan,Eck"), ["Anna Child", "Ben Cruz", "Cleo Last", "Dan Eck"]);
    assert_eq!(names("Name;Vorname\nBerg;Anna\nKinder;Tom"), ["Anna Berg", "Tom Kinder"]);
}

#[test]
fn namesakes_get_names_of_their_own() {
    let pupils = read(b"Anna (4a)\nBen\nAnna 2\nCleo\nanna (4b)", None).unwrap().pupils;
    assert_eq!(pupils[4], Pupil { name: "anna 3".to_owned(), class: Some("4b".to_owned()), doubt: Some(Doubt::Twice) });
}
