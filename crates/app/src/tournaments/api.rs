//! Tournaments: what the host asks for, and what the screens show.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::{BySide, Rules};
use crate::people::Person;
use crate::table::ClockRequest;

/// The body of `POST /api/tournaments`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct TournamentPlan {
    pub name: String,
    /// `null` leaves it to the advice, until the first round is paired.
    pub system: Option<PairingSystem>,
    /// Of a Swiss tournament; `null` leaves it to the advice.
    pub rounds: Option<usize>,
    pub clock: Option<ClockRequest>,
    pub rules: Rules,
    /// Keeps its games out of the club rating.
    pub unrated: bool,
    /// Of a drop-in tournament or a simul. `null` puts a board on screens if both its players have the page open.
    pub venue: Option<Venue>,
    /// Also ranks teams. A player's team is their class, unless the host names another.
    pub teams: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PairingSystem {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    /// Whoever is free gets a new opponent. All its games are the boards of round 1.
    DropIn,
    /// The first entrant has White against each of the others, all at once, in round 1. It has no clock and no rating.
    Simul,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Screens,
    Wooden,
}

/// The result on a board. `+` and `-` are for a game that was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum BoardResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "0-0")]
    BothLose,
    #[serde(rename = "+-")]
    BlackAbsent,
    #[serde(rename = "-+")]
    WhiteAbsent,
    #[serde(rename = "--")]
    BothAbsent,
    #[serde(rename = "1/2-0")]
    HalfForWhite,
    #[serde(rename = "0-1/2")]
    HalfForBlack,
    /// A draw until the game has been played on.
    #[serde(rename = "adjourned")]
    Adjourned,
}

/// A round without a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Bye {
    /// A point for the player who was left over.
    LeftOver,
    Full,
    Half,
    Zero,
}

/// The body of `POST /api/tournaments/ID/commands`. Rounds count from 1, and players are named by their id. A command
/// names its round and its players, so that one from a page that is out of date cannot hit another board.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum TournamentCommand {
    Plan {
        plan: TournamentPlan,
    },
    /// Takes out a player who has not been paired yet altogether.
    Withdraw {
        player: String,
        /// Their game on wood was being played, so it is lost and not forfeited. Of one on screens that is known.
        #[ts(optional)]
        has_begun: Option<bool>,
    },
    /// `null` takes a bye back.
    Bye {
        round: usize,
        player: String,
        bye: Option<Bye>,
    },
    /// Pairs the next round, or the last one again if it has not started.
    Pair {
        round: usize,
    },
    /// The same with no boards, for the host to add.
    PairByHand {
        round: usize,
    },
    Unpair {
        round: usize,
    },
    AddBoard {
        round: usize,
        players: BySide<String>,
    },
    RemoveBoard {
        round: usize,
        players: BySide<String>,
    },
    /// The two change places: sides if they play each other, or else opponents.
    Swap {
        round: usize,
        player: String,
        other: String,
    },
    /// `null` for all boards.
    Venue {
        round: usize,
        players: Option<BySide<String>>,
        venue: Venue,
    },
    Start {
        round: usize,
    },
    /// `null` takes a result of the last round back.
    Result {
        round: usize,
        players: BySide<String>,
        result: Option<BoardResult>,
        /// Its number in the round, from 1, for two who have met more than once. Without one, their latest.
        #[ts(optional)]
        board: Option<usize>,
    },
    /// Ends the tournament before its last round, or takes that back. Without rounds, the running games are the last.
    Close {
        closed: bool,
    },
    /// Without rounds: the player gets no new game for now, or does again.
    Rest {
        player: String,
        resting: bool,
    },
    /// Chooses who gives a simul, before it starts.
    Giver {
        player: String,
    },
    /// `null` puts the player back in the team of their class.
    Team {
        player: String,
        team: Option<String>,
    },
}

/// The body of `PUT /api/tournaments/ID/me`, with which a player joins a drop-in tournament, or takes a break.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Participation {
    pub playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TournamentStage {
    Entering,
    /// The last round is paired, and has not started.
    Paired,
    Playing,
    /// Every board has its result, and another round is to come.
    Between,
    Over,
}

/// The answer to `GET /api/tournaments`, the newest first.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TournamentList {
    pub tournaments: Vec<TournamentSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TournamentSummary {
    pub id: String,
    pub name: String,
    pub stage: TournamentStage,
    pub status: String,
    pub players: usize,
    /// Milliseconds since 1970.
    pub created_at: f64,
}

/// A tournament as the screens show it. A player is their place in `entrants`, from 0.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TournamentView {
    pub id: String,
    /// Rises with every change.
    pub version: u32,
    pub plan: TournamentPlan,
    /// The plan's, or else the advice's.
    pub system: PairingSystem,
    pub rounds_planned: usize,
    pub advice: PlanAdvice,
    pub stage: TournamentStage,
    pub status: String,
    pub is_closed: bool,
    /// By start number.
    pub entrants: Vec<EntrantView>,
    /// The player at this device.
    pub me: Option<usize>,
    pub rounds: Vec<RoundView>,
    /// After the rounds that have all their results. Without rounds, after every game.
    pub standings: Vec<StandingView>,
    pub rounds_counted: usize,
    pub tie_breaks: Vec<TieBreakView>,
    /// The best first, if the plan ranks teams.
    pub teams: Vec<TeamView>,
    pub simul: Option<SimulScore>,
}

/// A team's games against everybody who is not in it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct TeamView {
    pub name: String,
    /// From 1.
    pub place: usize,
    pub players: usize,
    pub games: usize,
    pub points: String,
    /// Its points out of a hundred games, rounded.
    pub percent: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SimulScore {
    pub giver: String,
    /// The points of all the others together.
    pub guests: String,
}

/// What fits the number of players.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PlanAdvice {
    pub system: PairingSystem,
    /// For a Swiss tournament.
    pub swiss_rounds: usize,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct EntrantView {
    pub person: Person,
    pub is_withdrawn: bool,
    /// Without rounds: they get no new game for now.
    pub is_resting: bool,
    /// If the plan ranks teams.
    pub team: Option<String>,
    /// They are no longer on the roster, and cannot come back.
    pub is_erased: bool,
    /// For the host: whether a device has the page open as this player.
    pub is_here: bool,
    /// One entry for each round that is planned.
    pub byes: Vec<Option<Bye>>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RoundView {
    pub boards: Vec<BoardView>,
    /// Everybody else who has not withdrawn.
    pub without_board: Vec<WithoutBoard>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardView {
    pub players: BySide<usize>,
    /// Before this round, such as `2½`.
    pub points: BySide<String>,
    pub venue: Venue,
    /// The id of its game on screens. Only the host and the tournament's players get it.
    pub game: Option<String>,
    /// In a drop-in tournament, the number of its wooden board in the room.
    pub table: Option<usize>,
    pub result: Option<BoardResult>,
    /// What is wrong with a pair that was set by hand.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct WithoutBoard {
    pub player: usize,
    pub bye: Option<Bye>,
    pub label: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StandingView {
    pub player: usize,
    /// From 1. Players whom no tie-break parts share it.
    pub place: usize,
    pub points: String,
    /// Those that were played, and won, drawn or lost.
    pub games: usize,
    /// False for somebody who left a round robin early. No game of theirs counts for anybody.
    pub is_counted: bool,
    /// In the order of the view's `tie_breaks`.
    pub tie_breaks: Vec<String>,
    /// The crosstable's cell for each round, such as `4w1`: the opponent's row, the side and the points.
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TieBreakView {
    /// For the head of a narrow column.
    pub short: String,
    pub label: String,
    pub text: String,
}

/// The answer to `GET /api/tournaments/ID/why`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Whys {
    pub whys: Vec<Why>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Why {
    pub question: String,
    pub text: String,
}

/// The answer to `POST /api/tournaments/trf`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ImportedTournament {
    pub id: String,
    /// What was skipped, or did not add up.
    pub warnings: Vec<String>,
}
