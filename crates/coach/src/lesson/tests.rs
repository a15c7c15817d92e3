use super::*;

/// The exercise's keys are given with `;` between them, and start on line 3.
fn read(keys: &str) -> Result<Exercise, Fault> {
    let source = format!("title.en = 'Test'\n[[exercise]]\n{}", keys.replace("; ", "\n"));
    Ok(Stage::read(&source)?.exercises.remove(0))
}

fn step(text: &str) -> Step {
    Step::from_text(text).unwrap()
}

/// What the last of some steps comes to.
fn outcome(keys: &str, steps: &str) -> Outcome {
    let exercise = read(keys).unwrap();
    let mut run = Run::new(&exercise);
    steps.split(' ').map(|text| run.take(step(text)).unwrap()).fold(Outcome::Solved, |_, outcome| outcome)
}

fn wrong(miss: Miss, line: &str) -> Outcome {
    Outcome::Wrong(miss, line.split_whitespace().map(|uci| uci.parse().unwrap()).collect())
}

fn fault(keys: &str) -> String {
    read(keys).and_then(|exercise| exercise.solve()).unwrap_err().to_string()
}

#[test]
fn every_mate_counts_and_a_mere_check_is_escaped() {
    let keys = "goal = 'mate'; white = 'Kg1 Ra1 Re1'; black = 'Kg8 f7 g7 h7'";
    assert_eq!([outcome(keys, "a1a8"), outcome(keys, "e1e8")], [Outcome::Solved, Outcome::Solved]);
    assert_eq!(read(keys).unwrap().solve().unwrap().others, ["e1e8".parse().unwrap()]);
    let keys = "goal = 'mate'; white = 'Kg6 Qf1'; black = 'Kh8'";
    assert_eq!(outcome(keys, "f1h1"), wrong(Miss::NotMate, "h8g8"));
    assert_eq!(outcome(keys, "f1f7"), wrong(Miss::Stalemate, ""));
}

#[test]
fn a_protected_piece_is_paid_for_on_the_board() {
    let keys = "goal = 'capture-all'; white = 'Ra1'; black = 'a5 b6'";
    assert_eq!(outcome(keys, "a1a5"), wrong(Miss::Loses, "b6a5"));
    assert_eq!(outcome(keys, "a1b1 b1b6 b6b5 b5a5"), Outcome::Solved);
    assert!(matches!(outcome(keys, "a1a8"), Outcome::Refused(illegal) if illegal.reason() == "blocked"));
}

#[test]
fn a_pawn_that_passes_its_star_cannot_go_back() {
    assert_eq!(outcome("goal = 'stars'; white = 'e2'; black = 'e5'; squares = 'e3'", "e2e4"), wrong(Miss::DeadEnd, ""));
}

#[test]
fn a_fork_is_finished_only_by_the_capture() {
    let keys = "goal = 'win'; points = 5; moves = 2; white = 'Kg1 Nd5 h2'; black = 'Ke8 Ra8'";
    assert!(matches!(outcome(keys, "d5c7"), Outcome::GoesOn(Some(_))));
    assert_eq!(outcome(keys, "d5c7 c7a8"), Outcome::Solved);
    assert!(matches!(outcome(keys, "d5f6"), Outcome::Wrong(Miss::Parried, reply) if reply.len() == 1));
}

#[test]
fn a_lost_race_is_played_to_its_end() {
    let keys = "goal = 'race'; white = 'a2'; black = 'h7'";
    assert_eq!(outcome(keys, "a2a3"), wrong(Miss::RaceLost, "h7h5 a3a4 h5h4 a4a5 h4h3 a5a6 h3h2 a6a7 h2h1q"));
    assert_eq!(outcome(keys, "a2a4 a4a5 a5a6 a6a7 a7a8n"), Outcome::Solved);
}

#[test]
fn castling_counts_with_the_king_put_on_its_rook() {
    assert_eq!(outcome("goal = 'read'; white = 'Ke1 Rh1'; black = 'Ke8'; answer = 'e1g1'", "e1h1"), Outcome::Solved);
}

#[test]
fn either_rook_may_be_set_up_first() {
    let keys = "goal = 'set-up'; pieces = 'R R'";
    assert_eq!([outcome(keys, "h1 a1"), outcome(keys, "h1 h1")], [Outcome::Solved, wrong(Miss::NotAsked, "")]);
}

#[test]
fn detours_wrong_tries_and_strong_hints_cost_stars() {
    let exercise = read("goal = 'stars'; white = 'Ra1'; squares = 'a8'; moves = 1").unwrap();
    let rating = |steps: &str, wrong_tries, hint| {
        let mut run = Run::new(&exercise);
        steps.split(' ').for_each(|text| drop(run.take(step(text))));
        run.rating(wrong_tries, hint)
    };
    assert_eq!([rating("a1a8", 0, 1), rating("a1a2 a2a8", 0, 0), rating("a1a8", 5, 0)], [3, 2, 2]);
    assert_eq!([rating("a1a8", 0, 2), rating("a1a8", 0, 3), rating("a1a2 a2a8", 9, 9)], [2, 1, 1]);
}

#[test]
fn a_fault_names_its_line() {
    for (keys, expected) in [
        ("goal = 'stars'; white = 'Na1'; squares = 'b2'; moves = 2", "line 2: the fewest moves are 4, not 2"),
        ("goal = 'stars'; white = 'Ba1'; squares = 'a2'", "line 2: there is no solution"),
        ("goal = 'stars'; white = 'Ra1 Ba1'", "line 4: \"Ba1\" does not fit in `white`"),
        ("goal = 'stars'; white = 'Ra1 ä'", "line 4: \"ä\" does not fit in `white`"),
        ("goal = 'stars'; white = 'Ra1'", "line 2: `squares` is missing"),
        ("white = 'Ra1'; goal = 'mate'", "line 4: this goal needs both kings"),
        ("goal = 'mate'; fen = 'start'; moves = 9", "line 5: `moves` is 1 to 4"),
        ("goal = 'mate'; fen = 'start'; squares = 'e4'", "line 5: `squares` does not belong here"),
        ("goal = 'mate'; white = 'Ka1'; black = 'Ka2'", "line 4: the kings stand next to each other"),
        (
            "goal = 'mate'; fen = 'start'; before = 'f1c4'",
            "line 5: f1c4 is illegal: the white pawn on e2 is in the way",
        ),
        ("goal = 'race'; white = 'Ra1'; black = 'Rh8'", "line 3: a race has no kings, and only pawns on one side"),
        ("goal = 'mate'; task.en = ' '", "line 2: a text has 1 to 400 characters"),
    ] {
        assert_eq!(fault(keys), expected);
    }
    assert!(fault("goal = 'mate'; whte = 'Ka1'").starts_with("line 4: unknown field `whte`"));
}

#[test]
fn a_text_may_be_in_any_language_that_the_program_speaks() {
    let source = "title.de = 'Turm'\ntitle.fr = 'Tour'\n[[exercise]]\ngoal = 'mate'\nfen = 'start'";
    let title = Stage::read_in(source, &["en", "de", "fr"]).unwrap().title;
    assert_eq!(["de", "fr", "en"].map(|tag| title.in_language(tag)), ["Turm", "Tour", "Turm"]);
    let fault = Stage::read_in(source, &["en", "de"]).unwrap_err();
    assert_eq!(fault.line, 2);
    assert!(fault.to_string().ends_with("unknown field `fr`, expected `en` or `de`"), "{fault}");
}

#[test]
fn a_file_from_a_word_processor_is_read_and_its_texts_keep_their_quotes() {
    let source = "```toml\r\nTitle.en\u{a0}=\u{a0}“Back rank”\r\n\r\n[[Exercise]]\r\ngoal = „mate“ # it's easy\r\nwhite = ‘Kg1, Ra1’\r\n\
                  black = \"Kg8 f7 g7 h7”\r\ntask = { en = “It’s “mate”, in \"one\"!”, de = »Matt!« }\r\n```";
    let stage = Stage::read(source).unwrap();
    let task = stage.exercises[0].task.clone().unwrap();
    assert_eq!(stage.title.in_language("en"), "Back rank");
    assert_eq!(["en", "de"].map(|tag| task.in_language(tag)), ["It’s “mate”, in \"one\"!", "Matt!"]);
    assert_eq!(stage.exercises[0].solve().unwrap().steps, [step("a1a8")]);
    assert_eq!(Stage::read(&source.replace("[[Exercise]]", "[exercise]")).unwrap().exercises.len(), 1);
    assert_eq!(
        Stage::read(&source.replace("h7", "h9")).unwrap_err().to_string(),
        "line 7: \"h9\" does not fit in `black`"
    );
}

#[test]
fn a_text_needs_no_language_and_a_number_or_a_fen_may_stand_in_quotes() {
    let keys = "goal = 'mate'; fen = '[FEN \"k7/8/2K5/8/8/8/8/7R w - - 0 1\"]'; task = 'Go'; moves = '2'";
    let exercise = read(keys).unwrap();
    assert_eq!((exercise.solve().unwrap().fewest, exercise.task.unwrap().in_language("de")), (Some(2), "Go"));
    assert_eq!(
        fault(&keys.replace("'2'", "'two'")),
        "line 6: invalid value: string \"two\", expected a number such as 2"
    );
}

#[test]
fn all_moves_of_an_exercise_share_one_budget() {
    let source =
        "title.en = 'Queens'\n[[exercise]]\ngoal = 'win'\npoints = 9\nfen = 'k7/8/qqqqqqqq/8/8/QQQQQQQQ/8/K7 w'";
    assert_eq!(Stage::read(source).unwrap().exercises[0].solve().unwrap_err().kind, FaultKind::TooHard);
}

fn moved(run: &mut Run, uci: &str) -> Outcome {
    run.take(Step::Move(uci.parse().unwrap())).unwrap()
}

#[test]
fn a_draw_is_held_until_the_attacker_has_to_stalemate() {
    let exercise = read("goal = 'hold'; white = 'Ke2'; black = 'Ke4 e3'").unwrap();
    let mut run = Run::new(&exercise);
    assert!(matches!(moved(&mut run, "e2d1"), Outcome::Wrong(Miss::Slip, _)));
    let (last, stalemating) = *exercise.solve().unwrap().played.last().unwrap();
    assert!(last.play(stalemating).unwrap().is_stalemate());
}

#[test]
fn an_exchange_of_rooks_into_a_drawn_pawn_ending_is_a_miss() {
    let exchange = ["e8e5", "d4e5"].map(|uci| uci.parse().unwrap()).to_vec();
    let exercise = read("goal = 'promote'; white = 'Kd4 Ra5 h4'; black = 'Kh8 Re8'").unwrap();
    assert_eq!(moved(&mut Run::new(&exercise), "a5e5"), Outcome::Wrong(Miss::Drawn, exchange));
}

#[test]
fn a_line_takes_any_of_its_ways_and_each_deal_answers_with_another() {
    let exercise = read("goal = 'line'; fen = 'start'; fresh = true; answer = 'e2e4 e7e5 g1f3 b8c6'; others = ['e2e4 c7c5 b1c3', 'd2d4']").unwrap();
    let reply = |deal| moved(&mut Run::new(&exercise.dealt(deal)), "e2e4");
    assert_eq!([0, 1].map(reply), ["e7e5", "c7c5"].map(|uci| Outcome::GoesOn(uci.parse().ok())));
    assert_eq!(moved(&mut Run::new(&exercise), "d2d4"), Outcome::Solved);
    assert_eq!(moved(&mut Run::new(&exercise), "a2a3"), Outcome::Wrong(Miss::NotAsked, Vec::new()));
    assert_eq!(exercise.solve().unwrap().played.len(), 3);
}
