//! The choice, at run time, between code for any processor and code for a recent x86-64 one.

#[cfg(all(target_arch = "x86_64", not(target_env = "sgx"), not(miri)))]
mod bmi2;
#[cfg(all(target_arch = "x86_64", not(target_env = "sgx"), not(miri)))]
pub use bmi2::Bmi2;

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::{
    Bitboard, Square,
    tables::{Slider, TABLES},
};

const UNDECIDED: u8 = 0;
const PORTABLE: u8 = 1;

static CHOICE: AtomicU8 = AtomicU8::new(UNDECIDED);

/// Whether moves are generated with the BMI2 instructions. They are chosen where the processor has them and they are
/// fast, which on AMD's is from Zen 3 on.
pub fn uses_bmi2() -> bool {
    Bmi2::detect().is_some()
}

/// From now on, the whole program uses the code that runs on any processor. This is for tests and benchmarks: the moves
/// and their order are the same.
pub fn forgo_bmi2() {
    CHOICE.store(PORTABLE, Relaxed);
}

/// The instructions that a piece of code is compiled for. A value is the proof that this machine has them.
pub trait Processor: Copy {
    /// Calls `code` as a function that may use these instructions. The closure must be `#[inline(always)]`.
    fn enter<Output>(self, code: impl FnOnce() -> Output) -> Output;

    fn look_up(self, slider: &Slider, from: Square, occupied: Bitboard) -> Bitboard;

    #[inline(always)]
    fn bishop(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&TABLES.bishop, from, occupied)
    }

    #[inline(always)]
    fn rook(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&TABLES.rook, from, occupied)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Processor for Portable {
    #[inline(never)]
    fn enter<Output>(self, code: impl FnOnce() -> Output) -> Output {
        code()
    }

    #[inline(always)]
    fn look_up(self, slider: &Slider, from: Square, occupied: Bitboard) -> Bitboard {
        slider.by_product(from, occupied)
    }
}

/// Other processors have only one path.
#[cfg(not(all(target_arch = "x86_64", not(target_env = "sgx"), not(miri))))]
pub type Bmi2 = Portable;

#[cfg(not(all(target_arch = "x86_64", not(target_env = "sgx"), not(miri))))]
impl Portable {
    pub fn detect() -> Option<Self> {
        None
    }
}

/// Compiles `$code` once for each processor, and runs the one that suits this machine.
macro_rules! on_this_processor {
    (|$processor:ident| $code:expr) => {
        match $crate::processor::Bmi2::detect() {
            Some($processor) => $code,
            None => {
                let $processor = $crate::processor::Portable;
                $code
            }
        }
    };
}
pub(crate) use on_this_processor;
