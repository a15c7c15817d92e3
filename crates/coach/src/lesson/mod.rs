//! Lessons: exercises that are read from TOML, judged step by step, and solved.

mod free;

pub use free::FreeBoard;
