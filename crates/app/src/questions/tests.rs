use touchmove_notation::{Letters, read_move, san};
use touchmove_rules::{Position, Setup, Variant};

use super::{query::Inquiry, subject::Subject};
use crate::board::Speaker;
use crate::common::BySide;
use crate::words::Language;
use crate::words::Language::{English, German};

fn game(moves: &str, language: Language) -> Subject {
    let mut positions = vec![Position::start()];
    for typed in moves.split_whitespace() {
        let before = positions[positions.len() - 1];
        positions.push(before.play_unchecked(read_move(&before, typed, Letters::English).unwrap()));
    }
    Subject::of_game(&positions, Speaker::nameless(language))
}

fn board(fen: &str) -> Subject {
    Subject::of_board(Setup::from_fen(fen, Variant::Standard).unwrap(), Speaker::nameless(English))
}

/// Each answer with the ways to ask for it, which have `|` between them.
fn assert_answers(subject: &Subject, answers: &[(&str, &str)]) {
    for (wordings, expected) in answers {
        for typed in wordings.split('|') {
            let query = Inquiry::read(typed, subject.speaker.language).unwrap_or_else(|| panic!("{typed}"));
            assert_eq!(subject.answer(query).text, *expected, "{typed}");
        }
    }
}

const SCOTCH: &str = "e4 e5 Nf3 Nc6 d4 exd4 Bc4 Nf6";

#[test]
fn english_questions_are_understood_however_they_are_worded() {
    let subject = Subject { clocks: Some(BySide { white: 61_900, black: 9_000 }), ..game(SCOTCH, English) };
    #[rustfmt::skip]
    assert_answers(&subject, &[
        ("Where are my knights?|my horses|white knight", "The white knights are on b1 and f3."),
        ("where is my opponent's queen|find the black queen", "The black queen is on d8."),
        ("p k|kings", "The white king is on e1. The black king is on e8."),
        ("what's on d4|w d4|square D4", "There is a black pawn on d4."),
        ("what is on rank 6|6th row|the sixth rank|w 6|s 6", "On rank 6: the black knight on c6 and the black knight on f6."),
        ("rank 5", "Rank 5 is empty."),
        ("is there a piece on the b-file|file b|w b", "On the b-file: the white knight on b1, the white pawn on b2 and the black pawn on b7."),
        ("what attacks e4|a e4|which of my pieces are attacked|a|threats", "The white pawn on e4 is attacked by the black knight on f6. The pawn on e4 is not protected."),
        ("who defends d4|is d4 protected", "The pawn on d4 is protected by the black knight on c6."),
        ("what attacks e5|what protects e5", "The empty square e5 is attacked by the white knight on f3 and the black knight on c6."),
        ("is my king in danger|what protects my king", "Nothing attacks the white king on e1."),
        ("what does the bishop on c4 attack", "The white bishop on c4 attacks the black pawn on f7."),
        ("where can my king go|m e1|m k|king moves", "The white king on e1 can go to d2, e2, f1 and g1 (castling)."),
        ("moves of d4", "The black pawn on d4 can go to d3."),
        ("m a1", "The white rook on a1 can't move."),
        ("last move|l|what did black play", "Black moves the knight from g8 to f6."),
        ("whose turn is it|who is to move|am I in check|t", "White to move."),
        ("clocks|how much time do I have|c", "White has 1 minute and 1 second left. Black has 9 seconds left."),
        ("captured pieces|what have I lost|x", "White has lost a pawn. Black has lost nothing."),
        ("what is the weather|rank 9|rank 12", "I did not understand that question. Type \"help\" to see what you can ask."),
    ]);
}

#[test]
fn german_questions_get_german_answers() {
    #[rustfmt::skip]
    assert_answers(&game(SCOTCH, German), &[
        ("Wo sind meine Türme?|meine tuerme|where are my rooks", "Die weißen Türme stehen auf a1 und h1."),
        ("p d", "Die weiße Dame steht auf d1. Die schwarze Dame steht auf d8."),
        ("was steht auf d4", "Auf d4 steht ein schwarzer Bauer."),
        ("was steht auf der fünften Reihe|5. Reihe", "Reihe 5 ist leer."),
        ("wer greift e4 an|was ist bedroht", "Der schwarze Springer auf f6 greift den weißen Bauern auf e4 an. Der Bauer auf e4 ist nicht gedeckt."),
        ("wen greift c4 an", "Der weiße Läufer auf c4 greift den schwarzen Bauern auf f7 an."),
        ("wohin kann meine Dame", "Die weiße Dame auf d1 kann nach d2, d3, d4 (schlägt den Bauern) und e2 ziehen."),
        ("wer ist am Zug|wer ist dran", "Weiß ist am Zug."),
        ("letzter Zug", "Schwarz zieht den Springer von g8 nach f6."),
        ("geschlagene Figuren", "Weiß hat einen Bauern verloren. Schwarz hat nichts verloren."),
        ("Uhr", "Hier läuft keine Uhr. Lass dir Zeit."),
    ]);
}

#[test]
fn a_board_without_kings_is_answered_too() {
    let before = Some(board("8/8/8/8/8/2p5/1P4R1/6n1 w").setup);
    #[rustfmt::skip]
    assert_answers(&Subject { before, ..board("8/8/8/8/8/2p5/1P6/6R1 w") }, &[
        ("position|p", "White: rook on g1; pawn on b2. Black: pawn on c3."),
        ("where is my king|where can my king go", "There is no white king on the board."),
        ("m b2", "The white pawn on b2 can go to b3, c3 (captures a pawn) and b4."),
        ("black's legal moves", "Black can move just one piece. Pawn on c3: to b2 (captures a pawn) and c2."),
        ("l", "White captures the knight on g1 with the rook from g2."),
    ]);
}

#[test]
fn every_example_of_the_help_is_understood() {
    for language in Language::ALL {
        let subject = game(SCOTCH, language);
        for line in subject.answer(Inquiry::Help).text.lines().skip(1) {
            let (long, short) = line.trim_end_matches(')').split_once(" (").unwrap();
            for typed in short.split(", ").chain(long.split_terminator('?')) {
                let query = Inquiry::read(typed, language);
                assert!(query.is_some_and(|query| query != Inquiry::Unknown), "{typed}");
                assert!(subject.answer(query.unwrap()).text.ends_with('.'), "{typed}");
            }
        }
    }
}

#[test]
fn a_move_or_a_step_is_never_taken_for_a_question() {
    let position: Position = "r3k2r/pP2qppp/2n5/1B1pP3/1b4b1/2N2N2/P1P2PPP/R2QK2R w KQkq d6 0 1".parse().unwrap();
    for language in Language::ALL {
        let moves = position.legal_moves().into_iter();
        let moves = moves.flat_map(|legal| [san(&position, legal, language.letters()), legal.to_string()]);
        let others =
            ["e5?", "S f3", "P e4", "c 4", "e2 e4", "1. e4", "0-0", "exd6 e.p.", "resign:white", "claim:e4", ""];
        for typed in moves.chain(others.map(str::to_owned)) {
            assert_eq!(Inquiry::read(&typed, language), None, "{typed}");
        }
    }
}
