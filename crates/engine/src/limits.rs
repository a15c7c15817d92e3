//! What a search is asked for, and when it has to end.

use std::time::Duration;

use touchmove_rules::Move;

/// What to search and for how long. The first limit that is reached ends the search; with none, it goes on until it
/// is stopped or has reached the greatest depth.
///
/// ```
/// use touchmove_engine::Limits;
///
/// let mut limits = Limits::nodes(50_000);
/// limits.lines = 3;
/// assert_eq!((limits.nodes, limits.depth), (Some(50_000), None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The greatest depth, in plies.
    pub depth: Option<u32>,
    /// The most positions to visit. Depth 1 is finished even if it takes more.
    pub nodes: Option<u64>,
    /// The time to spend on this move.
    pub move_time: Option<Duration>,
    /// The mover's clock, from which the engine takes what it sees fit.
    pub clock: Option<Clock>,
    /// End as soon as a mate with at most this many moves is found. Up to four moves, every move is tried first,
    /// which `depth` and `nodes` do not limit.
    pub mate: Option<u32>,
    /// No mate in this many moves, for either side, is missed; four at most. With three, a search takes a few
    /// milliseconds longer, which `depth` and `nodes` do not limit.
    pub sure_mates: u32,
    /// How many of the best moves get an exact score and a line (UCI's `MultiPV`).
    pub lines: usize,
    /// Choose among these moves only. If none of them is legal, all moves are searched.
    pub root_moves: Vec<Move>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            depth: None,
            nodes: None,
            move_time: None,
            clock: None,
            mate: None,
            sure_mates: 0,
            lines: 1,
            root_moves: Vec::new(),
        }
    }
}

impl Limits {
    /// Search to a depth.
    pub fn depth(plies: u32) -> Self {
        Self { depth: Some(plies), ..Self::default() }
    }

    /// Search a number of positions.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Search for a time.
    pub fn move_time(time: Duration) -> Self {
        Self { move_time: Some(time), ..Self::default() }
    }

    /// Play on a clock.
    pub fn clock(clock: Clock) -> Self {
        Self { clock: Some(clock), ..Self::default() }
    }
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// What is added after each move.
    pub increment: Duration,
    /// The moves until more time is added, if it will be.
    pub moves_to_go: Option<u32>,
    /// What each move loses on its way to the clock.
    pub overhead: Duration,
}

impl Clock {
    pub(crate) const USUAL_OVERHEAD: Duration = Duration::from_millis(20);

    /// A clock for the rest of the game, with an overhead of 20 ms.
    pub fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining, increment, moves_to_go: None, overhead: Self::USUAL_OVERHEAD }
    }
}
