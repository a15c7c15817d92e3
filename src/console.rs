//! The window that Windows opens for a program that is started by a double click. Other systems need none of this.

use std::io::{self, IsTerminal, Write};

use touchmove_app::words::Language;

/// Waits for Enter if the window would otherwise close, and take an error with it.
pub fn hold_open(language: Language) {
    if closes_with_program() && io::stdin().is_terminal() {
        drop(writeln!(io::stderr(), "{}", language.phrase("press-enter-to-close")));
        drop(io::stdin().read_line(&mut String::new()));
    }
}

#[cfg(windows)]
fn closes_with_program() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the function writes at most as many ids as it is told that there is room for.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

#[cfg(not(windows))]
fn closes_with_program() -> bool {
    false
}

/// Turns on the escape codes for colours, and says whether the terminal now obeys them.
#[cfg(windows)]
pub fn enable_colours() -> bool {
    ratatui::crossterm::ansi_support::supports_ansi()
}

#[cfg(not(windows))]
pub fn enable_colours() -> bool {
    true
}
