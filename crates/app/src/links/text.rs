//! A link as text: writing its code, and finding that in whatever a messenger has made of it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::format::{Link, LinkFault};

/// What stands between the app's address and the code.
pub const FRAGMENT: &str = "#/link/";
const BEFORE_CODE: &str = "/link/";
const VERSION: &str = "1";
const CHECK_DIGITS: usize = 6;
/// A mail program may have broken a code into this many lines.
const MOST_LINES: usize = 50;
const ADDRESS_BYTES: usize = 200;

impl Link {
    /// It ends in a digit or a letter, because messengers take a last `-` or `_` for punctuation.
    pub fn code(&self) -> String {
        let content = format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(self.to_bytes()));
        format!("{content}{}", check_digits(&content))
    }

    /// Reads the last link of a message, or a code that stands alone.
    pub fn read(text: &str) -> Result<Self, LinkFault> {
        let text = percent_decode_str(text).decode_utf8_lossy();
        match text.rsplit_once(BEFORE_CODE) {
            Some((_, rest)) => read_code(rest),
            None => read_code(&text).map_err(|_| LinkFault::NotALink),
        }
    }
}

/// The address of the offline app that made the last link of a message.
pub fn app_address(text: &str) -> Option<String> {
    let (before, _) = text.rsplit_once(FRAGMENT)?;
    let address = &before[before.rfind("https://")?..];
    let is_plain = address.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":/.-_~%".contains(&byte));
    (is_plain && address.len() <= ADDRESS_BYTES).then(|| address.to_owned())
}

fn check_digits(content: &str) -> String {
    let digest = Sha256::digest(content);
    format!("{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2])
}

/// Only the check digits tell where a code ends, and the rest of the message begins.
fn read_code(text: &str) -> Result<Link, LinkFault> {
    let mut code = String::new();
    for line in text.split_whitespace().take(MOST_LINES) {
        code.extend(line.chars().take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)));
        let (content, digits) = code.split_at(code.len().saturating_sub(CHECK_DIGITS));
        if digits == check_digits(content) {
            let encoded = content.strip_prefix(VERSION).ok_or(LinkFault::NewerVersion)?;
            return Link::from_bytes(&URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkFault::Damaged)?);
        }
    }
    Err(if code.is_empty() || code.starts_with(VERSION) { LinkFault::Damaged } else { LinkFault::NotALink })
}
