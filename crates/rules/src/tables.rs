//! Every table that moves are generated from, all built at compile time.

use crate::{Bitboard, Square};

const KING_STEPS: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const KNIGHT_LEAPS: [(i8, i8); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

const STRAIGHT: BySquare = table(&[(1, 0), (0, 1), (-1, 0), (0, -1)], 7);
const DIAGONAL: BySquare = table(&[(1, 1), (-1, 1), (-1, -1), (1, -1)], 7);

type BySquare = [Bitboard; 64];

/// They share one static, so that one register reaches them all.
#[repr(C, align(64))]
pub struct Tables {
    pub king: BySquare,
    pub knight: BySquare,
    pub pawn: [BySquare; 2],
    pub straight: BySquare,
    pub diagonal: BySquare,
    /// The diagonal that runs as a1 to h8 does, and the one that runs as h1 to a8 does.
    pub rising: BySquare,
    pub falling: BySquare,
    /// The squares from which a knight, bishop or rook could attack a king's neighbours on an empty board.
    pub approaches: [BySquare; 3],
    pub bishop: Slider,
    pub rook: Slider,
    pub between: [BySquare; 64],
    pub line: [BySquare; 64],
    /// The attacks of bishops and rooks, in the order of either way to number a square's blockers.
    by_extraction: [u8; 8 * SLOTS],
    by_product: [u8; 8 * SLOTS],
}

/// Where each square's attacks lie in the two large tables. Both have a slot for each subset of the mask.
#[repr(C)]
pub struct Slider {
    /// The squares on which a piece would hide others.
    masks: [u64; 64],
    offsets: [usize; 64],
    factors: [u64; 64],
    shifts: [u8; 64],
}

include!(concat!(env!("OUT_DIR"), "/sliders.rs"));

pub static TABLES: Tables = Tables {
    king: table(&KING_STEPS, 1),
    knight: table(&KNIGHT_LEAPS, 1),
    pawn: [table(&[(-1, 1), (1, 1)], 1), table(&[(-1, -1), (1, -1)], 1)],
    straight: STRAIGHT,
    diagonal: DIAGONAL,
    rising: table(&[(1, 1), (-1, -1)], 7),
    falling: table(&[(-1, 1), (1, -1)], 7),
    approaches: [approaches(&table(&KNIGHT_LEAPS, 1)), approaches(&DIAGONAL), approaches(&STRAIGHT)],
    bishop: BISHOP,
    rook: ROOK,
    between: pair_table(false),
    line: pair_table(true),
    by_extraction: *include_bytes!(concat!(env!("OUT_DIR"), "/by_extraction.bin")),
    by_product: *include_bytes!(concat!(env!("OUT_DIR"), "/by_product.bin")),
};

impl Slider {
    #[inline(always)]
    pub fn by_product(&self, from: Square, occupied: Bitboard) -> Bitboard {
        let at = from.index();
        let slot = (occupied.0 & self.masks[at]).wrapping_mul(self.factors[at]) >> self.shifts[at];
        // SAFETY: the shift leaves as many bits as the mask has.
        unsafe { self.read(&TABLES.by_product, from, slot) }
    }

    /// # Safety
    /// `extract` gives no more bits than the mask that it is handed has.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub unsafe fn by_extraction(&self, from: Square, extract: impl FnOnce(u64) -> u64) -> Bitboard {
        // SAFETY: the caller's promise.
        unsafe { self.read(&TABLES.by_extraction, from, extract(self.masks[from.index()])) }
    }

    /// # Safety
    /// `slot` has no more bits than the square's mask.
    #[inline(always)]
    unsafe fn read(&self, table: &[u8; 8 * SLOTS], from: Square, slot: u64) -> Bitboard {
        let index = self.offsets[from.index()] + slot as usize;
        // SAFETY: the build script has written that many slots after the offset.
        Bitboard(u64::from_le_bytes(unsafe { *table.as_chunks().0.get_unchecked(index) }))
    }
}

const fn ray(from: Square, (files, ranks): (i8, i8), reach: i8) -> u64 {
    let mut squares = 0;
    let mut distance = 1;
    while distance <= reach {
        if let Some(square) = from.offset(files * distance, ranks * distance) {
            squares |= Bitboard::of(square).0;
        }
        distance += 1;
    }
    squares
}

const fn table(directions: &[(i8, i8)], reach: i8) -> BySquare {
    let mut table = [Bitboard::EMPTY; 64];
    let mut pair = 0;
    while pair < 64 * directions.len() {
        table[pair % 64].0 |= ray(Square::wrapping(pair as u32), directions[pair / 64], reach);
        pair += 1;
    }
    table
}

const fn pair_table(whole_line: bool) -> [BySquare; 64] {
    let mut table = [[Bitboard::EMPTY; 64]; 64];
    let mut pair = 0;
    while pair < 64 * KING_STEPS.len() {
        let from = Square::wrapping(pair as u32);
        let (files, ranks) = KING_STEPS[pair / 64];
        let line = ray(from, (files, ranks), 7) | ray(from, (-files, -ranks), 7) | Bitboard::of(from).0;
        let mut distance = 1;
        while let Some(to) = from.offset(files * distance, ranks * distance) {
            table[from.index()][to.index()].0 = if whole_line { line } else { ray(from, (files, ranks), distance - 1) };
            distance += 1;
        }
        pair += 1;
    }
    table
}

const fn approaches(reach: &BySquare) -> BySquare {
    let mut table = [Bitboard::EMPTY; 64];
    let mut pair = 0;
    while pair < 64 * KING_STEPS.len() {
        let (files, ranks) = KING_STEPS[pair / 64];
        if let Some(neighbour) = Square::wrapping(pair as u32).offset(files, ranks) {
            table[pair % 64].0 |= reach[neighbour.index()].0;
        }
        pair += 1;
    }
    table
}
