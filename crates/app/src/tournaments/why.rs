//! Why a player has their opponent, their side or their bye.

use touchmove_pairing::{
    ByeReason, FloatCause, OpponentReason, Side, SideReason, SideRule, Strength, Tournament as Ledger, Wish,
};

use super::api::{Bye, Why};
use super::round::RoundStart;
use super::tournament::Tournament;
use super::view::Cast;
use crate::words::Message;

/// One player's round, as things stood when it was paired.
struct Case<'a> {
    tournament: &'a Tournament,
    ledger: Ledger,
    cast: &'a Cast,
    round: usize,
    player: usize,
}

pub fn why_board(tournament: &Tournament, cast: &Cast, round: usize, player: usize) -> Vec<Why> {
    let case = Case { tournament, ledger: tournament.ledger_behind(round), cast, round, player };
    match (case.ledger.why_opponent(round, player), case.ledger.why_side(round, player)) {
        (Some(opponent), Some(side)) => vec![case.why_opponent(&opponent, side.opponent), case.why_side(&side)],
        _ => vec![case.why_no_board()],
    }
}

/// The same for everybody.
pub fn why_without_rounds(tournament: &Tournament, cast: &Cast) -> Vec<Why> {
    let why = |question, text| Why { question: cast.say(question), text: cast.say(text) };
    let opponent = why(Message::new("ask-drop-in"), Message::new("why-drop-in"));
    let points = why(Message::new("ask-score"), Message::new("why-score"));
    tournament.is_drop_in().then_some(opponent).into_iter().chain([points]).collect()
}

impl Case<'_> {
    /// Every sentence may name the player, and the opponent if there is one.
    fn why(&self, opponent: Option<usize>, question: Message, sentences: Vec<Message>) -> Why {
        let about = |message: Message| {
            let opponent = opponent.map_or("", |opponent| self.cast.name(opponent));
            message.with("player", self.cast.name(self.player)).with("opponent", opponent)
        };
        Why {
            question: self.cast.say(about(question)),
            text: self.cast.language.say_all(sentences.into_iter().map(about)),
        }
    }

    fn names(&self, message: Message, players: &[usize]) -> Option<Message> {
        let names = players.iter().map(|&player| self.cast.name(player));
        (!players.is_empty()).then(|| message.list("names", names).number("count", players.len()))
    }

    fn corrected_since(&self) -> Option<Message> {
        self.tournament.is_corrected_before(self.round).then(|| Message::new("why-corrected-since"))
    }

    fn why_opponent(&self, reason: &OpponentReason, opponent: usize) -> Why {
        let round = &self.tournament.rounds()[self.round];
        let is_by_hand = round.sheet.board_of(self.player).is_some_and(|(at, _)| round.sheet.boards[at].is_by_hand);
        let sentences = match reason {
            _ if is_by_hand => vec![Message::new("why-by-hand")],
            OpponentReason::RoundRobin => vec![Message::new("why-round-robin")],
            _ if round.start == RoundStart::Elsewhere => vec![Message::new("why-from-file")],
            OpponentReason::SamePoints { points, already_met, .. } => {
                let same = Message::new("why-same-points").with("points", self.cast.points(*points));
                let met = self.names(Message::new("why-already-met"), already_met);
                [same]
                    .into_iter()
                    .chain(met)
                    .chain([Message::new("why-start-order")])
                    .chain(self.corrected_since())
                    .collect()
            }
            &OpponentReason::Floated { higher, higher_points, lower_points, cause, .. } => {
                let lower = if higher == self.player { opponent } else { self.player };
                let about = |message: Message| {
                    let named = message.with("higher", self.cast.name(higher)).with("lower", self.cast.name(lower));
                    named.with("more", self.cast.points(higher_points)).with("less", self.cast.points(lower_points))
                };
                let sentences = [Message::new("why-floated"), float_cause(cause), Message::new("why-floated-end")];
                sentences.map(about).into_iter().chain(self.corrected_since()).collect()
            }
            OpponentReason::FirstRound => {
                vec![Message::new("why-first-round").number("own", self.player + 1).number("other", opponent + 1)]
            }
        };
        self.why(Some(opponent), Message::new("ask-opponent"), sentences)
    }

    fn why_side(&self, reason: &SideReason) -> Why {
        let earlier = &self.ledger.entries(self.player)[..self.round];
        let is_again = earlier.iter().rev().find_map(|entry| entry.game()).is_some_and(|(_, had)| had == reason.side);
        let question = if is_again { Message::new("ask-side-again") } else { Message::new("ask-side") };
        let is_granted = reason.wish.is_some_and(|wish| wish.side == reason.side);
        let (favoured, other) =
            if is_granted { (self.player, reason.opponent) } else { (reason.opponent, self.player) };
        let rule = match reason.rule {
            SideRule::WishesFit => Message::new("why-wishes-fit"),
            SideRule::StrongerWish => Message::new("why-stronger-wish"),
            SideRule::Alternation => Message::new("why-alternation"),
            SideRule::HigherRank => Message::new("why-higher-rank"),
            SideRule::StartNumber => Message::new("why-start-number"),
            SideRule::Table => Message::new("why-table"),
            SideRule::ByHand => Message::new("why-side-by-hand"),
        };
        let due = reason.wish.or(reason.opponents_wish).map_or(reason.side, |wish| wish.side);
        let rule = rule.with("favoured", self.cast.name(favoured)).with("other", self.cast.name(other));
        let wishes = [(self.player, reason.wish), (reason.opponent, reason.opponents_wish)];
        let counts_wishes = !matches!(reason.rule, SideRule::StartNumber | SideRule::Table | SideRule::ByHand);
        let wishes = wishes.into_iter().filter(|_| counts_wishes).map(|(player, wish)| self.wish(player, wish));
        let sentences = wishes.chain([rule.with("side", name(due))]).collect();
        self.why(Some(reason.opponent), question.with("side", name(reason.side)), sentences)
    }

    fn wish(&self, player: usize, wish: Option<Wish>) -> Message {
        let message = wish.map_or(Message::new("due-nothing"), |Wish { side, strength, whites, blacks, .. }| {
            let message = match strength {
                Strength::Mild => Message::new("due-after-last"),
                _ if whites + blacks == 1 => Message::new("due-after-one"),
                Strength::Absolute if whites.abs_diff(blacks) < 2 => Message::new("due-after-two"),
                Strength::Strong | Strength::Absolute => Message::new("due-for-balance"),
            };
            message.with("side", name(side)).number("more", whites.max(blacks)).number("games", whites + blacks)
        });
        message.with("who", self.cast.name(player))
    }

    fn why_no_board(&self) -> Why {
        let left_over = self.ledger.why_bye(self.round).filter(|reason| reason.player == self.player);
        let has_left = self.tournament.entrants()[self.player].is_withdrawn;
        let is_open = self.tournament.is_swiss() && self.round >= self.tournament.rounds_complete();
        let sentences = match (left_over, self.tournament.bye(self.round, self.player)) {
            (Some(reason), _) => self.why_left_over(&reason),
            (None, Some(Bye::Zero)) if !self.tournament.is_swiss() => vec![Message::new("why-free-round")],
            (None, None | Some(Bye::Zero)) if has_left => vec![Message::new("why-has-left")],
            (None, Some(_)) => vec![Message::new("why-asked-for-bye")],
            (None, None) if is_open => vec![Message::new("why-not-there"), Message::new("why-board-possible")],
            (None, None) => vec![Message::new("why-not-there")],
        };
        self.why(None, Message::new("ask-no-board"), sentences)
    }

    fn why_left_over(&self, reason: &ByeReason) -> Vec<Message> {
        let choice = match reason.is_lowest {
            _ if self.round == 0 && self.player + 1 == self.ledger.players().len() => Message::new("why-bye-last"),
            true => Message::new("why-bye-lowest").with("points", self.cast.points(reason.points)),
            false => Message::new("why-bye-for-others"),
        };
        let had_one = self.names(Message::new("why-bye-had-one"), &reason.had_one);
        [Message::new("why-bye-odd"), choice].into_iter().chain(had_one).chain(self.corrected_since()).collect()
    }
}

fn float_cause(cause: FloatCause) -> Message {
    match cause {
        FloatCause::Alone => Message::new("why-float-alone"),
        FloatCause::AlreadyMet => Message::new("why-float-met"),
        FloatCause::SameSideDue => Message::new("why-float-sides"),
        FloatCause::LeftOver => Message::new("why-float-left-over"),
        FloatCause::ForOthers => Message::new("why-float-for-others"),
    }
}

fn name(side: Side) -> &'static str {
    if side == Side::White { "white" } else { "black" }
}
