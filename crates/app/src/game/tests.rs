use std::{fs, time::Duration};

use rusqlite::Connection;
use tempfile::{TempDir, tempdir};
use touchmove_notation::Letters;

use super::shelf::beaten_levels;
use super::store::{Change, Fresh, GameKey, Seat, Written, insert_game, read_game, save_change};
use crate::db::{Db, FILE_NAME, MIGRATIONS, StoreFault, schema};
use crate::people::Holder;
use crate::table::{NewGame, Settings, Step, Table};

const NOW: Duration = Duration::ZERO;

fn open(folder: &TempDir) -> Result<Connection, StoreFault> {
    schema::open(&folder.path().join(FILE_NAME), MIGRATIONS)
}

fn create(store: &Connection, id: &str) -> rusqlite::Result<(GameKey, Table)> {
    let settings = Settings::new(&NewGame::default(), None, 0).unwrap();
    let seats = Seat::for_new_game(&settings, |_| Holder::Device("tablet".to_owned()));
    let fresh = Fresh { id: id.to_owned(), seats, is_across_devices: false, follows: None };
    let mut table = Table::open(settings, NOW);
    Ok((insert_game(store, &fresh, &Change::of(&mut table, NOW, true))?.0, table))
}

fn play(table: &mut Table, typed: &str) -> Change {
    let command = table.command(table.position().turn(), Step::Move(typed.to_owned()), Letters::English);
    table.take(&command, NOW).unwrap();
    Change::of(table, NOW, true)
}

fn moves(store: &Connection, id: &str) -> String {
    format!("{:?}", read_game(store, id).unwrap().unwrap().table(NOW).unwrap().game().moves())
}

/// Opens a folder that must be refused, and checks that the file is untouched.
fn refusal(folder: &TempDir) -> StoreFault {
    let path = folder.path().join(FILE_NAME);
    let before = fs::read(&path).unwrap();
    let fault = open(folder).expect_err("the file is refused");
    assert!(fs::read(&path).unwrap() == before, "the file was changed");
    fault
}

#[test]
fn two_writers_cannot_overwrite_each_other() {
    let folder = tempdir().unwrap();
    let one = open(&folder).unwrap();
    let other = open(&folder).unwrap();
    let (key, table) = create(&one, "game").unwrap();
    assert_eq!(save_change(&one, key, &play(&mut table.clone(), "e4")), Ok(Written::Saved));
    assert_eq!(save_change(&other, key, &play(&mut table.clone(), "d4")), Ok(Written::Overtaken));
    assert_eq!(moves(&other, "game"), "[Move(e2e4)]");
}

#[test]
fn the_shelf_has_only_own_wins_from_the_usual_start() {
    let folder = tempdir().unwrap();
    let store = open(&folder).unwrap();
    let tablet = |name: &str| Holder::Device(name.to_owned());
    let black_mates = "f3 e5 g4 Qh4";
    for (level, computer, fen, steps, device) in [
        (3, "white", "", black_mates, "mine"),
        (1, "white", "", "e4 e5 resign:white", "mine"),
        (2, "black", "", black_mates, "mine"),
        (4, "white", "", black_mates, "another"),
        (5, "white", "r5k1/8/8/8/8/8/5PPP/6K1 b", "Ra1", "mine"),
        (6, "white", "", "f3 e5", "mine"),
    ] {
        let request = serde_json::json!({"fen": fen, "computer": {"side": computer, "level": level}});
        let settings = Settings::new(&serde_json::from_value(request).unwrap(), None, 0).unwrap();
        let seats = Seat::for_new_game(&settings, |_| tablet(device));
        let mut table = Table::open(settings, NOW);
        for step in steps.split(' ') {
            let side = table.position().turn();
            table.take(&table.command(side, Step::read(step, side), Letters::English), NOW).unwrap();
        }
        let fresh = Fresh { id: level.to_string(), seats, is_across_devices: false, follows: None };
        insert_game(&store, &fresh, &Change::of(&mut table, NOW, true)).unwrap();
    }
    assert_eq!(beaten_levels(&store, &tablet("mine")), Ok(vec![1, 3]));
}

#[test]
fn every_commit_is_synced() {
    let folder = tempdir().unwrap();
    let sql = "SELECT journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous";
    let modes = open(&folder).unwrap().query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?)));
    assert_eq!(modes, Ok(("wal".to_owned(), 2)));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let folder = tempdir().unwrap();
    open(&folder).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert!(matches!(refusal(&folder), StoreFault::Newer { found: 99, .. }));
}

#[test]
fn a_damaged_file_is_left_alone() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| *bytes = b"my chess games".to_vec(),
        |bytes| bytes.truncate(6_000),
        |bytes| bytes[4_096..8_192].fill(0xa5),
    ];
    for damage in damages {
        let folder = tempdir().unwrap();
        create(&open(&folder).unwrap(), "game").unwrap();
        let mut bytes = fs::read(folder.path().join(FILE_NAME)).unwrap();
        damage(&mut bytes);
        fs::write(folder.path().join(FILE_NAME), bytes).unwrap();
        assert!(matches!(refusal(&folder), StoreFault::Damaged { .. }));
    }
}

#[test]
fn a_file_cut_to_nothing_beside_its_log_is_no_new_store() {
    for rest in [&b""[..], b"S"] {
        let folder = tempdir().unwrap();
        let log = folder.path().join("touchmove.db-wal");
        fs::write(&log, "the latest games").unwrap();
        fs::write(folder.path().join(FILE_NAME), rest).unwrap();
        assert!(matches!(refusal(&folder), StoreFault::Damaged { .. }));
        assert_eq!(fs::read_to_string(log).unwrap(), "the latest games");
    }
}

#[test]
fn another_programs_database_is_left_alone() {
    let folder = tempdir().unwrap();
    Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert!(matches!(refusal(&folder), StoreFault::Damaged { .. }));
}

#[test]
fn a_full_disk_is_named_and_loses_nothing() {
    let folder = tempdir().unwrap();
    let store = open(&folder).unwrap();
    let (key, mut table) = create(&store, "first").unwrap();
    save_change(&store, key, &play(&mut table, "e4")).unwrap();
    store.pragma_update(None, "max_page_count", 1).unwrap();
    let fault = (0..1_000).find_map(|number| create(&store, &number.to_string()).err());
    let fault = fault.map(|error| StoreFault::from_sqlite(folder.path(), &error));
    assert!(matches!(fault, Some(StoreFault::Full { .. })), "{fault:?}");
    store.pragma_update(None, "max_page_count", 1_000).unwrap();
    save_change(&store, key, &play(&mut table, "e5")).unwrap();
    assert_eq!(moves(&store, "first"), "[Move(e2e4), Move(e7e5)]");
}

#[test]
fn migrations_keep_the_games_and_apply_wholly_or_not_at_all() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    create(&open(&folder).unwrap(), "game").unwrap();
    let later = [MIGRATIONS, &["ALTER TABLE games ADD COLUMN note TEXT"]].concat();
    assert!(schema::open(&path, &[later.as_slice(), &["NOT SQL"]].concat()).is_err());
    assert!(open(&folder).is_ok());
    let store = schema::open(&path, &later).unwrap();
    assert_eq!(moves(&store, "game"), "[]");
    assert!(matches!(open(&folder), Err(StoreFault::Newer { .. })));
}

#[test]
fn a_damaged_game_names_the_step_that_cannot_be_read() {
    let folder = tempdir().unwrap();
    let store = open(&folder).unwrap();
    let (key, mut table) = create(&store, "game").unwrap();
    save_change(&store, key, &play(&mut table, "e4")).unwrap();
    store.execute("UPDATE events SET event = replace(event, 'e2e4', 'e2e5')", []).unwrap();
    assert_eq!(read_game(&store, "game").unwrap().unwrap().table(NOW).unwrap_err().sequence, 2);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_file() {
    let folder = tempdir().unwrap();
    let permissions = fs::metadata(open(&folder).unwrap().path().unwrap()).unwrap().permissions();
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, 0o600);
}

#[tokio::test]
async fn a_write_that_fails_or_panics_fails_alone() {
    let folder = tempdir().unwrap();
    let db = Db::open(folder.path()).unwrap();
    // While another program holds the file, the writes pile up and so come in one batch.
    let other = open(&folder).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let write = |id: &'static str| {
        db.write(move |sql| match (create(sql, id)?, id) {
            (_, "fails") => sql.execute_batch("NOT SQL"),
            (_, "panics") => panic!("on purpose"),
            _ => Ok(()),
        })
    };
    let writes = futures_util::future::join_all(["a", "b", "fails", "c", "panics", "d"].map(write));
    let (answers, _) = tokio::join!(writes, async { other.execute_batch("COMMIT") });
    assert_eq!(answers.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, false, true, false, true]);
    assert_eq!(
        other.query_row("SELECT group_concat(id, ' ') FROM games", [], |row| row.get(0)),
        Ok("a b c d".to_owned())
    );
}
