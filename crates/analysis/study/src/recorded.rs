//! The records that a forecast is shown beside.

use jiff::Span;
use jiff::civil::Date;
use ridotto_compile::CheckedScenario;
use ridotto_model::{RecordedPeriod, Sum, Time};
use serde::Serialize;
use std::ops::Range;

/// What the records say that some dates took. A figure that they lack for any of those is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Takings {
    /// The first date, as `2026-01-09`.
    pub from: String,
    /// How many dates.
    pub days: usize,
    /// The wins below, together.
    pub win: Option<f64>,
    /// Coin-in.
    pub slot_handle: Option<f64>,
    /// What the slots kept.
    pub slot_win: Option<f64>,
    /// Cash and chips bought in.
    pub table_drop: Option<f64>,
    /// What the tables kept.
    pub table_win: Option<f64>,
}

fn after(date: Date, days: impl Into<i64>) -> Date {
    date.saturating_add(Span::new().days(days.into()))
}

fn end_of(period: &RecordedPeriod) -> Date {
    after(period.from.0, period.days)
}

impl Takings {
    /// Of some of a run's days, or else of the same a year earlier: by the date if they are whole
    /// months, and otherwise by the day of the week.
    pub(crate) fn beside(scenario: &CheckedScenario, days: Range<usize>) -> Option<Self> {
        let [from, until] = whole_dates(scenario, days)?;
        let is_of_months = from.day() == 1 && until.day() == 1;
        let year = if is_of_months { Span::new().years(1) } else { Span::new().weeks(52) };
        let periods = &scenario.model.recorded.periods;
        Self::between(periods, from, until).or_else(|| {
            Self::between(periods, from.saturating_sub(year), until.saturating_sub(year))
        })
    }

    /// Of the last stretch in the records that is about as long.
    pub(crate) fn latest(scenario: &CheckedScenario, days: Range<usize>) -> Option<Self> {
        let periods = &scenario.model.recorded.periods;
        let until = periods.iter().map(end_of).max()?;
        let [from, end] = whole_dates(scenario, days.clone())?;
        let wanted = after(until, -(days.len() as i64));
        let months = (end.year() - from.year()) * 12 + i16::from(end.month() - from.month());
        let is_of_months = [from, end, until].iter().all(|date| date.day() == 1);
        let from =
            if is_of_months { until.saturating_sub(Span::new().months(months)) } else { wanted };
        // A day or two of the records says little of other days of the week.
        Self::between(periods, from, until).filter(|_| days.len() >= 7)
    }

    /// `None` unless periods cover just those dates.
    fn between(periods: &[RecordedPeriod], from: Date, until: Date) -> Option<Self> {
        let (mut covering, mut reached) = (Vec::new(), from);
        while reached < until {
            let next = periods.iter().find(|period| period.from.0 == reached)?;
            covering.push(next);
            reached = Some(end_of(next)).filter(|&end| end > reached && end <= until)?;
        }
        let sum = |figure: fn(&RecordedPeriod) -> Option<Sum>| {
            covering.iter().map(|period| Some(figure(period)?.0)).sum::<Option<f64>>()
        };
        let (slot_win, table_win) = (sum(|it| it.slot_win), sum(|it| it.table_win));
        Some(Self {
            from: from.to_string(),
            days: (until - from).get_days() as usize,
            win: [slot_win, table_win].into_iter().flatten().reduce(|slots, tables| slots + tables),
            slot_handle: sum(|it| it.slot_handle),
            slot_win,
            table_drop: sum(|it| it.table_drop),
            table_win,
        })
    }
}

/// The first date and the one after the last, if the run covers all of those days.
fn whole_dates(scenario: &CheckedScenario, days: Range<usize>) -> Option<[Date; 2]> {
    let period = &scenario.period;
    let length = period.day(days.end - 1).1 - period.day(days.start).0;
    let is_whole = length == Time::DAY.times(days.len() as i64);
    is_whole.then(|| [days.start, days.end].map(|day| period.date(day as i64)))
}
