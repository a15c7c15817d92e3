//! Counting material as a beginner learns to.

use std::iter::repeat_n;

use touchmove_rules::{Position, Role, Side};

use super::Course;

/// A role's worth in pawns. The king's is more than all others together.
pub const fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 200][role.index()]
}

/// By how many pawns `side` is ahead.
pub(crate) fn lead(position: &Position, side: Side) -> i32 {
    Role::ALL.into_iter().map(|role| worth(role) * (count(position, side, role) - count(position, !side, role))).sum()
}

fn count(position: &Position, side: Side, role: Role) -> i32 {
    position.board().pieces(side, role).len() as i32
}

/// What one side wins and gives up along a line. Even trades are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Haul {
    /// The other side's pieces that are gone, greatest first.
    pub won: Vec<Role>,
    /// The own pieces that are gone, greatest first.
    pub given: Vec<Role>,
    /// What an own pawn has become.
    pub promotion: Option<Role>,
    /// What a pawn of the other side has become.
    pub counter_promotion: Option<Role>,
    /// The balance of all that, in pawns.
    pub points: i32,
    /// If not, another defence gives up less than these pieces, and only `points` are certain.
    pub is_exact: bool,
}

impl Haul {
    /// After so many plies of a line.
    pub(super) fn along(course: &Course, plies: usize) -> Self {
        let (mut won, counter_promotion) = losses(course.base(), course.position(plies), !course.side());
        let (mut given, promotion) = losses(course.base(), course.position(plies), course.side());
        // What was traded on one square belongs together. Otherwise a later trade would rename the piece that is won.
        let mut pairs = course.trades(plies);
        let roles = won.iter().flat_map(|&one| given.iter().map(move |&other| (one, other)));
        let mut others: Vec<_> = roles.filter(|&(one, other)| worth(one) == worth(other)).collect();
        others.sort_by_key(|(one, other)| one != other);
        pairs.extend(others);
        for (one, other) in pairs {
            let place = |roles: &[Role], wanted| roles.iter().position(|&role| role == wanted);
            if let Some((one, other)) = place(&won, one).zip(place(&given, other)) {
                won.remove(one);
                given.remove(other);
            }
        }
        Self { won, given, promotion, counter_promotion, points: course.gain(plies), is_exact: true }
    }

    /// Whether more than pawns is won.
    pub fn has_piece(&self) -> bool {
        self.won.first() > Some(&Role::Pawn)
    }

    /// The greatest piece that is won, unless a promotion is the greater gain.
    pub(super) fn greatest(&self) -> Option<Role> {
        self.won.first().copied().filter(|&role| self.promotion.is_none_or(|new| worth(new) <= worth(role)))
    }
}

/// The pieces that a side has lost, and the greatest that it has gained by promotion.
fn losses(from: &Position, to: &Position, side: Side) -> (Vec<Role>, Option<Role>) {
    let change = |role| count(to, side, role) - count(from, side, role);
    let promoted: i32 = Role::PROMOTIONS.into_iter().map(|role| change(role).max(0)).sum();
    let gone = |role| (-change(role) - if role == Role::Pawn { promoted } else { 0 }).max(0) as usize;
    let lost = Role::ALL.into_iter().rev().flat_map(|role| repeat_n(role, gone(role))).collect();
    (lost, Role::PROMOTIONS.into_iter().find(|&role| change(role) > 0))
}
