//! A signal ends the program as `quit` does: the clocks are paused and the terminal is restored.

use std::{io, process, thread, time::Duration};

use super::{bell::Bell, screen};
use crate::signals;

/// For a main thread that is stuck, such as on a pipe that nobody reads.
const GRACE: Duration = Duration::from_secs(10);

pub fn listen(bell: Bell) -> io::Result<()> {
    signals::on_stop(move || {
        bell.leave();
        thread::sleep(GRACE);
        screen::restore();
        process::exit(1);
    })
}
