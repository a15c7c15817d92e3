//! The numbers by which the search prunes and reduces. They can be set, so that a match can tune them.

macro_rules! margins {
    ($($(#[$comment:meta])* $name:ident: $value:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Margins {
            $($(#[$comment])* pub(super) $name: i32,)*
        }

        impl Margins {
            pub const TUNED: Self = Self { $($name: $value,)* };
            const NAMES: &[&str] = &[$(stringify!($name),)*];

            fn named(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

margins! {
    /// How far from the last depth's value the next is first looked for, in centipawns.
    aspiration: 16,
    /// Centipawns above beta for each ply.
    reverse_futility: 46,
    /// Centipawns below alpha for each ply.
    razoring: 220,
    /// Centipawns above beta that a capture must reach in a shallow search.
    probcut: 120,
    /// A pass is searched a ply less for each so many centipawns above beta.
    null_move_lead: 130,
    /// Centipawns that a quiet move may gain at once,
    futility: 62,
    /// and with each ply.
    futility_per_ply: 65,
    /// Centipawns that a quiet move may lose in an exchange, times the depth squared.
    quiet_loss: 20,
    /// Centipawns that a capture may lose for each ply.
    noisy_loss: 90,
    /// In quiescence, a capture is skipped if its victim and this many centipawns would still not reach alpha.
    capture_hope: 115,
    /// The reduction of every late move, in 1024ths of a ply,
    reduction: 950,
    /// and what is added times the binary logarithms of depth and move number.
    growing_reduction: 235,
    /// So much history takes a ply off a reduction.
    history_per_ply: 10_000,
    /// What a cutoff adds to a move's history for each ply.
    history_bonus: 300,
    /// The depth from which the table's move may be extended.
    singular_depth: 5,
}

impl Margins {
    /// Nothing overflows or divides by zero within these.
    const LIMITS: std::ops::RangeInclusive<i32> = 1..=30_000;

    /// The tuned margins, but for those in a list such as `futility=80,razoring=200`.
    pub fn with(list: &str) -> Result<Self, String> {
        let mut margins = Self::TUNED;
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let (name, value) = item.split_once('=').unwrap_or((item, ""));
            let margin = margins.named(name).ok_or_else(|| format!("{name} is none of {}", Self::NAMES.join(", ")))?;
            let number = value.parse().ok().filter(|number| Self::LIMITS.contains(number));
            *margin = number.ok_or_else(|| format!("{name} takes a number from 1 to {}", Self::LIMITS.end()))?;
        }
        Ok(margins)
    }
}
