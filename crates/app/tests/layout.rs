//! The features use each other in the order of `lib.rs`, and only `platform` reaches the machine.

use std::{fs, path::Path};

/// Each file of a folder without its tests and comments.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        None => sources(&path),
        Some(ending) if ending == "rs" && !path.ends_with("tests.rs") && !path.ends_with("typescript.rs") => {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.split("\nmod tests {").next().unwrap().lines();
            vec![(path.display().to_string(), lines.filter(|line| !line.trim().starts_with("//")).collect())]
        }
        Some(_) => Vec::new(),
    };
    paths.flat_map(read).collect()
}

/// The features that some code names, as in `crate::game::Games` and `crate::{db::Db, words::{self, Message}}`.
fn used(code: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        paths.push(rest);
        let mut depth = 0;
        for (at, mark) in rest.char_indices() {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            match (depth, mark) {
                (0, _) => break,
                (1, '{' | ',') => paths.push(rest[at + 1..].trim_start()),
                _ => {}
            }
        }
    }
    paths.into_iter().filter_map(|path| path.split(|mark: char| !mark.is_alphabetic() && mark != '_').next()).collect()
}

#[test]
fn a_feature_uses_only_those_before_it_and_nothing_of_the_machine() {
    assert_eq!(used("use crate::{db::Db, words::{self, Message}}; crate::game::x()"), ["", "db", "words", "game"]);
    let lines = include_str!("../src/lib.rs").lines();
    let order: Vec<_> = lines.filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(fs::read_dir(&root).unwrap().count(), order.len() + 1, "a folder is not in the order");
    let machine = "fs:: thread:: ::net ::process ::env Instant SystemTime Timestamp::now DateTime::now TimeZone::system \
                   tokio::spawn tokio::time tokio::task getrandom super::super";
    for (place, feature) in order.iter().enumerate().skip(1) {
        for (file, code) in sources(&root.join(feature)) {
            assert_eq!(used(&code).into_iter().find(|name| order[place + 1..].contains(name)), None, "{file}");
            assert_eq!(machine.split(' ').find(|name| code.contains(name)), None, "{file}");
        }
    }
}
