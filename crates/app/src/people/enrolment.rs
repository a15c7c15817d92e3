//! Which players the host means by a list of names.

use std::{collections::HashMap, sync::Arc};

use super::api::{NamedPlayer, Person};
use super::lobby::{Denial, PLAYER_LIMIT};
use super::{People, store};
use crate::common::{checked_class, required_name, secret};
use crate::request::{Failure, Host};
use crate::words::Message;

impl Person {
    /// This player's class, if it shows that a namesake in `class` is somebody else. "4 B" is "4b".
    pub fn other_class_than(&self, class: Option<&str>) -> Option<&str> {
        let plain = |class: &str| class.to_lowercase().replace(' ', "");
        self.class.as_deref().filter(|own| class.is_some_and(|class| plain(class) != plain(own)))
    }
}

impl People {
    /// Each with their id on the roster, or with a new one. Nobody is added yet.
    pub fn recognise(&self, named: Vec<NamedPlayer>) -> Result<Vec<Person>, Failure> {
        let roster = self.lobby().roster();
        let mut by_name: HashMap<_, _> =
            roster.into_iter().map(|person| (person.name.to_lowercase(), person)).collect();
        let mut people = Vec::new();
        for NamedPlayer { id, name, class } in named {
            if let Some(id) = id {
                people.push(self.lobby().person(&id)?.clone());
                continue;
            }
            let meant = Person {
                id: secret::new(),
                class: checked_class(class.as_deref())?,
                name: required_name(&name)?,
                picture: None,
            };
            let known = by_name.entry(meant.name.to_lowercase()).or_insert_with(|| meant.clone());
            if let Some(class) = known.other_class_than(meant.class.as_deref()) {
                let message = Message::new("namesake-in-class").text("player", &known.name).text("class", class);
                return Err(Failure::conflict(message));
            }
            people.push(Person { id: known.id.clone(), ..meant });
        }
        if by_name.len() > PLAYER_LIMIT { Err(Denial::Full.into()) } else { Ok(people) }
    }

    /// Adds those whom the roster lacks, and gives the ids of all.
    pub async fn enrol(self: &Arc<Self>, _: &Host, people: Vec<Person>) -> Result<Vec<String>, Failure> {
        self.write(move |sql| store::enrol(sql, &people)).await
    }
}
