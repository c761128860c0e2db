//! Minutes of the week.

use crate::time::{MINUTES_A_WEEK, Time, WeekTime};

pub(super) const WEEK: i64 = MINUTES_A_WEEK as i64;

/// A set of minutes that repeats every week.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Week {
    /// Starts and exclusive ends, in minutes from Monday 00:00: sorted, and never touching.
    spans: Vec<(i64, i64)>,
}

impl Week {
    /// The minutes that are in any of `sets`.
    pub(super) fn union<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::merged(sets.into_iter().flat_map(|set| set.spans.iter().copied()).collect())
    }

    pub(super) fn merged(mut spans: Vec<(i64, i64)>) -> Self {
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1;
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Self { spans }
    }

    /// Whether a moment is in the set.
    #[inline]
    pub(super) fn contain(&self, time: WeekTime) -> bool {
        let minute = time.minute().rem_euclid(WEEK);
        self.spans.iter().any(|&(start, end)| (start..end).contains(&minute))
    }

    /// How long after `time` the set may next begin or end. It is a week at most.
    pub(super) fn unchanged_for(&self, time: WeekTime) -> Time {
        let minute = time.minute().rem_euclid(WEEK);
        let span = self.spans.iter().find(|&&(_, end)| end > minute);
        let next = span.map_or(WEEK, |&(start, end)| if start > minute { start } else { end });
        Time::MINUTE.times(time.minute() + next - minute) - time.0
    }

    /// How much of the time from the epoch to a moment is in the set.
    pub(super) fn before(&self, WeekTime(time): WeekTime) -> Time {
        let weeks = time.whole(Time::MINUTE.times(WEEK));
        let into_week = time - Time::MINUTE.times(weeks * WEEK);
        self.spans.iter().fold(Time::ZERO, |sum, &(start, end)| {
            let length = Time::MINUTE.times(end - start);
            sum + length.times(weeks)
                + (into_week - Time::MINUTE.times(start)).clamp(Time::ZERO, length)
        })
    }
}
