//! The season, the week and the trend.

use super::{Point, median, percent, spread};
use crate::model::Effects;
use crate::periods::{By, DAYS_IN_YEAR, Period, days_between};
use crate::{Finding, FindingKind};
use jiff::ToSpan;
use jiff::civil::date;

pub(super) fn find(
    by: By,
    points: &[Point],
    effects: &Effects,
    events: &[Finding],
) -> Vec<Finding> {
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return Vec::new() };
    let extent = Period { from: first.period.from, until: last.period.until };
    let season =
        (extent.days() > 1.5 * DAYS_IN_YEAR && effects.belief_in_season > 0.9).then(|| {
            let name = |month: usize| date(2001, month as i8 + 1, 1).strftime("%B").to_string();
            let (size, best, worst) = extremes(effects.months());
            let (gap, best, worst) = (percent(size), name(best), name(worst));
            let text = format!("A season: a day in {best} takes {gap} more than a day in {worst}.");
            Finding::new(FindingKind::Season, extent, Some(size), text)
        });
    let week = (by == By::Day && points.len() >= 28).then(|| {
        // 2001 began on a Monday.
        let name = |weekday: usize| date(2001, 1, weekday as i8 + 1).strftime("%A").to_string();
        let (size, best, worst) = extremes(effects.weekdays());
        let (gap, best, worst) = (percent(size), name(best), name(worst));
        let text = format!("Over the week, a {best} takes {gap} more than a {worst}.");
        Finding::new(FindingKind::Weekdays, extent, Some(size), text)
    });
    let is_above = |least| move |finding: &Finding| finding.size > Some(least);
    let patterns =
        [season.filter(is_above(0.04)), week.filter(is_above(0.15)), trend(points, events)];
    patterns.into_iter().flatten().collect()
}

/// How much more the best takes than the worst, and their places.
fn extremes(effects: &[f64]) -> (f64, usize, usize) {
    let order = |&one: &usize, &two: &usize| effects[one].total_cmp(&effects[two]);
    let best = (0..effects.len()).max_by(order).unwrap_or(0);
    let worst = (0..effects.len()).min_by(order).unwrap_or(0);
    (libm::expm1(effects[best] - effects[worst]), best, worst)
}

/// The median change on a year earlier, over the last four years and not across a step.
fn trend(points: &[Point], events: &[Finding]) -> Option<Finding> {
    let until = points.last()?.period.until;
    let change = |point: &Point| {
        let then = point.period.from.saturating_sub(364.days());
        let earlier = points.get(points.partition_point(|other| other.period.until <= then))?;
        let (from, to) = (earlier.period.from, point.period.from);
        let crosses = |event: &Finding| {
            event.kind == FindingKind::Step && from < event.from && event.from <= to
        };
        (from <= then && !events.iter().any(crosses))
            .then(|| (from, point.period.days(), point.level - earlier.level))
    };
    let recent =
        points.iter().filter(|point| days_between(point.period.from, until) < 4.0 * DAYS_IN_YEAR);
    let changes: Vec<_> = recent.filter_map(change).collect();
    let growth = median(changes.iter().map(|&(_, _, change)| change))?;
    let doubt =
        spread(changes.iter().map(|&(_, _, change)| change))? / (changes.len() as f64).sqrt();
    let is_steady = growth.abs() > 3.0 * doubt;
    let days: f64 = changes.iter().map(|(_, days, _)| days).sum();
    (is_steady && growth.abs() > 0.015 && days > 270.0).then(|| {
        let (from, size) = (changes[0].0, libm::expm1(growth));
        let way = if size < 0.0 { "Falling" } else { "Growing" };
        let text =
            format!("{way} by about {} a year since {}.", percent(size), By::Month.spell(from));
        Finding::new(FindingKind::Trend, Period { from, until }, Some(size), text)
    })
}
