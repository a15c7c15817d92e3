//! Files of FENs or EPD lines.

use touchmove_notation::pgn::{Batches, Keep, Reader};

use crate::{all_told, entries, entry};

const FENS: [&str; 3] =
    ["6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "1k6/8/8/8/8/8/4P3/4K3 b - - 0 1", "7k/8/6K1/8/8/8/8/1Q6 w - - 0 1"];

fn starts(text: &str) -> Vec<String> {
    entries(text).into_iter().map(|entry| entry.into_result().unwrap().start.to_string()).collect()
}

#[test]
fn each_line_is_a_game_without_moves_however_it_is_wrapped() {
    for line in ["FEN\n", "FEN\r\n\r\n", "\"FEN\"\r", "1. FEN\n", "Mate in one\nFEN\n", "fen: FEN\n", "FEN,easy\n"] {
        let text = FENS.map(|fen| line.replace("FEN", fen)).concat();
        assert_eq!(starts(&text), FENS, "{line}");
        assert_eq!(starts(text.trim_end()), FENS, "{line}");
    }
    assert_eq!(starts(&format!("https://lichess.org/analysis/{}", FENS[0].replace(' ', "_"))), FENS[..1]);
    assert_eq!(starts(&format!("{}\n[FEN \"{}\"]\n[FEN \"{}\"]", FENS[0], FENS[1], FENS[2])), FENS);
    assert_eq!(entry(FENS[0]).warnings, []);
}

#[test]
fn the_operations_of_an_epd_line_are_kept() {
    let read = entry("7k/8/6K1/8/8/8/8/1Q6 w - - bm Qb8#; id \"third\";");
    assert_eq!((read.end.to_string(), read.warnings), (FENS[2].to_owned(), vec![]));
    assert_eq!(read.game.tags.get("Event"), Some("third"));
    assert_eq!(read.game.line.text(), "bm Qb8#; id \"third\";");
}

#[test]
fn moves_below_a_position_are_its_own_and_a_mistyped_line_costs_only_itself() {
    let [first, second, third] = FENS;
    let text = format!(
        "{second}\n{first}\n23. Ra8#\n1-0\n{}\n{third}\n\n[Event \"?\"]\n1. e4 {{ {first} }} *",
        first.replace('R', "")
    );
    let fault = "5:1: the FEN tag is not a position: rank 1 has 7 squares, not 8";
    assert_eq!(all_told(text), ["*", "1. Ra8# 1-0", fault, "*", &format!("1. e4 {{ {first} }} *")]);
}

#[test]
fn a_long_list_is_cut_between_its_lines() {
    let text = format!("{} c0 \"{}\";\n", FENS[0], "x".repeat(500)).repeat(1200);
    assert!(Batches::new(text.as_bytes()).count() > 2);
    assert_eq!(
        Reader::new(text.as_bytes()).keep(Keep::Summary).flatten().filter(|it| it.fault.is_none()).count(),
        1200
    );
}
