//! QR codes, for the links that lead another device here.

use std::fmt::Write;

use qrcode::{Color, QrCode};

use super::api::Qr;
use crate::request::Failure;

/// Enough for the longest game that a link holds.
const TEXT_LIMIT: usize = 2_000;

pub fn code(text: &str) -> Result<Qr, Failure> {
    let code = QrCode::new(text).ok().filter(|_| text.len() <= TEXT_LIMIT).ok_or(Failure::too_large(TEXT_LIMIT))?;
    let size = code.width();
    let mut path = String::new();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        write!(path, "M{} {}h1v1h-1z", index % size, index / size).map_err(Failure::internal)?;
    }
    Ok(Qr { size, path })
}
