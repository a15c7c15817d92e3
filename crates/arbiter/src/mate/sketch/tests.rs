//! Sketches must be able to follow every real game.

use touchmove_rules::Placed;

use super::{super::samples, *};

/// Whether `position` is one of those that `sketch` stands for.
fn stands_for(sketch: &Sketch, position: &Position) -> bool {
    let board = position.board();
    let exact = sketch.board.occupied();
    let blurred: Vec<_> = board.placed(!exact).collect();
    board.placed(exact).eq(sketch.board.placed(exact)) && can_be_matched(&blurred, &sketch.ghosts)
}

fn can_be_matched(pieces: &[Placed], ghosts: &[Ghost]) -> bool {
    let [first, rest @ ..] = pieces else { return true };
    let fits = |&index: &usize| ghosts[index].piece == first.piece && ghosts[index].region.contains(first.square);
    (0..ghosts.len()).filter(fits).any(|index| can_be_matched(rest, &[&ghosts[..index], &ghosts[index + 1..]].concat()))
}

#[test]
fn a_sketch_follows_every_move_and_sees_every_mate() {
    let blurs = [Blur::All, Blur::Bishops, Blur::Only(Side::White), Blur::Only(Side::Black)];
    let mut mates = 0;
    for (walk, blur) in samples::walks().zip(blurs.into_iter().cycle()) {
        let Some(first) = Sketch::of(&walk[0]) else { continue };
        let mut sketches = vec![first];
        for position in &walk[1..] {
            let mut followers = Vec::new();
            let mut might_be_mate = false;
            let mut follow = |mut next: Sketch, change| {
                if stands_for(&next, position) {
                    might_be_mate |= next.might_be_mate(change);
                    next.blur(blur);
                    followers.push(next);
                }
            };
            sketches.iter().for_each(|sketch| sketch.moves(&mut follow));
            followers.sort_by_key(Sketch::key);
            followers.dedup_by_key(|sketch| sketch.key());
            assert!(!followers.is_empty(), "lost {position} from {}", walk[0]);
            assert!(might_be_mate || !position.is_checkmate(), "missed {position} from {}", walk[0]);
            mates += usize::from(position.is_checkmate());
            sketches = followers;
        }
    }
    assert!(mates > 100, "only {mates} samples end in mate");
}
