//! Rows that share a name and a time: repeats are left out, and parts of one figure are added up.

use super::Beat;
use crate::Assumption::{RepeatsAdd, RepeatsReplace};
use crate::RecordKind::{DoorCounts, SlotMeters, TableRatings};
use crate::calendar::moment_at;
use crate::ledger::{Doubt, Ledger, Mark, Record, runs};
use jiff::civil::Weekday;
use ridotto_syntax::wording::grouped;

const REMEDY: &str = "add `--assume repeats-add` if they are parts of one figure, or `--assume \
    repeats-replace` if the last corrects the others; `--column name=HEADER` tells names apart, \
    and `--sheet NAME` reads one sheet";

fn share_a_key(a: &Record, b: &Record) -> bool {
    (a.name, a.instant()) == (b.name, b.instant())
}

fn agree(a: &Record, b: &Record) -> bool {
    a.figures.map(f64::to_bits) == b.figures.map(f64::to_bits)
}

fn are_twins(a: &Record, b: &Record) -> bool {
    share_a_key(a, b) && a.rest == b.rest && agree(a, b)
}

/// How the rows of a ledger share their keys. A key is a name and a time.
#[derive(Default)]
struct Sharing {
    keys: usize,
    /// Keys with several rows.
    shared: usize,
    /// Those whose rows have different figures, and those of them with no other cell to tell why.
    differing: usize,
    blind: usize,
    /// Those whose rows are from different tables or files, and differ.
    foreign: usize,
    /// Rows that are identical to an earlier one, and rows that are identical to any other.
    twins: usize,
    twinned: usize,
}

impl Sharing {
    fn of(ledger: &Ledger) -> Self {
        let mut sharing = Self::default();
        for rows in ledger.records.chunk_by(share_a_key) {
            let first = &rows[0];
            let differs = rows.iter().any(|row| !agree(first, row));
            sharing.keys += 1;
            sharing.shared += usize::from(rows.len() > 1);
            sharing.differing += usize::from(differs);
            sharing.blind += usize::from(differs && rows.iter().all(|row| row.rest == first.rest));
            sharing.foreign +=
                usize::from(differs && rows.iter().any(|row| are_foreign(ledger, first, row)));
            for twins in rows.chunk_by(are_twins).filter(|twins| twins.len() > 1) {
                sharing.twins += twins.len() - 1;
                sharing.twinned += twins.len();
            }
        }
        sharing
    }

    /// Whether a key usually has several rows, as when a column for the door is not read.
    fn is_by_design(&self) -> bool {
        let fifths = if self.is_blind() { 4 } else { 2 };
        5 * self.shared >= fifths * self.keys
            && 4 * self.differing >= self.shared
            && self.foreign == 0
    }

    fn is_blind(&self) -> bool {
        2 * self.blind > self.differing
    }
}

fn are_foreign(ledger: &Ledger, a: &Record, b: &Record) -> bool {
    let [a, b] = [a, b].map(|record| &ledger.origins[record.origin as usize]);
    (a.table, &a.label) != (b.table, &b.label)
}

/// Whether clocks in North America, Europe or Australia may go back in this hour.
fn may_be_repeated_by_clocks(record: &Record) -> bool {
    let moment = moment_at(record.second);
    let is_the_week = matches!((moment.month(), moment.day()), (10, 25..) | (4 | 11, ..=7));
    record.offset == 0
        && is_the_week
        && moment.weekday() == Weekday::Sunday
        && (1..=3).contains(&moment.hour())
}

pub(super) fn settle(ledger: &mut Ledger, beats: &[Beat]) -> Result<(), Doubt> {
    let sharing = Sharing::of(ledger);
    if sharing.shared == 0 {
        return Ok(());
    }
    let is_per_person = ledger.records.iter().all(|record| record.size() == 1.0)
        && sharing.twins < ledger.records.len()
        && {
            let sizes = || ledger.records.chunk_by(share_a_key).map(<[_]>::len);
            sizes().min() != sizes().max()
        };
    let is_log = ledger.kind == DoorCounts
        && (is_per_person
            || 2 * ledger.records.iter().filter(|r| beats[r.name()] == Beat::Log).count()
                > ledger.records.len());
    let is_by_design = sharing.is_by_design();
    let is_rare = 10 * sharing.shared < sharing.keys;
    let is_clock_change = |rows: &[Record]| {
        is_rare
            && rows.len() == 2
            && rows[0].origin == rows[1].origin
            && may_be_repeated_by_clocks(&rows[0])
    };
    if !ledger.assumes(RepeatsAdd) {
        let repeats =
            if is_log { distant_twins(ledger) } else { twins(ledger, &sharing, is_clock_change) };
        repeats
            .into_iter()
            .for_each(|place| ledger.leave_out(place, Some("as exact repeats of earlier rows")));
        ledger.sweep();
    }
    if ledger.kind == TableRatings {
        return Ok(());
    }
    let is_clash = |places: &std::ops::Range<usize>| {
        let rows = &ledger.records[places.clone()];
        rows.len() > 1
            && rows[0].hour().is_some()
            && !(ledger.kind.counts_people() && is_clock_change(rows))
    };
    let clashes: Vec<_> = runs(&ledger.records, share_a_key).filter(is_clash).collect();
    if !(is_log || is_by_design || ledger.assumes(RepeatsAdd) || ledger.assumes(RepeatsReplace)) {
        refuse_unless_slight(ledger, &clashes)?;
    }
    for places in clashes {
        let last = places
            .clone()
            .max_by_key(|&place| (ledger.records[place].origin, ledger.records[place].line));
        let kept = last.unwrap_or(places.start);
        for place in places.filter(|&place| place != kept) {
            if ledger.assumes(RepeatsReplace) {
                ledger.leave_out(place, Some("for a later row with the same name and time"));
                continue;
            } else if !is_log {
                ledger.note(place, "with the time and name of another row, and added to it; if a column tells them apart, give `--column name=HEADER`");
            }
            let part = ledger.records[place].figures;
            for (sum, value) in ledger.records[kept]
                .figures
                .iter_mut()
                .zip(part)
                .filter(|(_, value)| !value.is_nan())
            {
                *sum = if sum.is_nan() { value } else { *sum + value };
            }
            ledger.records[place].mark = Mark::Gone;
        }
    }
    ledger.sweep();
    Ok(())
}

/// The places of rows that are identical to an earlier one, and cannot be so by chance.
fn twins(
    ledger: &Ledger,
    sharing: &Sharing,
    is_clock_change: impl Fn(&[Record]) -> bool,
) -> Vec<usize> {
    let rows = ledger.records.len();
    let is_doubled = 10 * sharing.twinned >= 9 * rows
        && (ledger.kind != TableRatings || 2 * sharing.twins <= rows);
    let is_identified = |record: &Record| match ledger.kind {
        TableRatings => ledger.table_of(record).has_clocks,
        _ if record.hour().is_some() => !(sharing.is_by_design() && sharing.is_blind()),
        _ => !ledger.names[record.name()].own.is_empty(),
    };
    let mut repeats = Vec::new();
    for places in runs(&ledger.records, are_twins).filter(|places| places.len() > 1) {
        let (first, rows) = (&ledger.records[places.start], &ledger.records[places.clone()]);
        let is_sure = (is_doubled || is_identified(first)) && !is_clock_change(rows);
        repeats.extend(
            places
                .skip(1)
                .filter(|&place| is_sure || are_foreign(ledger, first, &ledger.records[place])),
        );
    }
    repeats
}

/// People who enter together are on neighbouring lines of a log, and a pasted copy is far away.
fn distant_twins(ledger: &Ledger) -> Vec<usize> {
    let (records, mut repeats) = (&ledger.records, Vec::new());
    let is_far = |&place: &usize| {
        let (before, own) = (&records[place - 1], &records[place]);
        are_foreign(ledger, before, own) || own.line > before.line + 20
    };
    for places in runs(records, are_twins) {
        // A copy is as large as what it copies, where people in no order are strewn singly.
        let copy = places
            .clone()
            .skip(1)
            .find(is_far)
            .filter(|&start| start - places.start == places.end - start);
        repeats.extend(copy.into_iter().flat_map(|start| start..places.end));
    }
    let breaks = records
        .windows(2)
        .filter(|pair| pair[0].line > pair[1].line && !are_twins(&pair[0], &pair[1]))
        .count();
    let is_in_order = (breaks.min(records.len() - breaks)) <= repeats.len() + records.len() / 10;
    if is_in_order && 50 * repeats.len() > records.len() { repeats } else { Vec::new() }
}

/// A meter that is read again after a restart splits its hour, which is harmless while it is rare.
fn refuse_unless_slight(ledger: &Ledger, clashes: &[std::ops::Range<usize>]) -> Result<(), Doubt> {
    let Some(first) = clashes.first() else { return Ok(()) };
    let size = |rows: &[Record]| rows.iter().map(|row| row.size().abs()).sum::<f64>();
    let clashing: f64 = clashes.iter().map(|places| size(&ledger.records[places.clone()])).sum();
    if clashing == 0.0 || ledger.kind == SlotMeters && clashing <= 0.02 * size(&ledger.records) {
        return Ok(());
    }
    let mut rows = ledger.records[first.clone()].to_vec();
    rows.sort_by_key(|row| (row.origin, row.line));
    let (earlier, later) = (&rows[0], &rows[1]);
    let place = match ledger.table_of(earlier) {
        table if table.file != ledger.table_of(later).file => {
            format!(" of {}", ledger.files[table.file].name)
        }
        table if table.sheet != ledger.table_of(later).sheet => " of another sheet".to_owned(),
        _ => String::new(),
    };
    let cause = format!(
        "this row has the time and name of line {}{place}, but is not the same; times with several rows: {}",
        earlier.line,
        grouped(clashes.len() as f64, 0)
    );
    Err(ledger.doubt(later, cause, REMEDY))
}
