//! One door's or place's counts of people.

use crate::calendar::{Hour, WEEK};

/// The people who came in over some hours, or who were present in one.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    /// The first of its hours.
    pub hour: Hour,
    /// How many it covers.
    pub span: u16,
    /// How many people.
    pub people: f64,
}

/// One name's counts in order of time. An hour without one is missing, and is not zero.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// The counts.
    pub counts: Vec<Count>,
}

impl Series {
    /// The count that starts in an hour.
    pub fn at(&self, hour: Hour) -> Option<Count> {
        let place = self.counts.binary_search_by_key(&hour, |count| count.hour).ok()?;
        Some(self.counts[place])
    }

    /// The counts before an hour, and those from it on.
    pub fn split(&self, cut: Hour) -> (&[Count], &[Count]) {
        self.counts.split_at(self.counts.partition_point(|count| count.hour < cut))
    }

    /// Whether most of its counts are a week or more apart. None if it has only one.
    pub(crate) fn is_weekly_or_rarer(&self) -> Option<bool> {
        // The clocks may go forward in between.
        let is_long = |pair: &&[Count]| (pair[1].hour.0 - pair[0].hour.0) as usize >= WEEK - 1;
        let gaps = self.counts.windows(2);
        (self.counts.len() > 1).then(|| 2 * gaps.clone().filter(is_long).count() > gaps.len())
    }

    /// How many counts it lacks from one hour until another.
    pub(crate) fn missing(&self, first: Hour, end: i32) -> i32 {
        let (mut missing, mut next, mut span) =
            (0, first.0, self.counts.first().map_or(1, |count| count.span));
        for count in &self.counts {
            missing += (count.hour.0 - next).max(0) / i32::from(span);
            (next, span) = (count.hour.0 + i32::from(count.span), count.span);
        }
        missing + (end - next).max(0) / i32::from(span)
    }
}
