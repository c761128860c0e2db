//! Counts of people, gathered by the hour for each door or place.

use crate::calendar::{DAY, Hour, WEEK};
use std::collections::BTreeMap;

type Count = (Hour, f64);

/// The rows of one name, on their way to being a [`Series`].
#[derive(Default)]
pub(crate) struct Gathering(BTreeMap<Hour, Readings>);

#[derive(Default)]
struct Readings {
    sum: f64,
    /// A bit for each minute of the hour that has a row.
    minutes: u64,
}

/// One name's counts in order of time. An hour without one is missing, and is not zero.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub(crate) counts: Vec<Count>,
    /// How many hours each count covers.
    pub(crate) span: usize,
}

/// What adding a row found.
#[derive(PartialEq)]
pub(crate) enum Added {
    NewHour,
    NewMinute,
    Repeat,
}

impl Gathering {
    pub(crate) fn add(&mut self, second: i64, count: f64) -> Added {
        let readings = self.0.entry(Hour::holding(second)).or_default();
        let (before, minute) = (readings.minutes, 1 << (second / 60).rem_euclid(60));
        readings.sum += count;
        readings.minutes |= minute;
        match before {
            0 => Added::NewHour,
            _ if before & minute == 0 => Added::NewMinute,
            _ => Added::Repeat,
        }
    }

    /// People present: each hour's mean.
    pub(crate) fn into_levels(self) -> Series {
        let mean =
            |(hour, Readings { sum, minutes })| (hour, sum / f64::from(minutes.count_ones()));
        Series { counts: self.0.into_iter().map(mean).collect(), span: 1 }
    }

    /// People coming in: each hour's sum. Also says how many hours lack some of their rows.
    pub(crate) fn into_flows(self) -> (Series, usize) {
        let whole = usual(self.0.values().map(|readings| readings.minutes), self.0.len());
        let is_short =
            |minutes| whole.is_some_and(|whole| minutes != whole && minutes & !whole == 0);
        let hours = self.0.len();
        let complete = self.0.into_iter().filter(|(_, readings)| !is_short(readings.minutes));
        let mut series =
            Series { counts: complete.map(|(hour, r)| (hour, r.sum)).collect(), span: 1 };
        series.span = match series.step() {
            _ if series.is_daily() => DAY,
            step if DAY.is_multiple_of(step) => step,
            _ => 1,
        };
        let short = hours - series.counts.len();
        (series, short)
    }
}

/// The value that more than half of them have.
fn usual<T: Ord>(values: impl Iterator<Item = T>, count: usize) -> Option<T> {
    let mut tally = BTreeMap::new();
    values.for_each(|value| *tally.entry(value).or_insert(0) += 1);
    tally.into_iter().find(|&(_, times)| 2 * times > count).map(|(value, _)| value)
}

impl Series {
    pub(crate) fn at(&self, hour: Hour) -> Option<f64> {
        let place = self.counts.binary_search_by_key(&hour, |&(hour, _)| hour).ok()?;
        Some(self.counts[place].1)
    }

    /// The counts before an hour, and those from it on.
    pub(crate) fn split(&self, cut: Hour) -> (&[Count], &[Count]) {
        self.counts.split_at(self.counts.partition_point(|&(hour, _)| hour < cut))
    }

    /// Whether its rows have dates but no times.
    pub(crate) fn is_daily(&self) -> bool {
        self.counts.iter().all(|&(hour, _)| hour == hour.midnight())
    }

    /// The hours from one count to the next, if they nearly always are the same and never fewer.
    pub(crate) fn step(&self) -> usize {
        let gaps = self.counts.windows(2).map(|pair| (pair[1].0.0 - pair[0].0.0) as usize);
        let least = gaps.clone().min();
        usual(gaps, self.counts.len()).filter(|&gap| Some(gap) == least).unwrap_or(1)
    }

    /// Whether most of its counts are a week or more apart. `None` if it has only one.
    pub(crate) fn is_weekly_or_rarer(&self) -> Option<bool> {
        // The clocks may go forward in between.
        let is_long = |pair: &&[Count]| (pair[1].0.0 - pair[0].0.0) as usize >= WEEK - 1;
        let gaps = self.counts.windows(2);
        (self.counts.len() > 1).then(|| 2 * gaps.clone().filter(is_long).count() > gaps.len())
    }

    /// How many counts are missing between the first and the last.
    pub(crate) fn gaps(&self) -> usize {
        let (Some(first), Some(last)) = (self.counts.first(), self.counts.last()) else { return 0 };
        ((last.0.0 - first.0.0) as usize / self.span + 1).saturating_sub(self.counts.len())
    }

    /// Takes in another file's counts. Returns how many hours both had, with the same count or not.
    pub(crate) fn merge(&mut self, other: Self) -> usize {
        let all = self.counts.len() + other.counts.len();
        self.counts.extend(other.counts);
        self.counts.sort_by_key(|&(hour, _)| hour);
        self.counts.dedup_by_key(|&mut (hour, _)| hour);
        all - self.counts.len()
    }
}
