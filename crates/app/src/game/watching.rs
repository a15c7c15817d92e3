//! The live view of a game, which also says that a player is at their seat.

use std::sync::{Arc, Mutex};

use futures_util::{StreamExt, stream};
use serde::Deserialize;
use touchmove_rules::Side;

use super::{Games, live_game::LiveGame, snapshot::Wish};
use crate::common::lock;
use crate::platform;
use crate::request::{Failure, Heard, Live};

#[derive(Deserialize)]
struct Greeting {
    token: String,
}

/// A player who is connected to their seat, until this is dropped.
struct AtSeat {
    game: Arc<LiveGame>,
    side: Side,
}

impl Games {
    pub(super) async fn watch(self: &Arc<Self>, id: &str, wish: Wish) -> Result<Live, Failure> {
        let game = self.latest(id).await?;
        let at_seat = Arc::new(Mutex::new(None::<AtSeat>));
        let mut changes = game.changes();
        changes.mark_changed();
        let views =
            stream::unfold((game.clone(), changes, at_seat.clone()), move |(game, mut changes, at_seat)| async move {
                changes.changed().await.ok()?;
                let table = Some(changes.borrow_and_update().clone()).filter(|table| !table.is_gone)?;
                Some((game.json(&table, wish), (game, changes, at_seat)))
            });
        let listener = move |heard: Heard| match (heard, &mut *lock(&at_seat)) {
            (Heard::Text(text), vacant @ None) => *vacant = AtSeat::by_greeting(text, &game),
            (Heard::RoundTrip(time), Some(at_seat)) => {
                game.note(|presence| presence.note_round_trip(at_seat.side, time, platform::now()));
            }
            _ => {}
        };
        Ok(Live { views: views.boxed(), listener: Box::new(listener) })
    }
}

impl AtSeat {
    /// Whoever sends no seat's token just watches.
    fn by_greeting(text: &str, game: &Arc<LiveGame>) -> Option<Self> {
        let token = serde_json::from_str(text).map_or_else(|_| text.to_owned(), |greeting: Greeting| greeting.token);
        let seat = game.seat_of(&token)?;
        game.note(|presence| presence.connect(seat.side));
        Some(Self { game: game.clone(), side: seat.side })
    }
}

impl Drop for AtSeat {
    fn drop(&mut self) {
        self.game.note(|presence| presence.disconnect(self.side, platform::now()));
    }
}
