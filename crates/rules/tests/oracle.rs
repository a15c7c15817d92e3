//! Seeded random games, compared move for move with shakmaty.

use std::collections::BTreeSet;

use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen, uci::UciMove};
use touchmove_rules::{Attempt, Bitboard, Generator, Mode, Move, Notated, Position, Replay, Role, Variant, Visitor};

/// Plays random games from each FEN in turn, and shows every position to `check`.
fn random_games(cases: &str, variant: Variant, games: usize, mut check: impl FnMut(&Position, &Chess, CastlingMode)) {
    let mode = CastlingMode::from_chess960(variant == Variant::Chess960);
    let mut rng = fastrand::Rng::with_seed(1851);
    for fen in cases.lines().map(|line| line.split(';').next().unwrap().trim()).cycle().take(games) {
        let mut ours = Position::from_fen_in(fen, variant).unwrap();
        let mut theirs: Chess = fen.parse::<Fen>().unwrap().into_position(mode).unwrap();
        for _ in 0..120 {
            check(&ours, &theirs, mode);
            let Some(chosen) = rng.choice(ours.legal_moves()) else { break };
            let uci: UciMove = chosen.uci(variant).to_string().parse().unwrap();
            theirs.play_unchecked(uci.to_move(&theirs).unwrap());
            ours = ours.play_unchecked(chosen);
        }
    }
}

fn in_both_variants(games: usize, check: impl Fn(&Position, &Chess, CastlingMode)) {
    random_games(include_str!("data/perft.epd"), Variant::Standard, games, &check);
    random_games(include_str!("data/perft960.epd"), Variant::Chess960, games / 3, &check);
}

#[test]
fn moves_fens_and_endings_agree_with_shakmaty() {
    in_both_variants(600, |ours, theirs, mode| {
        let our_moves: BTreeSet<_> = ours.legal_moves().iter().map(|one| one.uci(ours.variant()).to_string()).collect();
        let their_moves: BTreeSet<_> = theirs.legal_moves().iter().map(|one| one.to_uci(mode).to_string()).collect();
        assert_eq!(our_moves, their_moves, "{ours}");
        assert_eq!(ours.count_legal_moves(), their_moves.len(), "{ours}");
        assert_eq!(ours.to_string(), Fen::from_position(theirs, EnPassantMode::Legal).to_string());
        assert_eq!(
            (ours.is_check(), ours.is_checkmate(), ours.is_stalemate()),
            (theirs.is_check(), theirs.is_checkmate(), theirs.is_stalemate())
        );
    });
}

#[test]
fn a_played_position_equals_its_fen_read_again_and_has_the_same_key() {
    in_both_variants(300, |ours, _, _| {
        let read = Position::from_fen_in(&ours.to_string(), ours.variant()).unwrap();
        assert_eq!((read, read.key(), read.pinned()), (*ours, ours.key(), ours.pinned()));
    });
}

#[test]
fn captures_and_other_moves_split_the_legal_moves() {
    in_both_variants(300, |ours, _, _| {
        let prey = ours.board().side(!ours.turn());
        let captures = ours.legal_moves_onto(prey);
        let others = ours.legal_moves_onto(!prey);
        assert!(captures.iter().all(|&one| ours.captured_by(one).is_some()), "{ours}");
        assert!(others.iter().all(|&one| ours.captured_by(one).is_none()), "{ours}");
        assert_eq!(captures.len() + others.len(), ours.count_legal_moves(), "{ours}");
    });
}

#[test]
fn the_judge_accepts_just_what_the_generator_lists() {
    in_both_variants(150, |ours, _, _| {
        let legal = ours.legal_moves();
        for one in &legal {
            assert_eq!(ours.judge(one.uci(ours.variant())), Ok(*one), "{ours}");
        }
        for from in ours.board().side(ours.turn()) {
            for (to, promotion) in Bitboard::ALL.into_iter().flat_map(|to| [(to, None), (to, Some(Role::Knight))]) {
                if let Ok(accepted) = ours.judge(Attempt { from, to, promotion }) {
                    assert!(legal.contains(&accepted), "{accepted} in {ours}");
                }
            }
        }
    });
}

#[test]
fn a_visitor_sees_what_playing_each_legal_move_gives() {
    struct Seen(Vec<(Move, Position, u64, usize)>);
    impl Visitor for Seen {
        #[inline(never)]
        fn visit(&mut self, legal: Move, after: Generator<'_, impl Mode>) {
            self.0.push((legal, *after.position(), after.position().key(), after.count()));
        }
    }
    in_both_variants(30, |ours, _, _| {
        let mut seen = Seen(Vec::new());
        ours.visit(Bitboard::ALL, &mut seen);
        let played = ours.legal_moves().into_iter().map(|legal| (legal, ours.play(legal.into()).unwrap()));
        let expected = played.map(|(legal, after)| (legal, after, after.key(), after.legal_moves().len()));
        assert_eq!(seen.0, expected.collect::<Vec<_>>());
    });
}

#[test]
fn a_move_is_found_from_its_last_square_just_where_it_is_the_only_one() {
    in_both_variants(12, |ours, _, _| {
        let legal = ours.legal_moves();
        let start = Replay::new(ours);
        for (role, to) in Role::ALL.into_iter().flat_map(|role| Bitboard::ALL.into_iter().map(move |to| (role, to))) {
            let is_plain = |one: &&Move| one.castling().is_none() && one.promotion().is_none();
            let fitting: Vec<_> =
                legal.iter().filter(is_plain).filter(|one| (one.role(), one.to()) == (role, to)).collect();
            let only = (fitting.len() == 1).then(|| *fitting[0]);
            assert_eq!(ours.only_move(role, Bitboard::ALL, to, None), only, "{ours}");
            for (captures, checks) in [(false, false), (false, true), (true, false), (true, true)] {
                let mut replay = start;
                let Some(played) = replay.play(Notated { role, origins: Bitboard::ALL, to, captures, checks }) else {
                    continue;
                };
                let after = ours.play_unchecked(played);
                let reached = replay.position();
                assert!(fitting.contains(&&played) && (only.is_some() || role == Role::Pawn), "{played} in {ours}");
                assert_eq!((ours.captured_by(played).is_some(), after.is_check()), (captures, checks), "{ours}");
                assert_eq!((reached, reached.key(), reached.pinned()), (after, after.key(), after.pinned()));
            }
        }
    });
}
