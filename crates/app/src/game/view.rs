//! A table as a screen, a list or a PGN file shows it.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use serde_json::value::RawValue;
use touchmove_arbiter::Clock;
use touchmove_rules::Side;

use super::api::{ClockView, GameSummary, OfferView, Player, RuleSetOption, View, WallBoard};
use super::options::rule_set_option;
use crate::board::{Speaker, Start, can_claim, headline_at, moves, verdict_at};
use crate::common::{BySide, Rules};
use crate::table::{self, EngineFault, Event, NewGame, Table, milliseconds};
use crate::words::{Language, Message};
use crate::{opening, platform};

pub fn view(id: &str, table: &Table, history: Vec<Arc<RawValue>>, now: Duration, language: Language) -> View {
    let game = table.game();
    let position = table.position();
    let settings = table.settings();
    let speaker = Speaker::at_table(table, language);
    let start = &game.positions()[0];
    let last_move = game.positions().iter().zip(game.moves()).next_back();
    let named = game.ending().and_then(|_| opening::of_game(game.positions().iter().copied()));
    let is_human = |side| settings.computer_on(side).is_none();
    let can_premove = (settings.across_devices || !is_human(position.turn())) && !table.is_over() && !table.is_paused();
    View {
        id: id.to_owned(),
        version: table.version(),
        rules: settings.rules,
        rules_note: unusual_rules(table, language)
            .map(|rules| language.say(&Message::new("rules-note").with("rules", rules.label))),
        chess960: settings.is_chess960(),
        tournament: settings.tournament.clone(),
        by_link: settings.by_link,
        odds: settings.odds.map(Into::into),
        players: BySide::each(|side| Player {
            name: table.name(side).filter(|_| is_human(side)).map(str::to_owned),
            presence: table.seating()[side].presence,
            label: speaker.labels[side].clone(),
            computer: !is_human(side),
            level: table.level(side),
            rating: table.rating(side),
            matched: settings.computer_on(side).is_some_and(|computer| computer.is_matched()),
        }),
        fen: position.to_string(),
        turn: position.turn().into(),
        check: position.is_check(),
        moves: game.moves().iter().map(|played| played.uci(position.variant()).to_string()).collect(),
        result: table.result().into(),
        ending: game.ending().map(|ending| ending.name().into()),
        claims: game.claims().into_iter().map(|claim| claim.name().into()).collect(),
        start: Start { fen: start.to_string(), checked: moves::checked(start) },
        history,
        legal: if table.is_paused() { Vec::new() } else { moves::legal_moves(game, language) },
        castlings: moves::castlings(position, position.turn()),
        steps: BySide::each(|side| {
            table
                .steps_for(side)
                .iter()
                .filter(|_| is_human(side) && !settings.is_far(side))
                .map(ToString::to_string)
                .collect()
        }),
        offer: table.offer().map(|open| OfferView {
            by: open.by.into(),
            kind: open.offer,
            text: speaker.say_about(open.by, Message::new("offer").with("offer", open.offer.name())),
        }),
        clock: table.clock().map(|clock| clock_view(table, &clock, now)),
        status: status(table, &speaker),
        marks: moves::check_marks(position),
        last_move: last_move.map(|(before, &played)| moves::spoken(before, played, &speaker)),
        notice: notice(table, &speaker),
        verdict: verdict_at(table, &speaker),
        opening: named.map(|named| named.said_in(language)),
        coach: table.is_coached(),
        rematch: NewGame { coach: settings.computer.as_ref().map(|_| table.is_coached()), ..settings.rematch() },
        rematch_agreed: table.is_rematch_agreed(),
        premoves: if can_premove { moves::premoves(position) } else { Default::default() },
    }
}

pub fn summary(id: String, table: &Table, played_at: Timestamp, language: Language) -> GameSummary {
    let speaker = Speaker::at_table(table, language);
    let turn = table.position().turn();
    let status = short_status(table, &speaker);
    GameSummary {
        id,
        labels: speaker.labels,
        fen: table.position().to_string(),
        turn: turn.into(),
        plies: table.ply(),
        result: table.result(),
        status,
        played_at: played_at.to_string(),
    }
}

pub fn wall_board(id: &str, table: &Table, now: Duration, language: Language) -> WallBoard {
    let speaker = Speaker::at_table(table, language);
    let position = table.position();
    WallBoard {
        id: id.to_owned(),
        status: short_status(table, &speaker),
        labels: speaker.labels,
        fen: position.to_string(),
        turn: position.turn().into(),
        last_move: table.game().moves().last().map(|played| moves::way(*played, position.variant())),
        checked: moves::checked(position),
        clock: table.clock().map(|clock| clock_view(table, &clock, now)),
        result: table.result(),
        is_over: table.is_over(),
    }
}

fn short_status(table: &Table, speaker: &Speaker) -> String {
    headline_at(table, speaker).unwrap_or_else(|| speaker.say_about(table.position().turn(), Message::new("to-move")))
}

pub fn pgn(table: &Table, started_at: Timestamp, language: Language) -> String {
    // Without names, so that nothing a person typed can pass for a command inside the comment.
    let reason = headline_at(table, &Speaker::nameless(language));
    table.pgn(platform::time_zone().to_datetime(started_at).date(), reason.as_deref())
}

fn clock_view(table: &Table, clock: &Clock, now: Duration) -> ClockView {
    // An eighth of the time, but between ten seconds and a minute, and never more than half.
    let low = |time: Duration| (time / 8).clamp(Duration::from_secs(10), Duration::from_secs(60)).min(time / 2);
    ClockView {
        left_ms: table::reading(clock, now),
        low_ms: BySide::each(|side| milliseconds(low(clock.control(side).time))),
        running: clock.running().map(Into::into),
        delay_ms: milliseconds(clock.delay_left(now)),
        paused: table.is_paused() || table.is_held(),
        control: table.settings().clock.map(Into::into).unwrap_or_default(),
    }
}

fn status(table: &Table, speaker: &Speaker) -> String {
    if let Some(headline) = headline_at(table, speaker) {
        return headline;
    }
    let turn = table.position().turn();
    let waiting = match table.settings().computer_on(turn) {
        _ if table.is_paused() => Message::new("paused"),
        Some(_) if table.engine_fault().is_some() => Message::new("engine-waits"),
        Some(_) => Message::new("computer-thinking"),
        None => speaker.about(turn, Message::new("to-move")),
    };
    speaker.language.say_all(moves::check(table.position()).into_iter().chain([waiting]))
}

fn notice(table: &Table, speaker: &Speaker) -> Option<String> {
    let event = table.last_event().and_then(|event| match *event {
        Event::Declined { by, offer } => {
            Some(speaker.about(by.into(), Message::new("declined").with("offer", offer.name())))
        }
        Event::Withdrawn { by, .. } => Some(speaker.about(by.into(), Message::new("withdrawn"))),
        Event::TookBack { plies } => Some(Message::new("took-back").number("count", plies)),
        Event::CoachAgreed => Some(Message::new("coach-agreed")),
        Event::CoachDismissed { by } => Some(speaker.about(by.into(), Message::new("coach-dismissed"))),
        Event::Resumed { .. } if table.running_clock().is_some() => Some(Message::new("resumed")),
        Event::WrongClaim { by, penalty_ms } => Some(
            speaker.about(!Side::from(by), Message::new("wrong-claim").number("minutes", penalty_ms as usize / 60_000)),
        ),
        _ => None,
    });
    let mut news: Vec<_> = event.into_iter().collect();
    if news.is_empty() && !table.have_both_moved() && !table.is_over() && table.engine_fault().is_none() {
        news = introduction(table, speaker.language);
    }
    let turn = table.position().turn();
    if table.is_held() && table.awaited()[turn] && table.settings().across_devices {
        news.push(speaker.about(turn, Message::new("clock-awaits")));
    }
    let claim = table.game().claims().first().map(|&claim| speaker.about(turn, can_claim(claim)));
    let fault = table.engine_fault().map(|fault| speaker.about(turn, engine_fault(fault)));
    Some(speaker.language.say_all(news.into_iter().chain(fault).chain(claim))).filter(|notice| !notice.is_empty())
}

/// What each side is told before its first move.
fn introduction(table: &Table, language: Language) -> Vec<Message> {
    let settings = table.settings();
    let number = settings.start.0.chess960_number().filter(|_| settings.is_chess960());
    let chess960 = number.map(|number| Message::new("chess960-start").with("number", number));
    let rules = unusual_rules(table, language).map(|rules| Message::new("rules-start").with("text", rules.text));
    let clocks = (settings.clock.is_some() && settings.tournament.is_none()).then(|| Message::new("clocks-start"));
    [chess960, rules, clocks].into_iter().flatten().collect()
}

fn unusual_rules(table: &Table, language: Language) -> Option<RuleSetOption> {
    let rules = table.settings().rules;
    (rules != Rules::Fide).then(|| rule_set_option(rules, language))
}

fn engine_fault(fault: EngineFault) -> Message {
    match fault {
        EngineFault::Hung => Message::new("engine-hung"),
        EngineFault::Died => Message::new("engine-died"),
        EngineFault::Illegal => Message::new("engine-illegal"),
        EngineFault::Missing => Message::new("engine-missing"),
        EngineFault::NotLoaded => Message::new("weights-not-loaded"),
    }
}
