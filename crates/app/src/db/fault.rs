//! What can go wrong with the file.

use std::io;
use std::path::{Path, PathBuf};

use axum::http::StatusCode;
use rusqlite::ErrorCode;

use crate::request::Failure;
use crate::words::{self, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum StoreFault {
    Newer { path: PathBuf, found: usize, known: usize },
    Damaged { path: PathBuf, detail: String },
    Full { path: PathBuf },
    Failed { path: PathBuf, cause: Message },
}

impl StoreFault {
    pub fn from_sqlite(path: &Path, error: &rusqlite::Error) -> Self {
        let path = path.to_owned();
        let detail = error.to_string();
        // SQLite reports a full disk as a plain I/O error when it is the log's index that cannot grow.
        let index_cannot_grow =
            error.sqlite_error().is_some_and(|error| error.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_SHMSIZE);
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged { path, detail },
            Some(ErrorCode::DiskFull) => Self::Full { path },
            _ if index_cannot_grow => Self::Full { path },
            _ => Self::Failed { path, cause: words::cause(&io::Error::other(detail)) },
        }
    }

    pub fn from_io(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull => Self::Full { path: path.to_owned() },
            _ => Self::Failed { path: path.to_owned(), cause: words::cause(error) },
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Newer { path, found, known } => {
                Message::new("store-newer").text("path", path.display()).with("found", found).with("known", known)
            }
            Self::Damaged { path, detail } => {
                Message::new("store-damaged").text("path", path.display()).text("detail", detail)
            }
            Self::Full { path } => Message::new("store-full").text("path", path.display()),
            Self::Failed { path, cause } => {
                Message::new("store-failed").text("path", path.display()).because(cause.clone())
            }
        }
    }
}

impl From<StoreFault> for Failure {
    fn from(fault: StoreFault) -> Self {
        match fault {
            StoreFault::Full { .. } => Self::new(StatusCode::INSUFFICIENT_STORAGE, fault.message()),
            _ => Self::broken(fault.message()),
        }
    }
}
