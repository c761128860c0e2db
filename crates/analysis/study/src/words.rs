//! Scenarios and their runs as people read them, on a terminal or in a report.

use crate::{Estimate, Findings, Forecast};
use ridotto_compile::CheckedScenario;
use ridotto_model::Time;
use ridotto_sim::{Figures, MODEL_REVISION};
use ridotto_syntax::wording::plain;
use serde_json::Value;

pub use ridotto_report::words::*;

/// The interval of a difference: "-12 to +40".
pub fn interval(difference: &Estimate) -> String {
    difference.ci95.map(signed).join(" to ")
}

/// A scenario's value much as its file would spell it, but with no quotes.
pub(crate) fn value(spelt: &Value) -> String {
    match spelt {
        Value::Null => NONE.to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(value).collect::<Vec<_>>().join(", "))
        }
        Value::Object(table) if table.is_empty() => "{}".to_owned(),
        Value::Object(table) => format!("{{ {} }}", pairs(table)),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Bool(truth) => truth.to_string(),
    }
}

/// Keys with their values: "decks = 6, surrender = false".
pub(crate) fn pairs<'a>(pairs: impl IntoIterator<Item = (&'a String, &'a Value)>) -> String {
    let pairs = pairs.into_iter().map(|(key, inner)| format!("{key} = {}", value(inner)));
    pairs.collect::<Vec<_>>().join(", ")
}

/// How long a run is: "12 hours".
pub fn length(scenario: &CheckedScenario) -> String {
    let hours = scenario.period.duration.hours();
    let (length, unit) = match hours {
        ..1.0 => (hours * 60.0, "minute"),
        ..=72.0 => (hours, "hour"),
        _ => (hours / 24.0, "day"),
    };
    let plural = if length == 1.0 { "" } else { "s" };
    format!("{} {unit}{plural}", plain((length * 100.0).round() / 100.0))
}

/// What was simulated: "12 hours from Fri 8 Jan 2027 16:00, 100 runs, in USD".
pub fn scope(scenario: &CheckedScenario, runs: &str) -> String {
    let start = scenario.period.local(Time::ZERO, "%a %-d %b %Y %H:%M");
    let before_currency = if scenario.model.currency.is_empty() { "" } else { ", in " };
    format!("{} from {start}, {runs}{before_currency}{}", length(scenario), scenario.model.currency)
}

/// How many runs were made, and how many were meant if that is more.
pub fn runs_made(findings: &Findings, noun: &str) -> String {
    let runs = several(findings.forecast.runs as usize, noun);
    if let Some(days) = findings.forecast.sampled_days {
        let stopped = if findings.is_complete() { "" } else { " (stopped short)" };
        return format!(
            "{runs} composed from {}{stopped}",
            several(days as usize, "simulated day")
        );
    }
    if findings.is_complete() {
        return runs;
    }
    format!("{runs} (stopped short of {})", whole(f64::from(findings.planned_runs)))
}

/// What a forecast's ranges allow for, and what they do not.
pub fn what_ranges_hold(forecast: &Forecast) -> String {
    let (range, caveat) = match forecast.holds_demand {
        true => ("holds doubt about demand as well as luck", ""),
        false => {
            ("is luck alone", " Real demand varies too: set `demand.doubt` to allow for that.")
        }
    };
    format!(
        "The likely range {range}: nine runs in ten fall inside it. The error is the simulation's \
         own (95%), and shrinks with more runs.{caveat}"
    )
}

/// How customers have responded to the edits to a fitted scenario, if they have.
pub fn response(scenario: &CheckedScenario, forecast: &Forecast) -> Option<String> {
    let usual = |(name, own): (&String, &Figures)| {
        own.arrivals.unwrap_or_default() / forecast.visits.get(name).map_or(1.0, |it| it.max(1e-9))
    };
    let change = forecast.average.totals.arrivals?
        / forecast.average.by_profile.iter().map(usual).sum::<f64>()
        - 1.0;
    let (size, way) = (percent(change.abs(), 1), if change > 0.0 { "more" } else { "fewer" });
    let has_responded = !forecast.visits.is_empty() && scenario.model.market.visits.is_empty();
    (has_responded && change.is_finite()).then(|| {
        format!(
            "The scenario has been edited since it was fitted. This is its settled state, with {size} {way} \
             visits; a single run, or watching, shows it at first."
        )
    })
}

/// A scenario's hash as results spell it.
pub fn hash(scenario: &CheckedScenario) -> String {
    format!("{:016x}", scenario.hash)
}

/// What it takes to get the same result again.
pub fn provenance(scenarios: &[&CheckedScenario], seed: u64) -> String {
    let hashes: Vec<_> = scenarios.iter().map(|scenario| hash(scenario)).collect();
    let noun = if hashes.len() == 1 { "scenario" } else { "scenarios" };
    let travel = if scenarios.iter().all(|it| it.is_timed()) {
        " Walks were timed, not steered."
    } else {
        ""
    };
    format!(
        "Seed {seed}, {noun} {}, model revision {MODEL_REVISION}.{travel}",
        hashes.join(" and ")
    )
}
