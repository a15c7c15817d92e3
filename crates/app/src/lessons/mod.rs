//! The path of lessons, and the stars earned on it.

pub(crate) mod api;
mod folder;
mod hint;
mod path;
mod reaction;
mod scene;
mod solution;
pub(crate) mod stars;
mod step;
#[cfg(test)]
mod tests;
mod view;

pub use self::api::{
    ClassProgress, Learner, LessonHint, LessonPath, LessonReaction, LessonSolution, LessonStage, LessonTry,
};
pub use self::folder::{Folder, Solved, check_file};
pub use self::hint::hint;
pub use self::path::{Lesson, built_in};
pub use self::reaction::react;
pub use self::solution::solution;
pub use self::stars::Stars;
pub use self::view::{chapters, stage};
