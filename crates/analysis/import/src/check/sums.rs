//! Finds totals that no known word labels, as in a pivot table, by their arithmetic.

use super::column::Column;
use crate::ledger::{Doubt, Ledger, Mark, Record};
use crate::{Assumption, RecordKind, Role};
use ridotto_syntax::wording::quoted;
use std::collections::{BTreeMap, BTreeSet, HashSet};

const REMEDY: &str =
    "add `--assume sums-are-totals` to leave such rows out, or `--assume sums-are-records`";

/// The sum of each of a record's figures, by slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums(pub(super) [f64; 4]);

/// How far a labelled total may be from the sum of rows that were each rounded.
pub(super) fn slack(total: f64) -> f64 {
    (0.002 * total.abs()).max((0.02 * total.abs()).min(1.5)).max(0.011)
}

impl Sums {
    pub(super) fn of<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut sums = Self::default();
        records.for_each(|record| sums.add(record));
        sums
    }

    pub(super) fn add(&mut self, record: &Record) {
        let present = self.0.iter_mut().zip(record.figures).filter(|(_, value)| !value.is_nan());
        present.for_each(|(sum, value)| *sum += value);
    }

    /// The first of these slots in which a total is not this sum.
    pub(super) fn miss(&self, total: &Record, slots: &[usize]) -> Option<usize> {
        let misses =
            |&slot: &usize| (self.0[slot] - total.figures[slot]).abs() > slack(total.figures[slot]);
        slots.iter().copied().find(misses)
    }

    /// Whether a record is this sum of `count` others, as closely as rounding them allows.
    fn is(&self, record: &Record, count: usize, slots: &[usize]) -> bool {
        let is_near = |&slot: &usize| {
            let value =
                if record.figures[slot].is_nan() { self.0[slot] } else { record.figures[slot] };
            let rounding = if value.fract() == 0.0 && value.abs() >= 1e4 { 0.5 } else { 0.005 };
            (self.0[slot] - value).abs() <= rounding * (count as f64).sqrt() + 0.006
        };
        record.size() != 0.0 && slots.iter().all(is_near)
    }
}

/// Rows in a row at one level of a hierarchy, which no total has closed yet.
struct Run {
    level: u8,
    sums: Sums,
    count: usize,
    first: Record,
}

/// The totals of a table in which every other row is under one.
#[derive(Default)]
struct Hierarchy {
    totals: Vec<usize>,
    /// How many digits chance would have had to get right, and a bonus for odd names.
    evidence: usize,
    /// How many totals are of several rows.
    groups: usize,
    leaves: Sums,
}

/// `unmet` are the table's labelled totals that its rows do not add up to as they stand.
pub(super) fn leave_out_subtotals(
    ledger: &mut Ledger,
    column: &Column,
    unmet: &[Record],
) -> Result<(), Doubt> {
    let headers = &ledger.table_of(&ledger.records[column.places.start]).headers;
    let is_named =
        [Role::Name, Role::Game, Role::Property].iter().any(|role| headers.contains_key(role));
    if !is_named && headers.contains_key(&Role::Date) || ledger.assumes(Assumption::SumsAreRecords)
    {
        return Ok(());
    }
    let plain = || column.of(ledger).filter(|(_, record)| record.mark == Mark::Plain);
    let found = [2, 1].into_iter().find_map(|fewest| {
        hierarchy(ledger, plain(), fewest).or_else(|| hierarchy(ledger, plain().rev(), fewest))
    });
    let Some(Hierarchy { totals, evidence, groups, leaves }) = found else { return Ok(()) };
    let is_confirmed = unmet.iter().any(|total| leaves.miss(total, ledger.additive()).is_none());
    if is_confirmed || evidence >= 4 || groups > 0 && ledger.assumes(Assumption::SumsAreTotals) {
        totals.into_iter().for_each(|place| {
            ledger.leave_out(place, Some("as totals, being the sum of the rows beside them"))
        });
    } else if evidence == 3 || groups >= 3 {
        let cause = "this row is the sum of the rows beside it, and may be their total";
        return Err(ledger.doubt(&ledger.records[totals[0]], cause, REMEDY));
    }
    Ok(())
}

/// Reads the rows as groups of at least `fewest`, each followed by its total.
fn hierarchy<'a>(
    ledger: &Ledger,
    rows: impl Iterator<Item = (usize, &'a Record)>,
    fewest: usize,
) -> Option<Hierarchy> {
    let (slots, mut found) = (ledger.additive(), Hierarchy::default());
    let (mut open, mut shares): (Vec<Run>, _) = (Vec::new(), BTreeSet::new());
    for (place, record) in rows {
        let closed = open.pop_if(|run| {
            run.count >= if run.level < 3 { fewest } else { 2 }
                && run.sums.is(record, run.count, slots)
                && may_be_total(ledger, record, &run.first)
        });
        let level = closed.as_ref().map_or(0, |run| run.level + 1);
        match &closed {
            None => found.leaves.add(record),
            Some(_) => found.totals.push(place),
        }
        if let Some(run) = closed.filter(|run| run.count > 1) {
            found.groups += 1;
            // Figures in a fixed proportion are one coincidence, however often they recur.
            if shares.len() < 8
                && shares.insert((1e6 * run.first.size() / record.size()).round() as i64)
            {
                found.evidence += evidence(ledger, record, &run);
            }
        }
        if open.last().is_none_or(|run| run.level != level) {
            open.push(Run { level, sums: Sums::default(), count: 0, first: *record });
        }
        let run = open.last_mut()?;
        run.sums.add(record);
        run.count += 1;
    }
    let is_whole = open.iter().all(|run| run.level > 0 || run.sums.0 == [0.0; 4]);
    (is_whole && !found.totals.is_empty()).then_some(found)
}

fn may_be_total(ledger: &Ledger, total: &Record, row: &Record) -> bool {
    let name = &ledger.names[total.name()];
    let is_everybody = ledger.kind == RecordKind::HeadCounts && name.shown() == "all";
    !is_everybody && (total.name != row.name || total.hour().is_none() && name.shown().is_empty())
}

fn evidence(ledger: &Ledger, total: &Record, run: &Run) -> usize {
    let digits = |&slot: &usize| {
        let cents = (total.figures[slot].abs() * 100.0).round() as u64;
        cents.to_string().trim_end_matches('0').len()
    };
    let is_numbered =
        |record: &Record| ledger.names[record.name()].shown().contains(char::is_numeric);
    let is_odd = is_numbered(&run.first) && !is_numbered(total);
    ledger.additive().iter().map(digits).sum::<usize>()
        + 2 * usize::from(is_odd)
        + usize::from(run.count >= 3)
        + usize::from(run.count >= 5)
}

/// Leaves out a name whose figure is always the sum of all the other names'.
pub(super) fn leave_out_sum_of_names(ledger: &mut Ledger) -> Result<(), Doubt> {
    // Weighting each time at random tests every time at once.
    let weight = |record: &Record| {
        1.0 + ((record.second as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as f64
    };
    let mut areas: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for records in
        ledger.by_name().filter(|records| records.len() > 2 && records[0].hour().is_some())
    {
        let sum: f64 = records.iter().map(|record| weight(record) * record.size()).sum();
        let sizes: HashSet<_> =
            records.iter().take(500).map(|record| record.size().to_bits()).collect();
        areas.entry(ledger.names[records[0].name()].area).or_default().push((
            records[0],
            sum,
            sizes.len(),
        ));
    }
    for names in
        areas.into_values().filter(|names| names.iter().filter(|name| name.1 != 0.0).count() > 2)
    {
        let all: f64 = names.iter().map(|(_, sum, _)| sum).sum();
        let Some(&(first, _, variety)) =
            names.iter().find(|(_, sum, _)| (2.0 * sum / all - 1.0).abs() < 1e-7)
        else {
            continue;
        };
        let name = &ledger.names[first.name()];
        if ledger.assumes(Assumption::SumsAreRecords)
            || ledger.kind == RecordKind::HeadCounts && name.shown() == "all"
        {
            continue;
        } else if variety < 8 && !ledger.assumes(Assumption::SumsAreTotals) {
            let shown = quoted(if name.shown().is_empty() { &name.property } else { name.shown() });
            return Err(ledger.doubt(
                &first,
                format!("{shown} is always the sum of the other names, and may be their total"),
                REMEDY,
            ));
        }
        for place in 0..ledger.records.len() {
            if ledger.records[place].name == first.name {
                let file = ledger.table_of(&ledger.records[place]).file;
                ledger.files[file].is_sum_of_others = true;
                ledger.leave_out(place, Some("as totals, being the sum of the other names"));
            }
        }
    }
    ledger.sweep();
    Ok(())
}
