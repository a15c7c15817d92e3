//! A list of moves that lives on the stack.

use core::{fmt, mem::MaybeUninit, ops, slice};

use crate::Move;

/// No side can have more moves: nine queens with 27 each, two rooks with 14, two bishops with 13, two knights with
/// 8, and a king with 8 and two castlings.
const CAPACITY: usize = 9 * 27 + 2 * 14 + 2 * 13 + 2 * 8 + 10;

/// The moves of one position, without an allocation. It dereferences to a slice.
#[derive(Clone)]
pub struct MoveList {
    // Left uninitialised, because a search makes a list at every node and fills a tenth of it.
    slots: [MaybeUninit<Move>; CAPACITY],
    len: usize,
}

impl MoveList {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { slots: [const { MaybeUninit::uninit() }; CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub(crate) fn filling(&mut self) -> Filling<'_> {
        Filling { len: self.len, list: self }
    }

    /// Keeps the moves for which `keep` is true, in order.
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        let mut kept = 0;
        for index in 0..self.len {
            if keep(self[index]) {
                self.slots[kept] = self.slots[index];
                kept += 1;
            }
        }
        self.len = kept;
    }
}

/// A list that is being filled. Its length stays in a register meanwhile.
pub(crate) struct Filling<'a> {
    list: &'a mut MoveList,
    len: usize,
}

impl Filling<'_> {
    #[inline(always)]
    pub fn push(&mut self, one: Move) {
        self.list.slots[self.len].write(one);
        self.len += 1;
    }
}

impl Drop for Filling<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.list.len = self.len;
    }
}

impl ops::Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        // SAFETY: `Filling::push` has written each of the first `len` slots.
        unsafe { slice::from_raw_parts(self.slots.as_ptr().cast(), self.len) }
    }
}

impl ops::DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        // SAFETY: `Filling::push` has written each of the first `len` slots.
        unsafe { slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len) }
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves {
    list: MoveList,
    next: usize,
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves { list: self, next: 0 }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.list.get(self.next).copied().inspect(|_| self.next += 1)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.list.len - self.next;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}
