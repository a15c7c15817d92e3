//! Writes the attack tables of rooks and bishops, so that no table is built when a program starts.

mod factors;

use std::{env, error::Error, fmt::Write, fs, iter, path::Path};

type Directions = [(i32, i32); 4];

const STRAIGHT: Directions = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: Directions = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let mut source = String::new();
    let mut by_product = Vec::new();
    let mut by_extraction = Vec::new();
    for (name, directions, factors) in
        [("ROOK", STRAIGHT, factors::ROOK_FACTORS), ("BISHOP", DIAGONAL, factors::BISHOP_FACTORS)]
    {
        let masks: Vec<_> = (0..64).map(|square| blocker_mask(square, directions)).collect();
        let shifts: Vec<_> = masks.iter().map(|mask| 64 - mask.count_ones()).collect();
        let mut offsets = Vec::new();
        for square in 0..64 {
            let cases = attacks_by_blockers(square as i32, directions, masks[square]);
            offsets.push(by_product.len());
            by_product.extend(slots(&cases, factors[square], shifts[square]));
            by_extraction.extend(cases.iter().map(|&(_, attacks)| attacks));
        }
        let fields = format!("masks: {masks:?}, offsets: {offsets:?}, factors: {factors:?}, shifts: {shifts:?}");
        writeln!(source, "const {name}: Slider = Slider {{ {fields} }};")?;
    }
    writeln!(source, "const SLOTS: usize = {};", by_product.len())?;
    let folder = env::var("OUT_DIR")?;
    // As bytes these compile in a moment, and as 100,000 literals each in seconds.
    for (name, table) in [("by_product.bin", by_product), ("by_extraction.bin", by_extraction)] {
        let bytes = table.iter().flat_map(|set: &u64| set.to_le_bytes());
        fs::write(Path::new(&folder).join(name), bytes.collect::<Vec<_>>())?;
    }
    fs::write(Path::new(&folder).join("sliders.rs"), source)?;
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

/// Every set of blockers with the squares that it leaves attacked, in the order in which PEXT numbers them.
fn attacks_by_blockers(square: i32, directions: Directions, mask: u64) -> Vec<(u64, u64)> {
    let rays = directions.map(|direction| ray(square, direction));
    let reach = |ray: &Vec<u64>, blockers: u64| {
        let length = ray.iter().position(|bit| bit & blockers != 0).map_or(ray.len(), |first| first + 1);
        ray[..length].iter().sum::<u64>()
    };
    let subsets = iter::successors(Some(0u64), |set| Some(set.wrapping_sub(mask) & mask).filter(|&next| next != 0));
    subsets.map(|blockers| (blockers, rays.iter().map(|ray| reach(ray, blockers)).sum())).collect()
}

fn slots(cases: &[(u64, u64)], factor: u64, shift: u32) -> Vec<u64> {
    let mut slots = vec![0; cases.len()];
    for &(blockers, attacks) in cases {
        let slot = &mut slots[(blockers.wrapping_mul(factor) >> shift) as usize];
        assert!(*slot == 0 || *slot == attacks, "the factor {factor:#x} maps two attack sets to one slot");
        *slot = attacks;
    }
    slots
}
