//! The season, the week and the trend.

use super::{Point, percent};
use crate::model::Effects;
use crate::periods::{By, DAYS_IN_YEAR, Period, days_between};
use crate::{Finding, FindingKind};
use jiff::civil::date;
use nalgebra::{Matrix2, Vector2};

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

/// The least-squares slope over the last five years, with a new level after each step or long gap.
fn trend(points: &[Point], events: &[Finding]) -> Option<Finding> {
    let until = points.last()?.period.until;
    let years_ago = |point: &Point| days_between(point.period.from, until) / DAYS_IN_YEAR;
    let recent = &points[points.partition_point(|point| years_ago(point) > 5.01)..];
    let starts_step = |point: &Point| {
        events
            .iter()
            .any(|event| event.kind == FindingKind::Step && event.from == point.period.from)
    };
    let is_unbroken = |one: &Point, two: &Point| {
        days_between(one.period.until, two.period.from) < 90.0 && !starts_step(two)
    };
    let mut sums = Matrix2::zeros();
    for stretch in recent.chunk_by(is_unbroken) {
        let pairs = stretch.iter().map(|point| Vector2::new(-years_ago(point), point.level));
        let centre = pairs.clone().sum::<Vector2<f64>>() / stretch.len() as f64;
        sums +=
            pairs.map(|pair| (pair - centre) * (pair - centre).transpose()).sum::<Matrix2<f64>>();
    }
    let growth = sums.m12 / sums.m11;
    let variance = (sums.m22 - growth * sums.m12) / recent.len() as f64 / sums.m11;
    // Four standard errors, since neighbouring points are not independent.
    let is_clear = growth * growth > 16.0 * variance && growth.abs() > 0.015;
    (is_clear && years_ago(recent.first()?) > 1.9).then(|| {
        let (from, size) = (recent[0].period.from, libm::expm1(growth));
        let way = if size < 0.0 { "Falling" } else { "Growing" };
        let text =
            format!("{way} by about {} a year since {}.", percent(size), By::Month.spell(from));
        Finding::new(FindingKind::Trend, Period { from, until }, Some(size), text)
    })
}
