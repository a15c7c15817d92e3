//! The slips that are put into games.

use fastrand::Rng;
use touchmove_notation::pgn;

/// A game in which so many random slips leave it playable is passed over.
const TRIES: usize = 30;

const SIGNS: [(&str, &str); 3] =
    [("abcdefgh", "… a wrong file"), ("12345678", "… a wrong rank"), ("NBRQK", "… a wrong piece letter")];

/// The cells with a slip at an index. `None` if it cannot be made there.
type Slip = fn(Vec<String>, usize, &mut Rng) -> Option<Vec<String>>;

pub struct Kind {
    pub name: &'static str,
    pub weight: usize,
    slip: Slip,
    count: usize,
    has_marks: bool,
    is_told_by_sign: bool,
}

const fn kind(name: &'static str, slip: Slip) -> Kind {
    Kind { name, weight: 1, slip, count: 1, has_marks: true, is_told_by_sign: false }
}

pub const KINDS: [Kind; 12] = [
    Kind { weight: 10, is_told_by_sign: true, ..kind("one wrong letter or digit", wrong_sign) },
    Kind { weight: 4, count: 2, ..kind("two wrong letters or digits", wrong_sign) },
    Kind { count: 4, ..kind("four wrong letters or digits", wrong_sign) },
    Kind { weight: 2, has_marks: false, ..kind("one, on a sheet without `x` and `+`", wrong_sign) },
    Kind { count: 2, has_marks: false, ..kind("two, on such a sheet", wrong_sign) },
    kind("a square counted from the other side", turned),
    kind("an ambiguous move", ambiguous),
    kind("`?` for a move", blank),
    kind("a move left out", left_out::<1>),
    kind("a pair left out", left_out::<2>),
    kind("a move written twice", twice::<1>),
    kind("a pair written twice", twice::<2>),
];

impl Kind {
    /// The text of a game with slips in different moves, each of which alone makes it unplayable.
    pub fn apply(&self, game: &[String], rng: &mut Rng) -> Option<(String, Option<&'static str>)> {
        let bare = |cell: &String| cell.replace(|mark| !self.has_marks && "x+#".contains(mark), "");
        let game: Vec<_> = game.iter().map(bare).collect();
        let mut cells = game.clone();
        for _ in 0..self.count {
            let (index, slipped) = (0..TRIES).find_map(|_| {
                let index = Some(rng.usize(..game.len())).filter(|&index| cells[index] == game[index])?;
                Some((index, (self.slip)(game.clone(), index, rng).filter(|slipped| is_faulty(slipped))?))
            })?;
            if self.count == 1 {
                cells = slipped;
            } else {
                cells[index].clone_from(&slipped[index]);
            }
        }
        let detail = wrong_sign_in(&cells, &game).filter(|_| self.is_told_by_sign);
        is_faulty(&cells).then(|| (text(&cells), detail))
    }
}

fn wrong_sign_in(cells: &[String], game: &[String]) -> Option<&'static str> {
    let (wrong, _) = cells.concat().chars().zip(game.concat().chars()).find(|(written, real)| written != real)?;
    SIGNS.into_iter().find(|(signs, _)| signs.contains(wrong)).map(|(_, name)| name)
}

/// The moves are numbered as they stand, so the numbers do not give a gap away.
fn text(cells: &[String]) -> String {
    let rows = cells.chunks(2).zip(1..).map(|(row, number)| format!("{number}. {} ", row.join(" ")));
    format!("[Event \"?\"]\n\n{}*", rows.collect::<String>())
}

fn is_faulty(cells: &[String]) -> bool {
    pgn::read(text(cells)).any(|entry| entry.fault.is_some())
}

/// Any letter or digit of the move becomes any other of its kind.
fn wrong_sign(mut cells: Vec<String>, index: usize, rng: &mut Rng) -> Option<Vec<String>> {
    let cell = cells.get_mut(index)?;
    let at = rng.usize(..cell.len());
    let (signs, _) = SIGNS.into_iter().find(|(signs, _)| signs.contains(&cell[at..=at]))?;
    let other = rng.usize(..signs.len());
    cell.replace_range(at..=at, &signs[other..=other]);
    Some(cells)
}

fn turned(mut cells: Vec<String>, index: usize, _: &mut Rng) -> Option<Vec<String>> {
    let opposite = |sign: u8| match sign {
        b'a'..=b'h' => char::from(b'h' - sign + b'a'),
        b'1'..=b'8' => char::from(b'8' - sign + b'1'),
        _ => char::from(sign),
    };
    let cell = cells.get_mut(index)?;
    *cell = cell.bytes().map(opposite).collect();
    Some(cells)
}

fn ambiguous(mut cells: Vec<String>, index: usize, _: &mut Rng) -> Option<Vec<String>> {
    let names_origin = |cell: &&mut String| {
        cell.starts_with(['N', 'B', 'R', 'Q']) && cell.replace(['x', '+', '#'], "").len() == "Nbd2".len()
    };
    cells.iter_mut().skip(index).find(names_origin)?.remove(1);
    Some(cells)
}

fn blank(mut cells: Vec<String>, index: usize, _: &mut Rng) -> Option<Vec<String>> {
    *cells.get_mut(index)? = "?".to_owned();
    Some(cells)
}

fn left_out<const PLIES: usize>(mut cells: Vec<String>, index: usize, _: &mut Rng) -> Option<Vec<String>> {
    cells.get(index + PLIES)?;
    cells.drain(index..index + PLIES);
    Some(cells)
}

fn twice<const PLIES: usize>(mut cells: Vec<String>, index: usize, _: &mut Rng) -> Option<Vec<String>> {
    let again = cells.get(index..index + PLIES)?.to_vec();
    cells.splice(index..index, again);
    Some(cells)
}
