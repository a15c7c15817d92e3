//! Writes the attack tables of rooks and bishops, so that no table is built when a program starts.

mod factors;

use std::{env, error::Error, fmt::Write, fs, path::Path};

type Directions = [(i32, i32); 4];

const STRAIGHT: Directions = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: Directions = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let mut source = String::new();
    let mut table = Vec::new();
    for (name, directions, factors) in
        [("ROOK", STRAIGHT, factors::ROOK_FACTORS), ("BISHOP", DIAGONAL, factors::BISHOP_FACTORS)]
    {
        writeln!(source, "static {name}_MAGICS: [Magic; 64] = [")?;
        for (square, factor) in (0..).zip(factors) {
            let mask = blocker_mask(square, directions);
            let (shift, offset) = (64 - mask.count_ones(), table.len());
            writeln!(source, "Magic {{ mask: {mask}, factor: {factor}, shift: {shift}, offset: {offset} }},")?;
            table.extend(slots(square, directions, mask, factor));
        }
        writeln!(source, "];")?;
    }
    writeln!(source, "static SLIDER_ATTACKS: [u64; {}] = {table:?};", table.len())?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("sliders.rs"), source)?;
    Ok(())
}

/// The squares from `square` (exclusive) to the edge.
fn ray(square: i32, (files, ranks): (i32, i32)) -> Vec<u64> {
    (1..8)
        .map(|distance| (square % 8 + files * distance, square / 8 + ranks * distance))
        .take_while(|(file, rank)| (0..8).contains(file) && (0..8).contains(rank))
        .map(|(file, rank)| 1 << (rank * 8 + file))
        .collect()
}

/// A piece on the last square of a ray hides nothing, so that square needs no bit in the index.
fn blocker_mask(square: i32, directions: Directions) -> u64 {
    directions.into_iter().flat_map(|direction| ray(square, direction).into_iter().rev().skip(1)).sum()
}

fn slots(square: i32, directions: Directions, mask: u64, factor: u64) -> Vec<u64> {
    let rays = directions.map(|direction| ray(square, direction));
    let mut slots = vec![0; 1 << mask.count_ones()];
    let mut blockers = 0u64;
    loop {
        let mut attacks = 0;
        for ray in &rays {
            for bit in ray {
                attacks |= bit;
                if blockers & bit != 0 {
                    break;
                }
            }
        }
        let slot = &mut slots[(blockers.wrapping_mul(factor) >> (64 - mask.count_ones())) as usize];
        assert!(*slot == 0 || *slot == attacks, "the factor of square {square} maps two attack sets to one slot");
        *slot = attacks;
        blockers = blockers.wrapping_sub(mask) & mask;
        if blockers == 0 {
            return slots;
        }
    }
}
