//! How large a game may be. A game past a limit is a fault, and reading goes on with the next.

/// The depth of variations within variations. Recursion over a game that was read is therefore safe.
pub const NESTING: usize = 250;

/// The bytes of one tag's value.
pub const TAG_BYTES: usize = 64 << 10;

/// The tags of one game.
pub const TAGS: usize = 1000;

/// The bytes of one game, with its comments and the text up to the next game.
pub const GAME_BYTES: usize = 8 << 20;

/// The bytes of a ZIP file, and those of the games in it once they are unpacked. Both are held in memory, and a file
/// past the limit is refused whole.
pub const ZIP_BYTES: usize = 256 << 20;
