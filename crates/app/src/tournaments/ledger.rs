//! To and from the pairing crate's tournament, which is called the ledger here.

use touchmove_pairing as pairing;
use touchmove_pairing::{Outcome, Player, System, TieBreak, Tournament as Ledger};

use super::api::{BoardResult, Bye, PairingSystem, TournamentPlan, Venue};
use super::plan::{SWISS_ROUND_LIMIT, advice};
use super::round::{Board, Round, RoundStart, Sheet};
use super::tournament::{ENTRANT_LIMIT, Entrant, FromFile, Tournament};
use crate::{common::SideName, words::Message};

const TABLE_TWICE: System = System::RepeatedRoundRobin(2);
const SYSTEMS: [(PairingSystem, System); 4] = [
    (PairingSystem::Swiss, System::Swiss),
    (PairingSystem::RoundRobin, System::RoundRobin),
    (PairingSystem::DoubleRoundRobin, System::DoubleRoundRobin),
    (PairingSystem::DoubleRoundRobin, TABLE_TWICE),
];
const RESULTS: [(BoardResult, Outcome); 10] = [
    (BoardResult::WhiteWins, Outcome::WhiteWins),
    (BoardResult::Draw, Outcome::Draw),
    (BoardResult::BlackWins, Outcome::BlackWins),
    (BoardResult::BothLose, Outcome::BothLose),
    (BoardResult::BlackAbsent, Outcome::WhiteWinsByForfeit),
    (BoardResult::WhiteAbsent, Outcome::BlackWinsByForfeit),
    (BoardResult::BothAbsent, Outcome::BothForfeit),
    (BoardResult::HalfForWhite, Outcome::HalfForWhite),
    (BoardResult::HalfForBlack, Outcome::HalfForBlack),
    (BoardResult::Adjourned, Outcome::Adjourned),
];
const BYES: [(Bye, pairing::Bye); 4] = [
    (Bye::Zero, pairing::Bye::Zero),
    (Bye::Half, pairing::Bye::Half),
    (Bye::Full, pairing::Bye::Full),
    (Bye::LeftOver, pairing::Bye::Allocated),
];
const SIDES: [(SideName, pairing::Side); 2] =
    [(SideName::White, pairing::Side::White), (SideName::Black, pairing::Side::Black)];

/// Each table above has every value of ours that a tournament with rounds can have, and all of theirs that `from_ledger` takes.
fn theirs<Ours: PartialEq, Theirs: Copy>(table: &[(Ours, Theirs)], ours: Ours) -> Theirs {
    table.iter().find(|pair| pair.0 == ours).unwrap_or(&table[0]).1
}

fn ours<Ours: Copy, Theirs: PartialEq>(table: &[(Ours, Theirs)], theirs: Theirs) -> Ours {
    table.iter().find(|pair| pair.1 == theirs).unwrap_or(&table[0]).0
}

impl From<PairingSystem> for System {
    fn from(system: PairingSystem) -> Self {
        theirs(&SYSTEMS, system)
    }
}

impl From<pairing::Round> for Sheet {
    fn from(round: pairing::Round) -> Self {
        let board = |pairing::Board { white, black, result }| Board {
            result: result.map(|result| ours(&RESULTS, result)),
            ..Board::new(white, black, Venue::Wooden)
        };
        let byes = round.byes.into_iter().map(|(player, bye)| (player, ours(&BYES, bye))).collect();
        Self { boards: round.boards.into_iter().map(board).collect(), byes }
    }
}

impl From<&Sheet> for pairing::Round {
    fn from(sheet: &Sheet) -> Self {
        let board = |&Board { players, result, .. }: &Board| pairing::Board {
            white: players.white,
            black: players.black,
            result: result.map(|result| theirs(&RESULTS, result)),
        };
        let byes = sheet.byes.iter().map(|(&player, &bye)| (player, theirs(&BYES, bye))).collect();
        Self { boards: sheet.boards.iter().map(board).collect(), byes }
    }
}

impl Tournament {
    /// With the first `rounds` rounds, and without names.
    pub fn ledger(&self, rounds: usize) -> Ledger {
        self.ledger_of(self.rounds[..rounds].iter().map(|round| &round.sheet), |_| Player::new(0, ""))
    }

    /// Up to and with a round, as things stood when that was paired.
    pub fn ledger_behind(&self, round: usize) -> Ledger {
        match &self.rounds[round] {
            Round { basis: Some(basis), sheet, .. } => {
                self.ledger_of(basis.iter().chain([sheet]), |_| Player::new(0, ""))
            }
            _ => self.ledger(round + 1),
        }
    }

    /// All that a file holds, and that the next pairing needs: every round, and who sits out those to come.
    pub fn whole_ledger(&self, name: impl Fn(usize) -> String, with_ratings: bool) -> Ledger {
        let mut ledger = self.ledger_of(self.rounds.iter().map(|round| &round.sheet), |index| {
            let mut player = Player::new(index as u16 + 1, name(index));
            player.rating = self.entrants[index].rating.filter(|_| with_ratings);
            player.details.clone_from(&self.entrants[index].details);
            player
        });
        self.note_absences(&mut ledger);
        ledger
    }

    /// Tells a ledger who sits out the rounds that it does not have yet.
    pub(super) fn note_absences(&self, ledger: &mut Ledger) {
        for round in ledger.rounds()..ledger.planned_rounds.unwrap_or(0).min(pairing::MAX_ROUNDS) {
            for (player, entrant) in self.entrants.iter().enumerate() {
                let Some(bye) = entrant.is_withdrawn.then_some(Bye::Zero).or(self.bye(round, player)) else { continue };
                let noted = ledger.sit_out(round, player, theirs(&BYES, bye));
                debug_assert_eq!(noted, Ok(()));
            }
        }
    }

    fn ledger_of<'a>(&self, sheets: impl Iterator<Item = &'a Sheet>, player: impl Fn(usize) -> Player) -> Ledger {
        let is_table_twice = self.from_file.keeps_table_order && self.system() == PairingSystem::DoubleRoundRobin;
        let system = if is_table_twice { TABLE_TWICE } else { self.system().into() };
        let mut ledger = Ledger::new(system, (0..self.entrants.len()).map(player).collect());
        if let Some(codes) = &self.from_file.tie_breaks {
            ledger.tie_breaks = codes.iter().filter_map(|code| TieBreak::from_code(code)).collect();
        }
        ledger.about.clone_from(&self.from_file.about);
        ledger.title.clone_from(&self.plan.name);
        ledger.planned_rounds = Some(if self.is_closed { self.rounds.len() } else { self.rounds_planned() });
        ledger.initial_side = theirs(&SIDES, self.initial_side);
        for sheet in sheets {
            let pushed = ledger.push_round(sheet.into());
            debug_assert_eq!(pushed, Ok(()), "no command names a player twice");
        }
        ledger
    }

    /// Goes on with a tournament from a file. `players` are the ids of its players, in its order.
    pub fn from_ledger(ledger: &Ledger, name: String, players: Vec<String>, now: i64) -> Result<Self, Message> {
        if players.len() > ENTRANT_LIMIT {
            return Err(Message::new("tournament-full").number("limit", ENTRANT_LIMIT));
        }
        if let System::RepeatedRoundRobin(cycles @ 3..) = ledger.system() {
            return Err(Message::new("tournament-file-cycles").number("cycles", usize::from(cycles)));
        }
        let sheets = sheets_so_far(ledger)?;
        let rounds = ledger.planned_rounds.unwrap_or(advice(players.len()).1).max(sheets.len()).max(1);
        let system = ours(&SYSTEMS, ledger.system());
        if system == PairingSystem::Swiss && rounds > SWISS_ROUND_LIMIT {
            return Err(Message::new("tournament-rounds-range").number("limit", SWISS_ROUND_LIMIT));
        }
        let entrant = |(index, player)| {
            let wish = |round| Some((round, ours(&BYES, ledger.sits_out(round, index)?)));
            let wishes = (sheets.len()..rounds).filter_map(wish).collect();
            let Player { rating, details, .. } = ledger.players()[index].clone();
            Entrant { rating, wishes, details, ..Entrant::new(player) }
        };
        let codes = ledger.tie_breaks.iter().map(|tie_break| tie_break.code().to_owned());
        let from_file = FromFile {
            tie_breaks: (ledger.tie_breaks != ledger.system().tie_breaks()).then(|| codes.collect()),
            about: ledger.about.clone(),
            keeps_table_order: ledger.system() == TABLE_TWICE,
        };
        let plan = TournamentPlan { name, system: Some(system), rounds: Some(rounds), ..TournamentPlan::default() };
        let mut tournament = Self {
            entrants: players.into_iter().enumerate().map(entrant).collect(),
            rounds: sheets
                .iter()
                .map(|sheet| Round { sheet: sheet.clone(), start: RoundStart::Elsewhere, basis: None })
                .collect(),
            initial_side: ours(&SIDES, ledger.initial_side),
            keeps_order: true,
            from_file,
            ..Self::new(plan, now)
        };
        // A last round without any result has only been paired, and is played here.
        if let Some(last) = tournament.rounds.last_mut()
            && !last.sheet.is_complete()
            && !last
                .sheet
                .boards
                .iter()
                .any(|board| board.result.is_some_and(|result| theirs(&RESULTS, result).is_played()))
        {
            last.start = RoundStart::NotYet;
        }
        tournament.fix_plan()?;
        Ok(tournament)
    }
}

/// Up to the first round that lacks a result. The file of a round robin may have all later ones paired ahead.
fn sheets_so_far(ledger: &Ledger) -> Result<Vec<Sheet>, Message> {
    let mut sheets: Vec<Sheet> = (0..ledger.rounds()).filter_map(|round| ledger.round(round)).map(Into::into).collect();
    if let Some(open) = sheets.iter().position(|sheet| !sheet.is_complete()) {
        let later = sheets.split_off(open + 1);
        let has_results = |sheet: &Sheet| sheet.boards.iter().any(|board| board.result.is_some());
        if later.iter().any(|sheet| ledger.system() == System::Swiss || has_results(sheet)) {
            return Err(Message::new("tournament-file-result-missing").number("round", open + 1));
        }
    }
    Ok(sheets)
}
