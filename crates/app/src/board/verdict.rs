//! How a game ended, and the proof of it.

use touchmove_arbiter::mate::{self, ForcedEnd, Proof};
use touchmove_arbiter::{Claim, Ending, Game, Obstacle, obstacles};
use touchmove_rules::{Move, Position, Side};

use super::api::{Detail, Marks, ProofLine, Verdict};
use super::rule_ids::rule_of;
use super::{Speaker, arrow, moves, squares};
use crate::common::{BySide, SquareName};
use crate::table::shows_mate_line;
use crate::words::Message;

pub fn headline(ending: &Ending, speaker: &Speaker) -> String {
    let message = match (ending, ending.winner()) {
        (Ending::Checkmate { .. }, _) => Message::new("headline-checkmate"),
        (Ending::Stalemate, _) => Message::new("headline-stalemate"),
        (Ending::DeadPosition(_), _) => Message::new("headline-dead-position"),
        (Ending::Resignation { .. }, Some(_)) => Message::new("headline-resignation"),
        (Ending::Resignation { .. }, None) => Message::new("headline-resignation-draw"),
        (Ending::Timeout { .. }, Some(_)) => Message::new("headline-timeout"),
        (Ending::Timeout { .. }, None) => Message::new("headline-timeout-draw"),
        (Ending::Threefold | Ending::Fivefold, _) => Message::new("headline-repetition"),
        (Ending::FiftyMoves, _) => Message::new("headline-fifty-moves"),
        (Ending::SeventyFiveMoves, _) => Message::new("headline-seventy-five-moves"),
        (Ending::FewPieces, _) => Message::new("headline-few-pieces"),
        (Ending::Abandoned { .. }, Some(_)) => Message::new("headline-abandoned"),
        (Ending::Abandoned { .. }, None) => Message::new("headline-abandoned-draw"),
        (Ending::Agreement, _) => Message::new("headline-agreement"),
        (Ending::Decision { .. }, Some(_)) => Message::new("headline-decision"),
        (Ending::Decision { .. }, None) => Message::new("headline-decision-draw"),
    };
    speaker.language.say(&match *ending {
        Ending::Checkmate { winner } | Ending::Decision { winner: Some(winner) } => {
            with_sides(message, !winner, speaker)
        }
        Ending::Resignation { resigned: loser, .. }
        | Ending::Timeout { flagged: loser, .. }
        | Ending::Abandoned { left: loser, .. } => with_sides(message, loser, speaker),
        _ => message,
    })
}

fn with_sides(message: Message, loser: Side, speaker: &Speaker) -> Message {
    message.with("loser", &speaker.labels[loser]).with("winner", &speaker.labels[!loser])
}

pub fn verdict(game: &Game, ending: &Ending, speaker: &Speaker) -> Verdict {
    let mut reason = Reason::new(game, speaker);
    let position = game.position();
    let mut fallen_king = None;
    match ending {
        Ending::Checkmate { .. } => {
            let single = Message::new("checkmate");
            let double = Message::new("checkmate-double");
            reason.sentences.extend(moves::naming_checkers(position, single, double));
            reason.show_obstacles();
        }
        Ending::Stalemate => {
            reason.sentences.push(speaker.about(position.turn(), Message::new("stalemate")));
            reason.show_obstacles();
        }
        Ending::DeadPosition(proof) => reason.show_proof(proof, None),
        Ending::Resignation { resigned, verdict } => {
            fallen_king = Some(SquareName(position.king(*resigned)));
            reason.sentences.push(Message::new("resigned"));
            reason.show_surprise(verdict.as_ref(), *resigned);
        }
        Ending::Abandoned { left, verdict } => {
            reason.sentences.push(with_sides(Message::new("abandoned"), *left, speaker));
            reason.show_surprise(verdict.as_ref(), *left);
        }
        Ending::Timeout { flagged, verdict } => {
            reason.sentences.push(with_sides(Message::new("flagged"), *flagged, speaker));
            reason.show_verdict(verdict, *flagged);
        }
        Ending::Threefold => reason.show_repetition(Message::new("threefold")),
        Ending::Fivefold => reason.show_repetition(Message::new("fivefold")),
        Ending::FiftyMoves => reason.sentences.push(Message::new("fifty-moves")),
        Ending::SeventyFiveMoves => reason.sentences.push(Message::new("seventy-five-moves")),
        Ending::FewPieces => reason.sentences.push(Message::new("few-pieces")),
        Ending::Agreement => reason.sentences.push(Message::new("agreement")),
        Ending::Decision { .. } => reason.sentences.push(Message::new("decision")),
    }
    Verdict {
        winner: ending.winner().map(Into::into),
        rule: rule_of(ending.name()).map(str::to_owned),
        headline: headline(ending, speaker),
        text: speaker.language.say_all(reason.sentences),
        marks: reason.marks,
        details: reason.details,
        line: reason.line,
        fallen_king,
        proven: ending.is_proven(),
    }
}

/// The parts of a verdict that say why, as they are gathered.
struct Reason<'a> {
    game: &'a Game,
    position: &'a Position,
    speaker: &'a Speaker,
    sentences: Vec<Message>,
    marks: Marks,
    details: Vec<Detail>,
    line: Option<ProofLine>,
}

impl<'a> Reason<'a> {
    fn new(game: &'a Game, speaker: &'a Speaker) -> Self {
        let sentences = Vec::new();
        let details = Vec::new();
        Self { game, position: game.position(), speaker, sentences, marks: Marks::default(), details, line: None }
    }

    fn show_obstacles(&mut self) {
        self.marks = moves::check_marks(self.position);
        let king = self.position.king(self.position.turn());
        for obstacle in obstacles(self.position) {
            let (message, square, attack) = match obstacle {
                Obstacle::OwnPiece { occupant } => {
                    (Message::new("flight-own-piece").piece("occupant", occupant), occupant.square, None)
                }
                Obstacle::Covered { square, attacker } => (
                    Message::new("flight-covered").piece("attacker", attacker),
                    square,
                    Some(arrow(attacker.square, square)),
                ),
                Obstacle::Protected { prey, protector } => (
                    Message::new("flight-protected").piece("prey", prey).piece("protector", protector),
                    prey.square,
                    Some(arrow(protector.square, prey.square)),
                ),
                Obstacle::Pinned { piece, attacker } => (
                    Message::new("defender-pinned").piece("piece", piece).piece("attacker", attacker),
                    piece.square,
                    Some(arrow(attacker.square, king)),
                ),
            };
            let mut marks = Marks { arrows: attack.into_iter().collect(), ..Marks::default() };
            if self.position.board().occupied().contains(square) {
                marks.rings.push(SquareName(square));
            } else {
                marks.crosses.push(SquareName(square));
            }
            self.marks.crosses.extend(&marks.crosses);
            self.marks.arrows.extend(&marks.arrows);
            self.details.push(Detail {
                text: self.speaker.language.say(&message.with("square", square)),
                marks,
                ply: None,
            });
        }
    }

    /// Nobody who resigns or leaves asks whether the opponent could have mated, so that is told only if not.
    fn show_surprise(&mut self, verdict: Option<&mate::Verdict>, loser: Side) {
        if let Some(verdict) = verdict.filter(|verdict| !matches!(verdict, mate::Verdict::Mate(_))) {
            self.show_verdict(verdict, loser);
        }
    }

    fn show_verdict(&mut self, verdict: &mate::Verdict, loser: Side) {
        match verdict {
            mate::Verdict::Never(proof) => self.show_proof(proof, Some(!loser)),
            mate::Verdict::Undecided => {
                self.sentences.push(with_sides(Message::new("mate-undecided"), loser, self.speaker))
            }
            mate::Verdict::Mate(line) => {
                self.sentences.push(with_sides(Message::new("could-mate"), loser, self.speaker));
                if shows_mate_line(self.position, !loser) {
                    self.line = Some(self.line(Message::new("show-mate"), line));
                }
            }
        }
    }

    /// Why `side`, or with `None` either side, can never mate.
    fn show_proof(&mut self, proof: &Proof, side: Option<Side>) {
        let (of_both, of_one) = match proof {
            Proof::Material => (Message::new("dead-material"), Message::new("never-material")),
            Proof::Locked { king_regions } => {
                self.marks.regions = Some(BySide::each(|side| squares(king_regions[side.index()])));
                (Message::new("dead-locked"), Message::new("never-locked"))
            }
            Proof::Forced { line, then } => {
                let shown = self.line(Message::new("show-forced"), line);
                self.sentences.push(
                    Message::new("forced").number("count", line.len()).with("line", moves::numbered(&shown.plies)),
                );
                self.marks.arrows.extend(line.first().map(|&first| moves::way(first, self.position.variant())));
                self.line = Some(shown);
                let then = match then {
                    ForcedEnd::Stalemate => "stalemate",
                    ForcedEnd::Checkmate => "checkmate",
                    ForcedEnd::Material => "material",
                    ForcedEnd::Stuck => "stuck",
                };
                (Message::new("dead-forced").with("then", then), Message::new("never-forced").with("then", then))
            }
            Proof::Exhausted => (Message::new("dead-exhausted"), Message::new("never-exhausted")),
            Proof::DrawnFirst => (Message::new("dead-exhausted"), Message::new("never-drawn-first")),
        };
        self.sentences.push(side.map_or(of_both, |side| self.speaker.about(side, of_one)));
    }

    fn show_repetition(&mut self, message: Message) {
        let language = self.speaker.language;
        let mut moments = Vec::new();
        for ply in self.game.occurrences() {
            let when = language.say(&match ply.checked_sub(1) {
                None => Message::new("at-start"),
                Some(last) => {
                    let played = moves::plies(&self.game.positions()[last], &self.game.moves()[last..ply], language);
                    Message::new("after-move").with("move", moves::numbered(&played))
                }
            });
            let text = language.say(&Message::new("stood").with("when", &when));
            self.details.push(Detail { text, marks: Marks::default(), ply: Some(ply) });
            moments.push(when);
        }
        self.sentences.push(message.list("when", moments));
    }

    fn line(&self, label: Message, line: &[Move]) -> ProofLine {
        let language = self.speaker.language;
        ProofLine { label: language.say(&label), plies: moves::plies(self.position, line, language) }
    }
}

pub fn can_claim(claim: Claim) -> Message {
    match claim {
        Claim::Threefold => Message::new("can-claim-threefold"),
        Claim::FiftyMoves => Message::new("can-claim-fifty-moves"),
    }
}
