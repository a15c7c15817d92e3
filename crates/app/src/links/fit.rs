//! How a link stands to a game that is stored here, and the steps that bring the game up to it.

use touchmove_notation::Letters;
use touchmove_rules::Side;

use super::format::{Link, Standing, has_open_draw_offer};
use crate::table::{Command, Offer, Step, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It adds what the other home has done.
    News,
    /// It also adds something that this home's player must have done elsewhere.
    NewsOfBoth,
    Same,
    Older,
    /// It goes on, or ends otherwise, where the game here is over.
    AfterTheEnd,
    /// It has another move at this ply.
    Differs(usize),
}

pub fn moves_in_common(link: &Link, table: &Table) -> usize {
    link.moves.iter().zip(table.game().moves()).take_while(|(there, here)| there == here).count()
}

/// `own` is the side that is played here.
pub fn fit(link: &Link, table: &Table, own: Side) -> Fit {
    let here = table.ply();
    let there = link.moves.len();
    let common = moves_in_common(link, table);
    let is_own_turn = table.position().turn() == own;
    if common < here.min(there) {
        return Fit::Differs(common);
    }
    if there < here {
        // An ending may cross this home's last move on the way.
        let may_cross = there + 1 == here && !is_own_turn && !table.is_over();
        let is_accepted = link.standing == Standing::DrawAgreed && has_open_draw_offer(table, own);
        let is_ending = link.standing == Standing::Resigned(!own) || is_accepted;
        return if may_cross && is_ending { Fit::News } else { Fit::Older };
    }
    if table.is_over() {
        return match link.standing {
            _ if there > here => Fit::AfterTheEnd,
            standing if Some(standing) == Standing::of(table, link.sender) => Fit::Same,
            Standing::MovesOnly | Standing::DrawOffered => Fit::Older,
            _ => Fit::AfterTheEnd,
        };
    }
    if there == here && missing_steps(link, table).is_empty() {
        return Fit::Same;
    }
    let has_own_move = there - here > usize::from(!is_own_turn);
    let has_own_step = match link.standing {
        Standing::DrawOffered => link.sender == own,
        Standing::Resigned(side) => side == own,
        Standing::DrawAgreed => there > here || !has_open_draw_offer(table, own),
        Standing::MovesOnly | Standing::DrawClaimed => false,
    };
    if has_own_move || has_own_step { Fit::NewsOfBoth } else { Fit::News }
}

pub fn missing_moves(link: &Link, table: &Table) -> Vec<Command> {
    let position = table.position();
    let sides = [position.turn(), !position.turn()].into_iter().cycle();
    let missing = link.moves.iter().enumerate().skip(table.ply());
    missing
        .zip(sides)
        .map(|((ply, played), side)| {
            let step = Step::Move(played.uci(position.variant()).to_string());
            Command { side, ply, version: None, step, letters: Letters::English }
        })
        .collect()
}

/// For a table that has the link's moves.
pub fn missing_steps(link: &Link, table: &Table) -> Vec<(Side, Step)> {
    let offer = |side| (side, Step::Offer(Offer::Draw));
    let may_offer = |side: &Side| !has_open_draw_offer(table, *side);
    match link.standing {
        _ if table.is_over() => Vec::new(),
        Standing::DrawOffered if may_offer(&link.sender) && !table.has_just_offered_draw(link.sender) => {
            vec![offer(link.sender)]
        }
        Standing::MovesOnly | Standing::DrawOffered => Vec::new(),
        Standing::Resigned(side) => vec![(side, Step::Resign(side))],
        // Two who offer a draw have agreed to it.
        Standing::DrawAgreed => Side::ALL.into_iter().filter(may_offer).map(offer).collect(),
        Standing::DrawClaimed => vec![(table.position().turn(), Step::Claim)],
    }
}
