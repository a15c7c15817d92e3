//! A game: positions with their history, and the rulings on them.

use touchmove_rules::{Attempt, Move, MoveList, Position, Side};

use crate::{
    Claim, Ending, GameResult, Refusal, RuleSet,
    mate::{self, Budget, Verdict},
    rule_set::has_few_pieces,
};

const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;

/// A game under a rule set. It ends by itself where the rules say so, and refuses every step after that.
#[derive(Clone, Debug)]
pub struct Game {
    rules: RuleSet,
    /// The start, and the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    ending: Option<Ending>,
}

/// A game from the usual start, under the FIDE Laws.
impl Default for Game {
    fn default() -> Self {
        Self::new(Position::start(), RuleSet::default())
    }
}

impl Game {
    /// A game from `start`. It may be over at once.
    pub fn new(start: Position, rules: RuleSet) -> Self {
        let mut game = Self::restore(start, rules);
        game.ending = game.automatic_ending();
        game
    }

    /// The rule set.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The score.
    pub fn result(&self) -> GameResult {
        self.ending().map_or(GameResult::Unfinished, Ending::result)
    }

    /// The moves that can be played: none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        if self.ending().is_some() { MoveList::default() } else { self.position().legal_moves() }
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the game is over or the move is illegal. The game is then unchanged.
    pub fn play(&mut self, attempt: Attempt) -> Result<Move, Refusal> {
        let played = self.restore_move(attempt)?;
        self.ending = self.automatic_ending();
        Ok(played)
    }

    /// Takes the last move back, and with it any ending.
    pub fn take_back(&mut self) -> Option<Move> {
        let taken = self.moves.pop()?;
        self.positions.pop();
        self.ending = None;
        Some(taken)
    }

    /// The indices into [`positions`](Self::positions) at which the present position has stood, the present one last.
    pub fn occurrences(&self) -> Vec<usize> {
        self.occurrences_of(self.position()).collect()
    }

    /// What the player to move could claim without moving.
    pub fn claims(&self) -> Vec<Claim> {
        if self.ending.is_some() { Vec::new() } else { claims(self.position(), self.occurrences().len()) }
    }

    /// What the player to move could claim by announcing this legal move.
    pub fn claims_with(&self, intended: Move) -> Vec<Claim> {
        let after = self.position().play_unchecked(intended);
        if self.ending.is_some() { Vec::new() } else { claims(&after, self.occurrences_of(&after).count() + 1) }
    }

    /// The player to move claims a draw.
    ///
    /// # Errors
    /// If the game is over or there is nothing to claim.
    pub fn claim(&mut self) -> Result<Claim, Refusal> {
        self.still_on()?;
        self.settle_claim()
    }

    /// The player to move claims a draw with the move that they intend. If that move ends the game by itself, for
    /// example by mate, that ending stands.
    ///
    /// # Errors
    /// As [`play`](Self::play); or [`Refusal::NoClaim`], and then the move has been played (Laws, Article 9.5.3).
    pub fn claim_with(&mut self, intended: Attempt) -> Result<Claim, Refusal> {
        self.play(intended)?;
        self.settle_claim()
    }

    /// A side resigns, at any time. This may search for a mate, within [`Budget::RULING`].
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.still_on()?;
        let verdict = (!self.rules.resigning_always_loses()).then(|| self.could_mate(!side));
        self.restore_ending(Ending::Resignation { resigned: side, verdict })
    }

    /// A side's time has run out (Laws, Article 6.9). This searches for a mate, within [`Budget::RULING`].
    ///
    /// # Errors
    /// If the game is over.
    pub fn flag(&mut self, side: Side) -> Result<(), Refusal> {
        self.still_on()?;
        self.restore_ending(Ending::Timeout { flagged: side, verdict: self.could_mate(!side) })
    }

    /// A side has left the game. The other may ask for the win, which is ruled on as a flag is, or take a draw.
    ///
    /// # Errors
    /// If the game is over.
    pub fn abandon(&mut self, left: Side, asks_for_win: bool) -> Result<(), Refusal> {
        self.still_on()?;
        self.restore_ending(Ending::Abandoned { left, verdict: asks_for_win.then(|| self.could_mate(!left)) })
    }

    /// Both players agree to a draw.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_to_draw(&mut self) -> Result<(), Refusal> {
        self.restore_ending(Ending::Agreement)
    }

    /// Whether these legal moves could be played from here to the last, with no draw coming by itself before it. That
    /// the game has ended by a flag or a resignation plays no part.
    pub fn allows_line(&self, line: &[Move]) -> bool {
        let mut game = self.clone();
        line.split_last().map_or(line, |(_, before)| before).iter().all(|&legal| {
            game.positions.push(game.position().play_unchecked(legal));
            game.moves.push(legal);
            game.draw_by_rule(game.position(), game.occurrences_of(game.position()).count()).is_none()
        })
    }

    /// Begins to rebuild a recorded game. Nothing is ruled here or in [`restore_move`](Self::restore_move), so that a
    /// better arbiter does not change an old game.
    pub fn restore(start: Position, rules: RuleSet) -> Self {
        Self { rules, positions: vec![start], moves: Vec::new(), ending: None }
    }

    /// Plays a recorded move, without asking whether it ends the game.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn restore_move(&mut self, attempt: Attempt) -> Result<Move, Refusal> {
        self.still_on()?;
        let legal = self.position().judge(attempt)?;
        self.positions.push(self.position().play_unchecked(legal));
        self.moves.push(legal);
        Ok(legal)
    }

    /// Ends the game with a recorded ruling, which is taken on trust.
    ///
    /// # Errors
    /// If the game is over.
    pub fn restore_ending(&mut self, ending: Ending) -> Result<(), Refusal> {
        self.still_on()?;
        self.ending = Some(ending);
        Ok(())
    }

    /// The arbiter says who has won, if anybody, also of a game that has ended otherwise (Laws, Article 12.9).
    pub fn decide(&mut self, winner: Option<Side>) {
        self.ending = Some(Ending::Decision { winner });
    }

    fn still_on(&self) -> Result<(), Refusal> {
        if self.ending.is_some() { Err(Refusal::GameOver) } else { Ok(()) }
    }

    fn could_mate(&self, side: Side) -> Verdict {
        mate::can_mate_in(self, side, Budget::RULING)
    }

    fn settle_claim(&mut self) -> Result<Claim, Refusal> {
        let occurrences = self.occurrences().len();
        let quiet_plies = self.position().halfmove_clock();
        let claim =
            *claims(self.position(), occurrences).first().ok_or(Refusal::NoClaim { occurrences, quiet_plies })?;
        self.ending.get_or_insert(claim.ending());
        Ok(claim)
    }

    fn occurrences_of(&self, position: &Position) -> impl Iterator<Item = usize> {
        // No position comes back across a capture or a pawn move.
        let first = self.moves.len().saturating_sub(position.halfmove_clock() as usize);
        (first..self.positions.len()).filter(|&index| self.positions[index].repeats(position))
    }

    /// Checkmate comes before every draw, stalemate before every other draw, and a dead position next.
    fn automatic_ending(&self) -> Option<Ending> {
        let position = self.position();
        if position.count_legal_moves() == 0 {
            Some(if position.is_check() { Ending::Checkmate { winner: !position.turn() } } else { Ending::Stalemate })
        } else if let Some(proof) = mate::dead_position(position) {
            Some(Ending::DeadPosition(proof))
        } else {
            self.draw_by_rule(position, self.occurrences_of(position).count())
        }
    }

    /// The draw that comes by itself in a position that is neither mate, stalemate nor dead.
    fn draw_by_rule(&self, position: &Position, occurrences: usize) -> Option<Ending> {
        if self.rules.few_pieces_draw() && has_few_pieces(position) {
            Some(Ending::FewPieces)
        } else if self.rules.fifty_moves_end_the_game() && position.halfmove_clock() >= FIFTY_MOVES {
            Some(Ending::FiftyMoves)
        } else if position.halfmove_clock() >= SEVENTY_FIVE_MOVES {
            Some(Ending::SeventyFiveMoves)
        } else {
            (occurrences >= 5).then_some(Ending::Fivefold)
        }
    }
}

impl mate::DrawRules for Game {
    fn position(&self) -> &Position {
        Self::position(self)
    }

    fn few_pieces_draw(&self) -> bool {
        self.rules.few_pieces_draw()
    }

    fn is_drawn_on_reaching(&self, position: &Position) -> bool {
        self.draw_by_rule(position, self.occurrences_of(position).count() + 1).is_some()
    }

    fn allows_line(&self, line: &[Move]) -> bool {
        Self::allows_line(self, line)
    }
}

fn claims(position: &Position, occurrences: usize) -> Vec<Claim> {
    let threefold = (occurrences >= 3).then_some(Claim::Threefold);
    let fifty_moves = (position.halfmove_clock() >= FIFTY_MOVES).then_some(Claim::FiftyMoves);
    threefold.into_iter().chain(fifty_moves).collect()
}
