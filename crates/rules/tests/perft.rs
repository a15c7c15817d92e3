//! Move counts of 400 positions. The counts are model-labelled and were checked with other chess libraries.

use touchmove_rules::{Bitboard, Position, Variant, attacks, forgo_bmi2, perft, uses_bmi2};

fn check_counts(cases: &str, variant: Variant) -> usize {
    let mut checked = 0;
    for line in cases.lines() {
        let mut fields = line.split(';');
        let position = Position::from_fen_in(fields.next().unwrap(), variant).unwrap();
        for field in fields {
            let (depth, count) = field.trim().split_once(' ').unwrap();
            let depth = depth[1..].parse().unwrap();
            let count = count.parse().unwrap();
            if count <= 1_000_000 {
                assert_eq!(perft(&position, depth), count, "{position} at depth {depth}");
                checked += 1;
            }
        }
    }
    checked
}

/// One test, because giving BMI2 up holds for the whole program.
#[test]
fn all_positions_have_their_known_counts_with_bmi2_and_without() {
    for _ in 0..2 {
        assert!(check_counts(include_str!("data/perft.epd"), Variant::Standard) >= 900);
        assert!(check_counts(include_str!("data/perft960.epd"), Variant::Chess960) >= 300);
        check_sliders();
        forgo_bmi2();
        assert!(!uses_bmi2());
    }
}

fn check_sliders() {
    let mut dice = fastrand::Rng::with_seed(1);
    for from in Bitboard::ALL.into_iter().cycle().take(64_000) {
        let occupied = Bitboard(dice.u64(..) & dice.u64(..));
        let seen = |line: Bitboard| {
            line.into_iter().filter(|&to| (attacks::between(from, to) & occupied).is_empty()).collect()
        };
        assert_eq!(attacks::rook(from, occupied), seen(attacks::straight(from)));
        assert_eq!(attacks::bishop(from, occupied), seen(attacks::diagonal(from)));
    }
}
