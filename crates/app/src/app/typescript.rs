//! Keeps the page's types in step with the Rust ones.

use std::{env, fs};

use crate::demonstration::api::*;
use crate::links::api::*;
use crate::people::PlayerPicture;
use crate::scoresheet::api::*;
use crate::small_games::api::*;
use crate::{
    access::api::*, board::api::*, coach::api::*, common::api::*, game::api::*, lessons::api::*, library::api::*,
};
use crate::{analysis::api::*, opening::api::*};
use crate::{assignments::api::*, wrong_tries::api::*};
use crate::{
    class_list::api::*, host::api::*, request::api::*, rulebook::api::*, table::SeatState, table::api::*,
    tournaments::api::*,
};
use crate::{people::api::*, practice::api::*, questions::api::*, ratings::api::*, referee::api::*, review::api::*};
use ts_rs::{Config, TS};

macro_rules! declarations {
    ($($name:ty),* $(,)?) => {
        [$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl(&Config::new()))),*]
    };
}

#[test]
fn the_pages_types_are_those_of_the_server() {
    #[rustfmt::skip]
    let declarations = declarations![
        SideName, RoleName, SquareName, Rules, BySide<u32>, PastedFen, MendedFen,
        NewGame, ClockRequest, ComputerRequest, Seats, Seated, Invited, StepRequest, FailureBody, Refused,
        View, Player, Start, Ply, LegalMove, OfferView, ClockView, Verdict, Detail, ProofLine, Marks, Arrow,
        Options, RuleSetOption, LevelOption, Suggestion, Matching, Unfinished, GameList, GameSummary,
        LinkGames, LinkGame, LinkDuty, GameLink, OpenLink, OpenedLink, LinkChoice,
        BoardQuestion, BoardAnswer, Told,
        Rulebook, RuleChapter, RuleText, DiagramSteps, PlayedDiagram, DiagramChoice,
        LibrarySearch, ResultWish, LibrarySource, LibraryOrder, LibraryPage, LibraryGame, OpenedGame, ImportReport,
        ImportNote, GameCount, TreeNode, TreeMove, Annotation, Shape,
        NewTags, WrittenSheet, SheetView, SheetRepair, SheetChange, KeptSheet,
        TournamentPlan, PairingSystem, Venue, BoardResult, Bye, TournamentCommand, Entries, NamedPlayer, TournamentStage,
        TournamentList, TournamentSummary, TournamentView, PlanAdvice, EntrantView, RoundView, BoardView, WithoutBoard,
        StandingView, TieBreakView, Whys, Why, RoundCall, OpenTournament, ClassListPreview, ClassListRow,
        ImportedTournament, Participation, TeamView, SimulScore,
        RatingList, RatedPlayer, RatingHistory, RatingChange, RatingVisibility,
        LessonPath, LessonChapter, StageCard, NextLesson, LessonStage, LessonExercise, LessonInput, LessonFrame, LessonScene,
        LessonTry, LessonReaction, LessonOutcome, LessonHint, LessonSolution, ClassProgress, Learner,
        LessonExample, ExampleStep, LessonSign, SignKind, DiplomaCard, Exam, ExamAnswer,
        ExerciseDraft, DraftCheck, NewExercise, OwnLesson, OwnExercise,
        DemonstrationView, PieceReach, Presenter, ClassAnswer, DemonstrationCommand, Material, MaterialKind, Direction,
        OwnAnswer, Demonstrated,
        WorkTask, NewWork, Recipients, Assignment, WorkProgress, MyWork, WorkCard, ClassAtWork, ChildAtWork, Stuck, StuckPosition,
        RecurringMistake, NewYear, MovingClass,
        CoachQuestion, Remark, Advice, Hints, CoachCheck, CoachWarning,
        DifficultyName, Practice, OwnMistakes, PuzzleSet, NextPuzzle, PuzzleView, PuzzleTurn, PuzzleTry, PuzzleAnswer, PuzzleOutcome,
        SmallGameShelf, SmallGoal, SmallGameCard, SmallGamePage, SmallFrame, SmallTally, SmallGameView, SmallEnding,
        SmallComputer, NewSmallGame, SmallStep, SmallTurn,
        PuzzleTally, ThemeGroup, NamedSide, OwnSide, MyChess, HabitView, TrendName, HabitExample,
        PuzzleSheet, SheetPuzzle,
        Question, Answer, Doubt, AttemptAnswer,
        FirstMoment, ReviewProgress, ReviewView, ReviewedMove, PracticeAdvice, PracticePlace,
        Opening, AnalysisView, NewAnalysis, KeptPosition, EditRequest, Edit, AnalysisQuestion, BestMoves, GoodMove,
        Odds, OddsPiece, SeatState, RoomView, Person, Present, RoomGame, GameEnding, GivenResult, Challenge, Outcome, Knock, TurnedAway, Roster, NewPlayer, WhichPlayer,
        PlayerPicture, WhichPicture, PlayerChange, Pass, Admission, NewChallenge, Wall, WallBoard, QrRequest, Qr,
        Tablets, TabletAddress, TabletsChange, HostLink, NewRoomCode,
    ];
    let generated = format!(
        "// Generated from crates/app by `UPDATE_TYPES=1 cargo test typescript`.\n\n{}",
        declarations.join("\n")
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/api/types.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(path, &generated).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == generated, "run `UPDATE_TYPES=1 cargo test typescript`");
}
