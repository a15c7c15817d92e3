//! Measures many settings of Touchmove's search in one match. For each pair of games, chance gives every setting to
//! one engine and its alternative to the other. The other settings then cancel out, so every game counts for each.

use std::{error::Error, fmt, io};

use fastrand::Rng;
use pico_args::Arguments;

use crate::{tally::Tally, uci_client::UciClient};

struct Factor {
    title: String,
    /// The UCI option whose list it joins.
    option: &'static str,
    /// What it adds to that list, and what its alternative does.
    items: [String; 2],
    /// The engine that has it now.
    holder: usize,
    tally: Tally,
}

pub struct Factors {
    all: Vec<Factor>,
    rng: Rng,
}

impl Factors {
    pub fn read(arguments: &mut Arguments) -> Result<Self, Box<dyn Error>> {
        let factor = |title, option, items| Factor { title, option, items, holder: 0, tally: Tally::default() };
        let mut all = Vec::new();
        for name in arguments.values_from_str::<_, String>("--technique")? {
            all.push(factor(name.clone(), "Without", [String::new(), name]));
        }
        for margin in arguments.values_from_str::<_, String>("--margin")? {
            let parts = margin.split_once('=').and_then(|(name, values)| Some((name, values.split_once(':')?)));
            let (name, (one, other)) = parts.ok_or(format!("{margin} is not like futility=50:90"))?;
            let items = [one, other].map(|value| format!("{name}={value}"));
            all.push(factor(format!("{name} {one} against {other}"), "Margins", items));
        }
        Ok(Self { all, rng: Rng::with_seed(arguments.opt_value_from_str("--seed")?.unwrap_or(1)) })
    }

    pub fn deal(&mut self, engines: &mut [UciClient; 2]) -> io::Result<()> {
        self.all.iter_mut().for_each(|factor| factor.holder = self.rng.usize(..2));
        for (index, engine) in engines.iter_mut().enumerate() {
            for option in ["Without", "Margins"] {
                let factors = self.all.iter().filter(|factor| factor.option == option);
                let items: Vec<_> = factors.map(|factor| &*factor.items[usize::from(factor.holder != index)]).collect();
                if !items.is_empty() {
                    engine.set(&[format!("{option}={}", items.join(","))])?;
                }
            }
        }
        Ok(())
    }

    /// `points` are the first engine's.
    pub fn score(&mut self, points: [f64; 2]) {
        for factor in &mut self.all {
            factor.tally.add_pair(if factor.holder == 0 { points } else { points.map(|first| 1.0 - first) });
        }
    }
}

impl fmt::Display for Factors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all.iter().try_for_each(|factor| writeln!(f, "{}: {}", factor.title, factor.tally))
    }
}
