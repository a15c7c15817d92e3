//! Why a command ends early.

use std::io;

use touchmove_app::db::StoreFault;
use touchmove_app::request::Failure;
use touchmove_app::words::{self, Message};

#[derive(Debug)]
pub enum Stop {
    /// Exit status 1.
    Fault(Message),
    /// Exit status 1, and the output has already named the fault.
    FaultShown,
    /// Exit status 2.
    WrongCall(Message),
    /// Whoever read the output has had enough, which is no fault.
    OutputClosed,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Fault(Message::new("input-output").because(words::cause(&error))),
        }
    }
}

impl From<StoreFault> for Stop {
    fn from(fault: StoreFault) -> Self {
        Self::Fault(fault.message())
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Fault(failure.message())
    }
}
