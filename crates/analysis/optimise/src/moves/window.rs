//! The hours that a move acts in, from all of them down to one.

use crate::floor::Floor;
use crate::survey::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Window {
    /// Those in which a pit has two thirds of its most players, or else the rest.
    Busy(bool),
    /// So many from an hour of the cycle, and if `is_daily` the same on every day.
    Span { start: usize, length: usize, is_daily: bool },
}

impl Window {
    /// Each that has counted hours, with those. No two have the same.
    pub(super) fn all(floor: &Floor, pit: &Pit) -> Vec<(Self, Vec<usize>)> {
        let cycle = &floor.cycle;
        let mut windows = Vec::new();
        for (length, step) in [(24, 24), (12, 6), (6, 3), (floor.shortest(true), 1), (2, 1), (1, 1)]
        {
            for is_daily in [true, false].into_iter().take(1 + usize::from(cycle.is_week())) {
                let starts = (0..if is_daily { 24 } else { cycle.hours }).step_by(step);
                windows.extend(starts.map(|it| Self::Span {
                    start: cycle.first + it,
                    length,
                    is_daily,
                }));
            }
        }
        windows.extend([Self::Busy(true), Self::Busy(false)]);
        let mut seen = std::collections::BTreeSet::from([Vec::new()]);
        let windows = windows.into_iter().map(|window| (window, window.hours(floor, pit)));
        windows.filter(|(_, hours)| seen.insert(hours.clone())).collect()
    }

    /// Its counted hours, in the cycle's order.
    pub(super) fn hours(self, floor: &Floor, pit: &Pit) -> Vec<usize> {
        let cycle = &floor.cycle;
        let mut hours: Vec<_> = match self {
            Self::Busy(is_wanted) => {
                let most = pit.players.iter().copied().fold(0.0, f64::max);
                let mut is_busy: Vec<_> =
                    pit.players.iter().map(|it| 3.0 * it >= 2.0 * most).collect();
                cycle.smooth(&mut is_busy, |_| floor.shortest(true));
                (0..cycle.hours).filter(|&hour| is_busy[hour] == is_wanted).collect()
            }
            Self::Span { start, length, is_daily } => {
                let days = 0..if is_daily { cycle.hours / 24 } else { 1 };
                days.flat_map(|day| cycle.span(start + 24 * day, length)).collect()
            }
        };
        hours.retain(|&hour| cycle.is_counted[hour]);
        hours.sort_unstable();
        hours
    }
}
