//! Who comes, and when. It depends on the seed, the run and each door's id, and on nothing inside.

use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, Door, Period};
use ridotto_model::{Spacing, Time};

/// One door's arrivals.
pub(crate) struct Arrivals {
    key: Key,
    gaps: Stream,
    count: u64,
    /// The time of the last arrival drawn, in minutes from the start.
    drawn_to: f64,
}

impl Arrivals {
    pub(crate) fn new(door: &Door, period: &Period, run: Key) -> Self {
        let key = run.name("door").name(&door.id);
        Self { key, gaps: key.name("gaps").stream(), count: 0, drawn_to: period.first().minutes() }
    }

    /// Counts the one who is due, and gives the key that decides all about them.
    pub(crate) fn take(&mut self) -> Key {
        self.count += 1;
        self.key.name("customer").number(self.count)
    }

    /// The next arrival comes when the curve has brought so many more people's worth.
    ///
    /// `factors` are this run's, as the calendar draws them.
    pub(crate) fn draw_next(
        &mut self,
        CheckedScenario { period, calendar, .. }: &CheckedScenario,
        door: &Door,
        factors: &[f64],
    ) -> Option<Time> {
        let mut to_come = match door.spacing {
            Spacing::Random => self.gaps.exponential(),
            // Half a gap at first makes the count the nearest whole number to the curve's area.
            Spacing::Even if self.count == 0 => 0.5,
            Spacing::Even => 1.0,
        };
        let start_minute = period.in_week(Time::ZERO).minute();
        while self.drawn_to < period.duration.minutes() {
            let minute = self.drawn_to.floor();
            let factor = factors[calendar.place(period.day_at(Time::MINUTE.times(minute as i64)))];
            let per_minute = factor * door.rate(start_minute + minute as i64) / 60.0;
            let in_this_minute = per_minute * (minute + 1.0 - self.drawn_to);
            if to_come < in_this_minute {
                self.drawn_to += to_come / per_minute;
                return Some(Time::from_seconds(self.drawn_to * 60.0));
            }
            to_come -= in_this_minute;
            self.drawn_to = minute + 1.0;
        }
        None
    }
}
