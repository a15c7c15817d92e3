//! A large live view that many watch is sent whole once, and then as its changes.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

/// Who watches a live view. With `?changes=true`, a message after the first is a list of `[PATH, VALUE]`.
#[derive(Default, Deserialize)]
pub struct Recipient {
    #[serde(default)]
    changes: bool,
    #[serde(skip)]
    last: Option<(Arc<Value>, Option<Own>)>,
}

/// A field in which one watcher's view differs from the shared one.
type Own = (&'static str, Value);

impl Recipient {
    /// What to send them, if anything is new.
    pub fn news(&mut self, view: Arc<Value>, own: Option<Own>) -> Option<Value> {
        let last = self.last.replace((view.clone(), own.clone()));
        match last {
            Some(last) if (Arc::ptr_eq(&last.0, &view) || last.0 == view) && last.1 == own => None,
            Some((last, last_own)) if self.changes && last_own == own => {
                let mut changes = Vec::new();
                compare(&last, &view, &mut Vec::new(), &mut changes);
                Some(changes.into())
            }
            _ => {
                let mut whole = Value::clone(&view);
                if let Some((field, value)) = own {
                    whole[field] = value;
                }
                Some(whole)
            }
        }
    }
}

fn compare(old: &Value, new: &Value, path: &mut Vec<Value>, changes: &mut Vec<Value>) {
    let differs = |(index, item): &(usize, &Value)| old.get(index) != Some(item);
    let parts: Vec<(Value, _, _)> = match (old, new) {
        _ if old == new => return,
        (Value::Object(before), Value::Object(after)) if before.keys().eq(after.keys()) => {
            after.iter().map(|(key, value)| (key.as_str().into(), &old[key], value)).collect()
        }
        // A list that has mostly changed is shorter whole.
        (Value::Array(before), Value::Array(after))
            if before.len() <= after.len()
                && after.iter().enumerate().filter(differs).count() <= after.len() / 2 + 1 =>
        {
            after.iter().enumerate().filter(differs).map(|(index, item)| (index.into(), &old[index], item)).collect()
        }
        _ => return changes.push(json!([path, new])),
    };
    for (step, old, new) in parts {
        path.push(step);
        // What lies past the end of a list also reads as `null`.
        if old.is_null() && new.is_null() && path.last().is_some_and(Value::is_number) {
            changes.push(json!([path, new]));
        }
        compare(old, new, path, changes);
        path.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_has_changed_is_sent_and_only_to_those_who_ask() {
        let views = [
            json!({"boards": [{"result": null}, {"result": null}], "byes": [null], "names": ["a", "b"], "me": null}),
            json!({"boards": [{"result": null}, {"result": "1-0"}], "byes": [null, null], "names": ["a"], "me": null}),
        ];
        let hear = |changes| {
            let mut recipient = Recipient { changes, last: None };
            [0, 1, 1].map(|index| recipient.news(views[index].clone().into(), Some(("me", json!(7)))))
        };
        let [first, second, third] = hear(true);
        assert_eq!((first.unwrap()["me"].clone(), third), (json!(7), None));
        assert_eq!(second, Some(json!([[["boards", 1, "result"], "1-0"], [["byes", 1], null], [["names"], ["a"]]])));
        assert_eq!(hear(false)[1].as_ref().unwrap()["boards"], views[1]["boards"]);
    }
}
