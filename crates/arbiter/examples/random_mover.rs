//! Plays random games to their end, and counts how they ended: `cargo run --example random_mover -- GAMES SEED`

use std::{collections::BTreeMap, env, error::Error};

use touchmove_arbiter::Game;

fn main() -> Result<(), Box<dyn Error>> {
    let number = |place, usual| env::args().nth(place).map_or(Ok(usual), |text| text.parse::<u64>());
    let games = number(1, 100)?;
    let mut dice = fastrand::Rng::with_seed(number(2, 1)?);
    let mut endings = BTreeMap::<String, u64>::new();
    for _ in 0..games {
        let mut game = Game::default();
        while let Some(chosen) = dice.choice(game.legal_moves()) {
            game.play(chosen.into())?;
        }
        if let Some(ending) = game.ending() {
            *endings.entry(ending.to_string()).or_default() += 1;
        }
    }
    endings.iter().for_each(|(ending, count)| println!("{count:6}  {ending}"));
    Ok(())
}
