//! A small game after some moves, and how it ends. The pieces move as they do in lessons.

use touchmove_coach::lesson::{FreeBoard, Ground};
use touchmove_rules::{Attempt, Bitboard, Illegal, Position, Rank, Role, Side, Square};

use super::api::SmallGoal;

pub const STARS: usize = 9;
pub const STARS_TO_WIN: u8 = 5;
/// Fifty moves each, as in chess.
const QUIET_PLIES: u8 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub goal: SmallGoal,
    pub ground: Ground,
    pub stars: Bitboard,
    pub collected: [u8; 2],
    /// Since the last capture, pawn move or star.
    quiet_plies: u8,
    pub last: Option<Attempt>,
    /// Unless it is a draw, the side that moved last has won.
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Collected,
    Captured,
    Checked,
    Promoted,
    NoPawnsLeft,
    NoPiecesLeft,
    Stuck,
    Checkmate,
    Stalemate,
    FiftyMoves,
}

impl Ending {
    pub fn name(self) -> &'static str {
        match self {
            Self::Collected => "collected",
            Self::Captured => "captured",
            Self::Checked => "checked",
            Self::Promoted => "promoted",
            Self::NoPawnsLeft => "no-pawns-left",
            Self::NoPiecesLeft => "no-pieces-left",
            Self::Stuck => "stuck",
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::FiftyMoves => "fifty-moves",
        }
    }
}

impl Scene {
    /// `start` is a whole FEN, or for a board without kings its first field.
    pub fn new(goal: SmallGoal, start: &str, stars: Bitboard) -> Option<Self> {
        let ground = match start.contains(' ') {
            true => Ground::Game(Position::from_fen(start).ok()?),
            false => Ground::Free(FreeBoard::new(start.parse().ok()?, Side::White)),
        };
        Some(Self { goal, ground, stars, collected: [0; 2], quiet_plies: 0, last: None, ending: None })
    }

    pub fn turn(&self) -> Side {
        self.ground.turn()
    }

    pub fn winner(&self) -> Option<Side> {
        self.ending.filter(|ending| !matches!(ending, Ending::Stalemate | Ending::FiftyMoves)).map(|_| !self.turn())
    }

    /// A pawn that gets through has won, so nobody is asked what it becomes.
    pub fn asks_for_promotion(&self) -> bool {
        self.goal != SmallGoal::Pawns
    }

    /// With the queen that a winning pawn becomes.
    pub fn completed(&self, attempt: Attempt) -> Attempt {
        let is_missing = matches!(self.ground.play(attempt), Err(Illegal::PromotionMissing { .. }));
        if is_missing && !self.asks_for_promotion() {
            Attempt { promotion: Some(Role::Queen), ..attempt }
        } else {
            attempt
        }
    }

    /// Each move, with what it leads to.
    pub fn children(&self) -> impl Iterator<Item = (Attempt, Self)> + '_ {
        let moves = if self.ending.is_some() { Vec::new() } else { self.ground.moves() };
        let moves = moves.into_iter().filter(|legal| legal.promotion.is_none_or(|role| role == Role::Queen));
        moves.filter_map(|legal| Some((legal, self.play(legal).ok()?)))
    }

    pub fn play(&self, attempt: Attempt) -> Result<Self, Illegal> {
        let ground = self.ground.play(attempt)?;
        let board = self.ground.board();
        let prey = self.ground.prey(attempt).and_then(|square| board.role_at(square));
        let collects = self.stars.contains(attempt.to);
        let is_quiet = prey.is_none() && !collects && board.role_at(attempt.from) != Some(Role::Pawn);
        let mut after = Self {
            ground,
            stars: self.stars & !Bitboard::of(attempt.to),
            quiet_plies: if is_quiet { self.quiet_plies + 1 } else { 0 },
            last: Some(attempt),
            ..*self
        };
        after.collected[self.turn().index()] += u8::from(collects);
        after.ending = after.goal_reached(attempt, prey).or_else(|| after.standstill());
        Ok(after)
    }

    fn goal_reached(&self, played: Attempt, prey: Option<Role>) -> Option<Ending> {
        let loser = self.turn();
        match self.goal {
            SmallGoal::Stars => (self.collected[(!loser).index()] >= STARS_TO_WIN).then_some(Ending::Collected),
            SmallGoal::FirstCapture => prey.map(|_| Ending::Captured),
            SmallGoal::FirstCheck => self.ground.position().is_some_and(Position::is_check).then_some(Ending::Checked),
            SmallGoal::Pawns if played.promotion.is_some() => Some(Ending::Promoted),
            SmallGoal::Pawns => {
                let has_no_pawn = self.ground.board().pieces(loser, Role::Pawn).is_empty();
                (prey == Some(Role::Pawn) && has_no_pawn).then_some(Ending::NoPawnsLeft)
            }
        }
    }

    /// Without kings, a side that cannot move has lost, as in the lessons' races.
    fn standstill(&self) -> Option<Ending> {
        let own = self.ground.board().side(self.turn());
        match &self.ground {
            Ground::Game(position) if position.is_checkmate() => Some(Ending::Checkmate),
            Ground::Game(position) if position.is_stalemate() => Some(Ending::Stalemate),
            Ground::Free(_) if own.is_empty() => Some(Ending::NoPiecesLeft),
            Ground::Free(free) if own.into_iter().all(|from| free.reach(from).is_empty()) => Some(Ending::Stuck),
            _ => (self.quiet_plies >= QUIET_PLIES).then_some(Ending::FiftyMoves),
        }
    }
}

/// The two halves of the board get the same stars, turned round, and one more decides.
pub fn scatter_stars(seed: u32) -> Bitboard {
    let mut dice = fastrand::Rng::with_seed(seed.into());
    let ranks = [Rank::Second, Rank::Third, Rank::Fourth];
    let mut near: Vec<Square> = ranks.into_iter().flat_map(Bitboard::rank).collect();
    dice.shuffle(&mut near);
    let turned = |square: &Square| square.offset(7 - 2 * square.file() as i8, 7 - 2 * square.rank() as i8);
    let far = near.iter().filter_map(turned).take(STARS.div_ceil(2));
    far.chain(near.iter().copied().take(STARS / 2)).collect()
}

/// Squares with spaces between.
pub fn read_squares(text: &str) -> Bitboard {
    text.split_whitespace().filter_map(|square| square.parse::<Square>().ok()).collect()
}

/// The start, and the scene after each move. `None` if a move cannot be played.
pub fn replay(start: Scene, moves: &str) -> Option<Vec<Scene>> {
    let mut scenes = vec![start];
    for uci in moves.split_whitespace() {
        let before = scenes.last().filter(|scene| scene.ending.is_none())?;
        scenes.push(before.play(uci.parse().ok()?).ok()?);
    }
    Some(scenes)
}
