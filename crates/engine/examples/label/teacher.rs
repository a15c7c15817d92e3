//! Evaluates positions with the large public-domain network that Stockfish 15.1 writes on `export_net FILE`. Asking it
//! directly is some hundred times faster than asking an engine to search.

use touchmove_rules::{Board, File, Position, Role, Side, Square};

const WIDTH: usize = 1024;
/// Ten kinds of piece and the two kings as one, on each square, for each of 32 places of the own king.
const INPUTS: usize = 11 * 64 * 32;
const STACKS: usize = 8;
const FIRST: usize = 16;
const SECOND: usize = 32;
const VERSION: i32 = 0x7af3_2f20;
/// What follows the file's description.
const BODY_BYTES: usize = 47_001_412;

type Row = [i16; WIDTH];

/// The layers after the sums. The number of pieces chooses one of these.
struct Stack {
    first: Layer<WIDTH, FIRST>,
    second: Layer<SECOND, SECOND>,
    last: Layer<SECOND, 1>,
}

struct Layer<const IN: usize, const OUT: usize> {
    biases: [i32; OUT],
    weights: Vec<[i16; IN]>,
}

/// One side's sums, and the board that they stand for.
#[derive(Clone)]
struct View {
    sums: Row,
    material: [i32; STACKS],
    board: Board,
}

pub struct Teacher {
    rows: Vec<Row>,
    material: Vec<[i32; STACKS]>,
    stacks: Vec<Stack>,
    /// By side and the square of its king.
    views: Vec<View>,
}

impl Teacher {
    pub fn read(file: &[u8]) -> Result<Self, &'static str> {
        let is_known = file.starts_with(&VERSION.to_le_bytes()) && file.len() > BODY_BYTES;
        let mut body =
            Numbers(file.last_chunk::<BODY_BYTES>().filter(|_| is_known).ok_or("not a network of Stockfish 15.1")?);
        body.skip_hash();
        let empty = View { sums: body.row(), material: [0; STACKS], board: Board::EMPTY };
        let rows = (0..INPUTS).map(|_| body.row()).collect();
        let material = (0..INPUTS).map(|_| body.words()).collect();
        let stacks = (0..STACKS).map(|_| body.stack()).collect();
        Ok(Self { rows, material, stacks, views: vec![empty; 2 * 64] })
    }

    /// Centipawns for the side to move, on the scale that Stockfish prints.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let board = position.board();
        let stack = (board.occupied().len() - 1) / (32 / STACKS);
        let mut products = [0; WIDTH];
        let mut material = 0;
        for (half, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let view = self.update(side, position.king(side), board);
            let (left, right) = view.sums.split_at(WIDTH / 2);
            for ((product, left), right) in products[half * WIDTH / 2..].iter_mut().zip(left).zip(right) {
                *product = ((*left).clamp(0, 127) * (*right).clamp(0, 127)) >> 7;
            }
            material += if half == 0 { view.material[stack] } else { -view.material[stack] };
        }
        let value = (material / 2 + self.stacks[stack].value(&products)) / 16;
        let worth = |role: Role| [0, 781, 825, 1276, 2538, 0][role.index()] * board.role(role).len() as i32;
        let scale = 1076 + 96 * Role::ALL.into_iter().map(worth).sum::<i32>() / 5120;
        value * scale / 1024 * 100 / 361
    }

    fn update(&mut self, side: Side, king: Square, board: &Board) -> &View {
        let view = &mut self.views[side.index() * 64 + king.index()];
        let flip = if king.file() < File::E { Square::H1 } else { Square::A1 }.seen_by(side).index();
        let place = 63 - (king.index() ^ flip);
        let first_input = (place / 8 * 4 + place % 8) * 11 * 64;
        let mut changed = view.board.side(Side::White) ^ board.side(Side::White);
        for role in Role::ALL {
            changed |= view.board.role(role) ^ board.role(role);
        }
        for (pieces, sign) in [(view.board, -1), (*board, 1)] {
            for placed in pieces.placed(changed & pieces.occupied()) {
                let kind = (2 * placed.piece.role.index() + usize::from(placed.piece.side != side)).min(10);
                let input = first_input + kind * 64 + (placed.square.index() ^ flip);
                view.sums.iter_mut().zip(&self.rows[input]).for_each(|(sum, weight)| *sum += sign * weight);
                view.material
                    .iter_mut()
                    .zip(self.material[input])
                    .for_each(|(sum, worth)| *sum += i32::from(sign) * worth);
            }
        }
        view.board = *board;
        view
    }
}

impl Stack {
    fn value(&self, products: &Row) -> i32 {
        let clipped = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
        let [first @ .., shortcut] = self.first.apply(products);
        let mut both = [0; SECOND];
        for (index, sum) in first.into_iter().enumerate() {
            both[index] = (i64::from(sum).pow(2) >> 19).min(127) as i16;
            both[index + first.len()] = clipped(sum);
        }
        let [last] = self.last.apply(&self.second.apply(&both).map(clipped));
        last + (i64::from(shortcut) * 600 * 16 / (127 * 64)) as i32
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn apply(&self, inputs: &[i16; IN]) -> [i32; OUT] {
        let mut sums = self.biases;
        for (sum, weights) in sums.iter_mut().zip(&self.weights) {
            *sum +=
                inputs.iter().zip(weights).map(|(&input, &weight)| i32::from(input) * i32::from(weight)).sum::<i32>();
        }
        sums
    }
}

/// What is left of the file, whose length has been checked.
struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    fn next<const BYTES: usize>(&mut self) -> [u8; BYTES] {
        let (first, rest) = self.0.split_at(BYTES);
        self.0 = rest;
        std::array::from_fn(|index| first[index])
    }

    fn skip_hash(&mut self) {
        self.next::<4>();
    }

    fn row(&mut self) -> Row {
        std::array::from_fn(|_| i16::from_le_bytes(self.next()))
    }

    fn words<const COUNT: usize>(&mut self) -> [i32; COUNT] {
        std::array::from_fn(|_| i32::from_le_bytes(self.next()))
    }

    fn layer<const IN: usize, const OUT: usize>(&mut self) -> Layer<IN, OUT> {
        let biases = self.words();
        let weights = (0..OUT).map(|_| self.next::<IN>().map(|byte| byte.cast_signed().into())).collect();
        Layer { biases, weights }
    }

    fn stack(&mut self) -> Stack {
        self.skip_hash();
        Stack { first: self.layer(), second: self.layer(), last: self.layer() }
    }
}
