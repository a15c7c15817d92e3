//! The live views of tournaments. A change is worked out once for all who see the same, however many they are.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use serde_json::{Value, json};

use super::view::{self, Onlooker};
use super::{Tournaments, keeping::Kept};
use crate::common::lock;
use crate::jobs::Priority;
use crate::request::{Failure, Live, Recipient, Visitor};
use crate::words::Language;

/// Results that come in together are sent as one view.
const REST: Duration = Duration::from_millis(100);

/// The views of one version of a tournament, for as long as somebody has them.
pub type SharedViews = Vec<(Audience, Weak<Value>)>;

/// All that a view depends on, but for whose it is.
#[derive(Clone, PartialEq)]
pub struct Audience {
    language: Language,
    roster_version: u32,
    onlooker: Onlooker,
}

impl Tournaments {
    pub(super) fn watch(self: Arc<Self>, visitor: Visitor, id: String, recipient: Recipient) -> Result<Live, Failure> {
        self.get(&id)?;
        let recipient = Arc::new(Mutex::new(recipient));
        Ok(Live::of_looks(REST, Some(self.people.changes()), move || {
            let (tournaments, visitor, recipient, kept) =
                (self.clone(), visitor.clone(), recipient.clone(), self.kept(&id));
            async move {
                let kept = kept?;
                let me = tournaments.me(&visitor, &kept.stored.tournament);
                let view = tournaments.shared_view(&visitor, kept, me).await?;
                Ok(lock(&recipient).news(view, Some(("me", json!(me)))))
            }
        }))
    }

    pub(super) fn watch_list(self: Arc<Self>, visitor: Visitor) -> Live {
        let mut sent = None;
        Live::of_looks(REST, Some(self.people.changes()), move || {
            let list = self.list(&visitor);
            std::future::ready(Ok((sent.replace(list.clone()).as_ref() != Some(&list)).then_some(list)))
        })
    }

    async fn shared_view(&self, visitor: &Visitor, kept: Kept, me: Option<usize>) -> Result<Arc<Value>, Failure> {
        let mut shared = kept.shared.lock().await;
        let roster_version = self.people.lobby().roster_version();
        let onlooker = self.onlooker(visitor, me);
        let audience = Audience { language: visitor.language, roster_version, onlooker: onlooker.clone() };
        if let Some(view) = shared.iter().filter(|(known, _)| *known == audience).find_map(|(_, view)| view.upgrade()) {
            return Ok(view);
        }
        let stored = kept.stored.clone();
        let cast = self.cast(visitor, &stored.tournament);
        let write = move || Arc::new(json!(view::view(&stored, &cast, &onlooker, None)));
        let view = self.jobs.run(Priority::Person, write).await?;
        shared.retain(|(_, view)| view.strong_count() > 0);
        shared.push((audience, Arc::downgrade(&view)));
        Ok(view)
    }
}
