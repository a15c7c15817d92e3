//! The clock, the rules and whether it is rated, as lines of a TRF file.

use serde::{Deserialize, Serialize};

use super::plan::{Plan, checked_plan};
use super::tournament::Tournament;
use crate::{common::Rules, table::StoredClock};

/// TRF's encoded time control, such as `600+5`.
const TIME_CONTROL: &str = "222 ";
/// A comment, for what TRF has no record for.
const OWN: &str = "### Touchmove ";

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Conditions {
    clock: Option<StoredClock>,
    rules: Rules,
    unrated: bool,
}

impl Tournament {
    pub fn plan_lines(&self) -> String {
        let Plan { clock, rules, unrated, .. } = self.plan;
        let conditions = Conditions { clock, rules, unrated };
        let has_control = self.from_file.about.iter().any(|line| line.starts_with(TIME_CONTROL));
        let control =
            clock.filter(|_| !has_control).and_then(encoded).map(|control| format!("{TIME_CONTROL}{control}\r\n"));
        let own = serde_json::to_string(&conditions).ok().filter(|_| conditions != Conditions::default());
        control.into_iter().chain(own.map(|own| format!("{OWN}{own}\r\n"))).collect()
    }

    /// A time control that no clock here can keep stays a line of the file.
    pub fn take_plan_lines(&mut self, file: &str) {
        let after = |start| file.lines().find_map(|line| line.strip_prefix(start)).map(str::trim);
        let clock = after(TIME_CONTROL).and_then(decoded);
        let own = after(OWN).and_then(|own| serde_json::from_str(own).ok());
        let Conditions { clock: kept, rules, unrated } = own.unwrap_or(Conditions { clock, ..Conditions::default() });
        let plan = Plan { clock: kept, rules, unrated, ..self.plan.clone() };
        if checked_plan(plan.clone().into()).is_ok() {
            self.plan = plan;
            self.from_file.about.retain(|line| clock.is_none() || !line.starts_with(TIME_CONTROL));
        }
    }
}

fn encoded(clock: StoredClock) -> Option<String> {
    let is_plain = clock.delay.unwrap_or(0.0) == 0.0 && clock.white_seconds.or(clock.black_seconds).is_none();
    is_plain.then(|| format!("{:.0}+{:.0}", clock.seconds, clock.increment.unwrap_or(0.0)))
}

fn decoded(control: &str) -> Option<StoredClock> {
    let (seconds, increment) = control.split_once('+').unwrap_or((control, "0"));
    let whole = |text: &str| text.parse::<u32>().ok().map(f64::from);
    let increment = Some(whole(increment)?);
    Some(StoredClock { seconds: whole(seconds)?, increment, delay: None, white_seconds: None, black_seconds: None })
}
