//! What a player is told about a game by link, and about a link that was not taken.

use touchmove_rules::{Move, Side};

use super::api::{GameLink, LinkChoice, LinkDuty, LinkGame, OpenedLink};
use super::fit::Fit;
use super::format::{Link, LinkFault, MOST_PLIES, Standing};
use super::store::Linked;
use super::text::FRAGMENT;
use crate::board::{Speaker, numbered, plies};
use crate::words::{Language, Message};

const NO_ADDRESS: &str = "touchmove:";

fn duty(linked: &Linked) -> LinkDuty {
    let Linked { table, seat, .. } = linked;
    let Some(standing) = Standing::of(table, seat.side) else { return LinkDuty::Nothing };
    let is_own_turn = table.position().turn() == seat.side;
    let has_news = table.version() > linked.shared_version;
    match (table.is_over(), is_own_turn) {
        (false, true) => LinkDuty::Move,
        // Saying no to a draw is nothing to send: the next move says it.
        (false, false) if table.ply() == linked.shared_plies as usize && standing == Standing::MovesOnly => {
            if linked.shared_version == 0 { LinkDuty::Share } else { LinkDuty::Wait }
        }
        _ if has_news => LinkDuty::Share,
        (false, false) => LinkDuty::Wait,
        (true, _) => LinkDuty::Nothing,
    }
}

pub fn listed(linked: &Linked, language: Language) -> Option<LinkGame> {
    let opponent = Speaker::at_table(&linked.table, language).labels[!linked.seat.side].clone();
    let duty = duty(linked);
    (duty != LinkDuty::Nothing).then(|| LinkGame { id: linked.game.id.clone(), opponent, duty })
}

pub fn game_link(linked: &Linked) -> Option<GameLink> {
    let Linked { table, seat, address, .. } = linked;
    let code = Link::of(linked.link_id, table, seat.side)?.code();
    let duty = duty(linked);
    Some(GameLink {
        version: table.version(),
        duty,
        may_take_back: duty == LinkDuty::Share && !table.is_over() && table.ply() > linked.shared_plies as usize,
        link: format!("{}{FRAGMENT}{code}", address.as_deref().unwrap_or(NO_ADDRESS)),
        has_address: address.is_some(),
        code,
    })
}

pub fn fault(fault: LinkFault) -> Message {
    match fault {
        LinkFault::NotALink => Message::new("link-is-none"),
        LinkFault::Damaged => Message::new("link-damaged"),
        LinkFault::NewerVersion => Message::new("link-newer"),
        LinkFault::TooLong => Message::new("link-too-long").number("most", MOST_PLIES / 2),
    }
}

pub fn taken(game: String) -> OpenedLink {
    OpenedLink { finding: "taken", game: Some(game), text: None, choices: Vec::new() }
}

/// For a link to the game of another player at this device.
pub fn others(linked: &Linked, language: Language) -> OpenedLink {
    let text = Speaker::at_table(&linked.table, language).say_about(linked.seat.side, Message::new("link-others"));
    OpenedLink { finding: "others", game: None, text: Some(text), choices: Vec::new() }
}

pub fn not_taken(link: &Link, linked: &Linked, fit: Fit, language: Language) -> OpenedLink {
    let own = linked.seat.side;
    let speaker = Speaker::at_table(&linked.table, language);
    let choice = |side: Side, label| LinkChoice { play_as: side.into(), label: speaker.say_about(side, label) };
    let written =
        |ply: usize, played: Move| numbered(&plies(&linked.table.game().positions()[ply], &[played], language));
    let (finding, message, choices) = match fit {
        Fit::Same | Fit::Older if link.sender == own => ("own", Message::new("link-own"), Vec::new()),
        _ if link.sender == own => {
            let choices = [own, !own].map(|side| choice(side, Message::new("link-go-on-as")));
            ("elsewhere", Message::new("link-own-elsewhere").with("own", &speaker.labels[own]), choices.into())
        }
        Fit::Same => ("same", Message::new("link-same"), Vec::new()),
        Fit::Older => ("older", Message::new("link-older"), Vec::new()),
        Fit::News | Fit::NewsOfBoth => {
            ("elsewhere", Message::new("link-elsewhere"), vec![choice(own, Message::new("link-was-me"))])
        }
        Fit::AfterTheEnd => ("after-the-end", Message::new("link-after-the-end"), Vec::new()),
        Fit::Differs(ply) => {
            let message = Message::new("link-differs")
                .with("here", written(ply, linked.table.game().moves()[ply]))
                .with("there", written(ply, link.moves[ply]));
            ("differs", message, vec![choice(own, Message::new("link-go-on"))])
        }
    };
    let text = speaker.say_about(!own, message);
    OpenedLink { finding, game: Some(linked.game.id.clone()), text: Some(text), choices }
}
