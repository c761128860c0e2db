//! The `[time]` table.

use super::limits;
use super::notation::{Start, Text};
use crate::time::{Time, WeekTime};
use jiff::SignedDuration;
use jiff::civil::DateTime;
use ridotto_syntax::wording::plain;
use ridotto_syntax::{Faults, Path};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TimeKeys {
    /// The local date and time at which counting starts. There is no daylight saving.
    #[schemars(extend("default" = "2027-01-08 18:00"))]
    start: Text<Start>,
    /// How long to count for.
    #[schemars(required)]
    duration: Option<Text<Time>>,
    /// How long to simulate before the start without counting, so that the floor is not empty. Without this, 8 hours if people arrive then, or up to 16 days if they stay long. "0s" opens the floor empty.
    warm_up: Option<Text<Time>>,
}

impl TimeKeys {
    pub(super) fn states_warm_up(&self) -> bool {
        self.warm_up.is_some()
    }
}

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
    pub(super) fn new(keys: TimeKeys, faults: &mut Faults) -> Option<Self> {
        let mut limited = |key: &str, Text(length): Text<Time>| {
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
        let warm_up = keys.warm_up.map_or(Time::ZERO, |length| limited("warm_up", length));
        let duration = limited("duration", keys.duration?);
        if duration == Time::ZERO {
            faults.add(
                Path::of("time").join("duration"),
                "`duration` is zero",
                r#"give one such as "8h""#,
            );
        }
        let Text(Start(start)) = keys.start;
        let start_in_week = Time::DAY.times(start.weekday().to_monday_zero_offset().into())
            + Time::HOUR.times(start.hour().into())
            + Time::MINUTE.times(start.minute().into());
        Some(Self { duration, warm_up, start, start_in_week })
    }

    /// The local date and time at a moment of the run, as a `strftime` pattern spells it.
    pub fn local(&self, time: Time, pattern: &str) -> String {
        self.start.saturating_add(SignedDuration::from_millis(time.0)).strftime(pattern).to_string()
    }

    /// When the warm-up starts.
    pub fn first(&self) -> Time {
        Time::ZERO - self.warm_up
    }

    /// How many hours are counted, the last of which may be short.
    pub(crate) fn hour_count(&self) -> usize {
        (self.duration - Time(1)).whole(Time::HOUR) as usize + 1
    }

    /// The start and end of one of those hours.
    pub(crate) fn hour(&self, hour: usize) -> (Time, Time) {
        let start = Time::HOUR.times(hour as i64);
        (start, (start + Time::HOUR).min(self.duration))
    }

    pub(crate) fn in_week(&self, time: Time) -> WeekTime {
        WeekTime(self.start_in_week + time)
    }
}
