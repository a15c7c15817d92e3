//! A whole game in a few bytes. Sent links are stored data: `docs/reference/file-formats.md` has the layout, which
//! never changes within a version.

use touchmove_arbiter::{Ending, Game};
use touchmove_rules::{Attempt, Move, Position, Side};

use crate::common::{BySide, Rules, checked_name};
use crate::table::api::OddsPiece;
use crate::table::{NewGame, Odds, Offer, Settings, Table};

/// Over twice the longest tournament game, and what a QR code still holds.
pub const MOST_PLIES: usize = 1_200;
/// With two such names, the link of a game of 60 moves has 242 characters after the app's address.
const NAME_BYTES: usize = 20;

const SIDES: [Side; 2] = [Side::White, Side::Black];
const RULE_SETS: [Rules; 3] = [Rules::Fide, Rules::Tcg, Rules::Schmidt];
const ODDS: [OddsPiece; 5] = [OddsPiece::Pawn, OddsPiece::Knight, OddsPiece::Bishop, OddsPiece::Rook, OddsPiece::Queen];
const STANDINGS: [Standing; 6] = [
    Standing::MovesOnly,
    Standing::DrawOffered,
    Standing::Resigned(Side::White),
    Standing::Resigned(Side::Black),
    Standing::DrawAgreed,
    Standing::DrawClaimed,
];
const USUAL_START: u16 = 0;
const FIRST_ODDS: u16 = 1;
const FIRST_CHESS960: u16 = 1_000;

pub type LinkId = [u8; 6];

/// A game as one home tells it to the other. Its moves are legal, and its standing is possible after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub(super) id: LinkId,
    pub(super) sender: Side,
    /// The rules, the start and the names.
    pub(super) settings: Settings,
    pub(super) moves: Vec<Move>,
    pub(super) standing: Standing,
}

/// What the moves do not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    MovesOnly,
    /// By the sender.
    DrawOffered,
    Resigned(Side),
    DrawAgreed,
    DrawClaimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    NotALink,
    /// Cut off, or changed on the way.
    Damaged,
    NewerVersion,
    TooLong,
}

impl Standing {
    /// `None` if the game was ended in a way that no link can tell.
    pub(super) fn of(table: &Table, sender: Side) -> Option<Self> {
        Some(match table.game().ending() {
            None if has_open_draw_offer(table, sender) => Self::DrawOffered,
            Some(&Ending::Resignation { resigned, .. }) => Self::Resigned(resigned),
            Some(Ending::Agreement) => Self::DrawAgreed,
            Some(Ending::Threefold | Ending::FiftyMoves) => Self::DrawClaimed,
            Some(Ending::Decision { .. }) => return None,
            _ => Self::MovesOnly,
        })
    }

    fn is_possible(self, game: &Game) -> bool {
        match self {
            Self::MovesOnly | Self::Resigned(_) => true,
            Self::DrawOffered | Self::DrawAgreed => game.moves().len() >= 2,
            Self::DrawClaimed => !game.claims().is_empty(),
        }
    }
}

pub(super) fn has_open_draw_offer(table: &Table, by: Side) -> bool {
    table.offer().is_some_and(|open| open.by == by && open.offer == Offer::Draw)
}

impl Link {
    pub(super) fn of(id: LinkId, table: &Table, sender: Side) -> Option<Self> {
        let names = BySide::each(|side| table.name(side).and_then(short_name));
        let settings = settings(table.settings().rules, start_code(table.settings()), names)?;
        let moves = table.game().moves().to_vec();
        Some(Self { id, sender, settings, moves, standing: Standing::of(table, sender)? })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.id.to_vec();
        let sender = place_in(&SIDES, &self.sender);
        let rules = place_in(&RULE_SETS, &self.settings.rules);
        let standing = place_in(&STANDINGS, &self.standing);
        bytes.push(sender | (rules << 1) | (standing << 3));
        bytes.extend(start_code(&self.settings).to_be_bytes());
        for side in SIDES {
            let name = self.settings.names[side].as_deref().unwrap_or_default();
            bytes.push(name.len() as u8);
            bytes.extend(name.as_bytes());
        }
        let mut position = self.settings.start.0;
        for played in &self.moves {
            bytes.push(place_in(&numbered_moves(&position), played));
            position = position.play_unchecked(*played);
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LinkFault> {
        let (mut link, numbers) = Self::before_any_move(bytes).ok_or(LinkFault::Damaged)?;
        if numbers.len() > MOST_PLIES {
            return Err(LinkFault::TooLong);
        }
        // Not judged, so that a better arbiter cannot make an old link unreadable.
        let mut game = Game::restore(link.settings.start.0, link.settings.rules.into());
        for &number in numbers {
            let played = *numbered_moves(game.position()).get(usize::from(number)).ok_or(LinkFault::Damaged)?;
            game.restore_move(played.into()).map_err(|_| LinkFault::Damaged)?;
        }
        link.moves = game.moves().to_vec();
        link.standing.is_possible(&game).then_some(link).ok_or(LinkFault::Damaged)
    }

    /// Also gives the bytes of the moves.
    fn before_any_move(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (&id, rest) = bytes.split_first_chunk()?;
        let (&flags, rest) = rest.split_first()?;
        let (&start, rest) = rest.split_first_chunk()?;
        let (white, rest) = split_name(rest)?;
        let (black, rest) = split_name(rest)?;
        let flags = usize::from(flags);
        let rules = *RULE_SETS.get((flags >> 1) & 3)?;
        let settings = settings(rules, u16::from_be_bytes(start), BySide { white, black })?;
        let standing = *STANDINGS.get(flags >> 3)?;
        Some((Self { id, sender: SIDES[flags & 1], settings, moves: Vec::new(), standing }, rest))
    }
}

fn place_in<T: PartialEq>(all: &[T], one: &T) -> u8 {
    all.iter().take_while(|other| *other != one).count() as u8
}

/// In the order of the alphabet, which no change to the move generator can touch. No position has more than 218.
fn numbered_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(|&legal| Attempt::from(legal).to_string());
    moves
}

fn start_code(settings: &Settings) -> u16 {
    if let Some(Odds { by, piece }) = settings.odds.map(Odds::from) {
        return FIRST_ODDS + u16::from(place_in(&SIDES, &by.into()) * ODDS.len() as u8 + place_in(&ODDS, &piece));
    }
    let number = settings.start.0.chess960_number().filter(|_| settings.is_chess960());
    number.map_or(USUAL_START, |number| FIRST_CHESS960 + number)
}

fn settings(rules: Rules, start: u16, BySide { white, black }: BySide<Option<String>>) -> Option<Settings> {
    let mut request = NewGame { rules: Some(rules), white, black, ..NewGame::default() };
    match start {
        USUAL_START => {}
        FIRST_ODDS..FIRST_CHESS960 => {
            let number = usize::from(start - FIRST_ODDS);
            let by = *SIDES.get(number / ODDS.len())?;
            request.odds = Some(Odds { by: by.into(), piece: ODDS[number % ODDS.len()] });
        }
        FIRST_CHESS960.. => request.start_number = Some(start - FIRST_CHESS960),
    }
    Settings::new(&request, None, 0).ok()
}

fn split_name(bytes: &[u8]) -> Option<(Option<String>, &[u8])> {
    let (&length, rest) = bytes.split_first()?;
    let (name, rest) = rest.split_at_checked(length.into())?;
    Some((short_name(str::from_utf8(name).ok()?), rest))
}

/// The longest beginning that fits, and is a tidy name.
fn short_name(name: &str) -> Option<String> {
    let mut beginnings = (1..=NAME_BYTES).rev().filter_map(|length| name.get(..length));
    let is_tidy = |short: &&str| checked_name(Some(short)).is_ok_and(|tidy| tidy.as_deref() == Some(*short));
    beginnings.find(is_tidy).map(str::to_owned)
}
