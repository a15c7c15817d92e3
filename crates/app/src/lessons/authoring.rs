//! The host makes, changes and passes on lesson files in the page. Only a file that is sound is ever written.

use std::path::{Path, PathBuf};

use touchmove_coach::lesson::Stage;

use super::api::{DraftCheck, ExerciseDraft, NewExercise, OwnExercise, OwnLesson};
use super::folder::{self, Checked, FILE_BYTES, MOST_FILES, id_of};
use super::path::built_in;
use super::{Lessons, draft, no_such_lesson, view};
use crate::db::backup;
use crate::jobs::Priority;
use crate::platform;
use crate::request::{Failure, Host};
use crate::words::lessons::FileFault;
use crate::words::{self, Language, Message};

/// It leaves room for a number that tells it from a namesake.
const LONGEST_NAME: usize = 50;

impl Lessons {
    /// Every file, sound or not.
    pub(super) async fn own_files(&self, host: &Host) -> Result<Vec<OwnLesson>, Failure> {
        let listed = |(path, outcome): (PathBuf, Checked)| match outcome {
            Ok((stage, _)) => listed(id_of(&path), &stage, host.language),
            Err(faults) => {
                let faults = faults.iter().map(|fault| fault.say_without_file(host.language)).collect();
                OwnLesson { id: id_of(&path), title: id_of(&path), exercises: Vec::new(), faults }
            }
        };
        Ok(self.own.files().await?.into_iter().map(listed).collect())
    }

    pub(super) async fn check_draft(&self, host: &Host, draft: ExerciseDraft) -> Result<DraftCheck, Failure> {
        self.people.allow_help(host)?;
        let language = host.language;
        self.jobs.try_run(Priority::Person, move || draft::check(&draft, language)).await?.map_err(Failure::unusable)
    }

    pub(super) async fn add_exercise(&self, host: &Host, new: NewExercise) -> Result<OwnLesson, Failure> {
        let NewExercise { draft, lesson, title } = new;
        let language = host.language;
        let made = self.jobs.try_run(Priority::Person, move || draft::make(&draft, language)).await?;
        let exercise = made.map_err(Failure::unusable)?.text;
        let _writing = self.writing.lock().await;
        match lesson {
            Some(id) => {
                let (path, source) = self.source(&id).await?;
                self.save(host, Some(path), format!("{}\n\n{exercise}", source.trim_end())).await
            }
            None if title.trim().is_empty() => Err(Failure::unusable(Message::new("own-lesson-needs-title"))),
            None => self.save(host, None, format!("title = {}\n\n{exercise}", draft::quoted(&title))).await,
        }
    }

    /// `number` counts from 1.
    pub(super) async fn remove_exercise(&self, host: &Host, id: &str, number: u32) -> Result<OwnLesson, Failure> {
        let _writing = self.writing.lock().await;
        let (path, source) = self.source(id).await?;
        let stage = Stage::read(&source).map_err(|fault| faulty(&[FileFault::in_file(&path, &fault)], host))?;
        let first = stage.exercises.get((number as usize).wrapping_sub(1)).ok_or_else(no_such_lesson)?.line;
        let starts = stage.exercises.iter().chain(&stage.examples).map(|exercise| exercise.line);
        let end = starts.filter(|&line| line > first).min().unwrap_or(usize::MAX);
        let kept = (1..).zip(source.split_inclusive('\n')).filter(|(line, _)| !(first..end).contains(line));
        self.save(host, Some(path), kept.map(|(_, text)| text).collect()).await
    }

    /// A file or a pasted text. It takes the place of the lesson `id`, or else is a new one unless it is here already.
    pub(super) async fn take_file(&self, host: &Host, id: Option<&str>, bytes: &[u8]) -> Result<OwnLesson, Failure> {
        let source = folder::decoded(bytes).map_err(Failure::unusable)?;
        let _writing = self.writing.lock().await;
        let mut known = self.own.sources().await?.into_iter();
        let path = match id {
            Some(id) => Some(known.find(|(path, _)| id_of(path) == id).ok_or_else(no_such_lesson)?),
            None => known.find(|(_, known)| known.as_ref().is_ok_and(|known| known.trim() == source.trim())),
        };
        self.save(host, path.map(|(path, _)| path), source).await
    }

    pub(super) async fn file_text(&self, _: &Host, id: &str) -> Result<String, Failure> {
        Ok(self.source(id).await?.1)
    }

    /// The stars that were earned in it stay, and count again if it comes back.
    pub(super) async fn delete_file(&self, _: &Host, id: &str) -> Result<(), Failure> {
        let _writing = self.writing.lock().await;
        let found = self.own.sources().await?.into_iter().find(|(path, _)| id_of(path) == id);
        self.store(found.ok_or_else(no_such_lesson)?.0, None).await
    }

    async fn source(&self, id: &str) -> Result<(PathBuf, String), Failure> {
        let mut sources = self.own.sources().await?.into_iter();
        let found = sources.find_map(|(path, source)| source.ok().filter(|_| id_of(&path) == id).map(|it| (path, it)));
        found.ok_or_else(no_such_lesson)
    }

    /// Without a path it becomes a new file, named after its title.
    async fn save(&self, host: &Host, path: Option<PathBuf>, source: String) -> Result<OwnLesson, Failure> {
        if source.len() > FILE_BYTES {
            return Err(Failure::unusable(folder::too_large()));
        }
        let (checked_path, text) = (path.clone().unwrap_or_else(|| "new.toml".into()), source.clone());
        let checked = self.jobs.try_run(Priority::Person, move || folder::check(&checked_path, &text)).await?;
        let solved = checked.map_err(|faults| faulty(&faults, host))?;
        let path = match path {
            Some(path) => path,
            None => self.free_path(&words::lessons::own(&solved.0.title, host.language)).await?,
        };
        self.store(path.clone(), Some(source.clone())).await?;
        let lesson = listed(id_of(&path), &solved.0, host.language);
        self.own.note_solved(path, source, solved);
        Ok(lesson)
    }

    async fn free_path(&self, title: &str) -> Result<PathBuf, Failure> {
        let mut taken: Vec<_> = self.own.sources().await?.iter().map(|(path, _)| id_of(path).to_lowercase()).collect();
        if taken.len() >= MOST_FILES {
            return Err(Failure::conflict(Message::new("own-lesson-too-many").number("most", MOST_FILES)));
        }
        taken.extend(built_in().map(|lesson| lesson.id.clone()));
        let name = file_name(title);
        let mut id = name.clone();
        for number in 2.. {
            if !taken.contains(&id) {
                break;
            }
            id = format!("{name}-{number}");
        }
        Ok(self.own.path().join(format!("{id}.toml")))
    }

    /// Without a text the file is deleted.
    async fn store(&self, path: PathBuf, text: Option<String>) -> Result<(), Failure> {
        if !platform::KEEPS_FILES {
            let (name, text) = (name_of(&path), text.clone());
            self.db.write(move |sql| backup::set_lesson_file(sql, &name, text.as_deref())).await?;
        }
        let unwritable = Message::new("own-lesson-unwritable").text("folder", self.own.path().display());
        let change = move || match text {
            Some(text) => platform::write_file(&path, text.as_bytes()),
            None => platform::remove_file(&path),
        };
        platform::wait_on(change).await?.map_err(|error| Failure::broken(unwritable.because(words::cause(&error))))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn file_name(title: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<_> = title.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(LONGEST_NAME).collect();
    if name.is_empty() { "lesson".to_owned() } else { name }
}

fn faulty(faults: &[FileFault], host: &Host) -> Failure {
    let faults: Vec<_> = faults.iter().map(|fault| fault.say_without_file(host.language)).collect();
    Failure::unusable(Message::new("own-lesson-faulty").with("faults", faults.join("\n")))
}

fn listed(id: String, stage: &Stage, language: Language) -> OwnLesson {
    let shown = |exercise| {
        let posed = view::exercise(exercise, language);
        OwnExercise { fen: posed.start.frame.fen, task: posed.task, stars: posed.start.stars }
    };
    let title = words::lessons::own(&stage.title, language);
    OwnLesson { id, title, exercises: stage.exercises.iter().map(shown).collect(), faults: Vec::new() }
}
