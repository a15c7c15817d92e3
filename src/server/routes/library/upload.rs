//! Imports a request's body while it arrives.

use std::{future::poll_fn, io, pin::Pin};

use axum::{
    Json,
    body::{Body, Bytes, HttpBody},
    extract::Query,
    http::StatusCode,
    response::IntoResponse,
};
use serde::Deserialize;
use tokio::{
    runtime::Handle,
    time::{Instant, timeout_at},
};

use super::{Asked, opener};
use crate::{
    server::{
        Failure,
        extract::Visit,
        limits::{Asking, REQUEST_TIME, UPLOAD_BYTES, UPLOAD_TIME},
    },
    words::{Language, Message},
};

#[derive(Deserialize)]
pub struct Naming {
    /// What the report is to call the upload.
    file: Option<String>,
}

pub async fn import(
    Visit(room, visitor): Visit,
    naming: Asked<Naming>,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let Query(Naming { file }) = naming.map_err(Failure::bad_request)?;
    if body.size_hint().lower() > UPLOAD_BYTES {
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, too_large()));
    }
    room.limits.allow(&visitor, Asking::Ruling).and_then(|()| room.imports.has_room())?;
    let (open, runtime, language) = (opener(&room, &visitor), Handle::current(), visitor.language);
    let import = move || {
        let deadline = Instant::now() + UPLOAD_TIME;
        let upload = Upload { body, runtime, language, chunk: Bytes::new(), received: 0, deadline };
        open().map(|library| library.import(file.unwrap_or_default(), upload, None))
    };
    // The games belong to this device, so it must be known again.
    Ok((visitor.remember(), Json(room.imports.run(import).await??)))
}

fn too_large() -> Message {
    Message::new("library-upload-too-large").number("megabytes", (UPLOAD_BYTES / 1_000_000) as usize)
}

/// A body for a pool thread to read. The sender can go no faster than the import, which is what shows its progress.
struct Upload {
    body: Body,
    runtime: Handle,
    language: Language,
    chunk: Bytes,
    received: u64,
    deadline: Instant,
}

impl Upload {
    fn next_chunk(&mut self) -> Result<Option<Bytes>, Message> {
        let deadline = self.deadline.min(Instant::now() + REQUEST_TIME);
        let next = poll_fn(|context| Pin::new(&mut self.body).poll_frame(context));
        let chunk = match self.runtime.block_on(async { timeout_at(deadline, next).await }) {
            Ok(None) => return Ok(None),
            Ok(Some(Ok(frame))) => frame.into_data().unwrap_or_default(),
            Ok(Some(Err(_))) | Err(_) => return Err(Message::new("library-upload-broke")),
        };
        self.received += chunk.len() as u64;
        if self.received > UPLOAD_BYTES { Err(too_large()) } else { Ok(Some(chunk)) }
    }
}

impl io::Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.is_empty() {
            match self.next_chunk().map_err(|message| io::Error::other(self.language.say(&message)))? {
                Some(chunk) => self.chunk = chunk,
                None => return Ok(0),
            }
        }
        let part = self.chunk.split_to(buffer.len().min(self.chunk.len()));
        buffer[..part.len()].copy_from_slice(&part);
        Ok(part.len())
    }
}
