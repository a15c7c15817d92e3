//! The transposition table, which all threads share. An entry is one atomic word, so it is never read half written.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use touchmove_rules::{Move, Position, Square};

use crate::score::is_mate;

const MEGABYTE: usize = 1 << 20;
const FEWEST_BUCKETS: usize = (64 << 10) / size_of::<Bucket>();
const AGES: u8 = 32;
/// When an entry has to make room, each search since it was stored counts like this much less depth.
const DEPTH_PER_AGE: i32 = 4;
/// A result for the same position replaces one that is at most this much deeper.
const DEPTH_FORGIVEN: i32 = 3;

/// What a stored value says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

/// A move in 16 bits, or none. It may come from another position, so it is only ever matched with legal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hint(u16);

impl Hint {
    pub fn of(legal: Move) -> Self {
        // The square by which the generator selects the move.
        let onto = legal.en_passant().or(legal.castling_rook().map(|(rook, _)| rook)).unwrap_or(legal.to());
        let promotion = legal.promotion().map_or(0, |role| role.index());
        Self((onto.index() | legal.from().index() << 6 | promotion << 12) as u16)
    }

    pub fn find_in(self, position: &Position) -> Option<Move> {
        let onto = Square::from_index(usize::from(self.0 & 63)).filter(|_| self != Self::default())?;
        position.legal_moves_onto(onto.into()).iter().copied().find(|&legal| Self::of(legal) == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub hint: Hint,
    pub value: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub was_principal: bool,
}

impl Entry {
    /// Whether the true value is known to be on the same side of `threshold` as the stored one.
    pub fn settles(&self, threshold: i32) -> bool {
        self.bound != if self.value >= threshold { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// From the low end: 16 bits each of key, hint and value, 8 of depth, 2 of bound, 1 for `was_principal`, 5 of age.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    fn new(key: u64, entry: Entry, age: u8) -> Self {
        let flags = entry.bound as u8 | u8::from(entry.was_principal) << 2 | age << 3;
        let parts = [key as u16, entry.hint.0, entry.value as u16, u16::from_le_bytes([entry.depth as u8, flags])];
        Self(parts.iter().rev().fold(0, |word, &part| word << 16 | u64::from(part)))
    }

    fn entry_for(self, key: u64) -> Option<Entry> {
        if self.0 as u16 != key as u16 {
            return None;
        }
        let bound = [None, Some(Bound::AtLeast), Some(Bound::AtMost), Some(Bound::Exact)][(self.0 >> 56 & 3) as usize]?;
        let hint = Hint((self.0 >> 16) as u16);
        let value = i32::from((self.0 >> 32) as i16);
        Some(Entry { hint, value, depth: self.depth(), bound, was_principal: self.0 >> 58 & 1 == 1 })
    }

    fn depth(self) -> i32 {
        i32::from((self.0 >> 48) as u8)
    }

    fn searches_ago(self, age: u8) -> i32 {
        i32::from(age.wrapping_sub((self.0 >> 59) as u8) % AGES)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let mut count = (megabytes.saturating_mul(MEGABYTE) / size_of::<Bucket>()).max(FEWEST_BUCKETS);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(count).is_err() && count > FEWEST_BUCKETS {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn megabytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>() / MEGABYTE
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to load a position's entry, which is rarely in the processor's cache.
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.bucket(key)).cast());
        }
    }

    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = self.bucket(key).0.iter().find_map(|slot| Word(slot.load(Relaxed)).entry_for(key))?;
        Some(Entry { value: shift_mate(entry.value, -(ply as i32)), ..entry })
    }

    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let mut chosen = &slots[0];
        let mut least_worth = i32::MAX;
        for slot in slots {
            let word = Word(slot.load(Relaxed));
            let worth = word.depth() - DEPTH_PER_AGE * word.searches_ago(self.age);
            if let Some(old) = word.entry_for(key) {
                if entry.bound != Bound::Exact && entry.depth + DEPTH_FORGIVEN < worth {
                    return;
                }
                if entry.hint == Hint::default() {
                    entry.hint = old.hint;
                }
                chosen = slot;
                break;
            }
            if worth < least_worth {
                chosen = slot;
                least_worth = worth;
            }
        }
        entry.value = shift_mate(entry.value, ply as i32);
        chosen.store(Word::new(key, entry, self.age).0, Relaxed);
    }
}

/// The search counts a mate's plies from the root, the table from the position itself.
fn shift_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::mated_at;

    #[test]
    fn a_stored_mate_keeps_its_distance_from_the_position() {
        let table = Table::new(0);
        let key = 0x1234_5678_9abc_def0;
        let entry = Entry { hint: Hint(77), value: mated_at(9), depth: 6, bound: Bound::AtMost, was_principal: true };
        table.store(key, 5, entry);
        assert_eq!(table.probe(key, 1), Some(Entry { value: mated_at(5), ..entry }));
        assert_eq!(table.probe(key + 1, 1), None);
    }

    #[test]
    fn a_hint_finds_castling_en_passant_and_each_promotion_again() {
        let position = Position::from_fen("1n2k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6 0 2").unwrap();
        for legal in position.legal_moves() {
            assert_eq!(Hint::of(legal).find_in(&position), Some(legal));
        }
    }
}
