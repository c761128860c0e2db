//! What a change would earn: two scenarios side by side, or every combination of some values.

use crate::{Error, Estimate, Forecast, ForecastOptions, Report, Scenario};
use ridotto_study::{Axis, Reported, document};
use serde_json::{Map, Value, json};

/// How B differs from A, on the same seeds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// B's expected profit less A's, once customers have settled.
    pub gain: Estimate,
    /// A's own forecast.
    pub a: Forecast,
    /// B's own forecast, with the same people coming.
    pub b: Forecast,
    /// The verdict, and every other figure.
    pub report: Report,
}

/// Does what `ridotto compare` does. A stands for things as they are.
pub fn compare(a: &Scenario, b: &Scenario, options: &ForecastOptions) -> Result<Comparison, Error> {
    let (plan, monitor) = (options.plan()?, &options.monitor);
    let scenarios = [&a.checked, &b.checked];
    let made =
        ridotto_study::compare(scenarios, plan, &mut monitor.threads(), monitor.counting("runs"));
    let made = monitor.whole(made)?;
    let report = Report::new(document::of_comparison(&made), Reported::Comparison(&made));
    let gain = made.settled.difference.theo_profit;
    Ok(Comparison { gain, a: made.a.forecast, b: made.b.forecast, report })
}

/// Which combination of values earns most.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sweep {
    /// The values, by key, with the most expected profit once customers have settled.
    pub best: Map<String, Value>,
    /// The verdict, the ranking, and the best option on fresh runs.
    pub report: Report,
}

/// Does what `ridotto sweep` does. Each of `vary` is written as in `games.wheel.min_bet=5,10,25`.
pub fn sweep(
    scenario: &Scenario,
    vary: &[impl AsRef<str>],
    options: &ForecastOptions,
) -> Result<Sweep, Error> {
    let (plan, monitor) = (options.plan()?, &options.monitor);
    if vary.is_empty() {
        return Err(Error::at("the sweep", "nothing is varied", "give a key and its values"));
    }
    let axes = vary.iter().map(|text| Axis::parse(text.as_ref(), text.as_ref()));
    let axes = axes.collect::<Result<Vec<_>, _>>().map_err(Error::new)?;
    let base = scenario.as_text()?.draft().map_err(Error::new)?;
    let made =
        ridotto_study::sweep(&base, &axes, plan, &mut monitor.threads(), monitor.counting("runs"));
    let made = monitor.whole(made.map_err(Error::new)?)?;
    let json = document::about(&made.leader.scenario, [json!(made)]);
    let best = made.points[made.best].values.clone();
    Ok(Sweep { best, report: Report::new(json, Reported::Sweep(&made)) })
}
