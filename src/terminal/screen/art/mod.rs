//! Pictures of the pieces, for squares that have room for them.
//!
//! Each file has the six roles side by side, from pawn to king. In `blocks.txt` there is a set for each size of square,
//! and a `#` is a quarter of a cell. In `lines.txt` a `%` is filled for Black, and a `?` is the piece's letter.

use touchmove_rules::{Piece, Role, Side};

/// The heights of square, in rows, for which there are blocks.
pub const HEIGHTS: std::ops::RangeInclusive<u16> = 3..=6;

const QUARTERS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

fn column(set: &'static str, role: Role) -> impl Iterator<Item = &'static str> {
    set.lines().filter_map(move |line| line.split(' ').nth(role.index()))
}

/// The rows of a square that is `height` cells high and twice as wide. A taller one gets the largest picture.
pub fn blocks(role: Role, height: u16) -> Vec<String> {
    let index = height.clamp(*HEIGHTS.start(), *HEIGHTS.end()) - HEIGHTS.start();
    let set = include_str!("blocks.txt").split("\n\n").nth(index.into()).unwrap_or_default();
    let rows: Vec<_> = column(set, role).map(str::as_bytes).collect();
    let cell = |(upper, lower): (&[u8], &[u8])| {
        QUARTERS[upper.iter().chain(lower).rev().fold(0, |bits, &quarter| bits * 2 + usize::from(quarter == b'#'))]
    };
    rows.chunks_exact(2).map(|pair| pair[0].chunks(2).zip(pair[1].chunks(2)).map(cell).collect()).collect()
}

/// Three rows of seven ASCII characters.
pub fn lines(piece: Piece, letter: char) -> Vec<String> {
    let fill = if piece.side == Side::White { " " } else { "#" };
    let row = |row: &str| row.replace('.', " ").replace('%', fill).replace('?', &letter.to_string());
    column(include_str!("lines.txt"), piece.role).map(row).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_size_has_six_different_pictures_that_fill_their_square() {
        for height in HEIGHTS {
            let pictures: BTreeSet<_> = Role::ALL.map(|role| blocks(role, height)).into();
            assert_eq!(pictures.len(), 6);
            for picture in pictures {
                let widths: Vec<_> = picture.iter().map(|row| row.chars().count()).collect();
                assert_eq!(widths, vec![2 * usize::from(height); height.into()]);
            }
        }
    }
}
