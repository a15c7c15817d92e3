//! Why the system would not do something. Its own sentences are English only, and end in a number.

use std::io::{self, ErrorKind};

use super::Message;

pub fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => Message::new("cause-missing"),
        ErrorKind::PermissionDenied => Message::new("cause-forbidden"),
        ErrorKind::IsADirectory => Message::new("cause-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Message::new("cause-file-in-the-way"),
        ErrorKind::ReadOnlyFilesystem => Message::new("cause-read-only"),
        ErrorKind::StorageFull => Message::new("cause-full"),
        _ => Message::new("cause-other").text("detail", error),
    }
}
