//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, stdout};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};

static IS_CLAIMED: AtomicBool = AtomicBool::new(false);

pub struct Claim(());

impl Claim {
    pub fn take() -> io::Result<Self> {
        // Before a panic is reported, so that the report can be read.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        enable_raw_mode()?;
        IS_CLAIMED.store(true, Ordering::SeqCst);
        let claim = Self(());
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(claim)
    }

    /// False once another thread has panicked.
    pub fn holds(&self) -> bool {
        IS_CLAIMED.load(Ordering::SeqCst)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        restore();
    }
}

/// A terminal that has gone cannot be restored, and nobody is there to be told.
pub fn restore() {
    if IS_CLAIMED.swap(false, Ordering::SeqCst) {
        drop(execute!(stdout(), DisableMouseCapture, ResetColor, LeaveAlternateScreen, Show));
        drop(disable_raw_mode());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IN_TERMINAL: &str = "TOUCHMOVE_TEST_IN_TERMINAL";

    /// It starts itself a second time, in a pseudo-terminal, to panic there.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        if env::var_os(IN_TERMINAL).is_some() {
            let _claim = super::Claim::take().unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pair.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_is_reported_on_a_restored_terminal", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        let mut terminal = vt100::Parser::default();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        let report = output.windows(10).position(|run| run == b"on purpose").unwrap();
        terminal.process(&output[..report + 10]);
        assert!(!child.wait().unwrap().success() && String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(!terminal.screen().alternate_screen() && terminal.screen().contents().contains("on purpose"));
        assert_eq!(pair.master.get_termios().unwrap().local_flags, before.local_flags);
    }
}
