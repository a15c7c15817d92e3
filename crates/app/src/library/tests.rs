use std::io::{self, Read};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use touchmove_notation::pgn;

use super::api::{ImportReport, LibraryPage};
use super::card::{self, Day, folded};
use super::search::{self, Search};
use super::store::{Owner, Shelved, shelve, shelved, work_off_backlog};
use crate::app::App;
use crate::db::{FILE_NAME, MIGRATIONS, schema};
use crate::game::Terms;
use crate::people::{add_player, begin_erasure};
use crate::request::Visitor;
use crate::words::Language;

struct Scene {
    app: App,
    host: Visitor,
    folder: TempDir,
}

impl Scene {
    async fn in_folder(folder: TempDir) -> Self {
        let app = App::open(folder.path(), Terms::default()).await.unwrap();
        Self { app, host: Visitor { is_host: true, ..Visitor::default() }, folder }
    }

    async fn new() -> Self {
        Self::in_folder(tempdir().unwrap()).await
    }

    async fn read(&self, input: impl Read + Send + 'static) -> ImportReport {
        self.app.library.import(&self.host, "games.pgn".to_owned(), input, None).await.unwrap()
    }

    async fn import(&self, text: &str) -> ImportReport {
        self.read(io::Cursor::new(text.to_owned())).await
    }

    async fn page(&self) -> LibraryPage {
        self.app.library.page(&self.host, Search::default(), 0, 0).await.unwrap()
    }

    /// The ids of the games that a search finds.
    async fn found(&self, typed: Value) -> Vec<String> {
        let search = search::checked_search(&serde_json::from_value(typed).unwrap()).unwrap();
        self.app.library.page(&self.host, search, 0, 99).await.unwrap().games.into_iter().map(|game| game.id).collect()
    }

    async fn undo(&self) -> usize {
        self.app.library.undo(&self.host).await.unwrap().games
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

#[tokio::test]
async fn games_are_found_by_opening_event_and_position_and_by_who_of_two_has_won() {
    let game = |event: &str, white: &str, black: &str, moves: &str| {
        format!("[Event \"{event}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n")
    };
    let games = [
        game("Schul-Cup Köln", "Berg, Anna", "Berg, Ben", "1. e4 e5 2. Nf3 Nc6 3. Bc4 1-0"),
        game("Club night", "Berg, Ben", "Berg, Anna", "1. Nf3 Nc6 2. e4 e5 3. Bb5 1-0"),
        game("Cup final", "Carl", "Berg, Anna", "1. d4 (1. e4 e5 2. Nf3 Nc6) Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 0-1"),
    ];
    let scene = Scene::new().await;
    scene.import(&games.concat()).await;
    for (search, ids) in [
        (json!({"player": "anna ben", "result": "won"}), &["1"][..]),
        (json!({"player": "anna ben", "result": "lost"}), &["2"]),
        (json!({"player": "Berg, Ben - Berg, Anna", "result": "won"}), &["2"]),
        (json!({"player": "Anna against Ben", "result": "won"}), &["1"]),
        (json!({"player": "anna berg", "result": "won"}), &["1", "3"]),
        (json!({"event": "cup"}), &["1", "3"]),
        (json!({"event": "KOELN schul"}), &["1"]),
        (json!({"opening": "italian"}), &["1"]),
        (json!({"opening": "Spanisch"}), &["2"]),
        (json!({"opening": "c60"}), &["2"]),
        (json!({"opening": "kings indian defence"}), &["3"]),
        (json!({"opening": "no such"}), &[]),
        (json!({"position": "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w - - 0 1"}), &["1", "2"]),
        (json!({"position": "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b"}), &[]),
    ] {
        assert_eq!(scene.found(search.clone()).await, ids, "{search}");
    }
    let unreadable = serde_json::from_value(json!({"position": "r1bqkbnr/pppp"})).unwrap();
    assert_eq!(search::checked_search(&unreadable).unwrap_err().field, "position");
}

#[tokio::test]
async fn many_commits_count_each_game_once() {
    let scene = Scene::new().await;
    let report = scene.import(&(rounds(450, "1. e4") + &rounds(210, "1.e2-e4"))).await;
    assert_eq!((report.read, report.added, report.known), (660, 450, 210));
    assert_eq!(scene.app.library.delete_found(&scene.host, Search::default()).await.unwrap().games, 450);
    assert_eq!(scene.import(&rounds(10, "1. e4")).await.added, 10);
    assert_eq!((scene.undo().await, scene.page().await.total), (440, 450));
}

#[tokio::test]
async fn a_flood_of_faults_is_counted_and_not_listed() {
    let report = Scene::new().await.import(&rounds(230, "1. e5")).await;
    assert_eq!((report.refused, report.notes.len(), report.omitted), (230, 200, 30));
}

#[tokio::test]
async fn an_input_that_breaks_leaves_no_half_game() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the cable came off"))
        }
    }
    let scene = Scene::new().await;
    let text = rounds(3, "1. e4 e5 2. Nf3");
    let report =
        scene.read(io::Cursor::new(text.strip_suffix(" 2. Nf3 *\n\n").unwrap().to_owned()).chain(Broken)).await;
    assert_eq!(report.error.as_deref(), Some("The file could not be read to its end: the cable came off"));
    assert_eq!((report.added + scene.import(&text).await.added, scene.page().await.total), (3, 3));
}

#[tokio::test]
async fn deleted_games_are_shredded_after_thirty_days() {
    let scene = Scene::new().await;
    scene.import("1. e4 {a secret} *\n\n1. d4 *").await;
    let in_days = |days: i64| Timestamp::now() + SignedDuration::from_hours(24 * days);
    assert_eq!(scene.app.library.delete(&scene.host, &["1".to_owned()]).await.unwrap().games, 1);
    scene.app.library.shred_old(in_days(29)).await.unwrap();
    assert_eq!(scene.page().await.undoable, 1);
    scene.app.library.shred_old(in_days(31)).await.unwrap();
    assert_eq!((scene.page().await.undoable, scene.undo().await, scene.page().await.total), (0, 0, 1));
    scene.app.close().await;
    assert!(
        !String::from_utf8_lossy(&std::fs::read(scene.folder.path().join(FILE_NAME)).unwrap()).contains("a secret")
    );
}

#[tokio::test]
async fn an_erasure_that_was_cut_short_is_finished_at_the_next_start_and_takes_no_more_imports() {
    let mut scene = Scene::new().await;
    scene.import("1. d4 *").await;
    scene.app.people.write(|sql| add_player(sql, "Zenobia", "tablet")).await.unwrap().unwrap();
    scene.host = Visitor { device: "tablet".to_owned(), ..Visitor::default() };
    assert_eq!(scene.import(&rounds(450, "1. e4 {Zenobia}")).await.added, 450);
    let owner = scene.app.library.owner(&scene.host);
    let player = scene.app.people.player(&scene.host).unwrap();
    scene.app.people.write(move |sql| begin_erasure(sql, &player)).await.unwrap();
    scene.app.close().await;

    let scene = Scene::in_folder(scene.folder).await;
    assert_eq!(scene.app.people.lobby().roster(), []);
    scene.app.resume().await.unwrap();
    let late = [(card::of(&pgn::Game::default(), "*"), "*".to_owned())];
    assert_eq!(scene.app.library.db.write(move |sql| shelve(sql, &owner, &late, 0)).await, Ok(0));
    assert_eq!(scene.page().await.total, 1);
    assert!(!String::from_utf8_lossy(&std::fs::read(scene.folder.path().join(FILE_NAME)).unwrap()).contains("Zenobia"));
}

#[tokio::test]
async fn a_fault_names_its_game_only_as_the_file_does() {
    let report = Scene::new().await.import("1. e5 *\n\n[White \"Anna\"]\n\n1. e5 *\n").await;
    let titles: Vec<_> = report.notes.iter().map(|note| note.title.as_deref()).collect();
    assert_eq!(titles, [None, Some("Anna against Black")]);
}

#[test]
fn the_finished_games_of_a_file_from_before_the_library_come_into_it() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    let games =
        "INSERT INTO games VALUES (1, 'over', NULL, 0, 0, 0, 1, 1, NULL, 0), (2, 'on', NULL, 0, 0, 0, 1, 0, NULL, 0)";
    schema::open(&path, &MIGRATIONS[..1]).unwrap().execute(games, []).unwrap();
    let sql = schema::open(&path, MIGRATIONS).unwrap();
    work_off_backlog(&sql, 10, |_| Some(card::of(&pgn::Game::default(), "*"))).unwrap();
    let [card] = search::cards(&sql, &Owner::Host, &Search::default()).unwrap()[..] else { panic!("not one card") };
    assert!(matches!(shelved(&sql, card), Ok(Some(Shelved::Played(game))) if game.id == "over"));
}

#[tokio::test]
async fn a_game_that_was_kept_with_unsorted_tags_is_known_again_and_a_double_loss_is_shown() {
    let folder = tempdir().unwrap();
    let text = "[WhiteElo \"900\"]\n[ECO \"A00\"]\n\n1. a3 *\n\n";
    let kept = format!(
        "INSERT INTO library_owners VALUES (1, 'host', NULL);
         INSERT INTO library VALUES (1, 1, NULL, NULL, 0, NULL, '*', '', '', 7);
         INSERT INTO library_texts VALUES (1, '{text}')"
    );
    schema::open(&folder.path().join(FILE_NAME), &MIGRATIONS[..6]).unwrap().execute_batch(&kept).unwrap();
    let scene = Scene::in_folder(folder).await;
    let report = scene.import(&format!("{text}[Result \"0-0\"]\n1. d4 d5 0-0")).await;
    let newest = scene.app.library.page(&scene.host, Search::default(), 0, 1).await.unwrap();
    assert_eq!((report.known, report.added, newest.games[0].result.as_str()), (1, 1, "0-0"));
    assert_eq!(scene.found(json!({"opening": "anderssen"})).await, ["1"]);
}

#[tokio::test]
async fn a_result_that_an_older_format_kept_against_the_board_is_mended_everywhere() {
    let scene = Scene::new().await;
    scene.import("1. f3 e5 2. g4 Qh4# 0-1").await;
    let as_released = "UPDATE library SET fingerprint = 0, result = '1-0';
                       UPDATE library_texts SET pgn = replace(pgn, '0-1', '1-0')";
    scene.app.library.db.write(|sql| sql.execute_batch(as_released)).await.unwrap();

    assert_eq!(scene.page().await.total, 1);
    let query = "SELECT result, pgn FROM library JOIN library_texts USING (key)";
    let read = |sql: &rusqlite::Connection| sql.query_row(query, [], |row| <(String, String)>::try_from(row));
    let (result, text) = scene.app.library.db.read(read).await.unwrap();
    assert_eq!(result, "0-1");
    assert!(text.contains("[Result \"0-1\"]") && text.contains("Qh4# 0-1"), "{text}");
}

#[tokio::test]
async fn a_last_comment_makes_another_game_unless_it_is_the_verdict() {
    let scene = Scene::new().await;
    let game = |comment: &str| format!("[Site \"Touchmove\"]\n\n1. f3 e5 2. g4 Qh4# {{ {comment} }} 0-1\n\n");
    let verdict = |language: Language| {
        let mate = touchmove_arbiter::Ending::Checkmate { winner: touchmove_rules::Side::Black };
        crate::board::verdict::headline(&mate, &crate::board::Speaker::nameless(language))
    };
    let [english, german] = [Language::English, Language::German].map(verdict);
    let comments = [&english, &german, "Look at this again!", "Now I see it.", "Now I see it."];
    let report = scene.import(&comments.map(game).concat()).await;
    assert_eq!((report.added, report.known), (3, 2));
}

#[tokio::test]
async fn a_game_with_very_many_variations_is_listed_by_its_main_line_and_never_unfolded() {
    let scene = Scene::new().await;
    let game = |variations| format!("1. e4 {{ a (b) c }} {} 1... e5 *", "(1. d4) ".repeat(variations));
    assert_eq!(super::plies_in(&pgn::read(game(3)).next().unwrap().game.to_string()), 5);
    scene.import(&game(50_000)).await;
    let listed = scene.app.library.page(&scene.host, Search::default(), 0, 20).await.unwrap();
    assert_eq!(listed.games[0].plies, 2);
    let shelved = scene.app.library.fetch(&scene.host, "1").await.unwrap();
    assert_eq!(shelved.main_line(Language::English).unwrap().line.plies[0].variations, []);
    let refusal = shelved.read(Language::English).unwrap_err().body(Language::English).error;
    assert!(refusal.contains("too many to show"), "{refusal}");
}
