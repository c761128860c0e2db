//! Leaves out a table that tells again, in less detail, what the rest of its file does: a summary
//! by the day of hourly counts, say, or the wins repeated beside their taxes.

use super::sums::{Sums, slack};
use crate::calendar::SECONDS_A_DAY;
use crate::layout::Area;
use crate::ledger::{Ledger, Record};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// What one table has for one area on one day.
#[derive(Default)]
struct Entry {
    sums: Sums,
    /// How short its periods are, and then how many figures it gives.
    detail: Option<(Reverse<u32>, usize)>,
}

/// Entries by file, area, day and table.
type Entries = BTreeMap<(usize, Area, i64, usize), Entry>;

/// For each table and area, its first day and the day after its last.
type Extents = BTreeMap<usize, BTreeMap<Area, (i64, i64)>>;

pub(super) fn leave_out(ledger: &mut Ledger) {
    if ledger.tables.len() == ledger.files.len() {
        return;
    }
    let (entries, extents) = gather(ledger);
    let mut restated = BTreeSet::new();
    for (table, areas) in extents {
        let file = ledger.tables[table].file;
        let is_restated = |(area, (first, end)): (Area, (i64, i64))| {
            let [mut own, mut rest] = [Entry::default(), Entry::default()];
            for ((.., other), entry) in entries.range((file, area, first, 0)..(file, area, end, 0))
            {
                if !restated.contains(other) {
                    let side = if *other == table { &mut own } else { &mut rest };
                    side.sums.0 =
                        std::array::from_fn(|slot| side.sums.0[slot] + entry.sums.0[slot]);
                    side.detail = side.detail.max(entry.detail);
                }
            }
            let agrees = |(own, rest): (f64, f64)| own == 0.0 || (own - rest).abs() <= slack(own);
            own.detail < rest.detail && own.sums.0.into_iter().zip(rest.sums.0).all(agrees)
        };
        if areas.into_iter().all(is_restated) {
            restated.insert(table);
        }
    }
    for place in 0..ledger.records.len() {
        if restated.contains(&ledger.origins[ledger.records[place].origin as usize].table) {
            ledger.leave_out(place, Some("as a summary of the other tables"));
        }
    }
    ledger.sweep();
}

fn gather(ledger: &Ledger) -> (Entries, Extents) {
    let (mut entries, mut extents) = (Entries::new(), Extents::new());
    let is_live = |record: &&Record| record.hour().is_some() && record.size() != 0.0;
    for record in ledger.records.iter().filter(is_live) {
        let (table, facts) =
            (ledger.origins[record.origin as usize].table, ledger.table_of(record));
        let (area, day) =
            (ledger.names[record.name()].area, record.second.div_euclid(SECONDS_A_DAY));
        let days = (record.span / SECONDS_A_DAY as u32).max(1);
        let figures = record.figures.iter().filter(|value| !value.is_nan()).count();
        let entry = entries.entry((facts.file, area, day, table)).or_default();
        entry.sums.add(record);
        entry.detail =
            entry.detail.max(Some((Reverse(if facts.has_clocks { 0 } else { days }), figures)));
        let (first, end) = extents.entry(table).or_default().entry(area).or_insert((day, day));
        (*first, *end) = (day.min(*first), (day + i64::from(days)).max(*end));
    }
    (entries, extents)
}
