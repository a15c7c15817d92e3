//! The lessons in a teacher's folder. Each file is solved in a job of its own, so a hard one keeps nobody waiting.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};

use super::folder::{Checked, Folder, Solved, Source, check, id_of};
use super::path::Lesson;
use crate::common::lock;
use crate::jobs::{Priority, Scheduler};
use crate::platform;
use crate::request::Failure;
use crate::words::Message;
use crate::words::lessons::FileFault;

/// A list waits so long after a file was first seen. An ordinary one is solved in a fraction of that.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct OwnLessons {
    folder: Arc<Folder>,
    jobs: Arc<Scheduler>,
    checks: Mutex<HashMap<PathBuf, (String, Check)>>,
}

#[derive(Clone)]
struct Check {
    began: Duration,
    outcome: Shared<BoxFuture<'static, Checked>>,
}

impl OwnLessons {
    pub fn new(data: &Path, jobs: Arc<Scheduler>) -> Self {
        Self { folder: Folder::in_data_folder(data).into(), jobs, checks: Mutex::default() }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The lessons that have been solved, and what is the matter with the other files.
    pub async fn all(&self) -> Result<(Vec<Lesson>, Vec<FileFault>), Failure> {
        let mut lessons = Vec::<Lesson>::new();
        let mut faults = Vec::new();
        for (path, checked) in self.files().await? {
            let id = id_of(&path);
            match checked {
                Ok(_) if lessons.iter().any(|known| known.id == id) => {
                    faults.push(FileFault::of_file(&path, Message::new("lesson-name-taken")));
                }
                Ok((stage, _)) => lessons.push(Lesson { id, stage }),
                Err(found) => faults.extend(found),
            }
        }
        Ok((lessons, faults))
    }

    /// Each file, as far as it has been checked.
    pub async fn files(&self) -> Result<Vec<(PathBuf, Checked)>, Failure> {
        let mut files = Vec::new();
        for (path, check) in self.checks().await? {
            let left = (check.began + PATIENCE).saturating_sub(platform::now());
            let unfinished = || Err(vec![FileFault::of_file(&path, Message::new("lesson-being-checked"))]);
            let checked = platform::timeout(left, check.outcome).await.unwrap_or_else(unfinished);
            files.push((path, checked));
        }
        Ok(files)
    }

    pub async fn sources(&self) -> Result<Vec<Source>, Failure> {
        let folder = self.folder.clone();
        Ok(platform::wait_on(move || folder.sources()).await?)
    }

    /// A file that was solved before it was written is on the path at once.
    pub fn note_solved(&self, path: PathBuf, source: String, solved: Solved) {
        lock(&self.checks).insert(path, (source, Check::of(async { Ok(solved) })));
    }

    /// Waits for that lesson's file, and for no other.
    pub async fn named(&self, id: &str) -> Result<Option<Lesson>, Failure> {
        for (path, check) in self.checks().await? {
            if id_of(&path) == id
                && let Ok((stage, _)) = check.outcome.await
            {
                return Ok(Some(Lesson { id: id.to_owned(), stage }));
            }
        }
        Ok(None)
    }

    /// Starts to check each file that is new or has changed.
    async fn checks(&self) -> Result<Vec<(PathBuf, Check)>, Failure> {
        let sources = self.sources().await?;
        let mut known = lock(&self.checks);
        let mut before = std::mem::take(&mut *known);
        let mut checks = Vec::new();
        for (path, source) in sources {
            let check = match source {
                Ok(source) => {
                    let unchanged = before.remove(&path).filter(|(earlier, _)| *earlier == source);
                    let check = unchanged.map_or_else(|| self.start(&path, &source), |(_, check)| check);
                    known.insert(path.clone(), (source, check.clone()));
                    check
                }
                Err(faults) => Check::of(async { Err(faults) }),
            };
            checks.push((path, check));
        }
        Ok(checks)
    }

    fn start(&self, path: &Path, source: &str) -> Check {
        let crashed = vec![FileFault::of_file(path, Message::new("lesson-fault-too-hard"))];
        let (jobs, path, source) = (self.jobs.clone(), path.to_owned(), source.to_owned());
        let job = platform::spawn(async move { jobs.run(Priority::Background, move || check(&path, &source)).await });
        Check::of(async { job.await.ok().and_then(Result::ok).unwrap_or(Err(crashed)) })
    }
}

impl Check {
    fn of(outcome: impl Future<Output = Checked> + Send + 'static) -> Self {
        Self { began: platform::now(), outcome: outcome.boxed().shared() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[tokio::test]
    async fn a_file_whose_check_does_not_end_holds_up_no_other() {
        let data = tempfile::tempdir().unwrap();
        let own = OwnLessons::new(data.path(), Scheduler::start(2).unwrap());
        let source = "title.en = 'Knight'\n[[exercise]]\ngoal = 'stars'\nwhite = 'Na1'\nsquares = 'b3'\n";
        std::fs::create_dir(own.path()).unwrap();
        for name in ["endless.toml", "jumps.toml"] {
            std::fs::write(own.path().join(name), source).unwrap();
        }
        let endless = Check::of(std::future::pending());
        lock(&own.checks).insert(own.path().join("endless.toml"), (source.to_owned(), endless));

        assert!(own.named("jumps").await.unwrap().is_some());
        let (lessons, faults) = own.all().await.unwrap();
        assert_eq!((lessons.len(), lessons[0].id.as_str(), faults.len()), (1, "jumps", 1));
        assert!(faults[0].say(Language::English).contains("endless.toml: I am still checking"));
    }
}
