//! The form for a new game.

use touchmove_app::common::secret;
use touchmove_app::request::Failure;
use touchmove_app::table::{ClockRequest, ComputerRequest, NewGame, Settings};
use touchmove_app::words::Message;
use touchmove_rules::Side;

use super::menu::{Menu, Row};
use crate::{stop::Stop, terminal::venue::Venue};

/// Minutes, and seconds of increment. Before them comes the choice of no clock.
const CLOCKS: [(usize, usize); 7] = [(1, 0), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 0)];

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Level,
    Side,
    Name(Side),
    Clock,
    Start,
    Rules,
    Play,
}

pub fn form(venue: &Venue, against_computer: bool) -> Result<Menu<Field>, Stop> {
    let language = venue.language;
    let options = venue.options()?;
    let phrase = |key| language.phrase(key);
    let bare = |message: Message| (language.say(&message), String::new());
    let mut rows = Vec::new();
    if against_computer {
        let levels = options.levels.into_iter().map(|level| (format!("{} {}", level.level, level.label), level.text));
        let chosen = usize::from(options.suggestion.map_or(1, |suggestion| suggestion.level)) - 1;
        rows.push(Row::choice(Field::Level, phrase("screen-level"), levels.collect(), chosen));
        let sides = Side::ALL.map(|side| Message::new("side").with("side", side)).into_iter();
        let sides = sides.chain([Message::new("screen-by-lot")]).map(bare).collect();
        rows.push(Row::choice(Field::Side, phrase("screen-side"), sides, 0));
    } else {
        let name = |side| Row::text(Field::Name(side), language.say(&Message::new("side").with("side", side)));
        rows.extend(Side::ALL.map(|side| name(side).noting(phrase("screen-name-optional"))));
    }
    let clock =
        |(minutes, seconds)| Message::new("screen-minutes").number("minutes", minutes).number("seconds", seconds);
    let clocks = [Message::new("screen-no-clock")].into_iter().chain(CLOCKS.map(clock)).map(bare).collect();
    let starts = vec![bare(Message::new("screen-usual")), (phrase("screen-chess960"), phrase("screen-chess960.note"))];
    let rule_sets = options.rule_sets.into_iter().map(|rules| (rules.label, rules.text)).collect();
    rows.extend([
        Row::choice(Field::Clock, phrase("screen-clock"), clocks, 0),
        Row::choice(Field::Start, phrase("screen-start"), starts, 0),
        Row::choice(Field::Rules, phrase("screen-rules"), rule_sets, 0),
        Row::action(Field::Play, phrase("screen-play"), String::new()),
    ]);
    Ok(Menu::form(phrase(if against_computer { "screen-computer" } else { "screen-two" }), rows))
}

pub fn settings(form: &Menu<Field>, venue: &Venue) -> Result<Settings, Message> {
    let options = venue.options().map_err(Failure::message)?;
    let chosen = |field| form.choice(&field).unwrap_or(0);
    let own = *Side::ALL.get(chosen(Field::Side)).unwrap_or(&Side::ALL[secret::seed() as usize % 2]);
    let level = form.choice(&Field::Level).map(|index| options.levels[index].level);
    let clock = chosen(Field::Clock).checked_sub(1).map(|index| CLOCKS[index]);
    let request = NewGame {
        white: form.text(&Field::Name(Side::White)),
        black: form.text(&Field::Name(Side::Black)),
        computer: level.map(|_| ComputerRequest { side: (!own).into(), level, guest_engine: None }),
        clock: clock.map(|(minutes, seconds)| ClockRequest {
            seconds: 60.0 * minutes as f64,
            increment: Some(seconds as f64),
            ..ClockRequest::default()
        }),
        chess960: Some(chosen(Field::Start) == 1),
        rules: Some(options.rule_sets[chosen(Field::Rules)].rules),
        ..NewGame::default()
    };
    Settings::new(&request, None, secret::seed()).map_err(|fault| fault.message)
}
