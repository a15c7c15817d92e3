//! The end of a year: classes move up or leave, all in one commit.

use std::sync::Arc;

use rusqlite::Connection;

use super::Hosting;
use super::api::NewYear;
use crate::assignments::carry_into_new_year;
use crate::common::checked_class;
use crate::people::{Person, RoomView, begin_erasure, is_in_class, move_to_class};
use crate::platform;
use crate::ratings::keep_results;
use crate::request::{Failure, Host};
use crate::words::Message;

/// A class and its new name. One that leaves has none.
type Change = (String, Option<String>);

impl Hosting {
    pub(super) async fn begin_year(self: Arc<Self>, host: Host, year: NewYear) -> Result<RoomView, Failure> {
        let (roster, version) = {
            let lobby = self.people.lobby();
            (lobby.roster(), lobby.roster_version())
        };
        // Or a request that is sent twice would erase the class that has just moved up.
        if version != year.roster_version {
            return Err(roster_changed());
        }
        let changes = changes(year, &roster)?;
        let with_new_class = |child: Person| {
            let (_, new) = changes.iter().find(|(old, _)| child.class.as_ref() == Some(old))?;
            Some((child, new.clone()))
        };
        let children: Vec<_> = roster.into_iter().filter_map(with_new_class).collect();
        let leavers: Vec<_> = children.iter().filter(|(_, new)| new.is_none()).map(|(it, _)| it.id.clone()).collect();
        let begin = async move {
            if !self.people.write(move |sql| change_classes(sql, &children, &changes)).await? {
                return Err(roster_changed());
            }
            self.people.note_new_work();
            for player in leavers {
                self.finish_erasure(player).await?;
            }
            Ok(self.people.view(&host))
        };
        platform::spawn(begin).await?
    }
}

fn changes(NewYear { moving, leaving, .. }: NewYear, roster: &[Person]) -> Result<Vec<Change>, Failure> {
    let mut changes: Vec<Change> = leaving.into_iter().map(|class| (class, None)).collect();
    for class in moving {
        let nameless = Failure::unusable(Message::new("class-needs-name").quote("class", &class.from));
        changes.push((class.from, Some(checked_class(Some(&class.to))?.ok_or(nameless)?)));
    }
    for (index, (class, _)) in changes.iter().enumerate() {
        if !roster.iter().any(|child| child.class.as_ref() == Some(class)) {
            return Err(Failure::missing(Message::new("no-such-class").quote("class", class)));
        }
        if changes[..index].iter().any(|(earlier, _)| earlier == class) {
            return Err(Failure::unusable(Message::new("class-named-twice").quote("class", class)));
        }
    }
    Ok(changes)
}

/// False, and nothing is changed, if a child is no longer in their class.
fn change_classes(
    sql: &Connection,
    children: &[(Person, Option<String>)],
    classes: &[Change],
) -> rusqlite::Result<bool> {
    for (child, _) in children {
        if !is_in_class(sql, child)? {
            return Ok(false);
        }
    }
    for (child, new) in children {
        move_to_class(sql, &child.id, new.as_deref())?;
        if new.is_none() {
            begin_erasure(sql, &child.id)?;
            keep_results(sql, &child.id)?;
        }
    }
    carry_into_new_year(sql, classes).map(|()| true)
}

fn roster_changed() -> Failure {
    Failure::conflict(Message::new("roster-changed"))
}
