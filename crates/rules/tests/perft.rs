//! Move counts of 400 positions. The counts are model-labelled and were checked with other chess libraries.

use touchmove_rules::{Position, Variant, perft};

fn check_counts(cases: &str, variant: Variant) -> usize {
    let mut checked = 0;
    for line in cases.lines() {
        let mut fields = line.split(';');
        let position = Position::from_fen_in(fields.next().unwrap(), variant).unwrap();
        for field in fields {
            let (depth, count) = field.trim().split_once(' ').unwrap();
            let (depth, count) = (depth[1..].parse().unwrap(), count.parse().unwrap());
            if count <= 1_000_000 {
                assert_eq!(perft(&position, depth), count, "{position} at depth {depth}");
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn standard_positions_have_their_known_counts() {
    assert!(check_counts(include_str!("data/perft.epd"), Variant::Standard) >= 900);
}

#[test]
fn chess960_positions_have_their_known_counts() {
    assert!(check_counts(include_str!("data/perft960.epd"), Variant::Chess960) >= 300);
}
