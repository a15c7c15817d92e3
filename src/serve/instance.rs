//! Lets a second start find the Touchmove that serves its data folder.
//!
//! The one that serves holds a lock, and leaves a note with its port. A note can outlive its writer, and another program
//! can then have that port, so whoever answers there must first prove that it knows the note's key.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use axum::routing::get;
use axum::{Extension, Router};
use serde::{Deserialize, Serialize};
use touchmove_app::access::HostLink;
use touchmove_app::common::secret;
use touchmove_app::request::{Failure, Segment};

use super::{Reach, connections::Peer, host_link::REPLACE_PATH, own_origin};

const LOCK_FILE: &str = "serving.lock";
/// A file of its own, since on Windows nobody else can read a locked one.
const NOTE_FILE: &str = "serving.json";
pub(super) const PROOF_PATH: &str = "/api/instance/";
/// For one that is just starting or stopping.
const PATIENCE: Duration = Duration::from_secs(10);
const ANSWER_TIME: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub struct Note {
    pub port: u16,
    pub public_origin: Option<String>,
    /// New at each start.
    key: String,
}

/// The right to leave the note. The system takes the lock back however the program ends.
pub struct Claim {
    folder: PathBuf,
    _lock: File,
}

pub enum Found {
    /// With no claim where the folder knows no locks.
    Nobody(Option<Claim>),
    Serving(Note),
    Silent,
}

/// Fails with [`TryLockError::WouldBlock`] while another Touchmove serves the folder.
fn claim(folder: &Path) -> Result<Claim, TryLockError> {
    let lock = File::options().create(true).truncate(false).write(true).open(folder.join(LOCK_FILE));
    let lock = lock.map_err(TryLockError::Error)?;
    lock.try_lock()?;
    Ok(Claim { folder: folder.to_owned(), _lock: lock })
}

pub fn find(folder: &Path) -> Found {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match claim(folder) {
            Err(TryLockError::WouldBlock) => {}
            claim => return Found::Nobody(claim.ok()),
        }
        if let Some(note) = proven_note(folder) {
            return Found::Serving(note);
        }
        thread::sleep(Duration::from_millis(100));
    }
    Found::Silent
}

/// Of the Touchmove that serves the folder now, if one does.
pub fn proven_note(folder: &Path) -> Option<Note> {
    let note: Note = serde_json::from_slice(&fs::read(folder.join(NOTE_FILE)).ok()?).ok()?;
    let challenge = secret::new();
    let address = format!("{}{PROOF_PATH}{challenge}", own_origin(note.port));
    let proof = agent(ANSWER_TIME).get(address).call().ok()?.body_mut().read_to_string().ok()?;
    secret::matches(&secret::derived(&note.key, &challenge), &proof).then_some(note)
}

fn agent(patience: Duration) -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).max_redirects(0).timeout_global(Some(patience)).build().new_agent()
}

impl Note {
    /// Has the server do it, so that it signs the other hosts out at once.
    pub fn replace_host_link(&self, host_secret: &str) -> Result<HostLink, ureq::Error> {
        let request = agent(PATIENCE).post(own_origin(self.port) + REPLACE_PATH);
        request.header("Authorization", format!("Bearer {host_secret}")).send_empty()?.body_mut().read_json()
    }
}

impl Claim {
    /// Leaves the note, and returns the route that proves it.
    pub fn announce(&self, reach: &Reach) -> io::Result<Router> {
        let public_origin = reach.public_url.as_ref().map(|public| public.origin.clone());
        let note = Note { port: reach.port, public_origin, key: secret::new() };
        // Like the database, only its owner can read it.
        let draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        serde_json::to_writer(&draft, &note)?;
        draft.persist(self.folder.join(NOTE_FILE))?;
        let key = note.key;
        let prove = async move |Extension(peer): Extension<Peer>, Segment(challenge)| {
            // Where two computers share the folder, a program on the other one could pass the challenge on.
            peer.is_local.then(|| secret::derived(&key, &challenge)).ok_or_else(Failure::no_such_route)
        };
        Ok(Router::new().route(&format!("{PROOF_PATH}{{challenge}}"), get(prove)))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        drop(fs::remove_file(self.folder.join(NOTE_FILE)));
    }
}
