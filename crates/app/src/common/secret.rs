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
