//! Finds a puzzle's themes in its solution.

use touchmove_rules::{Move, Placed, Position, Role, attacks};

use super::{Puzzle, Theme, Themes, named_mates};
use crate::motif::{Course, Motif, safety, worth};

/// An ending has at most so many pieces besides kings and pawns.
const ENDGAME_PIECES: usize = 6;
const OPENING_MOVES: u32 = 10;
const OPENING_PIECES: usize = 26;
/// To be this many pawns down on the way is a sacrifice.
const SACRIFICE: i32 = 2;

/// Whether the solver's move at this ply shows a theme.
type Finder = fn(&Course, usize) -> Option<bool>;

const FINDERS: [(Theme, Finder); 7] = [
    (Theme::DoubleCheck, |course, ply| Some(course.position(ply + 1).checkers().several())),
    (Theme::Promotion, |course, ply| Some(course.played(ply)?.promotion().is_some())),
    (Theme::Sacrifice, sacrifices),
    (Theme::QuietMove, is_quiet),
    (Theme::Attraction, attracts),
    (Theme::Deflection, deflects),
    (Theme::CapturingDefender, captures_defender),
];

impl Puzzle {
    /// All that the puzzle is about. One move that wins nothing is taken to be a defence.
    pub fn themes(&self) -> Themes {
        let start = self.start();
        let course = Course::new(&start, &self.solution, None);
        let shows = |find: Finder| course.own_plies().any(|ply| find(&course, ply) == Some(true));
        let mut themes: Vec<_> = FINDERS.into_iter().filter(|&(_, find)| shows(find)).map(|found| found.0).collect();
        themes.extend(self.theme().and_then(|motif| Theme::from_name(motif.name())));
        themes.extend(self.is_intermezzo(&course).then_some(Theme::Intermezzo));
        themes.extend(phases(&start));
        if course.ends_in_mate() {
            let by_length = [Theme::MateIn1, Theme::MateIn2, Theme::MateIn3, Theme::MateIn4];
            themes.push(Theme::Mate);
            themes.extend(by_length.get(self.solution.len() / 2));
            themes.extend(named_mates::name(course.position(self.solution.len())));
        } else if let Some(won) = self.combination() {
            // A tactic that the first moves prepare counts too, if it is what wins.
            let motif = won.key().and_then(|key| key.motif()).filter(|&motif| motif != Motif::HangingPiece);
            themes.push(Theme::Advantage);
            themes.extend(motif.and_then(|motif| Theme::from_name(motif.name())));
        } else if self.solution.len() == 1 && course.capture(0).is_none() {
            themes.push(Theme::DefensiveMove);
        }
        themes.into_iter().collect()
    }

    /// The solver could take back at once, and does something else first.
    fn is_intermezzo(&self, course: &Course) -> bool {
        let Some(lead_in) = self.lead_in else { return false };
        let takes_back = |played: Move| played.to() == lead_in.to();
        self.before.captured_by(lead_in).is_some()
            && course.position(0).legal_moves().into_iter().any(takes_back)
            && self.solution.iter().position(|&played| takes_back(played)) == Some(2)
            && course.capture(2).is_some()
    }
}

fn phases(position: &Position) -> impl Iterator<Item = Theme> {
    let board = position.board();
    let pieces = board.occupied() & !board.role(Role::King) & !board.role(Role::Pawn);
    let is_early = position.fullmove_number() <= OPENING_MOVES;
    let phases = [
        (Theme::Opening, is_early && board.occupied().len() >= OPENING_PIECES),
        (Theme::Endgame, pieces.len() <= ENDGAME_PIECES),
        (Theme::PawnEndgame, pieces.is_empty()),
        (Theme::RookEndgame, pieces.any() && pieces == board.role(Role::Rook)),
    ];
    phases.into_iter().filter_map(|(theme, holds)| holds.then_some(theme))
}

fn sacrifices(course: &Course, ply: usize) -> Option<bool> {
    Some(course.played(ply + 1)?.promotion().is_none() && course.gain(ply + 2) <= -SACRIFICE)
}

/// The move captures nothing, threatens no piece and answers no check, and yet the win follows.
fn is_quiet(course: &Course, ply: usize) -> Option<bool> {
    course.played(ply + 2)?;
    let mover = course.mover(ply)?;
    let board = course.board_after(ply);
    let is_threatened = |target: Placed| target.piece.role != Role::Pawn && safety::is_exposed(board, target);
    let threatens = safety::targets(board, mover).any(is_threatened);
    let has_check = course.position(ply).is_check() || course.position(ply + 1).is_check();
    Some(course.capture(ply).is_none() && !threatens && !has_check && course.played(ply)?.promotion().is_none())
}

/// The king or a heavy piece has to take the mover, and is attacked on that square.
fn attracts(course: &Course, ply: usize) -> Option<bool> {
    let bait = course.played(ply)?.to();
    let answer = course.played(ply + 1).filter(|answer| answer.to() == bait)?;
    let next = course.mover(ply + 2)?;
    let is_attacked = attacks::of(next.piece, next.square, course.board_after(ply + 2).occupied()).contains(bait);
    let is_won = worth(answer.role()) >= worth(Role::Rook) && course.fate(ply + 1, bait) == Some(ply + 4);
    Some(is_attacked && (answer.role() == Role::King || is_won))
}

/// The answer takes a guard away from the square on which the next move captures, promotes or mates.
fn deflects(course: &Course, ply: usize) -> Option<bool> {
    let (own, answer, next) = (course.played(ply)?, course.played(ply + 1)?, course.played(ply + 2)?);
    let guards = |ply: usize, square| {
        let board = course.board_after(ply);
        board.attackers(next.to(), !course.side(), board.occupied()).contains(square)
    };
    let is_forced = answer.to() == own.to() || course.position(ply + 1).is_check();
    let pays =
        course.capture(ply + 2).is_some() || next.promotion().is_some() || course.position(ply + 3).is_checkmate();
    let is_elsewhere = next.to() != answer.to() && next.to() != own.to();
    Some(is_forced && pays && is_elsewhere && guards(ply, answer.from()) && !guards(ply + 1, answer.to()))
}

/// The move captures the guard of the piece that the next move captures.
fn captures_defender(course: &Course, ply: usize) -> Option<bool> {
    let (_, guard) = course.capture(ply)?;
    let (capturer, victim) = course.capture(ply + 2)?;
    let board = course.position(ply).board();
    let guards = board.attackers(victim.square, !course.side(), board.occupied());
    let was_there =
        board.piece_at(victim.square) == Some(victim.piece) && course.played(ply + 1)?.to() != victim.square;
    Some(was_there && capturer.square != guard.square && guards.contains(guard.square) && !guards.several())
}
