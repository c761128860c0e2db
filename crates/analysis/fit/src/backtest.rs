//! How well a fit to the earlier records foretells the later ones.

use crate::goal::Goal;
use crate::tally::Mean;
use ridotto_import::RecordKind;
use ridotto_import::calendar::Hour;
use serde::Serialize;
use ts_rs::TS;

/// Three forecasts' mean absolute errors, all on the same held-out records.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Backtest {
    /// The kind of records.
    pub kind: RecordKind,
    /// What was forecast.
    pub measure: String,
    /// The first day that was held out.
    pub from: String,
    /// How many hours or days were scored.
    pub points: usize,
    /// The mean of what was recorded in them.
    pub recorded: f64,
    /// The error of the scenario as fitted to the earlier records alone.
    pub fitted: f64,
    /// The error of the scenario as it was given.
    pub unfitted: f64,
    /// The error of the record for a week before, if most points have one.
    pub same_hour_last_week: Option<f64>,
}

/// One held-out hour or day.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) actual: f64,
    pub(crate) fitted: f64,
    pub(crate) unfitted: f64,
    pub(crate) last_week: Option<f64>,
    pub(crate) weight: f64,
}

impl Point {
    /// Takes in another name's count for the same hour.
    pub(crate) fn add(&mut self, other: Self) {
        self.actual += other.actual;
        self.fitted += other.fitted;
        self.unfitted += other.unfitted;
        self.last_week = self.last_week.zip(other.last_week).map(|(own, more)| own + more);
    }
}

impl Backtest {
    pub(crate) fn of(
        kind: RecordKind,
        measure: String,
        cut: Hour,
        mut points: Vec<Point>,
    ) -> Option<Self> {
        if 2 * points.iter().filter(|point| point.last_week.is_some()).count() >= points.len() {
            points.retain(|point| point.last_week.is_some());
        }
        let mean = |figure: &dyn Fn(&Point) -> Option<f64>| {
            let mut mean = Mean::default();
            for point in &points {
                mean.add(figure(point)? * point.weight, point.weight);
            }
            mean.value()
        };
        let error = |forecast: fn(&Point) -> Option<f64>| {
            mean(&|point| Some((forecast(point)? - point.actual).abs()))
        };
        Some(Self {
            recorded: mean(&|point| Some(point.actual))?,
            fitted: error(|point| Some(point.fitted))?,
            unfitted: error(|point| Some(point.unfitted))?,
            same_hour_last_week: error(|point| point.last_week),
            from: cut.spell("%Y-%m-%d"),
            points: points.len(),
            kind,
            measure,
        })
    }
}

/// A goal's held-out days, each weighted by how much was played on it.
pub(crate) fn days(goal: &Goal, cut: Hour, fitted: f64, unfitted: f64) -> Vec<Point> {
    let on = |day: Hour| goal.days.get(&day).map(|tally| tally.measure(goal.measure));
    let point = |&day: &Hour| {
        let last_week = on(day.a_week_before()).and_then(Mean::value);
        Some(Point {
            actual: on(day)?.value()?,
            fitted,
            unfitted,
            last_week,
            weight: on(day)?.weight,
        })
    };
    goal.days.range(cut..).map(|(day, _)| day).filter_map(point).collect()
}
