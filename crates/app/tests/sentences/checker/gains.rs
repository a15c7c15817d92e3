//! Sentences about checkmate, material and tactics.

use shakmaty::{Bitboard, Move, Position, Rank, Role, attacks};

use super::{
    Prize, Scene,
    board::{
        after, all, attackers, is_by, is_in_danger, is_in_line, is_unprotected, lead, mates_with, prey, read_line,
        takes, the, worth,
    },
    reading::{Mention, Sentence},
};

/// A mate of up to so many moves is checked against every defence.
const SHORT_MATE: usize = 2;
const LOSSES: [&str; 2] = ["this loses ", "that loses "];
const WINS: [&str; 3] = ["M would have won ", "that would have won ", "this wins "];

impl Scene {
    pub(super) fn gain(&mut self, sentence: &Sentence) -> Option<bool> {
        let Sentence { shape, pieces, moves, numbers, .. } = sentence;
        let haul = |openings: &[&str]| openings.iter().find_map(|opening| shape.strip_prefix(opening));
        if let Some(haul) = haul(&LOSSES).or(haul(&WINS)) {
            self.is_about_loss = shape.contains("loses");
            return Some(self.begins(moves)? && self.haul(haul, pieces)?);
        }
        Some(match shape.as_str() {
            "this allows checkmate with M" => self.tell(true).begins(moves)? && self.mate(1)?,
            "this allows checkmate in N moves" => self.tell(true).mate(numbers[0])?,
            "M would have been checkmate" => after(&self.before, &read_line(&self.before, &moves[0])?).is_checkmate(),
            "M would have led to checkmate in N moves" => self.tell(false).begins(moves)? && self.mate(numbers[0])?,
            "this leads to checkmate in N moves" => self.tell(false).mate(numbers[0])?,
            "the chance to give checkmate was still there M" | "the danger of checkmate is still there M" => {
                let length = self.tell(shape.contains("danger")).story().1.len();
                self.begins(moves)? && self.mate(length.div_ceil(2))?
            }
            "the same happened on the next move" => self.repeats == 1,
            "the same happened on the next N moves" => self.repeats == numbers[0],
            "this lets P through and it becomes P" | "then P gets through and becomes P" => {
                self.tell(true).promotes(pieces[1])?
            }
            "with M P would have become P" | "P gets through and becomes P" => {
                self.tell(false).begins(moves)? && self.promotes(pieces[1])?
            }
            "this is how M" | "it begins like this M" => self.begins(moves)?,
            _ => return self.capture(sentence),
        })
    }

    fn capture(&mut self, Sentence { shape, pieces, moves, .. }: &Sentence) -> Option<bool> {
        let mover = self.mover;
        let is_loose = |scene: &Self, victim| Some(is_unprotected(&scene.after, the(&scene.after, victim, mover)?));
        Some(match shape.as_str() {
            "this leaves P unprotected and P takes it" => {
                is_loose(self, pieces[0])? && self.loses(pieces[1], pieces[0])?
            }
            "nothing protects P and P takes it" => is_loose(self, pieces[0])? && self.loses(pieces[1], pieces[0])?,
            "P that moved was protecting P" => {
                let guards = attackers(&self.before, the(&self.before, pieces[1], mover)?, mover);
                self.played.role() == pieces[0].role && guards.contains(self.played.from()?)
            }
            "now nothing does and P takes it" | "now P takes it" => {
                let square = prey(*self.loss.first()?)?;
                let victim = Mention { role: self.loss[0].capture()?, count: 1, side: None, square: Some(square) };
                (!shape.contains("nothing") || is_loose(self, victim)?) && self.loses(pieces[0], victim)?
            }
            "P was already in danger" => {
                let square = the(&self.before, pieces[0], mover)?;
                is_in_danger(&self.before, square) && prey(*self.loss.first()?) == Some(square)
            }
            "P takes back and gets P" => {
                self.played.is_capture()
                    && self.loss.first()?.to() == self.played.to()
                    && self.loses(pieces[0], pieces[1])?
            }
            "this lets P take P" => self.loses(pieces[0], pieces[1])?,
            "P was unprotected" => {
                let is_loose = is_unprotected(&self.before, the(&self.before, pieces[0], !mover)?);
                self.tell(false).some_gain()? && is_loose && takes(&self.before, self.win[0], pieces[0])
            }
            "P could have taken it with M" => self.begins(moves)? && is_by(&self.before, self.win[0], pieces[0]),
            "P could have taken P with M" => {
                let is_gain = self.tell(false).begins(moves)? && self.some_gain()?;
                is_gain && is_by(&self.before, self.win[0], pieces[0]) && takes(&self.before, self.win[0], pieces[1])
            }
            "P is worth more than P" => worth(pieces[0].role) > worth(pieces[1].role),
            "taking back would not help" | "taking back would not have helped C" => {
                let (start, line) = self.story();
                after(start, &line[..1]).legal_moves().iter().any(|answer| answer.to() == line[0].to())
            }
            _ => return None,
        })
    }

    pub(super) fn tactic(&mut self, Sentence { shape, pieces, moves, sides, .. }: &Sentence) -> Option<bool> {
        if shape == "this lets P fork P and P from M" {
            self.tell(true);
            let then = after(&self.after, self.loss.get(..1)?);
            let from = moves[0][0].parse().ok()?;
            let is_hit =
                |victim| the(&then, victim, self.mover).is_some_and(|at| then.board().attacks_from(from).contains(at));
            return Some(all(&then, pieces[0], !self.mover).contains(from) && is_hit(pieces[1]) && is_hit(pieces[2]));
        }
        let (start, line) = self.story();
        let winner = start.turn();
        match shape.as_str() {
            "P is unprotected" => return Some(is_unprotected(start, the(start, pieces[0], !winner)?)),
            "C was already threatening that" => {
                let passed = self.before.clone().swap_turn().ok()?;
                let is_as_good = after(&passed, &line[..1]).is_checkmate() || !after(start, &line[..1]).is_checkmate();
                return Some(sides[0] == winner && passed.is_legal(line[0]) && is_as_good);
            }
            "P is shut in on the back rank by its own pieces" => {
                let end = after(start, line);
                let king = the(&end, pieces[0], !winner)?;
                let rank = Bitboard::from_rank((!winner).relative_rank(Rank::First));
                return Some(rank.contains(king) && (attacks::king_attacks(king) & !rank & !end.us()).is_empty());
            }
            _ => {}
        }
        let pattern = shape.strip_prefix("after M ")?;
        let way = read_line(start, &moves[0]).filter(|way| line.starts_with(way))?;
        let then = after(start, &way);
        let own = |index: usize| all(&then, pieces[index], winner);
        let other = |index: usize| the(&then, pieces[index], !winner);
        let hitting = |victim: usize| Some(attackers(&then, other(victim)?, winner));
        let king = then.board().king_of(!winner)?;
        Some(match pattern {
            "P attacks P and P at once" => (own(0) & hitting(1)? & hitting(2)?).any(),
            "P pins P to P so it can't get away" => is_in_line(&then, own(0), other(1)?, king),
            "P can't take P because P pins it to P" => {
                (then.board().attacks_from(other(0)?) & own(1)).any() && is_in_line(&then, own(2), other(0)?, king)
            }
            "P attacks P and P stands behind it" => is_in_line(&then, own(0), other(1)?, other(2)?),
            "P is out of the way and P gives check" | "P is out of the way and P attacks P" => {
                let opening = *way.last()?;
                let victim = if pieces.len() > 2 { other(2)? } else { king };
                let attacker = (own(1) & attackers(&then, victim, winner)).single_square()?;
                own(0).contains(opening.to()) && attacks::between(attacker, victim).contains(opening.from()?)
            }
            "P is attacked and has no safe square" => {
                let victim = other(0)?;
                let is_safe = |flight: &Move| !is_in_danger(&after(&then, &[*flight]), flight.to());
                hitting(0)?.any() && !then.legal_moves().iter().filter(|it| it.from() == Some(victim)).any(is_safe)
            }
            _ => return None,
        })
    }

    fn tell(&mut self, is_about_loss: bool) -> &mut Self {
        self.is_about_loss = is_about_loss;
        self
    }

    /// Whether the line begins with the moves that a sentence names, if it names any.
    fn begins(&self, written: &[Vec<String>]) -> Option<bool> {
        let (start, line) = self.story();
        written.first().map_or(Some(true), |written| Some(line.starts_with(&read_line(start, written)?)))
    }

    fn mate(&mut self, moves: usize) -> Option<bool> {
        self.claim(Prize::Mate { moves })?;
        let (start, line) = self.story();
        let is_shown = line.len() == 2 * moves - 1 && after(start, line).is_checkmate();
        Some(is_shown && (moves > SHORT_MATE || mates_with(start, line[0], moves)))
    }

    fn loses(&mut self, attacker: Mention, victim: Mention) -> Option<bool> {
        let first = *self.tell(true).loss.first()?;
        // Unless the next sentence says what it costs in all, the whole piece is lost.
        let lead = lead(&self.before, !self.mover) + worth(victim.role);
        self.claim(Prize::Material { has_piece: victim.role != Role::Pawn, lead })?;
        Some(is_by(&self.after, first, attacker) && takes(&self.after, first, victim))
    }

    /// The winner's lead at the end of the line, and before the move or the one that it answers.
    fn leads(&self) -> (i32, Vec<i32>) {
        let (start, line) = self.story();
        let is_played = !self.is_about_loss && line.first() == Some(&self.played);
        let bases = [Some(&self.before), self.earlier.last().filter(|_| is_played)];
        let of_winner = |position| lead(position, start.turn());
        (lead(&after(start, line), start.turn()), bases.into_iter().flatten().map(of_winner).collect())
    }

    fn some_gain(&mut self) -> Option<bool> {
        let (end, bases) = self.leads();
        self.claim(Prize::Material { has_piece: false, lead: bases[0] + 1 })?;
        Some(end > bases[0])
    }

    fn promotes(&mut self, new: Mention) -> Option<bool> {
        let is_shown = self.story().1.iter().step_by(2).any(|played| played.promotion() == Some(new.role));
        Some(self.some_gain()? && is_shown)
    }

    /// Such as "P and P for only P".
    fn haul(&mut self, shape: &str, pieces: &[Mention]) -> Option<bool> {
        if shape == "material" {
            return self.some_gain();
        }
        let (won, given) = pieces.split_at(shape.split(" for ").next()?.matches('P').count());
        let sum = |pieces: &[Mention]| pieces.iter().map(|piece| worth(piece.role) * piece.count as i32).sum::<i32>();
        let pawns = sum(won) - sum(given);
        let (end, bases) = self.leads();
        self.claim(Prize::Material { has_piece: won.iter().any(|piece| piece.role != Role::Pawn), lead: end })?;
        // A pawn that is taken as soon as it has promoted is still called a pawn.
        let moves = || self.story().1.iter().skip(1).step_by(2).chain(self.is_about_loss.then_some(&self.played));
        let is_new =
            |taking: &Move| moves().any(|other| other.to() == taking.to() && other.promotion() == taking.capture());
        let victim = |taking: &Move| taking.capture().map(|role| if is_new(taking) { Role::Pawn } else { role });
        let taken: Vec<Role> = self.story().1.iter().step_by(2).filter_map(victim).collect();
        let is_taken = |piece: &Mention| taken.iter().filter(|&&role| role == piece.role).count() >= piece.count;
        Some(pawns > 0 && bases.contains(&(end - pawns)) && won.iter().all(is_taken))
    }
}
