//! A scenario packed for another machine, which has none of its files.

use super::{Draft, RuleFinder};
use ridotto_games::Kind;
use ridotto_syntax::{Diagnostic, Document};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A draft's values and rule files. The functions that a program may add to a draft are left out.
#[derive(Serialize, Deserialize)]
pub struct Parcel {
    values: Value,
    /// Each rule file's text, by the name that card rooms know it by.
    rule_files: BTreeMap<String, String>,
}

impl Parcel {
    pub(super) fn new(values: &Value, find: Option<&RuleFinder>) -> Self {
        let games = values["games"].as_object().into_iter().flat_map(|games| games.values());
        let rooms = games.filter(|game| game["kind"] == Kind::CardRoom.name());
        let read = |room: &Value| {
            let name = room["rules"].as_str()?;
            Some((name.to_owned(), find?(name).ok()?))
        };
        Self { values: values.clone(), rule_files: rooms.filter_map(read).collect() }
    }

    /// The draft again. It looks for rule files in the parcel alone.
    pub fn unpack(self) -> Draft {
        let Self { values, rule_files } = self;
        let find = move |name: &str| {
            let missing = || Diagnostic::new(name, "it was not sent along", "send the job again");
            rule_files.get(name).cloned().ok_or_else(missing)
        };
        Draft::new(Document::from_values("the job", values)).finding_rules(Rc::new(find))
    }
}
