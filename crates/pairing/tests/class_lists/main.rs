//! Class lists as people type them, and as spreadsheets and school software save them.

use std::io::{Cursor, Write};

use touchmove_pairing::class_list::{ClassList, Doubt, Fault, Pupil, read_text, read_workbook};

const THREE: [&str; 3] = ["Mina Alder/4b", "Tobin Brook/4b", "Edda Corvin/4a"];

fn ticked(list: &ClassList) -> impl Iterator<Item = &Pupil> {
    list.pupils.iter().filter(|pupil| pupil.doubt.is_none())
}

fn names(text: &str) -> Vec<String> {
    ticked(&read_text(text, None).unwrap()).map(|pupil| pupil.name.clone()).collect()
}

fn with_classes(list: Result<ClassList, Fault>) -> Vec<String> {
    let line = |pupil: &Pupil| format!("{}/{}", pupil.name, pupil.class.as_deref().unwrap_or_default().to_lowercase());
    ticked(&list.unwrap()).map(line).collect()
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
        assert_eq!(names(list), ["Anna Müller", "Ben O'Neil", "Jörg Weiß"], "{list}");
    }
}

#[test]
fn a_comma_in_a_name_makes_no_second_child() {
    assert_eq!(names("Name;Klasse\nKing, Martin, Jr.;4b\nBen Koch;4a"), ["Martin King Jr.", "Ben Koch"]);
    assert_eq!(names("Name,Class\n\"Garcia, Maria, Elena\",4b\n\"Koch, Ben\",4a"), ["Maria Elena Garcia", "Ben Koch"]);
    assert_eq!(with_classes(read_text("Name,Class\nAlder, Mina,4b\nBrook, Tobin,4b\nEdda Corvin,4a", None)), THREE);
}

#[test]
fn school_software_and_forms_give_the_children_and_their_classes() {
    for text in [
        include_str!("cases/untis.csv"),
        include_str!("cases/form.csv"),
        include_str!("cases/joined-titles.csv"),
        &include_str!("cases/joined-titles.csv").replace("Student", "PUPIL_"),
        &include_str!("cases/gradebook.csv").replace("Chess ", "").replace("4B,9", "4A,9"),
        "SchuelerID;SchuelerNachname;Schülervorname;Klassenlehrer;Klassenbezeichnung\n\
         1;Alder;Mina;Lenz;4b\n2;Brook;Tobin;Lenz;4b\n3;Corvin;Edda;Roth;4a",
        "Zeitstempel;Ihr Name;Wie heißt Ihr Kind?;In welche Klasse geht Ihr Kind?\n\
         1.9.;Petra Alder;Mina Alder;4b\n1.9.;Sam Brook;Tobin Brook;4b\n2.9.;Jo Corvin;Edda Corvin;4a",
        "ID,Start time,Completion time,Email,Name,Name2,Class\n\
         1,9:00,9:01,,Petra Alder,Mina Alder,4b\n2,9:00,9:01,,,Tobin Brook,4b\n3,9:00,9:01,,,Edda Corvin,4a",
        "First name,Last name,Name of your child's teacher,Child's first name,Child's surname (if different),Form\n\
         Petra,Alder,Lenz,Mina,Alder,4b\nSam,Eskew,Lenz,Tobin,Brook,4b\nJo,Corvin,Roth,Edda,Corvin,4a",
        "Your name,Child,Role\nPetra Alder,Mina Alder 4b,Pupil\nSam Brook,Tobin Brook 4b,Pupil\nJo,Edda Corvin 4a,Pupil",
        "Student,Class,Quiz\nDue,,1 Sep\nOut of,,10\nMina Alder,4b,8\nTobin Brook,4b,7\nEdda Corvin,4a,9\nBest,,9",
        "Last Name,First Name,Class,Quiz\nDate,,,1 Sep\nPoints,,,10\nAlder,Mina,4b,8\nBrook,Tobin,4b,\n\
         Corvin,Edda,4a,9\nStudent,Test,4a,0\nClass average,,,8",
    ] {
        let list = read_text(text, None);
        assert!(!list.as_ref().unwrap().is_guess, "{text}");
        assert_eq!(with_classes(list), THREE, "{text}");
    }
}

#[test]
fn the_class_is_found_wherever_it_stands() {
    for text in [
        "Name;Kl.\nMina Alder;4b\nTobin Brook;4b\nEdda Corvin;4a",
        "Mina Alder\t4b\nTobin Brook\t4b\nEdda Corvin\t4a",
        "4b,Mina,Alder\n4b,Tobin,Brook\n4a,Edda,Corvin",
        "Mina Alder 4b\nTobin Brook - Klasse 4b\nEdda Corvin (4a)",
        "Mina Alder\t4b\nTobin Brook, 4b\n4a Edda Corvin",
        "Alder, Mina 4b\nBrook, Tobin 4b\nCorvin, Edda 4a",
        "Class 4b\nMina Alder\nTobin Brook\n\n4a:\nEdda Corvin",
        "4b: Mina Alder, Tobin Brook\n4a: Edda Corvin",
        "Chess club\n;4b;Klasse 4a (Frau Lenz)\n1;Mina Alder;Edda Corvin\n2;Tobin Brook;",
        "4b;;4a;\nName;Vorname;Name;Vorname\nAlder;Mina;Corvin;Edda\nBrook;Tobin;;",
        "Uczeń;Klasa\nMina Alder;4b\nTobin Brook;4b\nEdda Corvin;4a",
    ] {
        assert_eq!(with_classes(read_text(text, None)), THREE, "{text}");
    }
}

#[test]
fn lines_of_several_names_lose_no_child() {
    for text in [
        "Anna, Ben, Cleo\nDan, Eva, Finn",
        "Chess club 2026\nAnna,Ben,Cleo,Dan\nEva,Finn",
        "Anna, Ben, Cleo\nDan\nEva\nFinn",
        "Name\nAnna, Ben, Cleo, Dan, Eva and Finn.",
        "Group 1: Anna, Ben & Cleo\nGroup 2: Dan, Eva, Finn",
        "Anna\tBen\tCleo\tDan\tEva\tFinn",
    ] {
        assert_eq!(names(text), ["Anna", "Ben", "Cleo", "Dan", "Eva", "Finn"], "{text}");
    }
    assert_eq!(names("Mina Alder, Tobin Brook\nEdda\nPell"), ["Mina Alder", "Tobin Brook", "Edda", "Pell"]);
    assert_eq!(names("Alder, Mina, yes\nBrook, Tobin, no\nCorvin, Edda, yes")[0], "Mina Alder");
}

#[test]
fn where_another_column_has_names_too_nobody_is_ticked_until_one_is_chosen() {
    let text = "Petra Alder;Mina Alder\nSam Brook;Tobin Brook\nJo Corvin;Edda Corvin\n";
    let guessed = read_text(text, None).unwrap();
    assert!(guessed.is_guess && guessed.pupils.iter().all(|pupil| pupil.doubt == Some(Doubt::Column)));
    let chosen = read_text(text, Some(&[1])).unwrap();
    assert_eq!((chosen.is_guess, ticked(&chosen).count(), chosen.pupils[0].name.as_str()), (false, 3, "Mina Alder"));
    assert!(names("Your name,Who is joining?\nPetra Alder,Mina Alder\nSam Brook,Tobin Brook").is_empty());
    assert!(read_text("Mina;Alder\nTobin;Brook", None).unwrap().is_guess);
}

#[test]
fn workbooks_give_the_children_of_every_visible_sheet() {
    let sheets = read_workbook(include_bytes!("cases/sheets.xlsx"), None);
    assert_eq!(sheets.as_ref().unwrap().pupils.last().unwrap().doubt, Some(Doubt::OtherSheet));
    assert_eq!(with_classes(sheets), THREE);
    assert_eq!(with_classes(read_workbook(include_bytes!("cases/plain.xlsx"), None)), THREE);
    assert_eq!(with_classes(read_workbook(include_bytes!("cases/columns.ods"), None)), THREE);
}

#[test]
fn a_stray_cell_far_away_takes_no_memory_for_the_cells_between() {
    let row = |name| {
        format!("<table:table-row><table:table-cell><text:p>{name}</text:p></table:table-cell></table:table-row>")
    };
    let names = ["Name", "Mina<text:s/>Alder", "Tobin O&apos;Brook<office:annotation>ill</office:annotation>"].map(row);
    let content = format!(
        "<office:spreadsheet><table:table table:name='List'>{}
         <table:table-row table:number-rows-repeated='1000000'><table:table-cell/></table:table-row>
         <table:table-row><table:table-cell table:number-columns-repeated='16000'/>
         <table:table-cell><text:p>x</text:p></table:table-cell></table:table-row></table:table></office:spreadsheet>",
        names.concat()
    );
    let mut ods = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    ods.start_file("content.xml", stored).unwrap();
    ods.write_all(content.as_bytes()).unwrap();
    let list = read_workbook(ods.finish().unwrap().get_ref(), None).unwrap();
    assert_eq!(ticked(&list).map(|pupil| pupil.name.as_str()).collect::<Vec<_>>(), ["Mina Alder", "Tobin O'Brook"]);
    assert_eq!(read_workbook(include_bytes!("cases/far-cell.xls"), None), Err(Fault::TooLarge));
    assert_eq!(read_workbook(include_bytes!("cases/plain.xls"), None).unwrap().pupils[1].name, "Tobin Brook");
}

#[test]
fn what_is_no_list_or_too_large_is_refused() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    archive.start_file("content.xml", stored).unwrap();
    archive.write_all(&vec![b' '; 17 << 20]).unwrap();
    assert_eq!(read_workbook(archive.finish().unwrap().get_ref(), None), Err(Fault::TooLarge));
    assert_eq!(read_workbook(&include_bytes!("cases/plain.xlsx")[..900], None), Err(Fault::Unreadable));
    assert_eq!(read_text("<html><table>", None), Err(Fault::Unreadable));
    assert_eq!(read_text("First name,Last name,Class\n\n", None), Err(Fault::Empty));
    assert_eq!(read_text(&"Anna\n".repeat(2001), None), Err(Fault::TooLong));
    assert_eq!(read_text(&"Anna, ".repeat(2001), None), Err(Fault::TooLong));
}

#[test]
fn a_child_whose_name_could_be_a_title_is_still_a_child() {
    assert_eq!(names("Anna,Child\nBen,Cruz\nCleo,Last\nDan,Eck"), ["Anna Child", "Ben Cruz", "Cleo Last", "Dan Eck"]);
    assert_eq!(names("Name;Vorname\nBerg;Anna\nKinder;Tom"), ["Anna Berg", "Tom Kinder"]);
    assert_eq!(
        names("Christian\nLang\nChristian Lang\nReg\nMax"),
        ["Christian", "Lang", "Christian Lang", "Reg", "Max"]
    );
    assert_eq!(names("Ben Childs\nChristian Kind\nLong Nach"), ["Ben Childs", "Christian Kind", "Long Nach"]);
}

#[test]
fn no_jumble_of_cells_makes_anything_panic() {
    let mut dice = fastrand::Rng::with_seed(1);
    let parts =
        ["Name", "Vorname", "4b", "Jörg", "Weiß", "Kl.", "7", ": ", ";", ", ", ",", "\t", "\n", "\n", " ", "(", "\""];
    let texts = (0..1000).map(|_| (0..dice.usize(..24)).map(|_| dice.choice(parts).unwrap()).collect::<String>());
    assert!(texts.filter(|text| read_text(text, None).is_ok()).count() > 500);
}
