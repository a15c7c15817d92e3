//! What a generator knows at compile time.

use crate::{Side, processor::Processor};

/// The side to move and the processor that a [`Generator`](crate::Generator) is compiled for. Only this crate has modes.
pub trait Mode: Known {}

impl<M: Known> Mode for M {}

pub trait Known: Copy {
    const US: Side;
    type Processor: Processor;
    type Next: Known;

    fn processor(self) -> Self::Processor;

    /// The mode after a move.
    fn next(self) -> Self::Next;
}

#[derive(Clone, Copy, Debug)]
pub struct Compiled<P, const WHITE: bool>(pub P);

macro_rules! mode {
    ($white:literal, $us:expr, $next:literal) => {
        impl<P: Processor> Known for Compiled<P, $white> {
            const US: Side = $us;
            type Processor = P;
            type Next = Compiled<P, $next>;

            #[inline(always)]
            fn processor(self) -> P {
                self.0
            }

            #[inline(always)]
            fn next(self) -> Self::Next {
                Compiled(self.0)
            }
        }
    };
}

mode!(true, Side::White, false);
mode!(false, Side::Black, true);
