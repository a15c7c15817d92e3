use std::collections::BTreeSet;

use touchmove_coach::lesson::{Exercise, Run, Stage};
use touchmove_rules::Bitboard;

use super::api::{LessonOutcome, LessonReaction, LessonTry};
use super::example::examples;
use super::folder::check_file;
use super::identity::exercise_keys;
use super::path::{SOURCES, built_in};
use super::reaction::react;
use super::solution::{hint, solution};
use super::stars::read_stars;
use crate::db::{MIGRATIONS, schema};
use crate::people::Holder;
use crate::words::{Language, lessons};

fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    built_in()
        .flat_map(|lesson| lesson.stage.exercises.iter().map(|it| (format!("{}.toml:{}", lesson.id, it.line), it)))
}

fn first_try(exercise: &Exercise, step: &str, language: Language) -> LessonReaction {
    react(Run::new(exercise), &LessonTry { step: step.to_owned(), ..LessonTry::default() }, language).unwrap()
}

fn try_at(id: &str, number: usize, step: &str, language: Language) -> LessonReaction {
    first_try(&built_in().find(|lesson| lesson.id == id).unwrap().stage.exercises[number - 1], step, language)
}

#[test]
fn every_file_is_on_the_path_and_each_language_has_just_its_texts() {
    let mut texts = BTreeSet::new();
    for (id, source) in SOURCES.iter().flat_map(|(_, files)| *files) {
        let mut stage = Stage::read_in(source, &["en"]).unwrap_or_else(|fault| panic!("{id}: {fault}"));
        assert!(stage.exercises.len() >= 5 && stage.intro.is_some() && stage.picture.is_some(), "{id}");
        texts.extend(stage.texts_mut().iter().map(|(name, _)| format!("stage-{id}.{name}")));
    }
    for language in &Language::ALL[1..] {
        let translated = language.stage_keys();
        assert_eq!(texts.symmetric_difference(&translated).next(), None, "missing or stale in {language:?}");
    }
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/lessons/stages")).unwrap().count();
    assert_eq!((built_in().count(), files), (55, 55));
}

#[test]
fn the_manuals_example_is_sound_and_a_faulty_copy_is_named() {
    let example = include_str!("../../../../docs/reference/lesson-files.md").split("```").nth(1).unwrap();
    let example = example.trim_start_matches("toml\n");
    let folder = tempfile::tempdir().unwrap();
    let fault = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        check_file(&path).err().map(|faults| faults[0].say(Language::English).split_once(name).unwrap().1.to_owned())
    };
    assert_eq!(fault("club.toml", &format!("\u{feff}{}", example.replace('\n', "\r\n"))), None);
    for (name, text, expected) in [
        ("club.toml", example.replace("moves = 2", "moves = 3"), ":5: `moves` says 3, but the fewest moves"),
        ("club.toml", example.replace("Nb1", "Sb1"), ":7: \"Sb1\" does not fit in `white`. Write pieces like"),
        ("club.toml", format!("rule = 'luck'\n{example}"), ": `rule` names \"luck\""),
        ("club.toml", example.replace("title.de", "title.dee"), ":2: This is not written as a lesson file should be"),
        ("club.toml", "#".repeat(100_001), ": A lesson file may have at most 100 kB."),
        ("rook.toml", example.to_owned(), ": Another lesson has this name."),
    ] {
        assert!(fault(name, &text).is_some_and(|fault| fault.starts_with(expected)), "{expected}");
    }
}

#[test]
fn all_217_stars_of_format_7_stay_on_their_exercises() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("touchmove.db");
    let store = schema::open(&file, &MIGRATIONS[..7]).unwrap();
    store.execute_batch("BEGIN").unwrap();
    for (lesson, number) in built_in().flat_map(|lesson| (1..=7).map(move |number| (lesson, number))) {
        let row = (&lesson.id, number, 1 + number % 3);
        store.execute("INSERT INTO lesson_stars VALUES (NULL, 'tablet', ?1, ?2, ?3)", row).unwrap();
    }
    store.execute_batch("COMMIT").unwrap();
    let store = schema::open(&file, MIGRATIONS).unwrap();
    let stars = read_stars(&store, &Holder::Device("tablet".into())).unwrap();
    let earned: Vec<_> = built_in().map(|lesson| stars.of(&exercise_keys(lesson))).collect();
    assert_eq!(earned[0], [2, 3, 1, 2, 3, 1]);
    assert_eq!(earned.concat().iter().filter(|&&stars| stars > 0).count(), 217);
}

#[test]
fn every_stage_opens_with_an_example_that_is_played_to_its_end() {
    for lesson in built_in() {
        let films = examples(&lesson.stage, Language::German);
        let first = films.first().map(|film| film.precedes);
        assert_eq!((first, films.len()), (Some(0), lesson.stage.examples.len()), "{}", lesson.id);
        for (film, example) in films.iter().zip(&lesson.stage.examples) {
            let outcomes: Vec<_> = film.steps.iter().map(|step| step.reaction.outcome).collect();
            let begins_wrong = matches!(outcomes[0], LessonOutcome::Wrong | LessonOutcome::Refused);
            let expected = (example.illustration.mistake.is_some(), Some(&LessonOutcome::Solved));
            assert_eq!((begins_wrong, outcomes.last()), expected, "{}.toml:{}", lesson.id, example.line);
        }
    }
}

#[test]
fn the_example_of_a_trade_ends_with_the_recapture() {
    let worth = built_in().find(|lesson| lesson.id == "worth").unwrap();
    let films = examples(&worth.stage, Language::English);
    let ends: Vec<_> = films.iter().map(|film| &film.steps.last().unwrap().reaction).collect();
    assert_eq!(ends.iter().map(|end| end.frames.len()).collect::<Vec<_>>(), [1, 1, 2, 2]);
    assert_eq!(ends[2].scene.steps, ["d5b6", "a7b6"]);
}

#[test]
fn tapping_the_piece_whose_squares_are_wanted_is_no_wrong_try() {
    let outcome = |square| try_at("knight", 2, square, Language::English).outcome;
    assert_eq!(["d4", "d5", "e6"].map(outcome), [LessonOutcome::Refused, LessonOutcome::Wrong, LessonOutcome::GoesOn]);
}

#[test]
fn every_exercise_is_solved_and_its_fewest_moves_are_proven() {
    for (place, exercise) in exercises() {
        let solved = exercise.solve().unwrap_or_else(|fault| panic!("{place}: {fault}"));
        assert_eq!(exercise.moves, solved.fewest, "{place}");
        assert!(!solution(exercise, &solved, Language::German).text.is_empty(), "{place}");
    }
}

#[test]
fn every_goal_has_its_words_and_every_first_try_gets_an_answer() {
    let mut goals = BTreeSet::new();
    for (place, exercise) in
        exercises().filter(|(_, exercise)| goals.insert((exercise.goal.name(), exercise.moves > Some(1))))
    {
        let mut bare = exercise.clone();
        bare.task = None;
        bare.hint = None;
        bare.wrong = None;
        let moves = exercise.start.moves().into_iter().map(|legal| legal.to_string());
        let tries: Vec<_> =
            moves.chain(Bitboard::file(touchmove_rules::File::D).into_iter().map(|it| it.to_string())).collect();
        for language in Language::ALL {
            assert!(lessons::task(&bare, language).ends_with(['.', '!', '?']), "{place}");
            let hints: BTreeSet<_> =
                (1..=3).map(|level| hint(&Run::new(&bare), level, language).unwrap().text).collect();
            assert_eq!(hints.len(), 3, "{place}");
            for step in tries.iter().map(String::as_str).chain(["1", "2", "", "ä5"]) {
                let reaction = first_try(&bare, step, language);
                let is_right = matches!(reaction.outcome, LessonOutcome::GoesOn | LessonOutcome::Solved);
                assert!(is_right || !reaction.text.is_empty(), "{step} in {place}");
            }
        }
    }
    assert_eq!(goals.iter().map(|(name, _)| name).collect::<BTreeSet<_>>().len(), 34);
}

#[test]
fn every_deal_of_a_drill_with_a_table_is_new_and_can_be_solved() {
    let has_table = |exercise: &Exercise| exercise.start.position().is_some_and(touchmove_coach::ending::covers);
    for (place, drill) in exercises().filter(|(_, exercise)| exercise.is_fresh && has_table(exercise)) {
        let deals: Vec<_> = (1..=12).map(|deal| drill.dealt(deal)).collect();
        let starts: BTreeSet<_> = deals.iter().map(|dealt| dealt.start.to_string()).collect();
        assert!(starts.len() >= 9, "{place}: {starts:?}");
        for dealt in deals {
            assert_eq!(dealt.solve().map(|solved| solved.fewest), Ok(dealt.moves), "{place}: {}", dealt.start);
        }
    }
}

#[test]
fn a_slip_in_an_ending_is_explained_and_each_move_of_a_line_has_its_idea() {
    let slip = try_at("opposition", 3, "Kd4", Language::German);
    assert!(slip.text.starts_with("Das verschenkt den Sieg. Der schwarze König stellt sich deinem gegenüber"));
    assert_eq!((slip.outcome, slip.frames.len(), slip.marks.arrows.len()), (LessonOutcome::Wrong, 2, 1));
    let next = try_at("italian", 1, "e4", Language::English).scene;
    assert_eq!(next.steps, ["e2e4", "e7e5"]);
    assert_eq!(next.prompt.as_deref(), Some("Attack the pawn on e5 with a knight."));
    assert!(try_at("scholars-mate", 2, "Nf6", Language::English).text.starts_with("Ouch!"));
}

#[test]
fn a_wrong_try_is_answered_by_the_referee_or_by_its_punishment() {
    let refused = try_at("rook", 4, "Ra8", Language::English);
    assert_eq!(refused.text, "The white pawn on a3 is in the way. Your rook can't jump over it.");
    let punished = try_at("capturing", 3, "Txc5", Language::German);
    assert_eq!(punished.text, "Autsch! Schwarz schlägt mit dem Bauern von d6 den Turm auf c5.");
    assert_eq!((punished.frames.len(), punished.scene.steps.len()), (2, 0));
    let spoiled = try_at("castling", 2, "Kd1", Language::English);
    assert_eq!(spoiled.text, "A king or rook that has moved can't castle any more. Try again!");
    let guessed = try_at("no-castling", 3, "yes", Language::English);
    assert_eq!(guessed.text, "You can't castle while you are in check, and the black bishop on b4 attacks your king.");
}

#[test]
fn a_move_on_a_board_without_kings_is_read_however_it_is_spelled() {
    for typed in ["e2e7", "Re7", "re7", "Te7", "Re2-e7", "e7", " E2 E7 "] {
        assert_eq!(try_at("rook", 1, typed, Language::German).stars, Some(3), "{typed}");
    }
    for typed in ["b8=Q", "b8D", "b7b8q"] {
        assert_eq!(try_at("promotion", 2, typed, Language::German).scene.steps, ["b7b8q"], "{typed}");
    }
    let text = |typed| try_at("rook", 6, typed, Language::English).text;
    assert_eq!(text("Rh1"), "More than one rook can go to h1: from a1 and h8. Say which one, like this: Rah1.");
    assert_eq!(text("Nf3"), "You have no knight that could go to f3.");
}

#[test]
fn a_worksheet_sets_moves_to_read_apart_and_shows_a_set_up_finished() {
    let on_paper = |id: &str, number: usize| {
        let exercise = &built_in().find(|lesson| lesson.id == id).unwrap().stage.exercises[number - 1];
        solution(exercise, &exercise.solve().unwrap(), Language::German)
    };
    let reading = on_paper("notation", 2);
    assert_eq!((reading.task.as_str(), reading.to_read.as_deref()), ("S steht für den Springer.", Some("Sf3")));
    assert_eq!(on_paper("setup", 1).fen.split(' ').next(), Some("8/8/8/8/8/8/8/RN4NR"));
    assert!(on_paper("draws", 2).text.ends_with("Der Bauer könnte noch eine Dame werden."));
}
