//! The scenario as given, and as the fit has changed it so far.

use ridotto_compile::{CheckedScenario, DoorId};
use ridotto_file::{Edit, RuleFinder, Step, edit, edits_between, values};
use ridotto_import::calendar::Weekly;
use ridotto_model::{Scenario, Time, Timing, Travel, Written};
use ridotto_syntax::{Assignment, Diagnostic, Report};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// What faults call the scenario once the fit has changed it.
const ORIGIN: &str = "the fitted scenario";

/// A sound scenario to fit.
pub struct Start {
    text: String,
    scenario: CheckedScenario,
}

impl Start {
    /// Checks a scenario's text. The overrides are written into it, and so into the fitted one.
    ///
    /// `rules` finds its card rooms' rule files.
    pub fn new(
        origin: &str,
        text: &str,
        overrides: impl IntoIterator<Item = Result<Assignment, Diagnostic>>,
        rules: RuleFinder,
    ) -> Result<Self, Report> {
        let mut draft = ridotto_catalog::parse(origin, text)?.finding_rules(rules);
        let before = draft.outline().filled;
        overrides.into_iter().for_each(|assignment| draft.assign(assignment));
        let scenario = draft.check()?;
        Ok(Self { text: edited(text, &edits_between(&before, &draft.outline().filled))?, scenario })
    }

    /// The scenario, before any fit.
    pub fn scenario(&self) -> &CheckedScenario {
        &self.scenario
    }
}

fn edited(text: &str, edits: &[Edit]) -> Result<String, Diagnostic> {
    edit(text, edits).map_err(|cause| Diagnostic::new(ORIGIN, cause, "simplify that part of it"))
}

/// One key that the fit has changed.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "FittedKey")]
pub struct Change {
    /// As `--set` spells it.
    pub key: String,
    /// Its value in the scenario given, or its default. Null if it had neither.
    pub from: Value,
    /// Its new value. Null if it was removed.
    pub to: Value,
    /// What in the records called for it.
    pub evidence: String,
}

/// The address of a key in the file, such as `games`, `penny`, `rtp`.
type Key = [Step; 3];

#[derive(Clone)]
pub(crate) struct FittedScenario<'a> {
    start: &'a Start,
    /// Whoever changes a key of this must [`explain`](Self::explain) it, or it will not be written.
    pub(crate) scenario: Scenario,
    evidence: Vec<(Key, String)>,
}

impl<'a> FittedScenario<'a> {
    pub(crate) fn new(start: &'a Start) -> Self {
        Self { start, scenario: start.scenario.model.clone(), evidence: Vec::new() }
    }

    /// Says what in the records calls for a key's present value.
    pub(crate) fn explain(&mut self, key: Key, evidence: &str) {
        self.evidence.retain(|(explained, _)| *explained != key);
        self.evidence.push((key, evidence.to_owned()));
    }

    /// The fitted scenario's text, with the given one's comments, and what differs between them.
    pub(crate) fn written(&self) -> Result<(String, Vec<Change>), Diagnostic> {
        let sides = [&self.start.scenario.model, &self.scenario].map(values);
        let (mut edits, mut changes) = (Vec::new(), Vec::new());
        for (key, evidence) in &self.evidence {
            let [from, to] = sides.each_ref().map(|side| value_at(side, key).clone());
            if from != to {
                edits.push(match &to {
                    Value::Null => Edit::Remove { path: key.to_vec() },
                    value => Edit::Set { path: key.to_vec(), value: value.clone() },
                });
                changes.push(Change { key: self.spell(key), from, to, evidence: evidence.clone() });
            }
        }
        Ok((edited(&self.start.text, &edits)?, changes))
    }

    pub(crate) fn check(&self) -> Result<CheckedScenario, Report> {
        ridotto_file::check(ORIGIN, &self.scenario)
    }

    /// The same, run for so many hours from the top of the hour in which it starts.
    pub(crate) fn check_lasting(
        &self,
        hours: usize,
        warm_up: usize,
    ) -> Result<CheckedScenario, Report> {
        let [duration, warm_up] = [hours, warm_up].map(|hours| Written::minutes(60 * hours as u32));
        let start = Written::new(self.start.scenario.period.local(Time::ZERO, "%Y-%m-%d %H:00"));
        let start = start.unwrap_or_else(|_| self.scenario.time.start.clone());
        let time = Timing { start, duration, warm_up: Some(warm_up) };
        let mut scenario = Scenario { time, ..self.scenario.clone() };
        // People must get about as they will in its forecasts, however long this run is.
        scenario.movement.travel =
            if self.start.scenario.is_timed() { Travel::Timed } else { Travel::Walking };
        ridotto_file::check(ORIGIN, &scenario)
    }

    /// As `--set` does.
    fn spell(&self, key: &Key) -> String {
        let name = |step: &Step| {
            let name = match step {
                Step::Position(door) => &self.scenario.doors[*door].id,
                Step::Key(name) => name,
            };
            if name.contains('.') { Value::from(name.as_str()).to_string() } else { name.clone() }
        };
        key.each_ref().map(name).join(".")
    }
}

fn value_at<'v>(values: &'v Value, key: &Key) -> &'v Value {
    key.iter().fold(values, |value, step| match step {
        Step::Position(place) => &value[place],
        Step::Key(name) => &value[name],
    })
}

/// People in each hour of the week, at some doors together.
pub(crate) fn door_rates(
    scenario: &CheckedScenario,
    doors: impl IntoIterator<Item = DoorId>,
) -> Weekly {
    let doors: Vec<_> = doors.into_iter().map(|door| &scenario.doors[door]).collect();
    std::array::from_fn(|hour| {
        let minutes = (0..60).map(|minute| hour as i64 * 60 + minute);
        minutes.flat_map(|minute| doors.iter().map(move |door| door.rate(minute))).sum::<f64>()
            / 60.0
    })
}

/// To three significant digits, or fewer if that would take more than so many decimals.
pub(crate) fn rounded(value: f64, most_decimals: u32) -> f64 {
    let mut scales = (0..=most_decimals).map(|decimals| f64::from(10_u32.pow(decimals)));
    let scale = scales.clone().find(|scale| value * scale >= 100.0).or(scales.next_back());
    scale.map_or(value, |scale| (value * scale).round() / scale)
}
