//! The start menu, and the pages behind it.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use touchmove_app::board::Speaker;
use touchmove_app::game::{GameKind, StoredGame};
use touchmove_app::platform;
use touchmove_app::words::Message;
use touchmove_rules::{Role, Side};

use super::art;
use super::board::stamp;
use super::canvas::{Canvas, row};
use super::input::{Input, Next};
use super::look::Paint;
use super::menu::{Menu, Pick, Row};
use super::new_game::{self, Field};
use crate::stop::Stop;
use crate::terminal::seat::{Link, Opening};
use crate::terminal::venue::Venue;

const LISTED_GAMES: u32 = 200;
const BANNER: [Role; 6] = [Role::Rook, Role::Knight, Role::Queen, Role::King, Role::Bishop, Role::Pawn];

#[derive(Clone, PartialEq)]
enum Item {
    Game(String),
    NewGame { against_computer: bool },
    Games,
    Server,
    Link,
    Name,
    Join,
    Back,
}

enum Page {
    Home(Menu<Item>),
    Games(Menu<Item>),
    Server(Menu<Item>),
    NewGame(Menu<Field>),
}

pub struct StartScreen {
    venue: Venue,
    page: Page,
}

/// Who plays, and how it stands. `None` for a game that is damaged, or is being played on two devices.
fn describe(game: &StoredGame, venue: &Venue) -> Option<(String, String)> {
    let table =
        game.table(platform::now()).ok().filter(|table| table.is_over() || !table.settings().is_played_apart())?;
    let labels = Speaker::at_table(&table, venue.language).labels;
    let unfinished = Message::new("screen-unfinished").with("number", table.position().fullmove_number());
    let stage = if table.is_over() { table.result().to_owned() } else { venue.language.say(&unfinished) };
    Some((format!("{} – {}", labels.white, labels.black), stage))
}

fn home(venue: &Venue) -> Result<Page, Stop> {
    let action = |item, key| Row::action(item, venue.language.phrase(key), String::new());
    let latest = venue.latest_game()?.and_then(|game| {
        let (players, _) = describe(&game, venue)?;
        let label = venue.language.say(&Message::new("screen-continue").with("players", players));
        Some(Row::action(Item::Game(game.id), label, String::new()))
    });
    let rows = [
        action(Item::NewGame { against_computer: true }, "screen-computer"),
        action(Item::NewGame { against_computer: false }, "screen-two"),
        action(Item::Server, "screen-server"),
        action(Item::Games, "screen-games"),
        action(Item::Back, "screen-quit"),
    ];
    Ok(Page::Home(Menu::new("Touchmove".to_owned(), latest.into_iter().chain(rows).collect())))
}

fn games(venue: &Venue) -> Result<Page, Stop> {
    let language = venue.language;
    let zone = TimeZone::system();
    let row = |game: StoredGame| {
        let (players, stage) = describe(&game, venue)?;
        Some(Row::action(
            Item::Game(game.id),
            players,
            format!("{}  {stage}", zone.to_datetime(game.played_at).strftime("%F %R")),
        ))
    };
    let mut rows: Vec<_> = venue.games(None, GameKind::Any, LISTED_GAMES)?.into_iter().filter_map(row).collect();
    if rows.is_empty() {
        rows.push(Row::action(Item::Back, language.phrase("screen-no-games"), String::new()));
    }
    Ok(Page::Games(Menu::new(language.phrase("screen-games"), rows)))
}

fn server(venue: &Venue) -> Page {
    let phrase = |key| venue.language.phrase(key);
    let rows = vec![
        Row::text(Item::Link, phrase("screen-link")).noting(phrase("screen-link.note")),
        Row::text(Item::Name, phrase("screen-name")),
        Row::action(Item::Join, phrase("screen-join"), String::new()),
    ];
    Page::Server(Menu::form(phrase("screen-server"), rows))
}

impl StartScreen {
    pub fn new(venue: &Venue) -> Result<Self, Stop> {
        Ok(Self { venue: venue.clone(), page: home(venue)? })
    }

    pub fn handle(&mut self, input: Input) -> Result<Next, Stop> {
        let venue = &self.venue;
        let is_home = matches!(self.page, Page::Home(_));
        let menu = match &mut self.page {
            Page::Home(menu) | Page::Games(menu) | Page::Server(menu) => menu,
            Page::NewGame(form) => {
                let wish = match form.handle(input) {
                    Some(Pick::Chosen(_)) => new_game::settings(form, venue).map(Opening::New),
                    Some(Pick::Back) => return self.turn_to(home(&self.venue)?),
                    None => return Ok(Next::Stay),
                };
                return self.open(wish);
            }
        };
        let item = match menu.handle(input) {
            Some(Pick::Chosen(item)) => item,
            Some(Pick::Back) => Item::Back,
            None => return Ok(Next::Stay),
        };
        match item {
            Item::Back if is_home => Ok(Next::Quit),
            Item::Back => self.turn_to(home(venue)?),
            Item::NewGame { against_computer } => self.turn_to(Page::NewGame(new_game::form(venue, against_computer)?)),
            Item::Games => self.turn_to(games(venue)?),
            Item::Server => self.turn_to(server(venue)),
            Item::Game(id) => self.open(Ok(Opening::Game(id))),
            Item::Link | Item::Name | Item::Join => {
                let link = menu.text(&Item::Link).unwrap_or_default();
                let name = menu.text(&Item::Name);
                self.open(Link::read(&link).map(|link| Opening::Link { link, name }))
            }
        }
    }

    fn turn_to(&mut self, page: Page) -> Result<Next, Stop> {
        self.page = page;
        Ok(Next::Stay)
    }

    /// What goes wrong is shown in the menu, where it can be mended.
    fn open(&mut self, wish: Result<Opening, Message>) -> Result<Next, Stop> {
        let fault = match wish.map_err(Stop::Fault).and_then(|opening| opening.sit(&self.venue)) {
            Ok(seat) => return Ok(Next::Play(seat)),
            Err(Stop::Fault(message)) => Some(self.venue.language.say(&message)),
            Err(other) => return Err(other),
        };
        match &mut self.page {
            Page::NewGame(form) => form.fault = fault,
            Page::Home(menu) | Page::Games(menu) | Page::Server(menu) => menu.fault = fault,
        }
        Ok(Next::Stay)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, window: Rect) {
        let area = Rect { height: window.height.saturating_sub(1), ..window };
        let keys = match &mut self.page {
            Page::Home(menu) => {
                let below = draw_banner(canvas, area, menu.height());
                menu.draw(canvas, below, 44);
                "screen-keys-home"
            }
            Page::Games(menu) => {
                menu.draw(canvas, area, 70);
                "screen-keys-list"
            }
            Page::Server(form) => {
                form.draw(canvas, area, 70);
                "screen-keys-list"
            }
            Page::NewGame(form) => {
                form.draw(canvas, area, 56);
                "screen-keys-form"
            }
        };
        canvas.line(row(window, area.height), Line::from(canvas.phrase(keys)).centered().dim());
    }
}

/// A row of pieces above the menu, if there is room. Returns the place for the menu.
fn draw_banner(canvas: &mut Canvas, area: Rect, menu_height: u16) -> Rect {
    let height = 4;
    let width = 8;
    let look = canvas.look;
    let spare = area.width.checked_sub(6 * width).zip(area.height.checked_sub(height + 1 + menu_height));
    let Some((spare_columns, spare_rows)) = spare else { return area };
    for (index, role) in (0..).zip(BANNER) {
        let square = Rect::new(area.x + spare_columns / 2 + index * width, area.y + spare_rows / 2, width, height);
        let piece = role.of(if index < 3 { Side::White } else { Side::Black });
        if look.is_painted() {
            canvas.buffer.set_style(square, Style::new().bg(look.colour(Paint::WOOD[usize::from(1 - index % 2)])));
            stamp(canvas.buffer, square, &art::blocks(role, height), Style::new().fg(look.colour_of(piece.side)));
        } else {
            stamp(canvas.buffer, square, &art::lines(piece, look.symbol(piece, canvas.language)), Style::new());
        }
    }
    Rect { y: area.y + spare_rows / 2 + height + 1, height: menu_height, ..area }
}
