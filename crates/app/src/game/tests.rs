use std::{fs, time::Duration};

use rusqlite::Connection;
use tempfile::{TempDir, tempdir};
use touchmove_notation::Letters;

use super::seats::Seat;
use super::store::{Change, Fresh, GameKey, Written};
use crate::db::{FILE_NAME, MIGRATIONS, Store, StoreFault, schema};
use crate::people::Holder;
use crate::table::{NewGame, Settings, Step, Table};

const NOW: Duration = Duration::ZERO;

fn open(folder: &TempDir) -> Result<Store, StoreFault> {
    Store::open(Some(folder.path()))
}

fn create(store: &Store, id: &str) -> Result<(GameKey, Table), StoreFault> {
    let settings = Settings::new(&NewGame::default(), None, 0).unwrap();
    let seats = Seat::for_new_game(&settings, |_| Holder::Device("tablet".to_owned()));
    let fresh = Fresh { id: id.to_owned(), seats, is_across_devices: false, follows: None };
    let mut table = Table::open(settings, NOW);
    Ok((store.create(&fresh, &Change::of(&mut table, NOW, true))?.0, table))
}

fn play(table: &mut Table, typed: &str) -> Change {
    let command = table.command(table.position().turn(), Step::Move(typed.to_owned()), Letters::English);
    table.take(&command, NOW).unwrap();
    Change::of(table, NOW, true)
}

fn moves(store: &Store, id: &str) -> String {
    format!("{:?}", store.game(id).unwrap().unwrap().table(NOW).unwrap().game().moves())
}

/// Opens a folder that must be refused, and checks that the file is untouched.
fn refusal(folder: &TempDir) -> StoreFault {
    let path = folder.path().join(FILE_NAME);
    let before = fs::read(&path).unwrap();
    let fault = open(folder).err().expect("the file is refused");
    assert!(fs::read(&path).unwrap() == before, "the file was changed");
    fault
}

#[test]
fn two_writers_cannot_overwrite_each_other() {
    let folder = tempdir().unwrap();
    let (one, other) = (open(&folder).unwrap(), open(&folder).unwrap());
    let (key, table) = create(&one, "game").unwrap();
    assert_eq!(one.save(key, &play(&mut table.clone(), "e4")), Ok(Written::Saved));
    assert_eq!(other.save(key, &play(&mut table.clone(), "d4")), Ok(Written::Overtaken));
    assert_eq!(moves(&other, "game"), "[Move(e2e4)]");
}

#[test]
fn every_commit_is_synced() {
    let folder = tempdir().unwrap();
    let sql = "SELECT journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous";
    let modes = open(&folder).unwrap().connection.query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?)));
    assert_eq!(modes, Ok(("wal".to_owned(), 2)));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let folder = tempdir().unwrap();
    open(&folder).unwrap().connection.pragma_update(None, "user_version", 99).unwrap();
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
    store.save(key, &play(&mut table, "e4")).unwrap();
    store.connection.pragma_update(None, "max_page_count", 1).unwrap();
    let fault = (0..1_000).find_map(|number| create(&store, &number.to_string()).err());
    assert!(matches!(fault, Some(StoreFault::Full { .. })), "{fault:?}");
    store.connection.pragma_update(None, "max_page_count", 1_000).unwrap();
    store.save(key, &play(&mut table, "e5")).unwrap();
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
    let store = Store { connection: schema::open(&path, &later).unwrap(), path };
    assert_eq!(moves(&store, "game"), "[]");
    assert!(matches!(open(&folder), Err(StoreFault::Newer { .. })));
}

#[test]
fn a_damaged_game_names_the_step_that_cannot_be_read() {
    let folder = tempdir().unwrap();
    let store = open(&folder).unwrap();
    let (key, mut table) = create(&store, "game").unwrap();
    store.save(key, &play(&mut table, "e4")).unwrap();
    store.connection.execute("UPDATE events SET event = replace(event, 'e2e4', 'e2e5')", []).unwrap();
    assert_eq!(store.game("game").unwrap().unwrap().table(NOW).unwrap_err().sequence, 2);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_file() {
    let folder = tempdir().unwrap();
    let permissions = fs::metadata(open(&folder).unwrap().path).unwrap().permissions();
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, 0o600);
}
