//! Holds the model's forecasts of past periods against what was taken, and against other rules.

use crate::history::{History, Timeline};
use crate::model::Moments;
use crate::plan::OutlookPlan;
use crate::{Backtest, Baselines, Finding, FindingKind, Trial, ets};

/// Every whole period with takings counts, glitches too, unless it is the unfinished last one.
pub(crate) fn score(
    timeline: &Timeline,
    plan: &OutlookPlan,
    history: &History,
    forecasts: &[Option<Moments>],
    findings: &[Finding],
) -> Backtest {
    let taken = |period| {
        history
            .whole_sum(timeline, period)
            .filter(|&sum| sum != 0.0 && history.is_open(timeline, period))
    };
    let past: Vec<Option<f64>> = plan.past.iter().map(|&period| taken(period)).collect();
    let unfinished = findings.iter().find(|finding| finding.kind == FindingKind::Unfinished);
    let trial = |(place, forecast): (usize, &Option<Moments>)| {
        let period = plan.past[place];
        if unfinished.is_some_and(|finding| finding.from < period.until) {
            return None;
        }
        Some(Trial {
            from: period.from,
            actual: past[place]?,
            prediction: (*forecast)?.prediction(),
            baselines: Baselines {
                last_period: Some(*past[..place].iter().flatten().next_back()?),
                last_year: taken(plan.grid.year_before(period)),
                ets: ets::next(&past[..place], plan.grid.by),
            },
        })
    };
    let first = plan.past.len() - plan.trials.len();
    let trials: Vec<Trial> = (first..).zip(forecasts).filter_map(trial).collect();
    let covered = trials
        .iter()
        .filter(|trial| (trial.prediction.p5..=trial.prediction.p95).contains(&trial.actual));
    Backtest {
        points: trials.len(),
        error: error(&trials, |trial| Some(trial.prediction.mean)),
        coverage: (!trials.is_empty()).then(|| covered.count() as f64 / trials.len() as f64),
        baselines: Baselines {
            last_period: error(&trials, |trial| trial.baselines.last_period),
            last_year: error(&trials, |trial| trial.baselines.last_year),
            ets: error(&trials, |trial| trial.baselines.ets),
        },
        trials,
    }
}

/// The sum of the misses over the sum taken, since one day's win may be next to nothing.
fn error(trials: &[Trial], forecast: impl Fn(&Trial) -> Option<f64>) -> Option<f64> {
    let misses = trials
        .iter()
        .filter_map(|trial| Some(((forecast(trial)? - trial.actual).abs(), trial.actual.abs())));
    misses.reduce(|sum, next| (sum.0 + next.0, sum.1 + next.1)).map(|(miss, taken)| miss / taken)
}
