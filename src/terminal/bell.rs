//! The main thread sleeps until another rings for it, and then looks into its mailboxes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

/// A sender that is this far ahead waits, so an endless pipe cannot fill the memory.
const MAILBOX: usize = 64;

#[derive(Clone)]
pub struct Bell {
    rope: SyncSender<()>,
    is_leaving: Arc<AtomicBool>,
}

pub struct Ear(Receiver<()>);

/// Sends to a mailbox, and rings.
pub struct Post<T>(SyncSender<T>, Bell);

impl Bell {
    pub fn new() -> (Self, Ear) {
        let (rope, ear) = mpsc::sync_channel(1);
        (Self { rope, is_leaving: Arc::default() }, Ear(ear))
    }

    pub fn ring(&self) {
        // If it is ringing already, that is enough.
        self.rope.try_send(()).unwrap_or_default();
    }

    /// Asks the main thread to put the game away and end the program.
    pub fn leave(&self) {
        self.is_leaving.store(true, Ordering::SeqCst);
        self.ring();
    }

    pub fn is_leaving(&self) -> bool {
        self.is_leaving.load(Ordering::SeqCst)
    }

    pub fn mailbox<T>(&self) -> (Post<T>, Receiver<T>) {
        let (sender, receiver) = mpsc::sync_channel(MAILBOX);
        (Post(sender, self.clone()), receiver)
    }
}

impl Ear {
    /// Returns at once if the bell has rung since the last call.
    pub fn wait(&self, patience: Option<Duration>) {
        self.0.recv_timeout(patience.unwrap_or(Duration::MAX)).unwrap_or_default();
    }
}

impl<T> Post<T> {
    /// Whether the mailbox is still there.
    pub fn send(&self, letter: T) -> bool {
        let is_delivered = self.0.send(letter).is_ok();
        self.1.ring();
        is_delivered
    }
}
