use touchmove_notation::{Letters, san, scoresheet::Scoresheet};
use touchmove_rules::Position;

use super::{MOST_CELLS, Repair, Slip, repairs};

/// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
                     O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

fn sheet(cells: &str) -> Scoresheet {
    Scoresheet { start: Position::start(), cells: cells.split(' ').map(String::from).collect() }
}

fn slips(repair: &Repair) -> Vec<Slip> {
    repair.changes.iter().map(|change| change.slip).collect()
}

#[test]
fn each_kind_of_slip_is_found_and_named() {
    for (real, written, slip) in [
        ("Nbd7", "Nd7", Slip::Unclear),
        ("Qb3", "?", Slip::Unreadable),
        ("Qb3", "Qb9", Slip::Unreadable),
        ("Nc3", "Nd3", Slip::File),
        ("Nf3", "Nh3", Slip::File),
        ("Qb3", "Qc3", Slip::File),
        ("c6", "c5", Slip::Rank),
        ("Bg5", "Ng5", Slip::Piece),
        ("Nc3", "c3", Slip::Piece),
        ("Bg4", "Bb5", Slip::Mirrored),
        ("O-O-O", "O-O", Slip::Wing),
        ("Qb3", "Rh5", Slip::Other),
        ("Nc3 c6", "Nc3", Slip::LeftOut),
        ("Nc3 c6 Bg5", "Bg5", Slip::LeftOut),
        ("Nc3", "Nc3 Nc3", Slip::Twice),
        ("Nc3 c6", "Nc3 c6 Nc3 c6", Slip::Twice),
        ("Nc3", "oops Nc3", Slip::Extra),
        ("Nc3 c6", "c6 Nc3", Slip::Swapped),
        ("Nc3 c6", "c6 ?", Slip::Swapped),
    ] {
        let best = &repairs(&sheet(&OPERA.replacen(real, written, 1)))[0];
        assert_eq!((&best.moves, slips(best)), (&sheet(OPERA).playable(), vec![slip]), "{written}");
    }
}

#[test]
fn three_slips_are_found_on_a_german_sheet_without_marks() {
    let written = OPERA.replace("Bc4", "Bd4").replace("Nc3", "Nc4").replace("Qe6", "Qe3").replace(['x', '+', '#'], "");
    let german = written.replace('N', "S").replace('B', "L").replace('R', "T").replace('Q', "D");
    let best = &repairs(&sheet(&german))[0];
    let cells: Vec<_> = best.changes.iter().map(|change| change.cells.start).collect();
    assert_eq!(cells, [10, 14, 27]);
    assert_eq!(best.moves[..27], sheet(OPERA).playable()[..27]);
}

#[test]
fn where_the_sheet_cannot_tell_both_are_offered() {
    let offered = repairs(&sheet("d4 d5 Nf3 Nf6 Nd2 e6"));
    let mut knights: Vec<_> = offered.iter().map(|repair| repair.moves[4].to_string()).collect();
    knights.sort();
    assert_eq!(knights, ["b1d2", "f3d2"]);
}

#[test]
fn a_whole_sheet_is_left_alone_and_an_endless_one_is_refused() {
    assert_eq!(repairs(&sheet(OPERA)), [Repair { moves: sheet(OPERA).playable(), changes: Vec::new() }]);
    assert_eq!(repairs(&sheet(&"? ".repeat(MOST_CELLS))), []);
}

#[test]
fn whatever_is_written_a_repair_is_a_legal_game_that_differs_only_where_it_says() {
    let mut rng = fastrand::Rng::with_seed(1);
    let words = ["?", "", "BxN", "PxP", "e8", "O-O", "N?3", "ä♞", "Kx", "a1a1", "exd"];
    let mut offered = 0;
    for _ in 0..12 {
        let mut written = sheet(OPERA);
        written.cells.truncate(rng.usize(3..16));
        for _ in 0..2 {
            let at = rng.usize(..written.cells.len() - 1);
            written.cells.splice(at..at + rng.usize(..2), rng.choice(words).map(String::from));
        }
        let cells = written.read();
        for repair in repairs(&written) {
            let mut position = written.start;
            let mut kept =
                (0..cells.len()).filter(|cell| repair.changes.iter().all(|change| !change.cells.contains(cell)));
            for (ply, &legal) in repair.moves.iter().enumerate() {
                assert!(position.legal_moves().contains(&legal), "{written:?}");
                if repair.changes.iter().all(|change| !change.moves.contains(&ply)) {
                    let said = cells[kept.next().unwrap()].only_move(&position);
                    assert_eq!(said, Some(legal), "{written:?}: {}", san(&position, legal, Letters::English));
                }
                position = position.play_unchecked(legal);
            }
            assert_eq!(kept.next(), None, "{written:?}");
            offered += 1;
        }
    }
    assert!(offered >= 12, "{offered}");
}
