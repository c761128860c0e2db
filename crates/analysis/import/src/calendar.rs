//! Wall-clock time, counted from Monday 1 January 1900 with no daylight saving.

use jiff::SignedDuration;
use jiff::civil::{Date, DateTime, date};

const EPOCH: DateTime = date(1900, 1, 1).at(0, 0, 0, 0);

pub(crate) const SECONDS_AN_HOUR: i64 = 3_600;
pub(crate) const SECONDS_A_DAY: i64 = 86_400;
/// Hours in a day.
pub const DAY: usize = 24;
/// Hours in a week.
pub const WEEK: usize = 168;

/// A value for each hour from Monday 00:00.
pub type Weekly<T = f64> = [T; WEEK];

/// The seconds from the epoch to a date or a moment.
pub(crate) fn second_of(moment: impl Into<DateTime>) -> i64 {
    moment.into().duration_since(EPOCH).as_secs()
}

pub(crate) fn moment_at(second: i64) -> DateTime {
    EPOCH.saturating_add(SignedDuration::from_secs(second))
}

/// One hour of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hour(pub i32);

impl Hour {
    /// Later than any record.
    pub const NEVER: Self = Self(i32::MAX);

    pub(crate) fn holding(second: i64) -> Self {
        Self(second.div_euclid(SECONDS_AN_HOUR) as i32)
    }

    /// Its place in the week, from Monday 00:00.
    pub fn of_week(self) -> usize {
        self.0.rem_euclid(WEEK as i32) as usize
    }

    /// The first hour of a date.
    pub fn starting(date: Date) -> Self {
        Self::holding(second_of(date))
    }

    /// Its date.
    pub fn date(self) -> Date {
        moment_at(i64::from(self.0) * SECONDS_AN_HOUR).date()
    }

    /// The first hour of its day.
    #[must_use]
    pub fn midnight(self) -> Self {
        Self(self.0 - self.0.rem_euclid(DAY as i32))
    }

    /// The same hour of the week before.
    #[must_use]
    pub fn a_week_before(self) -> Self {
        Self(self.0 - WEEK as i32)
    }

    /// As a `strftime` pattern spells it.
    pub fn spell(self, pattern: &str) -> String {
        moment_at(i64::from(self.0) * SECONDS_AN_HOUR).strftime(pattern).to_string()
    }
}

/// Hours of the day as spans, such as "04:00-10:00, 15:00-16:00".
pub fn spell_hours(is_in: impl Fn(usize) -> bool) -> String {
    let starts = (0..DAY).filter(|&hour| is_in(hour) && !is_in((hour + DAY - 1) % DAY));
    let span = |start: usize| {
        let end = (start..).find(|hour| !is_in(hour % DAY)).unwrap_or(start) % DAY;
        format!("{start:02}:00-{end:02}:00")
    };
    let spans: Vec<_> = starts.map(span).collect();
    if spans.is_empty() { "any hour".to_owned() } else { spans.join(", ") }
}
