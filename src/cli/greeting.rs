//! What `touchmove serve` says when it is ready, and the browser that it opens.

use std::env;
use std::io::{self, IsTerminal, Write};

use qrcode::{QrCode, render::unicode::Dense1x2};
use touchmove_app::words::{Language, Message};

use crate::console;
use crate::serve::{Reach, own_origin};

/// `host_link` is for a host who gets no browser.
pub fn greet(reach: &Reach, room_code: &str, host_link: Option<&str>, language: Language) -> io::Result<()> {
    let mut output = io::stdout().lock();
    let addresses = reach.addresses();
    let is_watched = output.is_terminal();
    let say = |message: Message, address: &str| language.say(&message.with("address", address));
    writeln!(output, "{}", say(Message::new("serving"), &own_origin(reach.port)))?;
    for address in &addresses {
        writeln!(output, "{}", say(Message::new("serving-lan"), address))?;
    }
    if reach.lan.is_open() || reach.public_url.is_some() {
        writeln!(output, "{}", language.say(&Message::new("serving-room-code").with("code", room_code)))?;
    }
    let is_coloured = is_watched && env::var_os("NO_COLOR").is_none() && console::enable_colours();
    if let Some(code) =
        addresses.first().and_then(|address| qr_code(&format!("{address}/room?code={room_code}"), is_coloured))
    {
        write!(output, "{code}")?;
    } else if reach.lan.is_open() {
        writeln!(output, "{}", language.phrase("serving-no-network"))?;
    } else if let Some(link) = host_link {
        // Never where others can reach it: a teacher's screen is often on the wall.
        show_host_link(link, language)?;
    }
    if is_watched { writeln!(output, "{}", language.phrase("serving-stop")) } else { Ok(()) }
}

/// Only to a person, and not to a log.
fn show_host_link(link: &str, language: Language) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return Ok(());
    }
    writeln!(io::stdout(), "{}", language.say(&Message::new("serving-host-link").with("address", link)))
}

/// A person started it, rather than a script or a service, and has a screen to show a browser on.
pub fn is_at_a_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen = cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    io::stdout().is_terminal() && has_screen && !is_set("SSH_CONNECTION")
}

pub fn open_browser(host_link: &str) -> Result<(), Message> {
    webbrowser::open(host_link).map_err(|_| Message::new("no-browser"))
}

/// With `coloured` it is dark on light on any terminal. Without, it is drawn for a dark background.
fn qr_code(text: &str, coloured: bool) -> Option<String> {
    let picture =
        QrCode::new(text).ok()?.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if coloured { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Some(picture.lines().map(|line| format!("{on}{line}{off}\n")).collect())
}
