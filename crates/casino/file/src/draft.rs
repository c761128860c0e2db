//! A scenario on its way from a file's values to checked.

use crate::defaults::with_defaults;
use crate::rule_files::{RuleFiles, RuleFinder};
use crate::{Edit, edits_between, overrides, stand_ins};
use ridotto_compile::{CheckedScenario, Extras, Sketch, house_game};
use ridotto_games::HouseGame;
use ridotto_model::{FORMAT, Scenario, schema};
use ridotto_syntax::{Assignment, Diagnostic, Document, Faults, Path, Report};
use serde::Deserialize;
use serde_json::Value;
use std::sync::Arc;

/// A file's values with any overrides. They may have faults.
#[derive(Clone)]
pub struct Draft {
    /// What a program has added.
    pub extras: Extras,
    document: Document,
    refused_changes: Vec<Diagnostic>,
    rule_finder: Option<RuleFinder>,
}

/// What can be shown of a draft, whatever its faults.
pub struct Outline {
    /// The values as the file and its overrides give them, faulty ones too.
    pub written: Value,
    /// The same with defaults filled in, and in place of faulty values.
    pub filled: Value,
    /// The picture of its floor.
    pub sketch: Sketch,
}

impl Draft {
    /// The scenario that a document describes.
    pub fn new(document: Document) -> Self {
        Self { extras: Extras::default(), document, refused_changes: Vec::new(), rule_finder: None }
    }

    /// The same, with a way to find its card rooms' rule files.
    #[must_use]
    pub fn finding_rules(self, finder: RuleFinder) -> Self {
        Self { rule_finder: Some(finder), ..self }
    }

    /// Overrides one key, as if every default had been written out.
    ///
    /// A fault in the override is reported with the rest, by [`check`](Self::check).
    pub fn assign(&mut self, assignment: Result<Assignment, Diagnostic>) {
        let applied = assignment.and_then(|it| overrides::apply(&it, &mut self.document));
        self.refused_changes.extend(applied.err());
    }

    /// Overrides some keys, and gives the edits that would write those into its file.
    pub fn assign_as_edits(
        &mut self,
        assignments: impl IntoIterator<Item = Result<Assignment, Diagnostic>>,
    ) -> Vec<Edit> {
        let before = self.document.root.clone();
        assignments.into_iter().for_each(|assignment| self.assign(assignment));
        edits_between(&before, &self.document.root)
    }

    /// Adds an entry to a top-level list such as `units`.
    pub fn push(&mut self, list: &str, entry: Value) {
        match &mut self.document.root[list] {
            Value::Array(entries) => entries.push(entry),
            absent @ Value::Null => *absent = Value::Array(vec![entry]),
            // Anything else is a fault that the check will report.
            _ => {}
        }
    }

    /// The values as the file and its overrides give them.
    pub fn written(&self) -> &Value {
        &self.document.root
    }

    /// Its values and its floor, without the cost of a check.
    pub fn outline(&self) -> Outline {
        let mut faults = Faults::default();
        let (filled, scenario) = self.read(&mut faults);
        let sketch = scenario.map(|scenario| Sketch::of(&scenario, &faults)).unwrap_or_default();
        Outline { written: self.document.root.clone(), filled, sketch }
    }

    /// Its typed model, if it has no fault that its schema can show.
    pub fn model(&self) -> Option<Scenario> {
        let mut faults = Faults::default();
        self.read(&mut faults).1.filter(|_| faults.is_empty())
    }

    /// The scenario, or every fault in it.
    pub fn check(&self) -> Result<CheckedScenario, Report> {
        let mut faults = Faults::default();
        let checked = self.check_into(&mut faults).filter(|_| self.refused_changes.is_empty());
        checked.ok_or_else(|| {
            let in_file = self.document.report(faults);
            Report::new([&self.refused_changes, in_file.diagnostics()].concat())
        })
    }

    /// The play and odds of one of its games, unless that game's own keys have a fault.
    pub fn rules_of(&self, game: &str) -> Option<Arc<dyn HouseGame>> {
        let mut faults = Faults::default();
        house_game(&self.read(&mut faults).1?, game, &mut faults)
    }

    fn check_into(&self, faults: &mut Faults) -> Option<CheckedScenario> {
        if let Some(format) = self.document.root["format"].as_f64().filter(|&n| n > FORMAT.into()) {
            // A newer file would fail many checks that say nothing of the cause.
            let cause =
                format!("this file has format {format}, and this Ridotto reads up to {FORMAT}");
            faults.add(Path::of("format"), cause, "upgrade Ridotto to a newer version");
            return None;
        }
        let scenario = self.read(faults).1.filter(|_| !faults.is_full())?;
        CheckedScenario::new(scenario, &self.extras, faults)
    }

    /// The values with their defaults, and their typed model, which has stand-ins for faulty ones.
    fn read(&self, faults: &mut Faults) -> (Value, Option<Scenario>) {
        let mut root = self.document.root.clone();
        let rule_files = RuleFiles::read(&mut root, self.rule_finder.as_ref());
        let filled = with_defaults(&root, faults);
        let mut whole = filled.clone();
        if !faults.is_empty() {
            stand_ins::complete(&mut whole, schema());
        }
        // The schema has already faulted whatever fails here, so this is dropped as an echo.
        let unreadable =
            |error: serde_json::Error| faults.add(Path::default(), error.to_string(), "correct it");
        let mut scenario = Scenario::deserialize(whole).map_err(unreadable).ok();
        if let Some(scenario) = &mut scenario {
            rule_files.hand_to(scenario, faults);
        }
        (filled, scenario)
    }
}
