//! The scenario as given, and the keys that the fit has changed so far.

use ridotto_casino::{Draft, Edit, Game, RuleFinder, Scenario, Step, Time, edit};
use ridotto_import::calendar::Weekly;
use ridotto_syntax::{Assignment, Diagnostic, Report};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::rc::Rc;
use ts_rs::TS;

/// What faults call the scenario once the fit has changed it.
const ORIGIN: &str = "the fitted scenario";

/// A sound scenario to fit.
pub struct Start {
    text: String,
    /// With defaults filled in.
    values: Value,
    scenario: Scenario,
    rules: RuleFinder,
}

impl Start {
    /// Checks a scenario's text. The overrides are written into it, and so into the fitted one.
    ///
    /// `rules` finds its card rooms' rule files, now and throughout the fit.
    pub fn new(
        origin: &str,
        text: &str,
        overrides: impl IntoIterator<Item = Result<Assignment, Diagnostic>>,
        rules: RuleFinder,
    ) -> Result<Self, Report> {
        let mut draft = ridotto_catalog::parse(origin, text)?.finding_rules(Rc::clone(&rules));
        let before = draft.outline().filled;
        overrides.into_iter().for_each(|assignment| draft.assign(assignment));
        let (scenario, values) = (draft.check()?, draft.outline().filled);
        let mut edits = Vec::new();
        differences(&before, &values, &mut Vec::new(), &mut edits);
        Ok(Self { text: edited(text, &edits)?, values, scenario, rules })
    }

    /// The scenario, before any fit.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }
}

/// The least edits that turn one value into another.
fn differences(before: &Value, after: &Value, path: &mut Vec<Step>, edits: &mut Vec<Edit>) {
    let inner: Vec<(Step, &Value, &Value)> = match (before, after) {
        _ if before == after => return,
        (Value::Object(old), Value::Object(new)) if old.keys().all(|key| new.contains_key(key)) => {
            new.iter().map(|(key, value)| (key.as_str().into(), &before[key], value)).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..new.len()).map(|place| (place.into(), &old[place], &new[place])).collect()
        }
        _ => return edits.push(Edit::Set { path: path.clone(), value: after.clone() }),
    };
    for (step, before, after) in inner {
        path.push(step);
        differences(before, after, path, edits);
        path.pop();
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

#[derive(Clone)]
pub(crate) struct Model<'a> {
    start: &'a Start,
    /// Each under its path, which is a list of keys and positions.
    changes: Vec<(Value, Change)>,
}

impl<'a> Model<'a> {
    pub(crate) fn new(start: &'a Start) -> Self {
        Self { start, changes: Vec::new() }
    }

    /// The value at a path before any fit.
    pub(crate) fn given(&self, path: &Value) -> &'a Value {
        steps(path).iter().fold(&self.start.values, |value, step| match step {
            Step::Position(place) => &value[place],
            Step::Key(key) => &value[key],
        })
    }

    /// A game's `min_bet` or `max_bet`.
    pub(crate) fn limit(&self, game: &Game, key: &str) -> Option<f64> {
        self.given(&json!(["games", game.name, key])).as_f64()
    }

    pub(crate) fn reset(&mut self, path: &Value) {
        self.changes.retain(|(changed, _)| changed != path);
    }

    /// Sets a key, or removes it if `to` is null.
    pub(crate) fn set(&mut self, path: Value, to: Value, evidence: &str) {
        self.reset(&path);
        let from = self.given(&path).clone();
        if from == to || from.is_number() && from.as_f64() == to.as_f64() {
            return;
        }
        let name = |step: Step| {
            let name = match step {
                Step::Position(door) => self.start.scenario.doors[door].id.clone(),
                Step::Key(key) => key,
            };
            if name.contains('.') { Value::from(name).to_string() } else { name }
        };
        let key = steps(&path).into_iter().map(name).collect::<Vec<_>>().join(".");
        self.changes.push((path, Change { key, from, to, evidence: evidence.to_owned() }));
    }

    pub(crate) fn changes(&self) -> Vec<Change> {
        self.changes.iter().map(|(_, change)| change.clone()).collect()
    }

    pub(crate) fn text(&self) -> Result<String, Diagnostic> {
        let edit = |(path, change): &(Value, Change)| match &change.to {
            Value::Null => Edit::Remove { path: steps(path) },
            value => Edit::Set { path: steps(path), value: value.clone() },
        };
        edited(&self.start.text, &self.changes.iter().map(edit).collect::<Vec<_>>())
    }

    /// It goes by way of the text, so that what is simulated is what will be written.
    fn draft(&self) -> Result<Draft, Report> {
        let draft = ridotto_catalog::parse(ORIGIN, &self.text()?)?;
        Ok(draft.finding_rules(Rc::clone(&self.start.rules)))
    }

    pub(crate) fn scenario(&self) -> Result<Scenario, Report> {
        self.draft()?.check()
    }

    /// The same, run for so many hours from the top of the hour in which it starts.
    pub(crate) fn scenario_lasting(
        &self,
        hours: usize,
        warm_up: usize,
    ) -> Result<Scenario, Report> {
        let time = json!({
            "start": self.start.scenario.period.local(Time::ZERO, "%Y-%m-%d %H:00"),
            "duration": format!("{hours}h"),
            "warm_up": format!("{warm_up}h"),
        });
        let mut draft = self.draft()?;
        draft.assign(Ok(Assignment::of(&["time"], time)));
        draft.check()
    }
}

fn steps(path: &Value) -> Vec<Step> {
    Vec::deserialize(path).unwrap_or_default()
}

/// People in each hour of the week, at some doors together.
pub(crate) fn door_rates(scenario: &Scenario, doors: impl IntoIterator<Item = usize>) -> Weekly {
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
