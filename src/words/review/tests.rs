use touchmove_coach::review::Analyst;
use touchmove_notation::{Letters, read_move};

use super::*;

fn judged(fen: &str, typed: &str) -> Judgement {
    let position: Position = fen.parse().unwrap();
    Analyst::new(false).judge(&position, &[], read_move(&position, typed, Letters::English).unwrap(), 10_000)
}

/// In English and German, without the better move, which is a matter of the engine's taste.
fn dangers(fen: &str, typed: &str) -> [String; 2] {
    let judged = judged(fen, typed);
    [Language::English, Language::German].map(|language| danger(&judged, language))
}

fn remarks(fen: &str, typed: &str) -> [String; 2] {
    let judged = judged(fen, typed);
    [Language::English, Language::German].map(|language| remark(&judged, Voice::You, language))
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
    let (mut random, mut analyst) = (fastrand::Rng::with_seed(7), Analyst::new(false));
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
