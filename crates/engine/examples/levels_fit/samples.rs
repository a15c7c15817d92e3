//! Turns games into what the network learns from.

use touchmove_rules::{Move, Position};

use crate::levels::{
    dice::Dice,
    features::{Recent, Scene},
    sight::{ATTACK_CLASSES, Carelessness, Sight},
};

/// One decision by a person.
pub struct Sample {
    /// The inputs of the scene, then those of each legal move.
    inputs: Box<[u16]>,
    /// Where each of those lists ends.
    ends: Box<[u16]>,
    /// Which move was played.
    pub played: usize,
}

impl Sample {
    fn new(position: &Position, recent: Recent, played: Move) -> Option<Self> {
        let clear = Sight::new(position.turn(), None, &[0; ATTACK_CLASSES], Carelessness::default(), Dice::new(0));
        let scene = Scene::new(position, recent, &clear);
        let moves = position.legal_moves();
        let mut inputs = Vec::new();
        scene.describe(&mut inputs);
        let mut ends = vec![inputs.len() as u16];
        for &legal in &moves {
            scene.describe_move(legal, &mut inputs);
            ends.push(inputs.len() as u16);
        }
        let played = moves.iter().position(|&legal| legal == played)?;
        (moves.len() > 1).then(|| Self { inputs: inputs.into(), ends: ends.into(), played })
    }

    pub fn scene(&self) -> &[u16] {
        &self.inputs[..self.ends[0].into()]
    }

    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        self.ends.windows(2).map(|ends| &self.inputs[ends[0].into()..ends[1].into()])
    }
}

/// Every position in which the player had a choice.
pub fn of(games: &[Vec<Move>]) -> Vec<Sample> {
    turns(games).filter_map(|(position, recent, played)| Sample::new(&position, recent, played)).collect()
}

/// Every position, with what led to it and what was played in it.
fn turns(games: &[Vec<Move>]) -> impl Iterator<Item = (Position, Recent, Move)> {
    games.iter().flat_map(|game| {
        game.iter().scan((Position::start(), Recent::default()), |now, &played| {
            let (position, recent) = *now;
            *now = (position.play_unchecked(played), recent.after(&position, played));
            Some((position, recent, played))
        })
    })
}
