//! Puts stamps that wander round the hour, or round the quarter-hour, back on it.

use crate::RecordKind;
use crate::ledger::{Ledger, Record, runs};

/// In seconds.
const GRIDS: [i64; 6] = [3_600, 1_800, 900, 600, 300, 60];

pub(super) fn remove(ledger: &mut Ledger) {
    if ledger.kind == RecordKind::TableRatings {
        return;
    }
    let names: Vec<_> = runs(&ledger.records, |a, b| a.name == b.name).collect();
    let mut has_moved = false;
    for places in names {
        let records = &mut ledger.records[places];
        let Some(grid) = grid_of(records) else { continue };
        let near = records.iter_mut().filter(|record| is_near(record, grid));
        near.for_each(|record| record.second -= lateness(record, grid));
        has_moved = true;
    }
    if has_moved {
        ledger.say("times that are a little off their beat, such as 01:59:58, were put on it");
        ledger.sort();
    }
}

fn lateness(record: &Record, grid: i64) -> i64 {
    (record.second + grid / 2).rem_euclid(grid) - grid / 2
}

fn is_near(record: &Record, grid: i64) -> bool {
    lateness(record, grid).abs() <= grid / 6
}

/// The coarsest grid that nearly all of one name's stamps are near, if they wander round it.
fn grid_of(records: &[Record]) -> Option<i64> {
    records[0].hour()?;
    let gaps = || {
        records
            .windows(2)
            .filter(|pair| pair[0].origin == pair[1].origin)
            .map(|pair| pair[1].second - pair[0].second)
            .filter(|&gap| gap > 10)
    };
    let fits = |&grid: &i64| {
        let is_finer = 4 * gaps().filter(|&gap| 3 * gap < 2 * grid).count() > gaps().count();
        !is_finer
            && 20 * records.iter().filter(|record| !is_near(record, grid)).count() <= records.len()
    };
    let grid = GRIDS.into_iter().find(fits)?;
    // A stamp that is always 59:59 marks the last moment of its own hour.
    let mut latenesses = records.iter().filter(|r| is_near(r, grid)).map(|r| lateness(r, grid));
    let first = latenesses.next()?;
    (records.len() > 2 && latenesses.any(|other| other != first)).then_some(grid)
}
