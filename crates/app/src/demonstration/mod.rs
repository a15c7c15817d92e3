//! The demonstration board: the host explains on it, the tablets follow, and the class says what it would play.

pub(crate) mod api;
mod material;
mod moving;
mod opening;
mod routes;
mod show;
mod slide;
mod store;
mod view;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use touchmove_rules::Attempt;

use self::api::{Demonstrated, DemonstrationCommand as Command, DemonstrationView, OwnAnswer};
use self::moving::{Played, play_either_side, play_in_turn};
pub(crate) use self::routes::routes;
use self::show::{Question, Show};
use crate::board::ground::read_ground;
use crate::board::{Refused, Shape};
use crate::db::Db;
use crate::jobs::Scheduler;
use crate::lessons::Lessons;
use crate::library::Library;
use crate::people::People;
use crate::platform;
use crate::practice::Puzzles;
use crate::request::{Failure, Host, Live, Recipient, Visitor};
use crate::words::Message;

const REST: Duration = Duration::from_millis(10);
/// A restart within this time is part of the lesson. After a later one, the tablets are the children's again.
const LESSON_SECONDS: i64 = 60 * 60;
const MOST_ANSWERS: usize = 2_000;
const MOST_SHAPES: usize = 128;
const COLOURS: [&str; 4] = ["green", "red", "yellow", "blue"];

pub struct Demonstration {
    pub db: Db,
    pub jobs: Arc<Scheduler>,
    pub people: Arc<People>,
    pub library: Arc<Library>,
    pub puzzles: Arc<Puzzles>,
    pub lessons: Arc<Lessons>,
    pub classroom: watch::Sender<Classroom>,
    /// Held from reading the show until its change is on disk, so that two commands cannot pass each other.
    pub commanding: Mutex<()>,
}

/// The show, and what is known only until a restart.
#[derive(Default)]
pub struct Classroom {
    show: Show,
    version: u32,
    followers: usize,
    /// By device, so that they belong to no name.
    answers: HashMap<String, Attempt>,
}

/// Counts as a tablet that follows until it is dropped.
struct Follower(Arc<Demonstration>);

impl Demonstration {
    pub async fn resume(&self) -> Result<(), Failure> {
        let Some((mut show, changed_at)) = self.db.read(store::read).await? else { return Ok(()) };
        if platform::timestamp().as_second() - changed_at > LESSON_SECONDS {
            show.is_on_tablets = false;
            show.question = None;
        }
        self.publish(show, false);
        Ok(())
    }

    fn view(&self, visitor: &Visitor) -> Option<DemonstrationView> {
        view::view(&self.classroom.borrow(), visitor)
    }

    fn watch(self: Arc<Self>, visitor: Visitor) -> Live {
        let follower = (!visitor.is_host).then(|| Follower::new(self.clone()));
        let mut recipient = Recipient::default();
        Live::of_looks(REST, Some(self.classroom.subscribe()), move || {
            let _follows = &follower;
            std::future::ready(Ok(recipient.news(serde_json::json!(self.view(&visitor)).into(), None)))
        })
    }

    /// Goes through to the end, also if whoever asked has hung up.
    async fn obey(self: Arc<Self>, host: Host, command: Command) -> Result<Demonstrated, Failure> {
        let obey = async move {
            let _commanding = self.commanding.lock().await;
            let mut show = self.classroom.borrow().show.clone();
            let asks_anew = matches!(command, Command::Ask);
            let refused = self.apply(&host, &mut show, command).await?;
            if refused.is_none() {
                let json = serde_json::to_string(&show).map_err(Failure::internal)?;
                self.db.write(move |sql| store::write(sql, &json, platform::timestamp())).await?;
                self.publish(show, asks_anew);
            }
            Ok(Demonstrated { view: self.view(&host), refused })
        };
        platform::spawn(obey).await?
    }

    async fn apply(&self, host: &Host, show: &mut Show, command: Command) -> Result<Option<Refused>, Failure> {
        match command {
            Command::Open { material } => {
                let (title, slides) = self.fetch(host, material).await?;
                show.open(title, slides);
            }
            Command::SetUp { fen } => show.set_up(&read_ground(&fen).map_err(Failure::unusable)?),
            Command::Move { step } => match play_either_side(show.slide().ground(), &step, host.language) {
                Ok(Played { before, attempt, after }) => show.play(&before, attempt, &after),
                Err(refused) => return Ok(Some(*refused)),
            },
            Command::Go { to } => show.go(to),
            Command::Draw { shapes } => {
                check_shapes(&shapes)?;
                show.slide_mut().strokes = shapes.into_iter().map(Into::into).collect();
            }
            Command::Reach { from } => {
                let ground = show.slide().ground();
                show.reach = from.filter(|from| ground.board().occupied().contains(from.0));
            }
            Command::Flip => show.is_flipped = !show.is_flipped,
            Command::Tablets { on: true } => show.call_tablets(),
            Command::Tablets { on: false } => {
                show.is_on_tablets = false;
                show.question = None;
            }
            Command::Ask if show.slide().ground().moves().is_empty() => {
                return Err(Failure::conflict(Message::new("demonstration-no-moves")));
            }
            Command::Ask => {
                show.call_tablets();
                show.reach = None;
                show.question = Some(Question { fen: show.slide().fen.clone(), is_revealed: false });
            }
            Command::Reveal => show.question.as_mut().ok_or_else(not_asked)?.is_revealed = true,
            Command::StopAsking => show.question = None,
        }
        Ok(None)
    }

    fn publish(&self, show: Show, asks_anew: bool) {
        let call = show.is_on_tablets.then_some(show.calls);
        self.change(|classroom| {
            if asks_anew || show.question.is_none() {
                classroom.answers.clear();
            }
            classroom.show = show;
        });
        if self.people.lobby().demonstration != call {
            self.people.change_lobby(|lobby| lobby.demonstration = call);
        }
    }

    fn change(&self, change: impl FnOnce(&mut Classroom)) {
        self.classroom.send_modify(|classroom| {
            classroom.version = classroom.version.wrapping_add(1);
            change(classroom);
        });
    }

    /// A device has one answer, and may change it.
    fn answer(&self, visitor: &Visitor, answer: &OwnAnswer) -> Result<Demonstrated, Failure> {
        let mut outcome = Ok(None);
        self.change(|classroom| outcome = classroom.take_answer(visitor, answer));
        Ok(Demonstrated { refused: outcome?, view: self.view(visitor) })
    }
}

impl Classroom {
    fn take_answer(&mut self, visitor: &Visitor, answer: &OwnAnswer) -> Result<Option<Refused>, Failure> {
        self.show.open_question().filter(|question| question.fen == answer.fen).ok_or_else(not_asked)?;
        if self.answers.len() >= MOST_ANSWERS && !self.answers.contains_key(&visitor.device) {
            return Err(Failure::conflict(Message::new("demonstration-too-many-answers").number("most", MOST_ANSWERS)));
        }
        match play_in_turn(self.show.slide().ground(), &answer.step, visitor.language) {
            Ok(played) => self.answers.insert(visitor.device.clone(), played.attempt),
            Err(refused) => return Ok(Some(*refused)),
        };
        Ok(None)
    }
}

impl Follower {
    fn new(demonstration: Arc<Demonstration>) -> Self {
        demonstration.change(|classroom| classroom.followers += 1);
        Self(demonstration)
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.0.change(|classroom| classroom.followers -= 1);
    }
}

fn check_shapes(shapes: &[Shape]) -> Result<(), Failure> {
    if shapes.len() > MOST_SHAPES {
        return Err(Failure::unusable(Message::new("demonstration-too-many-shapes").number("most", MOST_SHAPES)));
    }
    let has_colour = |shape: &Shape| COLOURS.contains(&&*shape.colour);
    let fault = || Failure::bad_request(format_args!("shapes: a colour is one of {}", COLOURS.join(", ")));
    shapes.iter().all(has_colour).then_some(()).ok_or_else(fault)
}

fn not_asked() -> Failure {
    Failure::conflict(Message::new("demonstration-not-asked"))
}
