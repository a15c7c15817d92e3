use touchmove_coach::review::{Analyst, Finding};
use touchmove_engine::Score;
use touchmove_notation::{Letters, read_move};

use super::*;

fn judged(fen: &str, typed: &str) -> Judgement {
    let position: Position = fen.parse().unwrap();
    Analyst::new(false).judge(&position, &[], read_move(&position, typed, Letters::English).unwrap(), 10_000)
}

/// In English and German, without the better move, which is a matter of the engine's taste.
fn dangers(fen: &str, typed: &str) -> [String; 2] {
    let judged = judged(fen, typed);
    [Language::English, Language::German].map(|language| danger(&judged, language).unwrap())
}

fn remarks(fen: &str, typed: &str) -> [String; 2] {
    let judged = judged(fen, typed);
    [Language::English, Language::German].map(|language| remark(&judged, Voice::You, language))
}

/// The remarks on the first move of `played`, whatever the engine thinks. Each line comes with the mover's centipawns.
fn told(fen: &str, played: (&str, i32), best: (&str, i32)) -> [String; 2] {
    let start: Position = fen.parse().unwrap();
    let read = |line: &str| {
        let play = |position: &mut Position, typed: &str| {
            let legal = read_move(position, typed, Letters::English).unwrap();
            *position = position.play_unchecked(legal);
            Some(legal)
        };
        line.split(' ').scan(start, play).collect::<Vec<_>>()
    };
    let line = read(played.0);
    let ahead = Finding::new(Score::Centipawns(best.1), read(best.0), None);
    let behind = Finding::new(Score::Centipawns(-played.1), line[1..].to_vec(), None);
    let judged = Judgement::new(&[], &start, line[0], &ahead, &behind);
    [Language::English, Language::German].map(|language| remark(&judged, Voice::You, language))
}

#[track_caller]
fn assert_endings(remarks: [String; 2], endings: [&str; 2]) {
    assert!(remarks.iter().zip(endings).all(|(remark, ending)| remark.ends_with(ending)), "{remarks:#?}");
}

#[test]
fn a_piece_that_is_left_to_be_taken_is_named_with_its_taker() {
    assert_eq!(
        dangers("r5k1/5pbp/6p1/8/8/8/PP3PPP/R1B3K1 w", "b3"),
        [
            "This leaves your rook on a1 unprotected, and the bishop takes it.",
            "Jetzt ist dein Turm auf a1 ungedeckt, und der Läufer schlägt ihn."
        ]
    );
}

#[test]
fn a_fork_names_both_victims_and_what_it_costs() {
    assert_eq!(
        dangers("r4rk1/pp3ppp/8/8/1n6/8/PP3PPP/3QK3 w", "Qd4"),
        [
            "This lets the knight fork your king and your queen on d4 from c2. That loses the queen.",
            "Das erlaubt eine Gabel: Von c2 aus greift der Springer deinen König und deine Dame auf d4 zugleich an. \
             Das kostet die Dame."
        ]
    );
}

#[test]
fn the_other_players_pieces_are_named_by_their_colour() {
    let judged = judged("4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "Rd7");
    let text = remark(&judged, Voice::Neutral, Language::English);
    let start = "This allows checkmate with Re1#. The white king is shut in on the back rank by its own pieces. Better";
    assert!(text.starts_with(start), "{text}");
}

#[test]
fn a_missed_mate_is_told_even_in_a_won_game_but_not_given_away_in_a_warning() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w";
    assert_eq!(remarks(fen, "Ra2"), ["Ra8# would have been checkmate.", "Ta8# wäre Matt gewesen."]);
    assert_eq!(dangers(fen, "Ra2")[0], "There is a way to give checkmate here.");
}

#[test]
fn stalemate_is_explained() {
    let [english, _] = dangers("7k/8/8/5Q2/8/8/8/K7 w", "Qf7");
    assert_eq!(english, "This is stalemate: Black is not in check and has no move, so it is only a draw.");
}

#[test]
fn a_good_move_gets_credit_for_its_tactic() {
    assert_eq!(
        remarks("4q3/7p/8/4k3/8/8/7P/R5K1 w", "Re1"),
        [
            "Well spotted! This wins the queen. After Re1+, the rook attacks the black king, and the queen on e8 stands \
             behind it. That is a skewer.",
            "Gut gesehen! Das gewinnt die Dame. Nach Te1+ greift der Turm den schwarzen König an, und dahinter steht die \
             Dame auf e8. Das ist ein Spieß."
        ]
    );
}

#[test]
fn every_move_of_some_random_games_has_whole_sentences_in_both_languages() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut analyst = Analyst::new(false);
    let mut position = Position::start();
    for _ in 0..400 {
        let Some(played) = random.choice(position.legal_moves()) else {
            position = Position::start();
            continue;
        };
        let judged = analyst.judge(&position, &[], played, 1_000);
        for (voice, language) in [(Voice::You, Language::German), (Voice::Neutral, Language::English)] {
            let solution = judged.punishment.iter().map(|combination| win(combination, language));
            for text in solution.chain([remark(&judged, voice, language)]) {
                assert!(text.ends_with(['.', '!']) && !text.contains(['{', '\n']) && !text.contains(" ."), "{text}");
            }
        }
        position = judged.after();
    }
}

#[test]
fn a_pawn_that_captures_is_named_with_its_square() {
    assert_eq!(
        dangers("1nb3k1/p4pp1/7p/8/8/5N2/P4PPP/2B3K1 w", "Ng5"),
        [
            "This lets the black pawn on h6 take your knight on g5. That loses a knight for only a pawn.",
            "Jetzt kann der schwarze Bauer auf h6 deinen Springer auf g5 schlagen. Das kostet einen Springer und bringt nur \
             einen Bauern."
        ]
    );
}

#[test]
fn a_slow_mate_gets_no_praise_where_there_is_a_quick_one() {
    assert!(remarks("7k/8/5K2/8/8/8/8/R7 w", "Ra2")[0].contains("would have led to checkmate in 2 moves"));
}

#[test]
fn a_piece_that_is_given_for_a_pawn_is_told_even_in_a_won_game() {
    let [english, _] = told("6k1/5pp1/7p/8/8/5N2/5PPP/2B3K1 w", ("Ng5 hxg5 Bxg5 f6", 600), ("Be3 f6", 700));
    assert!(english.contains("That loses a knight for only a pawn."), "{english}");
}

#[test]
fn a_warning_is_never_about_the_chances_alone() {
    assert_eq!(danger(&judged("6k1/5pp1/7p/8/8/5N2/5PPP/2B3K1 w", "h3"), Language::English), None);
}

#[test]
fn a_capture_of_a_protected_piece_says_that_taking_back_is_no_use() {
    let fen = "rnbq1rk1/pppp1ppp/4p3/8/1bPPn3/2N1PN2/PP3PPP/R1BQKB1R w";
    let [english, german] = told(fen, ("Bd3 Nxc3 Qb3 Nxa2+ Bd2 Bxd2+ Nxd2", -80), ("Qc2 f5", 50));
    assert!(english.contains("take your knight on c3. Taking back would not help."), "{english}");
    assert!(german.contains("auf c3 schlagen. Zurückschlagen würde nicht helfen."), "{german}");
}

#[test]
fn a_pawn_that_could_be_taken_back_is_not_praised_as_won() {
    let gambit = ("cxd5 c6 dxc6 Nxc6 Nc3 e5", 50);
    let [english, _] = told("rnbqkbnr/ppp1pppp/8/3p4/2P5/8/PP1PPPPP/RNBQKBNR w", gambit, gambit);
    assert_eq!(english, "I would have played this too.");
}

#[test]
fn a_piece_that_the_move_takes_is_not_called_missed() {
    let fen = "rn1qk2r/ppp2ppp/4pb2/5b2/3Pp3/2N4P/PPP2PB1/R2QK1NR w";
    assert_endings(
        told(fen, ("Bxe4 Bxe4 Nxe4 Qxd4 Qxd4 Bxd4", -250), ("Nxe4 Nc6 c3 Qd7", -150)),
        [
            "This takes with the wrong piece. Better was to take with the knight from c3: Nxe4.",
            "Hier schlägt die falsche Figur. Besser war es, mit dem Springer von c3 zu schlagen: Sxe4.",
        ],
    );
}

#[test]
fn a_better_capture_that_is_taken_back_is_called_a_trade() {
    let fen = "r3k1nr/pp1nbppp/2p5/3pp1q1/B3P1b1/4Q1P1/PPPP1P1P/RNB1K2R w";
    assert_endings(
        told(fen, ("h4 Qxe3+ fxe3 Nc5", -560), ("Qxg5 Bxg5", -420)),
        ["Better was Qxg5, which trades queens.", "Besser war Dxg5: Das tauscht die Damen."],
    );
}

#[test]
fn an_answer_that_attacks_two_pieces_names_both() {
    let fen = "r3k1nr/pp1nbppp/2p3q1/3pp2b/B3P3/4Q1P1/PPPP1P2/RNB1K2R w";
    let [english, german] = told(fen, ("Nc3 d4", -800), ("d3 Ngf6", -480));
    assert!(english.contains("Now Black can play d4, which attacks your queen on e3 and your knight on c3 at once."));
    assert!(german.contains("d4 spielen: Das greift deine Dame auf e3 und deinen Springer auf c3 zugleich an."));
}

#[test]
fn the_better_move_is_explained_by_what_matters() {
    let in_check = "rnb2bB1/ppN1k1pp/8/6B1/6n1/8/Pqp2PPP/R2QK2R b";
    assert_endings(
        told(in_check, ("Qf6 Bxf6+ Nxf6 Qxc2", -900), ("Nf6 Qe2+", 0)),
        ["Better was to block the check with Nf6.", "Besser war es, mit Sf6 dazwischenzuziehen."],
    );
    // The bishop's move also saves the knight on g1.
    let [english, _] = told("rnb1kb2/pppp1p2/8/4p3/3Pn1P1/8/PPP3q1/RNBQK1N1 w", ("c4 Qf2#", -2000), ("Be3 Qg3+", -700));
    assert!(english.ends_with("Better was Be3, which stops that checkmate."), "{english}");
}

#[test]
fn no_pawn_is_said_to_be_saved_while_a_rook_falls_either_way() {
    let trapped_rook = "6k1/5ppp/5n2/8/4P3/8/Pb3PPP/RN4K1 w";
    let [english, _] = told(trapped_rook, ("h3 Bxa1 Kf1 Nxe4 Ke2", -700), ("f3 Bxa1 Kf2 Kf8 Ke3", -250));
    assert!(english.ends_with("Better was to move the pawn from f2 to f3."), "{english}");
    let safe_rook = "6k1/5ppp/5n2/8/4P3/8/P4PPP/RN4K1 w";
    let [english, _] = told(safe_rook, ("h3 Nxe4 Kf1", 50), ("f3 Kf8 Kf2", 300));
    assert!(english.ends_with("which gets your pawn on e4 out of danger."), "{english}");
}

#[test]
fn a_comparison_names_the_rating_and_the_move_that_was_hard_to_see() {
    let judged = judged("7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra2");
    let said = |kind| Language::ALL.map(|language| comparison(kind, &judged, 1200, language));
    assert_endings(said(Comparison::BestWasHard), ["rated about 1200 find Ra8#.", "um 1200 finden nur wenige Ta8#."]);
    assert!(
        [Comparison::CommonMistake, Comparison::HardFind].map(said).as_flattened().iter().all(|it| it.contains("1200"))
    );
}

#[test]
fn a_discovered_check_comes_with_the_capture_that_follows() {
    // Black may also give the queen for the rook, so it is not said that the whole queen is won.
    let [english, _] = told("4k3/7q/8/8/4N3/8/8/4R1K1 w", ("Kf2 Kd8", 0), ("Ng5+ Kd8 Nxh7 Kd7", 900));
    assert!(english.starts_with("Ng5+ would have won material. This is how: Ng5+ Kd8 Nxh7. After Ng5+"), "{english}");
}
