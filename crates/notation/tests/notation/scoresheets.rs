//! The moves of a faulty game, taken as they are written.

use touchmove_notation::pgn::{Batches, Keep};
use touchmove_notation::scoresheet::Scoresheet;

use crate::{entry, warnings};

fn sheet(text: &str) -> Option<(Scoresheet, Option<&'static str>)> {
    let mut entries = Batches::new(text.as_bytes()).next()?.unwrap().entries(Keep::MainLine);
    let entry = entries.next()?;
    entries.scoresheet(&entry)
}

fn playable(cells: &str) -> String {
    let sheet = Scoresheet { cells: cells.split(' ').map(String::from).collect(), ..Scoresheet::default() };
    sheet.playable().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_text_gives_its_cells_also_after_a_fault() {
    for (text, cells) in [
        ("1. e4 e5 2. Nf6 {hm} Nc6 (2... d6) 3. Bb5?! a6 White resigns 0-1", "e4 e5 Nf6 Nc6 Bb5 a6"),
        ("Weiß: Anna\r\n\r\n1 e4 e5\r\n2 Sf6 Sc6\r\n3 LxS 0-0\r\n\r\nViele Grüße", "e4 e5 Sf6 Sc6 LxS 0-0"),
        ("1. e4 ? 2.? Nc6 3. Bb5 ? a6 4. B?4 N?? 5. ?e2", "e4 ? ? Nc6 Bb5 a6 B?4 N?? ?e2"),
        ("1. e4 e5 2. ? ? 3. d4 *", "e4 e5 ? ? d4"),
        ("1. e4 e5 2. Nf3 3. Bb5 a6", "e4 e5 Nf3 ? Bb5 a6"),
        ("1. e4 e5 3. Bb5 a6 4. Bxc6", "e4 e5 ? ? Bb5 a6 Bxc6"),
        ("1. e4 e5 3. Nf6 Nc6 3. Bb5", "e4 e5 Nf6 Nc6 Bb5"),
        ("1. e2 - e4 e7 - e5 2. N x e5 e8 = Q", "e2 - e4 e7 - e5 N x e5 e8 = Q"),
        ("1. e4 e5 2. 8c4 Nf9 3. d3", "e4 e5 8c4 Nf9 d3"),
        ("1. e4, e5; 2. Cf6, Cc6; 3. Ab5, Re7", "e4 e5 Nf6 Nc6 Bb5 Ke7"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 9\"]\n9... Kd7 10. Kd3 Kd6", "Kd7 Kd3 Kd6"),
        ("1. e4 e5 2. Sf3 *", "e4 e5 Nf3"),
    ] {
        assert_eq!(sheet(text).unwrap().0.cells.join(" "), cells, "{text}");
    }
    assert_eq!(sheet("1. e5 e5 ½-½\n\n1. d4 *").unwrap().1, Some("1/2-1/2"));
    assert_eq!(sheet("1. e4 { e5 2. Nf3"), None);
}

#[test]
fn a_cell_is_played_only_if_it_is_whole_and_has_one_meaning() {
    assert_eq!(playable("e4 e5 Sf3 Nc6 Lb5 a6 BxN dxL NxP"), "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 f3e5");
    assert_eq!(playable("e4 e5 nf3 nc6 bc4 g8f6 0-0"), "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1");
    assert_eq!(playable("e4 e5 Nf3 Nc6 bc4"), "e2e4 e7e5 g1f3 b8c6 f1c4");
    for last in ["PxN", "NxP", "N?3", "Nf9", "?", "", "Ne2x3", "hello", "d5"] {
        assert_eq!(playable(&format!("e4 d5 {last} Nf6")), "e2e4 d7d5", "{last}");
    }
    assert_eq!(playable("e4 d5 c4 a6 PxP"), "e2e4 d7d5 c2c4 a7a6");
}

#[test]
fn a_game_that_ends_on_the_board_needs_no_written_result() {
    let stalemate = "[FEN \"k7/8/8/1Q6/8/8/8/K7 w - - 0 1\"]\n1. Qb6";
    for (text, result) in
        [("1. f3 e5 2. g4 Qh4#", "0-1"), ("[Result \"*\"]\n1. f3 e5 2. g4 Qh4#", "0-1"), (stalemate, "1/2-1/2")]
    {
        assert_eq!((entry(text).game.result(), warnings(text).len()), (result, 0), "{text}");
    }
}

#[test]
fn any_jumble_of_moves_and_marks_gives_a_sheet_whose_moves_are_legal() {
    let parts = [
        "1.",
        "2",
        "3...",
        "99999999999.",
        "e4",
        "e8",
        "Sf3",
        "N",
        "x",
        "?",
        "??",
        "-",
        "--",
        "=",
        "Q",
        "(",
        ")",
        "{",
        "}",
        ";",
        "0-0",
        "♘",
        "Кр",
        "ü",
        "+",
        " ",
        " ",
        " ",
        "\n",
        "\n\n",
        "[",
        "½",
        "…",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut sheets = 0;
    for _ in 0..3000 {
        let jumble: String = (0..rng.usize(..14)).map(|_| parts[rng.usize(..parts.len())]).collect();
        let Some((sheet, _)) = sheet(&format!("1. e4 d5 {jumble}")) else { continue };
        let end = sheet.playable().iter().try_fold(sheet.start, |position, &legal| position.play(legal.into()));
        assert!(end.is_ok() && sheet.cells.len() >= 2, "{jumble:?}");
        sheets += 1;
    }
    assert!(sheets > 1000, "{sheets}");
}
