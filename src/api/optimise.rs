//! A search for what to change.

use super::records::one_of;
use crate::{Error, Estimate, Monitor, Report, Scenario};
use ridotto_optimise::{Lever, MOST_EFFORT, Options, USUAL_EFFORT, verdict};
use ridotto_study::{document, every_core};
use serde_json::json;

/// What may be changed, and how hard to search. The defaults are the command's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OptimiseOptions {
    /// Some of `tables`, `minimums`, `slots` and `layout`.
    pub change: Vec<String>,
    /// How many changes it may advise.
    pub most_changes: Option<usize>,
    /// The most that a visit may be expected to lose.
    pub most_loss: Option<f64>,
    /// Units, banks and games to leave alone. A `*` stands for any letters.
    pub lock: Vec<String>,
    /// From 1 to 10,000. The runs that it may make are in proportion to this.
    pub effort: u32,
    /// Decides every run.
    pub seed: u64,
    /// How many runs are made at once, which changes no result.
    pub threads: usize,
    /// Follows and stops the work.
    pub monitor: Monitor,
}

impl Default for OptimiseOptions {
    fn default() -> Self {
        Self {
            change: vec!["tables".into(), "minimums".into()],
            most_changes: None,
            most_loss: None,
            lock: Vec::new(),
            effort: USUAL_EFFORT,
            seed: 1,
            threads: every_core(),
            monitor: Monitor::default(),
        }
    }
}

/// What to change, and what that gains.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// The scenario with the changes made.
    pub scenario: Scenario,
    /// The change in expected profit once customers have settled, from runs that did not choose it.
    pub gain: Estimate,
    /// The verdict, each change, and the rota.
    pub report: Report,
}

/// Does what `ridotto optimise` does.
pub fn optimise(scenario: &Scenario, options: &OptimiseOptions) -> Result<Advice, Error> {
    let (original, monitor) = (scenario.as_text()?, &options.monitor);
    let mut tell = |it: ridotto_optimise::Progress| monitor.tell("runs", it.done, Some(it.total));
    let advice = ridotto_optimise::optimise(
        &scenario.checked,
        &options.inner()?,
        &mut monitor.threads(),
        &mut tell,
    );
    let advice = monitor.whole(advice.map_err(Error::new)?)?;
    let parts = [json!({ "verdict": verdict(&advice) }), json!(advice)];
    Ok(Advice {
        scenario: Scenario::of(super::scenario::edited(original, &[advice.edit()])?)?,
        gain: advice.gain,
        report: Report::new(document::about(&scenario.checked, parts), &advice),
    })
}

impl OptimiseOptions {
    fn inner(&self) -> Result<Options, Error> {
        let &Self { most_changes, most_loss, effort, seed, threads, .. } = self;
        if !(1..=MOST_EFFORT).contains(&effort) {
            let remedy = format!("give 1 to {MOST_EFFORT}");
            return Err(Error::at("effort", format!("it cannot be {effort}"), remedy));
        }
        if let Some(loss) = most_loss.filter(|loss| !loss.is_finite() || *loss <= 0.0) {
            let cause = format!("it cannot be {loss}");
            return Err(Error::at("most_loss", cause, "give an amount above 0"));
        }
        if self.change.is_empty() {
            return Err(Error::at("change", "nothing may be changed", "give one such as `tables`"));
        }
        let levers = self.change.iter().map(|name| one_of("change", name, Lever::NAMED));
        let (levers, locks) = (levers.collect::<Result<_, _>>()?, self.lock.clone());
        Ok(Options { levers, most_changes, most_loss, locks, effort, seed, threads })
    }
}
