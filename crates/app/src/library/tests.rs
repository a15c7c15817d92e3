use std::io::{self, Read};

use jiff::{SignedDuration, Timestamp};
use tempfile::{TempDir, tempdir};

use super::{Library, api::ImportReport, card::folded, date::Day, search::Search, store::Owner};
use crate::db::{Store, Writer};
use crate::words::Language;

struct Scene {
    library: Library,
    folder: TempDir,
}

fn scene(owner: Owner) -> Scene {
    let folder = tempdir().unwrap();
    let writer = Writer::of_writer(Store::open(Some(folder.path())).unwrap()).unwrap();
    Scene { library: Library::open(writer, owner, Language::English).unwrap(), folder }
}

impl Scene {
    fn import(&self, input: impl Read) -> ImportReport {
        self.library.import("games.pgn".to_owned(), input, None)
    }

    fn total(&self) -> usize {
        self.library.page(&Search::default(), 0, 0).unwrap().total
    }
}

fn rounds(count: usize, moves: &str) -> String {
    (0..count).map(|round| format!("[Round \"{round}\"]\n\n{moves} *\n\n")).collect()
}

#[test]
fn names_are_the_same_however_they_are_typed() {
    for (one, other) in [
        ("Müller", "MUELLER"),
        ("Mu\u{308}ller", "muller"),
        ("Groß", "GROSS"),
        ("Sørensen", "Soerensen"),
        ("Łukasz", "lukasz"),
        ("Yılmaz İpek", "YILMAZ ipek"),
        ("O’Kelly", "okelly"),
        ("Алёхин", "АЛЕХИН"),
    ] {
        assert_eq!(folded(one), folded(other));
    }
    assert_eq!(folded("Réti, Richard"), "reti, richard");
}

#[test]
fn a_date_is_read_as_far_as_it_is_known() {
    let read = |text| Day::read(text).map(|day| day.to_string());
    for (text, day) in [
        ("2024.05.31", "2024-05-31"),
        ("31.5.2024", "2024-05-31"),
        ("5/2024", "2024-05"),
        ("2024-", "2024"),
        ("1972.??.??", "1972"),
        ("1972.??.11", "1972"),
        ("1972.07.00", "1972-07"),
    ] {
        assert_eq!(read(text).as_deref(), Some(day), "{text}");
    }
    for text in ["", "????.??.??", "24", "2023-02-29", "2024-13", "2024-1-2-3", "May", "2024-999999999999"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn many_commits_count_each_game_once() {
    let scene = scene(Owner::Host);
    let report = scene.import((rounds(450, "1. e4") + &rounds(210, "1.e2-e4")).as_bytes());
    assert_eq!((report.read, report.added, report.known), (660, 450, 210));
    assert_eq!(scene.library.delete_found(&Search::default()), Ok(450));
    assert_eq!(scene.import(rounds(10, "1. e4").as_bytes()).added, 10);
    assert_eq!((scene.library.undo(), scene.total()), (Ok(440), 450));
}

#[test]
fn a_flood_of_faults_is_counted_and_not_listed() {
    let report = scene(Owner::Host).import(rounds(230, "1. e5").as_bytes());
    assert_eq!((report.refused, report.notes.len(), report.omitted), (230, 200, 30));
}

#[test]
fn an_input_that_breaks_leaves_no_half_game() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the cable came off"))
        }
    }
    let (scene, text) = (scene(Owner::Host), rounds(3, "1. e4 e5 2. Nf3"));
    let report = scene.import(text.strip_suffix(" 2. Nf3 *\n\n").unwrap().as_bytes().chain(Broken));
    assert_eq!(report.error.as_deref(), Some("The file could not be read to its end: the cable came off"));
    assert_eq!((report.added + scene.import(text.as_bytes()).added, scene.total()), (3, 3));
}

#[test]
fn deleted_games_are_shredded_after_thirty_days() {
    let scene = scene(Owner::Host);
    scene.import("1. e4 {a secret} *\n\n1. d4 *".as_bytes());
    let in_days = |days: i64| Timestamp::now() + SignedDuration::from_hours(24 * days);
    let undoable = || scene.library.page(&Search::default(), 0, 0).unwrap().undoable;
    assert_eq!(scene.library.delete(&["1".to_owned()]), Ok(1));
    scene.library.shred_old(in_days(29)).unwrap();
    assert_eq!(undoable(), 1);
    scene.library.shred_old(in_days(31)).unwrap();
    assert_eq!((undoable(), scene.library.undo(), scene.total()), (0, Ok(0), 1));
    let backup = scene.folder.path().join("backup.db");
    assert_eq!(Store::back_up(Some(scene.folder.path()), &backup), Ok(1));
    assert!(!String::from_utf8_lossy(&std::fs::read(backup).unwrap()).contains("a secret"));
}

#[test]
fn a_player_who_was_erased_during_an_import_leaves_nothing_behind() {
    let scene = scene(Owner::Guest { device: "tablet".to_owned(), player: Some("erased".to_owned()) });
    let report = scene.import("1. e4 *".as_bytes());
    assert_eq!((report.added, report.error, scene.total()), (0, None, 0));
}

#[test]
fn a_fault_names_its_game_only_as_the_file_does() {
    let report = scene(Owner::Host).import(&b"1. e5 *\n\n[White \"Anna\"]\n\n1. e5 *\n"[..]);
    let titles: Vec<_> = report.notes.iter().map(|note| note.title.as_deref()).collect();
    assert_eq!(titles, [None, Some("Anna against Black")]);
}
