//! A teacher's own lesson files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use touchmove_coach::lesson::{FaultKind, Solution, Stage};

use super::path::built_in;
use crate::platform;
use crate::rulebook::Rule;
use crate::words::lessons::FileFault;
use crate::words::{self, Language, Message};

pub(super) const FILE_BYTES: usize = 100_000;
pub(super) const MOST_FILES: usize = 200;
const LONGEST_ID: usize = 60;
/// How `.docx` and `.odt`, `.doc`, `.rtf` and `.pdf` files begin.
const DOCUMENT_STARTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF"];

/// A stage, with the solution of each exercise.
pub type Solved = (Arc<Stage>, Vec<Solution>);
pub(super) type Source = (PathBuf, Result<String, Vec<FileFault>>);
pub(super) type Checked = Result<Solved, Vec<FileFault>>;

/// It is read anew for each question, so a file counts as soon as it is saved.
pub struct Folder {
    path: PathBuf,
}

impl Folder {
    pub fn in_data_folder(data: &Path) -> Self {
        Self { path: data.join("lessons") }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The lesson files, by name. Editors leave hidden copies about.
    pub fn files(&self) -> Vec<PathBuf> {
        let is_lesson = |path: &PathBuf| {
            let has_ending = without_txt(path).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
            has_ending && !id_of(path).starts_with('.')
        };
        let mut files: Vec<_> = platform::files_in(&self.path).into_iter().filter(is_lesson).collect();
        files.sort();
        files
    }

    /// The lesson files that count, each with its text.
    pub(super) fn sources(&self) -> Vec<Source> {
        let too_many = Message::new("lesson-too-many-files").number("most", MOST_FILES);
        let read = |(index, path): (usize, PathBuf)| match index {
            MOST_FILES => (path.clone(), Err(vec![FileFault::of_file(&path, too_many.clone())])),
            _ => (path.clone(), source(&path)),
        };
        self.files().into_iter().take(MOST_FILES + 1).enumerate().map(read).collect()
    }
}

/// Reads a file and solves it.
pub fn check_file(path: &Path) -> Checked {
    check(path, &source(path)?)
}

pub(super) fn id_of(path: &Path) -> String {
    without_txt(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Notepad saves `club.toml` as `club.toml.txt`, and Windows hides that ending.
fn without_txt(path: &Path) -> PathBuf {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) {
        path.with_extension("")
    } else {
        path.into()
    }
}

fn source(path: &Path) -> Result<String, Vec<FileFault>> {
    let fault = |message| vec![FileFault::of_file(path, message)];
    match platform::read_file(path, FILE_BYTES + 1) {
        Ok(bytes) => decoded(&bytes).map_err(fault),
        Err(error) => Err(fault(Message::new("file-unreadable").because(words::cause(&error)))),
    }
}

pub(super) fn too_large() -> Message {
    Message::new("lesson-file-too-large").number("most", FILE_BYTES / 1000)
}

/// With one kind of line end. A word processor has several of its own.
pub(super) fn decoded(bytes: &[u8]) -> Result<String, Message> {
    if DOCUMENT_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(Message::new("lesson-file-is-document"));
    }
    if bytes.len() > FILE_BYTES {
        return Err(too_large());
    }
    let text = touchmove_notation::decode_text(bytes).text;
    Ok(text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], "\n"))
}

pub(super) fn check(path: &Path, source: &str) -> Checked {
    let stage = Stage::read_in(source, &Language::TAGS).map_err(|fault| vec![FileFault::in_file(path, &fault)])?;
    let mut solutions = Vec::new();
    let mut faults = Vec::new();
    let unknown_rule = stage.rule.as_deref().filter(|id| Rule::named(id).is_none());
    let rule_fault = unknown_rule.map(|id| Message::new("lesson-no-such-rule").quote("rule", id));
    faults.extend(name_fault(&id_of(path)).into_iter().chain(rule_fault).map(|it| FileFault::of_file(path, it)));
    for exercise in &stage.exercises {
        match exercise.solve() {
            Ok(solution) => solutions.push(solution),
            Err(fault) => {
                faults.push(FileFault::in_file(path, &fault));
                // The next ones may take as long.
                if fault.kind == FaultKind::TooHard {
                    break;
                }
            }
        }
    }
    if faults.is_empty() {
        faults.extend(stage.examples.iter().find_map(|it| it.solve().err()).map(|it| FileFault::in_file(path, &it)));
    }
    if faults.is_empty() { Ok((stage.into(), solutions)) } else { Err(faults) }
}

/// A file's name becomes part of an address.
fn name_fault(id: &str) -> Option<Message> {
    if id.chars().count() > LONGEST_ID || !id.chars().all(|mark| mark.is_alphanumeric() || "-_ ".contains(mark)) {
        return Some(Message::new("lesson-name-odd").number("most", LONGEST_ID));
    }
    built_in().any(|lesson| lesson.id == id).then(|| Message::new("lesson-name-taken"))
}
