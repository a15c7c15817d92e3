//! Short mates are proven, so they agree with trying every move in the plainest way.

use fastrand::Rng;
use touchmove_engine::{Analysis, Control, Engine, Limits, Score};
use touchmove_rules::{Board, Position, Role, Side, Square};

use super::{best, position, search};

/// White waits with the rook, and Black has to open the door.
const ZUGZWANG: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

fn mates_within(position: &Position, moves: u32) -> bool {
    moves > 0 && position.legal_moves().into_iter().any(|one| is_lost_within(&position.play_unchecked(one), moves - 1))
}

fn is_lost_within(position: &Position, moves: u32) -> bool {
    let defences = position.legal_moves();
    let all_lose = defences.iter().all(|&defence| mates_within(&position.play_unchecked(defence), moves));
    all_lose && (position.is_check() || !defences.is_empty())
}

fn shortest_mate(position: &Position, most: u32) -> Option<i32> {
    (1..=most).find(|&moves| mates_within(position, moves)).map(|moves| moves as i32)
}

/// Black's king is on the last rank, where mates are common.
fn scattered(white: &[Role], black: &[Role], turn: Side, rng: &mut Rng) -> Position {
    loop {
        let mut setup = Position::from_fen("k7/8/8/8/8/8/8/K7 w - - 0 1").unwrap().to_setup();
        setup.board = Board::EMPTY;
        setup.turn = turn;
        let others = white.iter().map(|role| role.of(Side::White)).chain(black.iter().map(|role| role.of(Side::Black)));
        for piece in others.chain([Role::King.of(Side::White)]) {
            setup.board.put(Square::from_index(rng.usize(24..64)).unwrap(), piece);
        }
        setup.board.put(Square::from_index(rng.usize(56..64)).unwrap(), Role::King.of(Side::Black));
        if let Some(position) = Position::new(setup).ok().filter(|position| position.count_legal_moves() > 0) {
            return position;
        }
    }
}

fn look(position: &Position, limits: &Limits) -> Analysis {
    Engine::new(0).search(position, &[], limits, Control::untimed())
}

fn seeking(moves: u32) -> Limits {
    let mut limits = Limits::depth(1);
    limits.mate = Some(moves);
    limits
}

fn sure() -> Limits {
    let mut limits = Limits::depth(1);
    limits.sure_mates = 3;
    limits
}

#[test]
fn a_mate_in_up_to_four_is_found_or_truly_denied() {
    use Role::{Bishop, Knight, Pawn, Queen, Rook};
    let mut rng = Rng::with_seed(1);
    let mut lengths = Vec::new();
    let armies: [(&[Role], &[Role], u32); 4] = [
        (&[Rook], &[], 4),
        (&[Rook, Knight, Pawn], &[Pawn], 3),
        (&[Bishop, Bishop, Pawn], &[Knight], 3),
        (&[Queen, Rook], &[Rook, Pawn], 3),
    ];
    for (white, black, most) in armies {
        for _ in 0..40 {
            let position = scattered(white, black, Side::White, &mut rng);
            let found = look(&position, &seeking(most));
            let length = shortest_mate(&position, most);
            assert_eq!(found.no_mate_within, length.is_none().then_some(most), "{position}");
            let Some(moves) = length else { continue };
            let end = found.lines[0].moves.iter().fold(position, |now, &next| now.play_unchecked(next));
            assert_eq!(found.score(), Score::Mate(moves), "{position}");
            assert!(end.is_checkmate() && found.lines[0].moves.len() == 2 * moves as usize - 1, "{position}");
            lengths.push(moves);
        }
    }
    assert!((1..=4).all(|moves| lengths.contains(&moves)), "{lengths:?}");
}

#[test]
fn the_shortest_search_finds_a_mate_by_zugzwang() {
    for limits in [seeking(2), sure()] {
        let found = search(ZUGZWANG, &limits);
        assert_eq!((best(&found).as_str(), found.score()), ("a1a6", Score::Mate(2)));
    }
    assert_eq!(search(ZUGZWANG, &seeking(1)).no_mate_within, Some(1));
}

#[test]
fn the_move_that_is_named_allows_a_short_mate_only_if_all_do() {
    let mut rng = Rng::with_seed(2);
    let mut lost = 0;
    for _ in 0..60 {
        let position = scattered(&[Role::Queen, Role::Knight], &[Role::Rook], Side::Black, &mut rng);
        let found = look(&position, &sure());
        let allowed = shortest_mate(&position.play_unchecked(found.best_move().unwrap()), 3);
        if let Some(moves) = allowed {
            assert_eq!(found.score(), Score::Mate(-moves), "{position}");
            assert!(
                !is_lost_within(&position, moves as u32 - 1) && is_lost_within(&position, moves as u32),
                "{position}"
            );
            lost += 1;
        }
    }
    assert!((1..60).contains(&lost), "{lost}");
}

#[test]
fn a_draw_that_comes_first_spoils_the_mate() {
    let late = position("7k/8/5K2/8/8/8/8/R7 w - - 98 90");
    assert_eq!(look(&late, &seeking(2)).no_mate_within, Some(2));
    let in_time = position("7k/8/5K2/8/8/8/8/R7 w - - 97 90");
    assert_eq!(look(&in_time, &seeking(2)).score(), Score::Mate(2));
}
