//! QR codes, for the page and the terminal.

use std::fmt::Write;

use qrcode::{Color, QrCode, render::unicode::Dense1x2};

use super::api::Qr;

/// Longer than any link of Touchmove's, and still coarse enough to scan from across a room.
pub const TEXT_LIMIT: usize = 400;

fn code(text: &str) -> Option<QrCode> {
    (text.len() <= TEXT_LIMIT).then(|| QrCode::new(text).ok())?
}

pub fn for_page(text: &str) -> Option<Qr> {
    let code = code(text)?;
    let (size, mut path) = (code.width(), String::new());
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        write!(path, "M{} {}h1v1h-1z", index % size, index / size).ok()?;
    }
    Some(Qr { size, path })
}

/// With `coloured` it is dark on light on any terminal. Without, it is drawn for a dark background.
pub fn for_terminal(text: &str, coloured: bool) -> Option<String> {
    let picture = code(text)?.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (on, off) = if coloured { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Some(picture.lines().map(|line| format!("{on}{line}{off}\n")).collect())
}
