//! The run's clock, and the week that opening hours and arrival curves follow.

use jiff::civil::{DateTime, date};
use std::ops::{Add, AddAssign, Sub};

pub(crate) const MINUTES_A_DAY: usize = 24 * 60;
pub(crate) const MINUTES_A_WEEK: usize = 7 * MINUTES_A_DAY;
/// From Monday.
pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A length of time, or the time since the scenario's start, in whole milliseconds.
///
/// The warm-up has negative times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    /// The scenario's start.
    pub const ZERO: Self = Self(0);
    /// One minute.
    pub const MINUTE: Self = Self(60_000);
    /// One hour.
    pub const HOUR: Self = Self(3_600_000);
    /// One day.
    pub const DAY: Self = Self(86_400_000);

    /// To the nearest millisecond.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * 1e3).round() as i64)
    }

    /// In seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e3
    }

    /// In minutes.
    #[inline]
    pub fn minutes(self) -> f64 {
        self.0 as f64 / Self::MINUTE.0 as f64
    }

    /// In hours.
    pub fn hours(self) -> f64 {
        self.0 as f64 / Self::HOUR.0 as f64
    }

    /// How many whole `units` have passed, rounding down before the start too.
    #[inline]
    pub fn whole(self, units: Time) -> i64 {
        self.0.div_euclid(units.0)
    }

    /// So many of this length.
    #[must_use]
    pub fn times(self, count: i64) -> Self {
        Self(self.0 * count)
    }
}

impl Add for Time {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Time {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Time {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A local date and time, as the time since a Monday began: 1 January 2001.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeekTime(pub Time);

impl WeekTime {
    /// That of a date and time.
    pub fn at(moment: DateTime) -> Self {
        Self(Time(moment.duration_since(date(2001, 1, 1).into()).as_millis() as i64))
    }

    /// Whole minutes, not wrapped round the week.
    #[inline]
    pub fn minute(self) -> i64 {
        self.0.whole(Time::MINUTE)
    }
}
