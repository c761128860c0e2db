//! What an outlook says. Money is in the records' currency, and a share of 0.05 is 5%.

use crate::By;
use jiff::civil::Date;
use ridotto_import::Figure;
use serde::Serialize;
use std::collections::BTreeMap;

/// What a casino will take if nothing changes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Outlook {
    /// The casino's name, if the records give one.
    pub property: Option<String>,
    /// The length of each period.
    pub by: By,
    /// Each figure that can be forecast, all over the same periods. `win` is the sum of the slots'
    /// and the tables' wins, or the only one of them.
    pub series: BTreeMap<Figure, Series>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

impl Outlook {
    /// The series to show, wins first, without a `win` that only repeats another.
    pub fn shown(&self) -> impl Iterator<Item = (Figure, &Series)> {
        use Figure::{SlotHandle, SlotWin, TableDrop, TableWin, Win};
        let is_repeat = self.series.contains_key(&SlotWin) != self.series.contains_key(&TableWin);
        [Win, SlotWin, TableWin, SlotHandle, TableDrop]
            .into_iter()
            .filter(move |&figure| !(figure == Win && is_repeat))
            .filter_map(|figure| Some((figure, self.series.get(&figure)?)))
    }
}

/// One figure's past and future.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[cfg_attr(feature = "describe", ts(rename = "OutlookSeries"))]
pub struct Series {
    /// Its name for people, such as "Slot win".
    pub label: String,
    /// The figures as read, unadjusted. A period with no rows is absent.
    pub history: Vec<PastPeriod>,
    /// The periods after the last in the records, even if that one is unfinished.
    pub periods: Vec<FuturePeriod>,
    /// The sum of `periods`. Its range allows for errors that persist.
    pub total: Prediction,
    /// The same periods a year earlier, if the records hold them all.
    pub total_last_year: Option<f64>,
    /// The next twelve whole months, whatever the periods' length.
    pub budget: Vec<FuturePeriod>,
    /// The sum of `budget`.
    pub budget_total: Prediction,
    /// The same months a year earlier, if the records hold them all.
    pub budget_last_year: Option<f64>,
    /// How the model did on these records.
    pub backtest: Backtest,
    /// What was recognised in the history: events in order of time, then patterns.
    pub findings: Vec<Finding>,
}

/// A period of the records.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct PastPeriod {
    /// Its first day.
    #[cfg_attr(feature = "describe", ts(type = "string"))]
    pub from: Date,
    /// What was taken.
    pub value: f64,
}

/// A period to come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct FuturePeriod {
    /// Its first day.
    #[cfg_attr(feature = "describe", ts(type = "string"))]
    pub from: Date,
    /// What it will take.
    #[serde(flatten)]
    pub prediction: Prediction,
    /// The same month a year earlier, or the day or week 52 weeks earlier.
    pub last_year: Option<f64>,
}

/// An amount to expect, and the range that holds it nine times in ten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Prediction {
    /// The average outcome.
    pub mean: f64,
    /// One outcome in twenty is lower.
    pub p5: f64,
    /// Half of the outcomes are lower.
    pub p50: f64,
    /// One outcome in twenty is higher.
    pub p95: f64,
    /// The share of the variance that is luck at the games. The rest is demand.
    /// It is unknown for a win whose coin-in or drop is not in the records.
    pub luck: Option<f64>,
}

/// Forecasts of past periods, each made one period ahead from the records before it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[cfg_attr(feature = "describe", ts(rename = "OutlookBacktest"))]
pub struct Backtest {
    /// How many periods were forecast.
    pub points: usize,
    /// The mean absolute error, as a share of what was taken. It is unknown without points.
    pub error: Option<f64>,
    /// The share of the periods that fell in their 90% range.
    pub coverage: Option<f64>,
    /// The errors of other rules, each over those of the periods that it can forecast.
    pub baselines: Baselines,
    /// Each period, in order of time.
    pub trials: Vec<Trial>,
}

/// A figure for each of the rules that the model is held against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Baselines {
    /// The same as the last period.
    pub last_period: Option<f64>,
    /// The same as a year earlier.
    pub last_year: Option<f64>,
    /// Exponential smoothing, with its form chosen automatically.
    pub ets: Option<f64>,
}

/// One period of a back-test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[cfg_attr(feature = "describe", ts(rename = "OutlookTrial"))]
pub struct Trial {
    /// Its first day.
    #[cfg_attr(feature = "describe", ts(type = "string"))]
    pub from: Date,
    /// What was taken.
    pub actual: f64,
    /// What the model forecast.
    #[serde(flatten)]
    pub prediction: Prediction,
    /// What the other rules forecast.
    pub baselines: Baselines,
}

/// Something that was recognised in a history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[cfg_attr(feature = "describe", ts(rename = "OutlookFinding"))]
pub struct Finding {
    /// What it is.
    pub kind: FindingKind,
    /// Its first day. A pattern has the dates of the records that show it.
    #[cfg_attr(feature = "describe", ts(type = "string"))]
    pub from: Date,
    /// Its last day.
    #[cfg_attr(feature = "describe", ts(type = "string"))]
    pub to: Date,
    /// The change as a share: against the usual for an event, a year for a trend, and from the
    /// lowest to the highest for a season or a week.
    pub size: Option<f64>,
    /// The same in a plain sentence.
    pub text: String,
}

/// The things that can be recognised in a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "describe", ts(rename = "OutlookFindingKind"))]
pub enum FindingKind {
    /// Periods with no takings.
    Closure,
    /// A lasting change of level.
    Step,
    /// The climb after an opening or a reopening.
    Ramp,
    /// A period far from its neighbours.
    Glitch,
    /// A last period that is not over.
    Unfinished,
    /// A pattern over the year.
    Season,
    /// A pattern over the week.
    Weekdays,
    /// Steady growth or decline.
    Trend,
}
