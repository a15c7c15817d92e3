//! Lists the lines that few slips would turn into the sheet.
//!
//! A node is the sheet with some edits, played on until a cell fails. Its children have one more edit, anywhere between
//! its last edit and that cell. The node that has come furthest for its cost is taken first, so a sheet with many slips
//! is worked through from its start, and the search goes back only where it gets stuck.

use std::{cmp::Reverse, collections::BinaryHeap, iter, mem, ops::Range};

use touchmove_notation::scoresheet::{Cell, Legibility, Scoresheet};
use touchmove_rules::{Move, Position, Side};

use super::{
    Change, Repair, Slip,
    costs::{self, Cost, Marks},
    people::{People, QUESTIONS, surprise},
};

/// The budget, in moves that are tried. It takes about an eighth of a second.
const STEPS: usize = 2_500_000;
/// The model of people may still put a line first that costs so much more than the cheapest.
const MARGIN: Cost = 45;
/// What it is worth that a line fits one more cell.
const PROGRESS: Cost = 5;
/// What a move that no cell speaks of is taken to cost, until the model of people judges it.
const INVENTED_MOVE: Cost = 28;
const CANDIDATES: usize = 1500;

/// A line that fits the whole sheet.
pub struct Candidate {
    pub repair: Repair,
    pub cost: Cost,
}

/// The edits of a node are tried in rounds, the likely ones first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Round {
    /// What a blank or an unclear cell may mean.
    Open,
    /// One wrong sign, and what is written twice.
    Near,
    /// One move left out, and two that are swapped.
    Shifted,
    /// A pair left out, and anything in place of a cell.
    Far,
}

impl Round {
    fn least_cost(self) -> Cost {
        match self {
            Self::Open => 0,
            Self::Near => costs::NEAR_MISS,
            Self::Shifted => costs::SWAPPED,
            Self::Far => costs::LEFT_OUT + 2 * INVENTED_MOVE,
        }
    }

    fn next(self) -> Option<Self> {
        [Self::Near, Self::Shifted, Self::Far].into_iter().find(|&round| round > self)
    }
}

/// Takes some cells, and plays some moves for them.
#[derive(Clone, Copy)]
struct Edit {
    slip: Slip,
    cells: usize,
    moves: [Option<Move>; 2],
    cost: Cost,
    /// A stand-in for the model's cost of these moves.
    guess: Cost,
}

impl Edit {
    fn new(slip: Slip, cells: usize, moves: &[Move], cost: Cost) -> Self {
        let invented = if slip == Slip::LeftOut { moves.len() as Cost } else { 0 };
        let moves = [moves.first().copied(), moves.get(1).copied()];
        Self { slip, cells, moves, cost, guess: invented * INVENTED_MOVE }
    }
}

#[derive(Clone, Copy)]
struct Node {
    /// The parent, the cell of the last edit, and that edit. The sheet as it is written has none.
    origin: Option<(usize, usize, Edit)>,
    /// The cell that fails, or the end of the sheet.
    reach: usize,
    cost: Cost,
}

/// A place in a line.
#[derive(Clone, Copy)]
struct Cursor {
    position: Position,
    cell: usize,
    cost: Cost,
}

impl Cursor {
    fn after(mut self, edit: &Edit) -> Self {
        for &legal in edit.moves.iter().flatten() {
            self.position = self.position.play_unchecked(legal);
        }
        Self { cell: self.cell + edit.cells, cost: self.cost + edit.cost + edit.guess, ..self }
    }
}

struct Search<'a> {
    start: Position,
    cells: Vec<Cell>,
    marks: Marks,
    people: &'a mut People,
    nodes: Vec<Node>,
    waiting: BinaryHeap<Reverse<(Cost, usize, Round)>>,
    whole: Vec<usize>,
    /// No line that costs more is of use.
    limit: Cost,
    steps: usize,
}

/// The cheapest first.
pub fn candidates(sheet: &Scoresheet, people: &mut People) -> Vec<Candidate> {
    let cells = sheet.read();
    let mut search = Search {
        start: sheet.start,
        marks: Marks::of(&cells),
        cells,
        people,
        nodes: Vec::new(),
        waiting: BinaryHeap::new(),
        whole: Vec::new(),
        limit: Cost::MAX,
        steps: 0,
    };
    search.add(None, search.first_cursor(), 0);
    while let Some(Reverse((_, node, round))) = search.waiting.pop()
        && search.steps < STEPS
    {
        search.expand(node, round);
    }
    search.into_candidates()
}

impl Search<'_> {
    fn first_cursor(&self) -> Cursor {
        Cursor { position: self.start, cell: 0, cost: 0 }
    }

    /// Plays the cursor's cell as it is written.
    fn step(&mut self, cursor: &mut Cursor) -> Option<Move> {
        self.steps += 1;
        let cell = self.cells.get(cursor.cell)?;
        let legal = cell.only_move(&cursor.position)?;
        let position = cursor.position.play_unchecked(legal);
        let cost = cursor.cost + self.marks.cost(cell, &cursor.position, legal, &position);
        *cursor = Cursor { position, cell: cursor.cell + 1, cost };
        Some(legal)
    }

    /// Plays on from an edit, and keeps the node if it gets as far as `least_reach`.
    fn add(&mut self, origin: Option<(usize, usize, Edit)>, mut cursor: Cursor, least_reach: usize) {
        if cursor.cost > self.limit {
            return;
        }
        while cursor.cost <= self.limit && self.step(&mut cursor).is_some() {}
        if cursor.cell < least_reach {
            return;
        }
        let node = self.nodes.len();
        self.nodes.push(Node { origin, reach: cursor.cell, cost: cursor.cost });
        if cursor.cell == self.cells.len() {
            self.whole.push(node);
            self.limit = self.limit.min(cursor.cost + MARGIN);
        }
        self.queue(node, Round::Open);
    }

    fn queue(&mut self, node: usize, round: Round) {
        let Node { reach, cost, .. } = self.nodes[node];
        self.waiting.push(Reverse((cost + round.least_cost() - PROGRESS * reach as Cost, node, round)));
    }

    /// The node's edits with their cells, in the order of the sheet.
    fn edits(&self, node: usize) -> Vec<(usize, Edit)> {
        let origins = iter::successors(self.nodes[node].origin, |&(parent, ..)| self.nodes[parent].origin);
        let mut edits: Vec<_> = origins.map(|(_, cell, edit)| (cell, edit)).collect();
        edits.reverse();
        edits
    }

    /// The node's line up to the end of its last edit.
    fn replay(&mut self, edits: &[(usize, Edit)]) -> (Repair, Cursor) {
        let mut cursor = self.first_cursor();
        let mut repair = Repair { moves: Vec::new(), changes: Vec::new() };
        for &(cell, ref edit) in edits {
            while cursor.cell < cell
                && let Some(legal) = self.step(&mut cursor)
            {
                repair.moves.push(legal);
            }
            let first = repair.moves.len();
            repair.moves.extend(edit.moves.iter().flatten());
            let moves = first..repair.moves.len();
            repair.changes.push(Change { slip: edit.slip, cells: cell..cell + edit.cells, moves });
            cursor = cursor.after(edit);
        }
        (repair, cursor)
    }

    fn expand(&mut self, node: usize, round: Round) {
        let Node { reach, .. } = self.nodes[node];
        let (Repair { mut moves, .. }, mut cursor) = self.replay(&self.edits(node));
        if cursor.cost + round.least_cost() > self.limit {
            return;
        }
        // A rare edit must earn its place by getting past the cell that fails. It cannot get past a blank.
        let is_blank = self.cells.get(reach).is_some_and(|cell| cell.legibility != Legibility::Whole);
        let least_reach = if round <= Round::Near { 0 } else { reach + usize::from(!is_blank) };
        while cursor.cell < self.cells.len() && cursor.cost + round.least_cost() <= self.limit && self.steps < STEPS {
            let here = cursor;
            let written = self.step(&mut cursor);
            for edit in self.edits_at(&here, &moves, written, round) {
                self.add(Some((node, here.cell, edit)), here.after(&edit), least_reach);
            }
            let Some(legal) = written else { break };
            moves.push(legal);
        }
        if let Some(next) = round.next() {
            self.queue(node, next);
        }
    }

    /// `moves` lead to the cursor, and `written` is what its cell plays there.
    fn edits_at(&mut self, here: &Cursor, moves: &[Move], written: Option<Move>, round: Round) -> Vec<Edit> {
        let cell = self.cells[here.cell];
        let is_blank = |index: usize| self.cells.get(index).is_some_and(|cell| cell.legibility == Legibility::Blank);
        let precedes_blank = here.position.turn() == Side::White && !is_blank(here.cell) && is_blank(here.cell + 1);
        let struck = |slip, cells, cost| Edit::new(slip, cells, &[], cost);
        let mut edits = Vec::new();
        match round {
            Round::Open => {
                if written.is_none() {
                    edits.extend(self.readings(here, None, 0..costs::NEAR_MISS));
                    self.prefer_natural(&mut edits, here, moves);
                }
                if matches!(cell.legibility, Legibility::Blank | Legibility::NoMove) {
                    edits.push(struck(Slip::Extra, 1, costs::NO_MOVE));
                }
                if precedes_blank {
                    edits.extend(self.swaps(here, costs::BLANK_MISPLACED));
                }
            }
            Round::Near => {
                edits.extend(self.readings(here, written, costs::NEAR_MISS..costs::OTHER));
                let repeated = (1..=2).filter(|&count| self.repeats(here.cell, count));
                edits.extend(repeated.map(|count| struck(Slip::Twice, count, costs::TWICE)));
            }
            Round::Shifted => {
                let legal = here.position.legal_moves();
                edits.extend(legal.iter().map(|&legal| Edit::new(Slip::LeftOut, 0, &[legal], costs::LEFT_OUT)));
                if !precedes_blank {
                    edits.extend(self.swaps(here, costs::SWAPPED));
                }
            }
            Round::Far => {
                edits.extend(self.readings(here, written, costs::OTHER..Cost::MAX));
                edits.push(struck(Slip::Extra, 1, costs::OTHER));
                for first in here.position.legal_moves() {
                    let replies = here.position.play_unchecked(first).legal_moves();
                    edits.extend(
                        replies.iter().map(|&reply| Edit::new(Slip::LeftOut, 0, &[first, reply], costs::LEFT_OUT)),
                    );
                }
            }
        }
        self.steps += edits.len();
        edits
    }

    /// The moves, other than the `written` one, that a slip of such a cost would turn into the cursor's cell.
    fn readings(&mut self, here: &Cursor, written: Option<Move>, wanted: Range<Cost>) -> Vec<Edit> {
        let Cursor { position, .. } = here;
        let cell = &self.cells[here.cell];
        let legal = position.legal_moves();
        self.steps += legal.len();
        let reading = |&legal: &Move| {
            let (slip, cost) = costs::of_writing(cell, position, legal);
            let marks = || self.marks.cost(cell, position, legal, &position.play_unchecked(legal));
            (wanted.contains(&cost) && Some(legal) != written).then(|| Edit::new(slip, 1, &[legal], cost + marks()))
        };
        legal.iter().filter_map(reading).collect()
    }

    /// Without this, several blanks would spend the budget on moves that nobody plays.
    fn prefer_natural(&mut self, edits: &mut [Edit], here: &Cursor, moves: &[Move]) {
        if self.cells[here.cell].legibility == Legibility::Whole {
            return;
        }
        let Some(likelihoods) = self.people.ask(moves, &here.position, QUESTIONS / 3) else {
            return edits.iter_mut().for_each(|edit| edit.guess = INVENTED_MOVE / 2);
        };
        let surprise = |edit: &Edit| edit.moves[0].map_or(0, |legal| surprise(likelihoods, legal));
        let least = edits.iter().map(surprise).min().unwrap_or(0);
        edits.iter_mut().for_each(|edit| edit.guess = (surprise(edit) - least) / 2);
    }

    /// The pairs of moves that fit the cursor's cell and the next in the other order.
    fn swaps(&mut self, here: &Cursor, cost: Cost) -> Vec<Edit> {
        let Some([second, first]) = self.cells[here.cell..].first_chunk() else { return Vec::new() };
        let legal = here.position.legal_moves();
        self.steps += legal.len();
        let swap = |&legal: &Move| {
            let reply = second.only_move(&here.position.play_unchecked(legal))?;
            Some(Edit::new(Slip::Swapped, 2, &[legal, reply], cost))
        };
        legal.iter().filter(|&&legal| first.fits(&here.position, legal)).filter_map(swap).collect()
    }

    /// Whether `count` cells from `cell` on say the same as those before them.
    fn repeats(&self, cell: usize, count: usize) -> bool {
        let (before, after) = self.cells.split_at(cell);
        after.get(..count).is_some_and(|again| before.ends_with(again))
    }

    fn into_candidates(mut self) -> Vec<Candidate> {
        let mut whole = mem::take(&mut self.whole);
        whole.retain(|&node| self.nodes[node].cost <= self.limit);
        whole.sort_by_key(|&node| self.nodes[node].cost);
        let mut candidates: Vec<Candidate> = Vec::new();
        for node in whole.into_iter().take(CANDIDATES) {
            let edits = self.edits(node);
            let (mut repair, mut cursor) = self.replay(&edits);
            repair.moves.extend(iter::from_fn(|| self.step(&mut cursor)));
            let guesses: Cost = edits.iter().map(|(_, edit)| edit.guess).sum();
            if !candidates.iter().any(|cheaper| adds_nothing(&repair, &cheaper.repair)) {
                candidates.push(Candidate { repair, cost: cursor.cost - guesses });
            }
        }
        candidates.sort_by_key(|candidate| candidate.cost);
        candidates
    }
}

/// Whether a repair is the same game as a cheaper one, or that game with a change that the sheet does not ask for.
fn adds_nothing(repair: &Repair, cheaper: &Repair) -> bool {
    let is_shared = |change: &Change| {
        let moves = change.moves.clone();
        repair.changes.contains(change) && repair.moves[moves.clone()] == cheaper.moves[moves]
    };
    repair.moves == cheaper.moves
        || (cheaper.changes.len() < repair.changes.len() && cheaper.changes.iter().all(is_shared))
}
