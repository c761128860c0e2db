//! Finds running totals, such as lifetime meters, whose sum means nothing.

use crate::calendar::SECONDS_A_DAY;

/// A week of daily readings rises this often.
const FEWEST_RISES: u64 = 6;
/// Trade may well grow for hours on end, so within one day it takes this many.
const FEWEST_RISES_IN_A_DAY: u64 = 20;
const FEWEST_RISES_IN_A_FILE: u64 = 12;

/// How one name's figure moves with time. Each row is set against the one before, in any order.
#[derive(Default)]
pub(crate) struct Trend {
    latest: Option<(i64, f64)>,
    /// The first and the last second.
    span: Option<(i64, i64)>,
    rises: u64,
    falls: u64,
}

impl Trend {
    pub(crate) fn add(&mut self, second: i64, figure: f64) {
        if let Some((then, before)) = self.latest.replace((second, figure)) {
            let slope = if second < then { before - figure } else { figure - before };
            self.rises += u64::from(slope > 0.0);
            self.falls += u64::from(slope < 0.0);
        }
        let (first, last) = self.span.unwrap_or((second, second));
        self.span = Some((first.min(second), last.max(second)));
    }

    fn only_climbs(&self) -> bool {
        let is_long = self.span.is_some_and(|(first, last)| last - first >= SECONDS_A_DAY);
        self.falls == 0 && self.rises >= if is_long { FEWEST_RISES } else { FEWEST_RISES_IN_A_DAY }
    }
}

/// Whether most of a file's movement is in names that only climb. A few meters may have been reset.
pub(crate) fn is_running_total<'a>(trends: impl Iterator<Item = &'a Trend>) -> bool {
    let (mut climbs, mut moves) = (0, 0);
    for trend in trends {
        climbs += if trend.only_climbs() { trend.rises } else { 0 };
        moves += trend.rises + trend.falls;
    }
    climbs >= FEWEST_RISES_IN_A_FILE && 2 * climbs > moves
}
