//! x86-64 with BMI1, BMI2 and POPCNT.

use core::{
    arch::{asm, x86_64::__cpuid},
    sync::atomic::Ordering::Relaxed,
};

use super::{CHOICE, PORTABLE, Processor, UNDECIDED};
use crate::{Bitboard, Square, tables::Slider};

const CHOSEN: u8 = 2;
const ZEN_3: u32 = 0x19;

#[derive(Clone, Copy, Debug)]
pub struct Bmi2(());

impl Bmi2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        let choice = CHOICE.load(Relaxed);
        (choice == CHOSEN || (choice == UNDECIDED && decide())).then_some(Self(()))
    }

    /// Unlike the intrinsic, this can be inlined into code that is compiled for any processor.
    #[inline(always)]
    fn pext(self, bits: u64, mask: u64) -> u64 {
        let extracted;
        // SAFETY: the processor has BMI2, and the instruction touches nothing but its registers.
        unsafe {
            asm!(
                "pext {}, {}, {}", lateout(reg) extracted, in(reg) bits, in(reg) mask,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        extracted
    }
}

#[cold]
fn decide() -> bool {
    let basics = __cpuid(0);
    let features = __cpuid(1);
    let has = |register: u32, bit: u32| register >> bit & 1 == 1;
    let has_bmi = basics.eax >= 7 && [3, 8].into_iter().all(|bit| has(__cpuid(7).ebx, bit));
    let is_chosen = has_bmi && has(features.ecx, 23) && has_fast_pext(basics.ebx.to_le_bytes(), features.eax);
    // It fails only if somebody has decided meanwhile, and their word stands.
    CHOICE.compare_exchange(UNDECIDED, if is_chosen { CHOSEN } else { PORTABLE }, Relaxed, Relaxed).is_ok() && is_chosen
}

/// Before Zen 3, AMD's processors and Hygon's copies of them run PEXT in microcode, a bit at a time.
fn has_fast_pext(vendor: [u8; 4], signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    !matches!(&vendor, b"Auth" | b"Hygo") || family >= ZEN_3
}

impl Processor for Bmi2 {
    #[inline(always)]
    fn enter<Output>(self, code: impl FnOnce() -> Output) -> Output {
        #[target_feature(enable = "bmi1,bmi2,popcnt")]
        fn compiled<Output>(code: impl FnOnce() -> Output) -> Output {
            code()
        }
        // SAFETY: only `detect` makes a `Bmi2`, and it has seen all three features.
        unsafe { compiled(code) }
    }

    #[inline(always)]
    fn look_up(self, slider: &Slider, from: Square, occupied: Bitboard) -> Bitboard {
        // SAFETY: PEXT gives no more bits than the mask has.
        unsafe { slider.by_extraction(from, |mask| self.pext(occupied.0, mask)) }
    }
}

#[cfg(test)]
mod tests {
    use super::has_fast_pext;

    #[test]
    fn pext_is_avoided_on_amd_before_zen_3() {
        let excavator = 0x0066_0f01;
        let zen_2 = 0x0087_0f10;
        let zen_3 = 0x00a2_0f10;
        let zen_5 = 0x00b4_0f40;
        let haswell = 0x0003_06c3;
        assert_eq!(
            [excavator, zen_2, zen_3, zen_5].map(|amd| has_fast_pext(*b"Auth", amd)),
            [false, false, true, true]
        );
        assert!(has_fast_pext(*b"Genu", haswell) && !has_fast_pext(*b"Hygo", 0x0090_0f01));
    }
}
