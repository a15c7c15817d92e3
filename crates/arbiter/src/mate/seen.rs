//! The set of positions that a search has met.

/// Small, because most searches are.
const FIRST_CAPACITY: usize = 256;

/// A set of whole 64-bit position keys. They are random already, so they index the table as they are.
pub struct Seen {
    slots: Vec<u64>,
    len: usize,
}

impl Seen {
    pub fn new() -> Self {
        Self { slots: vec![0; FIRST_CAPACITY], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds a key, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, key: u64) -> bool {
        if 4 * self.len > 3 * self.slots.len() {
            self.grow();
        }
        // Zero marks an empty slot.
        let new = place(&mut self.slots, key.max(1));
        self.len += usize::from(new);
        new
    }

    #[cold]
    fn grow(&mut self) {
        let mut slots = vec![0; 2 * self.slots.len()];
        for &key in self.slots.iter().filter(|&&key| key != 0) {
            place(&mut slots, key);
        }
        self.slots = slots;
    }
}

#[inline]
fn place(slots: &mut [u64], key: u64) -> bool {
    let mask = slots.len() - 1;
    let mut index = key as usize & mask;
    while slots[index] != 0 {
        if slots[index] == key {
            return false;
        }
        index = (index + 1) & mask;
    }
    slots[index] = key;
    true
}
