//! What the standard asks of export format.

use touchmove_rules::Bitboard;

use crate::entry;

#[test]
fn the_tags_after_the_first_seven_are_in_ascii_order() {
    let text =
        "[WhiteElo \"900\"][aside \"x\"][FEN \"k7/8/8/8/8/8/8/KR6 w - - 0 1\"][ECO \"A00\"][Annotator \"Ida\"] *";
    let exported = entry(entry(text).game.to_string()).game;
    let names: Vec<_> = exported.tags.iter().skip(7).map(|(name, _)| name).collect();
    assert_eq!(names, ["Annotator", "ECO", "FEN", "SetUp", "WhiteElo", "aside"]);
}

#[test]
fn lines_with_commands_stay_under_80_characters_and_lose_nothing() {
    let arrows: Vec<_> = Bitboard::ALL.into_iter().map(|to| format!("Ge2{to}")).collect();
    let many = "[%eval -12.34] [%clk 1:59:58.5] [%emt 0:00:02] [%csl Ga1,Rb2] ".repeat(3);
    let text = format!(
        "1. e4 {{[%csl Ra1][%cal {}]}} e5 {{{many}}} 2. d4 {{[%evp {}0]}} *",
        arrows.join(","),
        "-120,".repeat(50)
    );
    let game = entry(text).game;
    let exported = game.to_string();
    assert!(exported.lines().all(|line| line.len() < 80), "{exported}");
    let again = entry(&exported).game;
    for ply in 0..2 {
        assert!(again.line.plies[ply].commands().eq(game.line.plies[ply].commands()), "{exported}");
    }
    assert_eq!(exported.matches("-120,").count(), 50);
    assert_eq!(again.to_string(), exported);
}
