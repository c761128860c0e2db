//! Wall-clock time, counted from Monday 1 January 1900 with no daylight saving.

use jiff::SignedDuration;
use jiff::civil::{Date, date};

const EPOCH: Date = date(1900, 1, 1);

pub(crate) const SECONDS_AN_HOUR: i64 = 3_600;
pub(crate) const SECONDS_A_DAY: i64 = 86_400;
/// Hours in a day.
pub(crate) const DAY: usize = 24;
/// Hours in a week.
pub(crate) const WEEK: usize = 168;

/// A value for each hour from Monday 00:00.
pub(crate) type Weekly<T = f64> = [T; WEEK];

/// The days from the epoch to a date, if there is such a date.
pub(crate) fn day_number(year: u64, month: u64, day: u64) -> Option<i64> {
    let date =
        Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()?;
    (date >= EPOCH).then(|| date.duration_since(EPOCH).as_secs() / SECONDS_A_DAY)
}

/// One hour of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hour(pub(crate) i32);

impl Hour {
    /// Later than any record.
    pub(crate) const NEVER: Self = Self(i32::MAX);

    pub(crate) fn holding(second: i64) -> Self {
        Self(second.div_euclid(SECONDS_AN_HOUR) as i32)
    }

    pub(crate) fn of_week(self) -> usize {
        self.0.rem_euclid(WEEK as i32) as usize
    }

    /// The first hour of its day.
    pub(crate) fn midnight(self) -> Self {
        Self(self.0 - self.0.rem_euclid(DAY as i32))
    }

    pub(crate) fn a_week_before(self) -> Self {
        Self(self.0 - WEEK as i32)
    }

    /// As a `strftime` pattern spells it.
    pub(crate) fn spell(self, pattern: &str) -> String {
        let since = SignedDuration::from_hours(self.0.into());
        EPOCH.at(0, 0, 0, 0).saturating_add(since).strftime(pattern).to_string()
    }
}

/// Hours of the day as spans, such as "04:00-10:00, 15:00-16:00".
pub(crate) fn spell_hours(is_in: impl Fn(usize) -> bool) -> String {
    let starts = (0..DAY).filter(|&hour| is_in(hour) && !is_in((hour + DAY - 1) % DAY));
    let span = |start: usize| {
        let end = (start..).find(|hour| !is_in(hour % DAY)).unwrap_or(start) % DAY;
        format!("{start:02}:00-{end:02}:00")
    };
    let spans: Vec<_> = starts.map(span).collect();
    if spans.is_empty() { "any hour".to_owned() } else { spans.join(", ") }
}
