//! Making a mating line short enough to show.

use std::collections::HashMap;

use touchmove_rules::{Bitboard, Move, Position, Side, attacks};

use super::{
    compose::Composer,
    dice::Dice,
    guide::Guide,
    line, material,
    picture::Picture,
    routes::Routes,
    seen::Seen,
    tree::{ROOT, Tree},
};

/// How many positions all the beams together may visit.
const FUEL: usize = 500_000;
const FIRST_WIDTH: usize = 8;
/// A long line is straightened in overlapping stretches of this many plies.
const STRETCH: usize = 32;
const ATTEMPTS_TO_COMPOSE: u64 = 100;

/// A mating line for the same side that is no longer than `line`, and usually much shorter.
///
/// It visits a fixed number of positions, so the result is the same on every machine. If `line` is not a series of
/// legal moves that ends in checkmate, it is returned as it is.
pub fn shorten(position: &Position, line: &[Move]) -> Vec<Move> {
    let Some(mate) = end_of(position, line).filter(Position::is_checkmate) else { return line.to_vec() };
    let winner = !mate.turn();
    let mut shortener = Shortener { winner, start: *position, best: cut_detours(position, line), fuel: FUEL };
    let mut dice = Dice::default();
    let mut width = FIRST_WIDTH;
    while shortener.fuel > 0 && shortener.best.len() > 2 && width < FUEL {
        shortener.improve_after(0, width, &mut dice);
        shortener.straighten(width);
        // Part of a hard line may be a path that no guide would find, so later starts are tried as well.
        for quarter in 0..4 {
            shortener.improve_after(shortener.best.len() * quarter / 4, width, &mut dice);
        }
        width *= 2;
    }
    shortener.best
}

fn end_of(start: &Position, line: &[Move]) -> Option<Position> {
    line.iter().try_fold(*start, |now, &one| now.legal_moves().contains(&one).then(|| now.play_unchecked(one)))
}

/// From each position of the line, takes the move that leads farthest along it.
fn cut_detours(start: &Position, line: &[Move]) -> Vec<Move> {
    let stations = line::stations(start, line);
    let places: HashMap<u64, usize> = stations.iter().map(Position::key).zip(0..).collect();
    let mut short = Vec::new();
    let mut at = 0;
    while at < line.len() {
        let from = stations[at];
        let place = |one: Move| places.get(&from.play_unchecked(one).key()).map(|&to| (to, one));
        let jump = from.legal_moves().into_iter().filter_map(place).max_by_key(|&(to, _)| to);
        let (to, one) = jump.unwrap_or((at + 1, line[at]));
        short.push(one);
        at = to;
    }
    short
}

struct Shortener {
    winner: Side,
    start: Position,
    best: Vec<Move>,
    fuel: usize,
}

impl Shortener {
    /// Keeps the first `kept` plies and looks for a quicker mate after them: the same one, any, or a new one.
    fn improve_after(&mut self, kept: usize, width: usize, dice: &mut Dice) {
        let from = line::after(&self.start, &self.best[..kept]);
        let same = picture_of(&line::after(&self.start, &self.best), &from);
        let new = Composer::new(&from, self.winner).compose(ATTEMPTS_TO_COMPOSE, dice);
        for guide in [Guide::Towards(same), Guide::AnyMate].into_iter().chain(new.map(Guide::Towards)) {
            if let Some(rest) = self.beam(&from, &guide, self.best.len() - kept, width, None) {
                self.best = cut_detours(&self.start, &[&self.best[..kept], &rest].concat());
                if self.best.len() <= kept {
                    return;
                }
            }
        }
    }

    /// Looks for a quicker way from the start of each stretch to its end.
    fn straighten(&mut self, width: usize) {
        let mut at = 0;
        while at + STRETCH < self.best.len() && self.fuel > 0 {
            let from = line::after(&self.start, &self.best[..at]);
            let to = line::after(&from, &self.best[at..at + STRETCH]);
            let cast: Vec<_> = to.board().placed(Bitboard::ALL).collect();
            let guide = Guide::Towards(Picture::new(&Routes::new(from.board()), to.board(), self.winner, &cast));
            match self.beam(&from, &guide, STRETCH, width, Some(&to)) {
                Some(way) => {
                    let end = if line::after(&from, &way).repeats(&to) { at + STRETCH } else { self.best.len() };
                    self.best.splice(at..end, way);
                }
                None => at += STRETCH / 2,
            }
        }
    }

    /// A way to mate or to `station` in fewer than `plies`. It keeps the `width` most promising positions at each ply.
    fn beam(
        &mut self,
        from: &Position,
        guide: &Guide,
        plies: usize,
        width: usize,
        station: Option<&Position>,
    ) -> Option<Vec<Move>> {
        let mut tree = Tree::new(from);
        let mut seen = Seen::new();
        let mut front = vec![(ROOT, *from)];
        for _ in 1..plies {
            let mut candidates = Vec::new();
            for (index, (node, position)) in front.iter().enumerate() {
                let moves = position.legal_moves();
                self.fuel = self.fuel.saturating_sub(moves.len());
                if self.fuel == 0 {
                    return None;
                }
                for &one in &moves {
                    let child = position.play_unchecked(one);
                    let mates = child.turn() != self.winner && child.is_checkmate();
                    if mates || station.is_some_and(|station| station.repeats(&child)) {
                        return Some([tree.line(*node), vec![one]].concat());
                    } else if !material::too_little(child.board(), self.winner) {
                        candidates.push((guide.distance(&child, self.winner), child.key(), index, one));
                    }
                }
            }
            candidates.sort_unstable_by_key(|&(guess, key, index, _)| (guess, key, index));
            let fresh = candidates.into_iter().filter(|&(_, key, ..)| seen.insert(key)).take(width);
            front = fresh
                .map(|(.., index, one)| (tree.add(front[index].0, one), front[index].1.play_unchecked(one)))
                .collect();
        }
        None
    }
}

/// The pieces that take part in `mate`, as a picture to steer towards from `start`.
fn picture_of(mate: &Position, start: &Position) -> Picture {
    let board = mate.board();
    let winner = !mate.turn();
    let king = mate.king(mate.turn());
    let mut cast = mate.checkers() | (board.side(!winner) & (attacks::king(king) | king));
    let occupied = board.occupied() ^ king;
    for flight in attacks::king(king) & !board.side(!winner) {
        let guards = board.attackers(flight, winner, occupied);
        if (guards & cast).is_empty() {
            cast |= guards.first().into_iter().collect::<Bitboard>();
        }
    }
    Picture::new(&Routes::new(start.board()), board, winner, &board.placed(cast).collect::<Vec<_>>())
}
