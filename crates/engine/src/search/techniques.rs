//! The parts of the search that can be switched off, so that a match can show what each is worth.

#[derive(Clone, Copy)]
pub(super) enum Technique {
    Aspiration,
    ReverseFutility,
    NullMove,
    LateMovePruning,
    Futility,
    ExchangePruning,
    Singular,
    Reductions,
    History,
    Continuation,
    Killer,
    Correction,
    QuiescencePruning,
    Razoring,
    Probcut,
    ThreatHistory,
    MoveCorrection,
    AdjustedResearch,
    CutoffCount,
    Hindsight,
    ShallowerRetry,
    EarlyReductions,
}

/// In the order of [`Technique`].
const NAMES: &[&str] = &[
    "aspiration",
    "reverse-futility",
    "null-move",
    "late-move-pruning",
    "futility",
    "exchange-pruning",
    "singular",
    "reductions",
    "history",
    "continuation",
    "killer",
    "correction",
    "quiescence-pruning",
    "razoring",
    "probcut",
    "threat-history",
    "move-correction",
    "adjusted-research",
    "cutoff-count",
    "hindsight",
    "shallower-retry",
    "early-reductions",
];

#[derive(Clone, Copy)]
pub(crate) struct Techniques(u32);

impl Techniques {
    pub const ALL: Self = Self(!0);

    /// All but those in a list with commas.
    pub fn without(list: &str) -> Result<Self, String> {
        list.split(',').map(str::trim).filter(|name| !name.is_empty()).try_fold(Self::ALL, |kept, name| {
            let index = NAMES.iter().position(|&known| known == name);
            Ok(Self(kept.0 & !(1 << index.ok_or_else(|| format!("{name} is none of {}", NAMES.join(", ")))?)))
        })
    }

    pub(super) fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }
}
