//! The form for a new game.

use touchmove_app::common::secret;
use touchmove_app::game::Options;
use touchmove_app::request::Failure;
use touchmove_app::table::{ClockRequest, ComputerRequest, NewGame, Settings, rating_range};
use touchmove_app::words::{Language, Message};
use touchmove_rules::Side;

use super::menu::{Menu, Row};
use crate::{stop::Stop, terminal::venue::Venue};

/// Minutes, and seconds of increment. Before them comes the choice of no clock.
const CLOCKS: [(usize, usize); 7] = [(1, 0), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 0)];

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Level,
    Rating,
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
        rows.extend(strength_rows(&options, language));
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

/// The levels, after them "Match me", and a field for any other rating.
fn strength_rows(options: &Options, language: Language) -> [Row<Field>; 2] {
    let rated = |strength: String, rating: Option<u16>| match rating {
        Some(rating) => language.say(&Message::new("screen-rated").with("strength", strength).with("rating", rating)),
        None => strength,
    };
    let levels =
        options.levels.iter().map(|it| (rated(format!("{} {}", it.level, it.label), it.rating), it.text.clone()));
    let match_me = rated(language.phrase("screen-match-me"), Some(options.matching.rating));
    let strengths = levels.chain([(match_me, language.phrase("screen-match-me.note"))]).collect();
    let chosen = usize::from(options.suggestion.as_ref().map_or(1, |suggestion| suggestion.level)) - 1;
    let [least, most] = options.ratings;
    let note = Message::new("screen-rating.note").with("least", least).with("most", most);
    [
        Row::choice(Field::Level, language.phrase("screen-level"), strengths, chosen),
        Row::text(Field::Rating, language.phrase("screen-rating")).noting(language.say(&note)),
    ]
}

fn computer(form: &Menu<Field>, options: &Options, side: Side) -> Result<Option<ComputerRequest>, Message> {
    let Some(chosen) = form.choice(&Field::Level) else { return Ok(None) };
    let plain = ComputerRequest::on(side.into());
    Ok(Some(match (form.text(&Field::Rating), options.levels.get(chosen)) {
        (Some(typed), _) => {
            ComputerRequest { rating: Some(typed.trim().parse().map_err(|_| rating_range())?), ..plain }
        }
        (None, Some(option)) => ComputerRequest { level: Some(option.level), ..plain },
        (None, None) => ComputerRequest { match_me: Some(true), ..plain },
    }))
}

pub fn settings(form: &Menu<Field>, venue: &Venue) -> Result<Settings, Message> {
    let options = venue.options().map_err(Failure::message)?;
    let chosen = |field| form.choice(&field).unwrap_or(0);
    let own = *Side::ALL.get(chosen(Field::Side)).unwrap_or(&Side::ALL[secret::seed() as usize % 2]);
    let clock = chosen(Field::Clock).checked_sub(1).map(|index| CLOCKS[index]);
    let request = NewGame {
        white: form.text(&Field::Name(Side::White)),
        black: form.text(&Field::Name(Side::Black)),
        computer: computer(form, &options, !own)?,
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
