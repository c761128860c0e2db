//! When a scenario runs.

use jiff::SignedDuration;
use jiff::civil::{Date, DateTime};
use ridotto_model::{Start, Time, Timing, WeekTime, limits};
use ridotto_syntax::wording::plain;
use ridotto_syntax::{Faults, Path};

/// The stretch of time that a scenario covers.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    /// How long is counted.
    pub duration: Time,
    /// How long is simulated before the start.
    pub warm_up: Time,
    start: DateTime,
    start_in_week: Time,
}

impl Period {
    /// It has no warm-up unless the keys state one.
    pub(crate) fn new(keys: &Timing, faults: &mut Faults) -> Self {
        let mut limited = |key: &str, length: Time| {
            let longest = Time::DAY.times(limits::DAYS);
            if length > longest {
                let cause =
                    format!("`{key}` is past the limit of {} days", plain(limits::DAYS as f64));
                faults.add(
                    Path::of("time").join(key),
                    cause,
                    "shorten it, and forecast more runs instead",
                );
            }
            length.min(longest)
        };
        let warm_up =
            keys.warm_up.as_ref().map_or(Time::ZERO, |length| limited("warm_up", **length));
        let duration = limited("duration", *keys.duration);
        if duration == Time::ZERO {
            faults.add(
                Path::of("time").join("duration"),
                "`duration` is zero",
                r#"give one such as "8h""#,
            );
        }
        let Start(start) = *keys.start;
        Self { duration, warm_up, start, start_in_week: WeekTime::at(start).0 }
    }

    /// The local date and time at a moment of the run, as a `strftime` pattern spells it.
    pub fn local(&self, time: Time, pattern: &str) -> String {
        self.moment(time).strftime(pattern).to_string()
    }

    /// The local date and time at a moment of the run.
    pub fn moment(&self, time: Time) -> DateTime {
        self.start.saturating_add(SignedDuration::from_millis(time.0))
    }

    /// Which day holds a moment, counting from 0 for the date of the start.
    #[inline]
    pub fn day_at(&self, time: Time) -> i64 {
        self.in_week(time).0.whole(Time::DAY) - self.start_in_week.whole(Time::DAY)
    }

    /// How many dates are counted. The first and the last may be so only in part.
    pub fn day_count(&self) -> usize {
        self.day_at(self.duration - Time(1)) as usize + 1
    }

    /// When a day begins.
    pub fn midnight(&self, day: i64) -> Time {
        Time::DAY.times(self.start_in_week.whole(Time::DAY) + day) - self.start_in_week
    }

    /// The start and end of the counted part of a day.
    pub fn day(&self, day: usize) -> (Time, Time) {
        let start = self.midnight(day as i64);
        (start.max(Time::ZERO), (start + Time::DAY).min(self.duration))
    }

    /// A day's date.
    pub fn date(&self, day: i64) -> Date {
        self.moment(self.midnight(day)).date()
    }

    /// When the warm-up starts.
    pub fn first(&self) -> Time {
        Time::ZERO - self.warm_up
    }

    /// How many hours are counted, the last of which may be short.
    pub fn hour_count(&self) -> usize {
        (self.duration - Time(1)).whole(Time::HOUR) as usize + 1
    }

    /// The start and end of one of those hours.
    pub fn hour(&self, hour: usize) -> (Time, Time) {
        let start = Time::HOUR.times(hour as i64);
        (start, (start + Time::HOUR).min(self.duration))
    }

    /// The end of the hour that holds a moment. The warm-up has hours too, counted back from the start.
    pub fn end_of_hour(&self, time: Time) -> Time {
        Time::HOUR.times(time.whole(Time::HOUR) + 1).min(self.duration)
    }

    /// The place of a moment of the run in the week.
    #[inline]
    pub fn in_week(&self, time: Time) -> WeekTime {
        WeekTime(self.start_in_week + time)
    }
}
