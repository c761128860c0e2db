//! Looks back over a history, and says what happened in it.

mod events;
mod patterns;

use crate::history::{History, Timeline};
use crate::model::{Calendar, Effects};
use crate::periods::{By, Grid, Period};
use crate::{Finding, FindingKind};

/// A step with takings.
#[derive(Clone, Copy)]
struct Point {
    period: Period,
    /// The logarithm of a day's takings, without the calendar's effects.
    level: f64,
}

/// Without `effects`, as for a win that is often a loss, only gaps in the records can be seen.
pub(crate) fn recognise(
    calendar: &Calendar,
    grid: Grid,
    history: &History,
    effects: Option<&Effects>,
) -> Vec<Finding> {
    let timeline = calendar.timeline;
    let mut findings = closures(timeline, history);
    findings.extend(cut_short(timeline, grid, history));
    let mut patterns = Vec::new();
    if let Some(effects) = effects {
        let point = |step| {
            let rate = history.rate(timeline, step).filter(|&rate| rate > 0.0)?;
            let level = libm::log(rate) - calendar.effect(effects, step);
            Some(Point { period: timeline.steps[step], level })
        };
        let mut points: Vec<Point> = (0..timeline.past).filter_map(point).collect();
        events::find(timeline.grid.by, &mut points, &mut findings);
        patterns = patterns::find(timeline.grid.by, &points, effects, &findings);
    }
    findings.sort_by_key(|finding| finding.from);
    findings.extend(patterns);
    findings
}

impl Finding {
    fn new(kind: FindingKind, period: Period, size: Option<f64>, text: String) -> Self {
        Self { kind, from: period.from, to: period.last_day(), size, text }
    }
}

/// Runs of steps with no takings. Single days are listed only while they are few.
fn closures(timeline: &Timeline, history: &History) -> Vec<Finding> {
    const MOST_SHORT_CLOSURES: usize = 5;
    let by = timeline.grid.by;
    let open = (0..timeline.past).filter(|&step| history.entries[step].is_open);
    let open: Vec<usize> = open.collect();
    let gaps = open.windows(2).filter(|pair| pair[1] > pair[0] + 1).map(|pair| {
        let (first, last) = (timeline.steps[pair[0] + 1], timeline.steps[pair[1] - 1]);
        let text = format!(
            "Closed, or not recorded, {}. This is left out of the forecast.",
            when(by, first, last)
        );
        let period = Period { from: first.from, until: last.until };
        (period.days(), Finding::new(FindingKind::Closure, period, Some(-1.0), text))
    });
    let (short, mut long): (Vec<_>, Vec<_>) = gaps.partition(|(days, _)| *days < 7.0);
    if short.len() <= MOST_SHORT_CLOSURES {
        long.extend(short);
    } else {
        let days: f64 = short.iter().map(|(days, _)| days).sum();
        let text = format!(
            "{days} days have no takings, a few at a time. The forecast allows for such days."
        );
        long.push((days, Finding { to: short[short.len() - 1].1.to, text, ..short[0].1.clone() }));
    }
    long.into_iter().map(|(_, finding)| finding).collect()
}

/// The last period, if the records' own dates show that it is not over.
fn cut_short(timeline: &Timeline, grid: Grid, history: &History) -> Option<Finding> {
    let last = grid.period_of(timeline.steps[timeline.past - 1].last_day());
    (history.extent.until < last.until && history.sum(timeline, last).is_some()).then(|| {
        let text = format!(
            "The last {}, {}, is unfinished in the records. The forecast starts after it.",
            grid.by.name(),
            grid.by.spell(last.from)
        );
        Finding::new(FindingKind::Unfinished, last, None, text)
    })
}

/// "in March 2020", or "from March 2020 to May 2020".
fn when(by: By, first: Period, last: Period) -> String {
    if first == last {
        format!("{} {}", by.pick(["on", "in", "in"]), by.spell(first.from))
    } else {
        format!("from {} to {}", by.spell(first.from), by.spell(last.from))
    }
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share.abs())
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some(f64::midpoint(values[(values.len() - 1) / 2], upper))
}

/// The standard deviation of the values' bulk, from their median absolute deviation.
fn spread(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let middle = median(values.clone())?;
    Some(1.4826 * median(values.map(|value| (value - middle).abs()))?)
}
