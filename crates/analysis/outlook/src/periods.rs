//! Days, weeks and months, and the arithmetic of their dates.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

pub(crate) const DAYS_IN_YEAR: f64 = 365.25;
pub(crate) const DAYS_IN_MONTH: f64 = DAYS_IN_YEAR / 12.0;

/// The length of a period.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "describe", ts(rename = "OutlookBy"))]
pub enum By {
    /// A day.
    Day,
    /// A week from Monday, or from the day on which weekly records start theirs.
    Week,
    /// A calendar month.
    #[default]
    Month,
}

impl By {
    /// All of them, shortest first.
    pub const ALL: [Self; 3] = [Self::Day, Self::Week, Self::Month];

    /// `day`, `week` or `month`.
    pub fn name(self) -> &'static str {
        self.pick(["day", "week", "month"])
    }

    /// "1 month" or "12 months".
    pub fn counted(self, count: usize) -> String {
        format!("{count} {}{}", self.name(), if count == 1 { "" } else { "s" })
    }

    /// The period that starts on a day, as a sentence names it.
    pub fn spell(self, from: Date) -> String {
        from.strftime(self.pick(["%-d %B %Y", "the week of %-d %B %Y", "%B %Y"])).to_string()
    }

    /// One of three values: those for a day, a week and a month.
    pub(crate) fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }

    pub(crate) fn usual_days(self) -> f64 {
        self.pick([1.0, 7.0, DAYS_IN_MONTH])
    }
}

/// The days from `from` up to, but without, `until`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Period {
    pub(crate) from: Date,
    pub(crate) until: Date,
}

impl Period {
    pub(crate) fn days(self) -> f64 {
        days_between(self.from, self.until)
    }

    pub(crate) fn last_day(self) -> Date {
        self.until.saturating_sub(1.day())
    }

    pub(crate) fn dates(self) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(self.from), |day| day.tomorrow().ok())
            .take_while(move |&day| day < self.until)
    }

    pub(crate) fn shared_days(self, other: Self) -> f64 {
        days_between(self.from.max(other.from), self.until.min(other.until)).max(0.0)
    }
}

pub(crate) fn days_between(earlier: Date, later: Date) -> f64 {
    later.duration_since(earlier).as_hours() as f64 / 24.0
}

/// A division of time into periods.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) by: By,
    pub(crate) week_starts: Weekday,
}

impl Grid {
    pub(crate) fn period_of(self, day: Date) -> Period {
        let (from, length) = match self.by {
            By::Day => (day, 1.day()),
            By::Week => {
                (day.saturating_sub(day.weekday().since(self.week_starts).days()), 1.week())
            }
            By::Month => (day.first_of_month(), 1.month()),
        };
        Period { from, until: from.saturating_add(length) }
    }

    /// The period that holds a day, and all that follow.
    pub(crate) fn periods_from(self, day: Date) -> impl Iterator<Item = Period> {
        std::iter::successors(Some(self.period_of(day)), move |last| {
            Some(self.period_of(last.until))
        })
    }

    /// Days and weeks go back 52 weeks, so that a Saturday is set against a Saturday.
    pub(crate) fn year_before(self, period: Period) -> Period {
        self.period_of(period.from.saturating_sub(self.by.pick([52.weeks(), 52.weeks(), 1.year()])))
    }
}
