//! A scenario that needs no files, to be sent to another machine or checked after a change.

use crate::rule_files::{finder_among, texts_of};
use crate::{Draft, values};
use ridotto_compile::CheckedScenario;
use ridotto_model::Scenario;
use ridotto_syntax::{Document, Report};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// A scenario's values and rule files.
#[derive(Serialize, Deserialize)]
pub struct PortableScenario {
    values: Value,
    /// Each rule file's text, by the name that card rooms know it by.
    rule_files: BTreeMap<String, String>,
}

impl PortableScenario {
    /// All that it takes to make the same scenario again.
    pub fn of(scenario: &Scenario) -> Self {
        Self { values: values(scenario), rule_files: texts_of(scenario) }
    }

    /// The scenario, or every fault in it. `origin` is what the faults will call it.
    pub fn check(self, origin: &str) -> Result<CheckedScenario, Report> {
        let draft = Draft::new(Document::from_values(origin, self.values));
        draft.finding_rules(finder_among(self.rule_files)).check()
    }
}

/// Holds a scenario that a program has changed to every rule that a file is held to.
pub fn check(origin: &str, scenario: &Scenario) -> Result<CheckedScenario, Report> {
    PortableScenario::of(scenario).check(origin)
}
