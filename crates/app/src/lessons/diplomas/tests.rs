use super::papers::{DIPLOMAS, QUESTIONS};
use crate::lessons::built_in;

#[test]
fn every_position_of_an_exam_can_be_solved_and_is_in_no_lesson() {
    let taught = built_in().flat_map(|lesson| lesson.stage.exercises.iter().chain(&lesson.stage.examples));
    let mut known: Vec<_> = taught.map(|exercise| (exercise.start, &exercise.goal)).collect();
    for diploma in &DIPLOMAS {
        assert_eq!(diploma.paper.len(), QUESTIONS, "{}", diploma.id);
        for question in diploma.paper.iter().flatten() {
            let place = format!("{}.toml:{}", diploma.id, question.line);
            assert_eq!(question.solve().err(), None, "{place}");
            assert!(!known.contains(&(question.start, &question.goal)), "{place}");
            known.push((question.start, &question.goal));
        }
    }
}

#[test]
fn a_new_sitting_changes_every_position() {
    let mut random = fastrand::Rng::with_seed(1);
    for diploma in &DIPLOMAS {
        let seed = random.u32(..);
        for (index, sitting) in (0..QUESTIONS).flat_map(|index| (1..9).map(move |sitting| (index, sitting))) {
            let board = |sitting| diploma.question(index, seed, sitting).unwrap().start;
            assert_ne!(board(sitting), board(sitting + 1));
        }
    }
}
