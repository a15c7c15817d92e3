//! Unguessable names: game ids, tokens and seeds.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::platform;

/// No capitals and no look-alikes, so that a link survives being read aloud.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// 130 bits.
const LENGTH: usize = 26;

pub fn new() -> String {
    spell(&platform::random::<LENGTH>())
}

/// The same for the same two, and it gives away nothing of `secret`.
pub fn derived(secret: &str, purpose: &str) -> String {
    spell(&Sha256::digest(format!("{purpose}\n{secret}"))[..LENGTH])
}

/// What is stored of a secret that only has to be recognised.
pub fn hash(secret: &str) -> String {
    derived(secret, "stored")
}

/// 40 bits: few enough to type, and enough where guesses are counted. It is shown like `k7mp-3xq9`.
pub fn short_code() -> String {
    [spell(&platform::random::<4>()), spell(&platform::random::<4>())].join("-")
}

/// Whether somebody has typed a short code, in capitals or not, with any gaps, and with letters for 0 and 1.
pub fn matches_typed(code: &str, typed: &str) -> bool {
    let plain = |text: &str| {
        let letters = text.chars().filter(char::is_ascii_alphanumeric).collect::<String>();
        letters.to_ascii_lowercase().replace('o', "0").replace(['i', 'l'], "1")
    };
    matches(&plain(code), &plain(typed))
}

fn spell(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

pub fn seed() -> u32 {
    u32::from_le_bytes(platform::random())
}

pub fn is_well_formed(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

/// Takes the same time wherever the two differ.
pub fn matches(secret: &str, offered: &str) -> bool {
    secret.as_bytes().ct_eq(offered.as_bytes()).into()
}
