//! How large a game may be. A game past a limit is a fault, and reading goes on with the next.

/// The depth of variations within variations. Recursion over a game that was read is therefore safe.
pub const NESTING: usize = 250;

/// The bytes of one tag's value.
pub const TAG_BYTES: usize = 64 << 10;

/// The tags of one game.
pub const TAGS: usize = 1000;

/// The bytes of one game, with its comments and the text up to the next game.
pub const GAME_BYTES: usize = 8 << 20;
