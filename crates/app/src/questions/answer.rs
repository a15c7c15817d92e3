//! Answers a question, in sentences that are good to listen to, and with marks for those who look.

use touchmove_rules::{Bitboard, Board, Placed, Position, Role, Side, Square, attacks};

use super::query::{Inquiry, Which};
use super::subject::{self, Subject, Way};
use crate::board::{Marks, Told, arrow, arrows, moves, squares};
use crate::common::SquareName;
use crate::words::{Language, Message};

/// The order in which players list their pieces.
const BY_WORTH: [Role; 6] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

impl Subject {
    pub fn answer(&self, query: Inquiry) -> Told {
        let board = &self.setup.board;
        let language = self.speaker.language;
        let mut telling = Telling { subject: self, board, language, sentences: Vec::new(), marks: Marks::default() };
        match query {
            Inquiry::Help => telling.say(Message::new("ask-help")),
            Inquiry::Unknown => telling.say(Message::new("ask-unknown")),
            Inquiry::LastMove => telling.last_move(),
            Inquiry::Clocks => telling.clocks(),
            Inquiry::Turn => telling.turn(),
            Inquiry::Captured => telling.captured(),
            Inquiry::Where(which) => telling.whereabouts(which),
            Inquiry::OnSquare(square) => telling.on_square(square),
            Inquiry::OnRank(rank) => telling.on_line(Bitboard::rank(rank), Message::new("ask-rank").with("rank", rank)),
            Inquiry::OnFile(file) => telling.on_line(Bitboard::file(file), Message::new("ask-file").with("file", file)),
            Inquiry::Attackers(which) => telling.attackers(which),
            Inquiry::Protectors(which) if self.squares_of(which, self.asker).is_empty() => telling.attackers(which),
            Inquiry::Protectors(which) => telling.each_of(which, self.asker, Telling::protectors_of),
            Inquiry::Targets(which) => telling.each_of(which, self.asker, Telling::targets_of),
            Inquiry::Moves(which) => telling.moves(which),
        }
        Told { text: telling.sentences.join(" "), marks: telling.marks }
    }
}

/// An answer, as it is gathered.
struct Telling<'a> {
    subject: &'a Subject,
    board: &'a Board,
    language: Language,
    sentences: Vec<String>,
    marks: Marks,
}

/// From the a-file to the h-file, as one reads a board.
fn in_reading_order(set: Bitboard) -> Vec<Square> {
    let mut ordered: Vec<_> = set.into_iter().collect();
    ordered.sort_by_key(|square| square.file().to_char());
    ordered
}

impl Telling<'_> {
    fn say(&mut self, message: Message) {
        self.sentences.push(self.language.say(&message));
    }

    fn say_about(&mut self, side: Side, message: Message) {
        self.say(self.subject.speaker.about(side, message));
    }

    /// Gives a message the pieces on these squares, as `$pieces` and `$count`.
    fn naming(&self, message: Message, form: &'static str, set: Bitboard) -> Message {
        let names = self.board.placed(set).map(|placed| self.language.say(&Message::new(form).piece("piece", placed)));
        message.list("pieces", names).number("count", set.len())
    }

    fn attackers_of(&self, square: Square, by: Side) -> Bitboard {
        self.board.attackers(square, by, self.board.occupied())
    }

    fn last_move(&mut self) {
        let subject = self.subject;
        match subject.before.and_then(|before| subject::last_move(&before, self.board, &subject.speaker)) {
            Some((sentence, from, to)) => {
                self.sentences.push(sentence);
                self.marks.arrows.push(arrow(from, to));
            }
            None => self.say(Message::new("ask-no-last-move")),
        }
    }

    fn clocks(&mut self) {
        let Some(clocks) = self.subject.clocks else { return self.say(Message::new("ask-no-clock")) };
        for side in [self.subject.asker, !self.subject.asker] {
            let seconds = clocks[side] as usize / 1000;
            let left = Message::new("ask-time").number("minutes", seconds / 60).number("seconds", seconds % 60);
            self.say_about(side, left);
        }
    }

    fn turn(&mut self) {
        if let Some(headline) = &self.subject.headline {
            return self.sentences.push(headline.clone());
        }
        if let Ok(position) = Position::new(self.subject.setup) {
            self.sentences.extend(moves::check(&position).map(|check| self.language.say(&check)));
            self.marks = moves::check_marks(&position);
        }
        self.say_about(self.subject.setup.turn, Message::new("to-move"));
    }

    fn captured(&mut self) {
        for side in [self.subject.asker, !self.subject.asker] {
            let count = |role: Role| match &self.subject.captured {
                Some(captured) => captured.iter().filter(|&&piece| piece == role.of(side)).count(),
                None => Board::START.pieces(side, role).len().saturating_sub(self.board.pieces(side, role).len()),
            };
            let counted = |role| Message::new("ask-counted").with("role", role).number("count", count(role));
            let gone = BY_WORTH.into_iter().filter(|&role| count(role) > 0);
            let gone: Vec<_> = gone.map(|role| self.language.say(&counted(role))).collect();
            let message = Message::new(if self.subject.captured.is_some() { "ask-lost" } else { "ask-lacks" });
            self.say_about(side, message.number("count", gone.len()).list("pieces", gone));
        }
    }

    fn whereabouts(&mut self, which: Which) {
        let asker = self.subject.asker;
        for side in which.owner.map_or(vec![asker, !asker], |owner| vec![self.subject.side_of(owner)]) {
            let group = |message: Message, role| {
                let set = self.board.pieces(side, role);
                let message = message.with("side", side).with("role", role);
                message.number("count", set.len()).list("squares", in_reading_order(set))
            };
            if let Some(role) = which.role {
                self.say(group(Message::new("ask-where"), role));
                self.marks.rings.extend(squares(self.board.pieces(side, role)));
                continue;
            }
            let present = BY_WORTH.into_iter().filter(|&role| self.board.pieces(side, role).any());
            let groups: Vec<_> =
                present.map(|role| self.language.say(&group(Message::new("ask-group"), role))).collect();
            let army = Message::new("ask-army").with("side", side).number("count", groups.len());
            self.say(army.with("pieces", groups.join("; ")));
        }
    }

    fn on_square(&mut self, square: Square) {
        let message = match self.board.piece_at(square) {
            Some(piece) => Message::new("ask-square").with("side", piece.side).with("role", piece.role),
            None => Message::new("ask-square-empty"),
        };
        self.say(message.with("square", square));
        self.marks.rings.push(SquareName(square));
    }

    fn on_line(&mut self, line: Bitboard, message: Message) {
        let occupied = line & self.board.occupied();
        self.say(self.naming(message, "ask-piece", occupied));
        self.marks.rings = squares(occupied);
    }

    /// Tells something of each piece that is meant, or that there is none.
    fn each_of(&mut self, which: Which, usual: Side, tell: impl Fn(&mut Self, Placed)) {
        let meant = self.subject.squares_of(which, usual);
        match which.square {
            _ if meant.any() => self.board.placed(meant).for_each(|placed| tell(self, placed)),
            Some(square) => self.on_square(square),
            None => self.whereabouts(which.or_of(usual)),
        }
    }

    fn attackers(&mut self, which: Which) {
        let tell = |telling: &mut Self, placed| {
            telling.threats_to(placed);
            telling.protectors_of(placed);
        };
        let asker = self.subject.asker;
        match (which.square, which.role) {
            (Some(square), _) if !self.board.occupied().contains(square) => {
                let attackers = self.attackers_of(square, Side::White) | self.attackers_of(square, Side::Black);
                self.say(self.naming(
                    Message::new("ask-attacked-square").with("square", square),
                    "ask-piece",
                    attackers,
                ));
                self.marks.arrows = arrows(attackers, square);
            }
            (None, None) => {
                let own = self.board.placed(self.subject.squares_of(which, asker));
                let attacked: Vec<_> = own.filter(|own| self.attackers_of(own.square, !own.piece.side).any()).collect();
                if attacked.is_empty() {
                    let side = which.owner.map_or(asker, |owner| self.subject.side_of(owner));
                    self.say(Message::new("ask-all-safe").with("side", side));
                }
                attacked.into_iter().for_each(|placed| tell(self, placed));
            }
            _ => self.each_of(which, asker, tell),
        }
    }

    fn threats_to(&mut self, placed: Placed) {
        self.aimed_at(placed, !placed.piece.side, Message::new("ask-attacked"));
    }

    /// A king cannot be captured, so nothing protects it.
    fn protectors_of(&mut self, placed: Placed) {
        if placed.piece.role != Role::King {
            self.aimed_at(placed, placed.piece.side, Message::new("ask-protected"));
        } else if self.sentences.is_empty() {
            self.threats_to(placed);
        }
    }

    fn aimed_at(&mut self, placed: Placed, by: Side, message: Message) {
        let aiming = self.attackers_of(placed.square, by);
        self.say(self.naming(message.piece("piece", placed), "ask-piece", aiming));
        self.marks.rings.extend(squares(aiming));
        self.marks.arrows.extend(arrows(aiming, placed.square));
    }

    fn targets_of(&mut self, placed: Placed) {
        let targets =
            attacks::of(placed.piece, placed.square, self.board.occupied()) & self.board.side(!placed.piece.side);
        self.say(self.naming(Message::new("ask-targets").piece("piece", placed), "ask-target", targets));
        self.marks.arrows.extend(targets.into_iter().map(|target| arrow(placed.square, target)));
    }

    fn moves(&mut self, which: Which) {
        let subject = self.subject;
        if subject.headline.is_some() {
            return self.turn();
        } else if which.square.is_some() || which.role.is_some() {
            return self.each_of(which, subject.asker, |telling, mover| {
                let ways = subject::ways(&subject.setup, mover);
                telling.marks.dots.extend(ways.iter().map(|way| SquareName(way.to)));
                telling.tell_ways(Message::new("ask-ways"), mover, &ways);
            });
        }
        let side = which.owner.map_or(subject.setup.turn, |owner| subject.side_of(owner));
        let movers = BY_WORTH.into_iter().flat_map(|role| self.board.placed(self.board.pieces(side, role)));
        let movers = movers.map(|mover| (mover, subject::ways(&subject.setup, mover)));
        let able: Vec<_> = movers.filter(|(_, ways)| !ways.is_empty()).collect();
        self.say_about(side, Message::new("ask-movers").number("count", able.len()));
        for (mover, ways) in able {
            self.tell_ways(Message::new("ask-ways-short"), mover, &ways);
        }
    }

    fn tell_ways(&mut self, message: Message, mover: Placed, ways: &[Way]) {
        let name = |way: &Way| match way.prey {
            Some(prey) => self.language.say(&Message::new("ask-way-capture").with("to", way.to).with("role", prey)),
            None if way.castles => self.language.say(&Message::new("ask-way-castling").with("to", way.to)),
            None => way.to.to_string(),
        };
        self.say(message.piece("piece", mover).number("count", ways.len()).list("squares", ways.iter().map(name)));
    }
}
