//! The rule files that a scenario's card rooms name.

use ridotto_games::{CardGame, Kind};
use ridotto_model::{RuleFile, Scenario, limits};
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Diagnostic, Fault, Faults, Path, Report};
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// Gives the text of the rule file that a card room's `rules` names.
pub type RuleFinder = Rc<dyn Fn(&str) -> Result<String, Diagnostic>>;

/// Each under the name that card rooms know it by.
pub(crate) struct RuleFiles(BTreeMap<String, Result<Arc<RuleFile>, Report>>);

impl RuleFiles {
    /// Reads the rule files that `root` names, and gives each room that has no `seats` its game's.
    pub(crate) fn read(root: &mut Value, find: Option<&RuleFinder>) -> Self {
        let games = root.get_mut("games").and_then(Value::as_object_mut).into_iter().flatten();
        let rooms =
            games.map(|(_, game)| game).filter(|game| game["kind"] == Kind::CardRoom.name());
        let mut found = BTreeMap::new();
        for room in rooms.take(limits::GAMES) {
            let Some(name) = room["rules"].as_str() else { continue };
            let file = found.entry(name.to_owned()).or_insert_with(|| open(name, find));
            if let (Ok(file), Value::Null) = (file, &room["seats"]) {
                room["seats"] = file.players().into();
            }
        }
        Self(found)
    }

    /// Puts the sound ones in the scenario, and reports the others' faults at the rooms that name them.
    pub(crate) fn hand_to(self, scenario: &mut Scenario, faults: &mut Faults) {
        for (name, game) in &scenario.games {
            let path = Path::of("games").join(name).join("rules");
            let file = game.rules.rule_file().and_then(|name| self.0.get(name));
            let Some(Err(report)) = file.filter(|_| !faults.is_damaged(&path)) else { continue };
            for fault in report.diagnostics() {
                let line = fault.line().map(|line| format!(", line {line}")).unwrap_or_default();
                let cause = format!("in {}{line}: {}", quoted(&fault.origin), fault.cause);
                faults.add_unfiltered(Fault::new(path.clone(), cause, &fault.remedy));
            }
        }
        scenario.rule_files =
            self.0.into_iter().filter_map(|(name, file)| Some((name, file.ok()?))).collect();
    }
}

fn open(name: &str, find: Option<&RuleFinder>) -> Result<Arc<RuleFile>, Report> {
    let nowhere =
        || Diagnostic::new(name, "rule files cannot be found here", "load it from a file");
    RuleFile::parse(name, find.ok_or_else(nowhere)?(name)?).map(Arc::new)
}

/// Finds these rule files by their names, and no others.
pub(crate) fn finder_among(texts: BTreeMap<String, String>) -> RuleFinder {
    Rc::new(move |name| {
        let missing =
            || Diagnostic::new(name, "it is not with the scenario", "load it from a file");
        texts.get(name).cloned().ok_or_else(missing)
    })
}

pub(crate) fn texts_of(scenario: &Scenario) -> BTreeMap<String, String> {
    scenario.rule_files.iter().map(|(name, file)| (name.clone(), file.text.clone())).collect()
}
