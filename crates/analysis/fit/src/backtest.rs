//! How well a fit to the earlier records foretells the later ones.

use crate::mean::Mean;
use ridotto_import::RecordKind;
use ridotto_import::calendar::Hour;
use serde::Serialize;

/// Several forecasts' mean absolute errors, all on the same held-out records.
#[derive(Clone, Debug, Serialize)]
pub struct Backtest {
    /// The kind of records.
    pub kind: RecordKind,
    /// What was forecast.
    pub measure: String,
    /// The first day that was held out.
    pub from: String,
    /// How many hours, weeks or months were scored.
    pub points: usize,
    /// The mean of what was recorded in them.
    pub recorded: f64,
    /// The error of the scenario as fitted to the earlier records alone.
    pub fitted: f64,
    /// The error of the scenario as it was given, if one was.
    pub unfitted: Option<f64>,
    /// The error of the record for a week before, if most points have one.
    pub same_hour_last_week: Option<f64>,
    /// The error of the month before, if the points are months.
    pub same_as_last_month: Option<f64>,
}

/// One held-out hour, week or month.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) actual: f64,
    pub(crate) fitted: f64,
    pub(crate) unfitted: Option<f64>,
    /// The record of a week before, or of a month before.
    pub(crate) last: Option<f64>,
}

impl Point {
    /// Takes in another name's count for the same hour.
    pub(crate) fn add(&mut self, other: Self) {
        self.actual += other.actual;
        self.fitted += other.fitted;
        self.unfitted = self.unfitted.zip(other.unfitted).map(|(own, more)| own + more);
        self.last = self.last.zip(other.last).map(|(own, more)| own + more);
    }
}

impl Backtest {
    pub(crate) fn of(
        kind: RecordKind,
        measure: String,
        cut: Hour,
        mut points: Vec<Point>,
    ) -> Option<Self> {
        if 2 * points.iter().filter(|point| point.last.is_some()).count() >= points.len() {
            points.retain(|point| point.last.is_some());
        }
        let mean = |figure: &dyn Fn(&Point) -> Option<f64>| {
            let mut mean = Mean::default();
            for point in &points {
                mean.add(figure(point)?, 1.0);
            }
            mean.value()
        };
        let error = |forecast: fn(&Point) -> Option<f64>| {
            mean(&|point| Some((forecast(point)? - point.actual).abs()))
        };
        Some(Self {
            recorded: mean(&|point| Some(point.actual))?,
            fitted: error(|point| Some(point.fitted))?,
            unfitted: error(|point| point.unfitted),
            same_hour_last_week: error(|point| point.last),
            from: cut.spell("%Y-%m-%d"),
            same_as_last_month: None,
            points: points.len(),
            kind,
            measure,
        })
    }
}
