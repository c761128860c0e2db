//! Leaves out the rows that are totals, having checked that the records add up to them.

use super::column::Column;
use super::sums::{self, Sums};
use crate::calendar::SECONDS_A_DAY;
use crate::ledger::{Doubt, Ledger, Mark, Record, runs};
use crate::{Assumption, RecordKind, Role, notes};
use ridotto_syntax::wording::{grouped, quoted};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

pub(super) fn leave_out(ledger: &mut Ledger) -> Result<(), Doubt> {
    keep_sole_totals(ledger);
    let table = |record: &Record| ledger.origins[record.origin as usize].table;
    let tables: Vec<_> = runs(&ledger.records, |a, b| table(a) == table(b)).collect();
    for places in tables {
        let lanes: BTreeSet<_> = ledger.records[places.clone()].iter().map(|r| r.lane).collect();
        for lane in lanes {
            settle(ledger, &Column { places: places.clone(), lane })?;
        }
    }
    ledger.sweep();
    check_losses(ledger)
}

/// In a file that has only totals, such as "All doors", they are the records.
fn keep_sole_totals(ledger: &mut Ledger) {
    let file = |record: &Record| ledger.table_of(record).file;
    let files: Vec<_> = runs(&ledger.records, |a, b| file(a) == file(b)).collect();
    for places in files {
        let records = &mut ledger.records[places];
        if records.iter().all(|record| !matches!(record.mark, Mark::Plain | Mark::Perhaps)) {
            let like = |r: &Record| (r.name, r.mark, r.hour().is_some());
            let first = like(&records[0]);
            let is_dated = ledger.tables[ledger.origins[records[0].origin as usize].table]
                .headers
                .contains_key(&Role::Date);
            let sole =
                records.iter_mut().filter(|record| like(record) == first && first.2 == is_dated);
            sole.for_each(|record| record.mark = Mark::Plain);
        }
    }
}

fn settle(ledger: &mut Ledger, column: &Column) -> Result<(), Doubt> {
    // The greatest may be a total that adds up only once the others count as records.
    settle_names_like_totals(ledger, column, false);
    settle_names_like_totals(ledger, column, true);
    let verdicts = verify(ledger, column);
    let is_unmet =
        |&&(place, is_met): &&(usize, bool)| !is_met && ledger.records[place].mark == Mark::Total;
    let unmet: Vec<_> =
        verdicts.iter().filter(is_unmet).map(|&(place, _)| ledger.records[place]).collect();
    sums::leave_out_subtotals(ledger, column, &unmet)?;

    let plain = || column.of(ledger).filter(|(_, record)| record.mark == Mark::Plain);
    let (sum, last) = (Sums::of(plain().map(|(_, record)| record)), plain().next_back());
    let (last, distinct) =
        (last.map_or(0, |(place, _)| place), (!unmet.is_empty()).then(|| distinct_sum(plain())));
    for (place, is_met) in verdicts {
        let record = ledger.records[place];
        let slots = ledger.additive();
        let is_whole = |sum: &Sums| sum.miss(&record, slots).is_none();
        let header = |role| {
            ledger.table_of(&record).headers.get(&role).map_or("name".into(), |text| quoted(text))
        };
        let lacking = match record.mark {
            Mark::Unchecked => None,
            _ if is_met || is_whole(&sum) || distinct.as_ref().is_some_and(is_whole) => None,
            Mark::Total => {
                refuse_unless_vouched(ledger, place, &sum)?;
                None
            }
            Mark::Undated => Some(header(Role::Date)),
            Mark::Untimed => Some(header(Role::Time)),
            _ => Some(header(Role::Name)),
        };
        let Some(lacking) = lacking else {
            ledger.leave_out(place, Some("as totals"));
            continue;
        };
        // So small a figure is a ratio or a footnote's number.
        if record.size().abs()
            < (1e-5 * sum.0[0].max(sum.0[3]) / column.places.len() as f64).max(1.0)
        {
            ledger.note(place, notes::REMARK);
            ledger.leave_out(place, None);
            continue;
        }
        ledger.leave_out(place, Some(&format!("for having no {lacking}")));
        if place < last && record.leads {
            let doubt = ledger.doubt(
                &record,
                format!("this row has no {lacking}, and is not the total of others"),
                "fill it in",
            );
            let file = ledger.table_of(&record).file;
            ledger.files[file].lost[0] += 1;
            ledger.files[file].first_lost.get_or_insert(doubt);
        }
    }
    Ok(())
}

/// A total may have been worked out before some rows were pasted in again.
fn distinct_sum<'a>(records: impl Iterator<Item = (usize, &'a Record)>) -> Sums {
    let mut seen = HashSet::new();
    let is_new = |r: &&Record| seen.insert((r.name, r.second, r.rest, r.size().to_bits()));
    Sums::of(records.map(|(_, record)| record).filter(is_new))
}

fn refuse_unless_vouched(ledger: &mut Ledger, place: usize, sum: &Sums) -> Result<(), Doubt> {
    let record = ledger.records[place];
    // Rows that balance are right, and a period that is missing from takings shows as missing.
    let is_vouched = ledger.kind == RecordKind::Takings && ledger.table_of(&record).is_balanced;
    if is_vouched || ledger.assumes(Assumption::WrongTotals) {
        ledger.note(place, "with totals that the other rows do not add up to");
        return Ok(());
    }
    let slot = sum.miss(&record, ledger.additive()).unwrap_or(0);
    let [total, sum] = [record.figures[slot], sum.0[slot]].map(|value| grouped(value, 2));
    let cause = format!(
        "this total is {total}, which no run of rows adds up to; all of them come to {sum}"
    );
    Err(ledger.doubt(
        &record,
        cause,
        "export all the rows, or add `--assume wrong-totals` if they are right",
    ))
}

/// "Total North" is a label if its rows are nearly all sums, and else a name like "Total Eclipse".
fn settle_names_like_totals(ledger: &mut Ledger, column: &Column, greatest_too: bool) {
    if !column.of(ledger).any(|(_, record)| record.mark == Mark::Perhaps) {
        return;
    }
    let mut verdicts = verify(ledger, column);
    verdicts.retain(|&(place, _)| ledger.records[place].mark == Mark::Perhaps);
    let mut votes: BTreeMap<u32, i64> = BTreeMap::new();
    for &(place, is_met) in
        verdicts.iter().filter(|(place, _)| ledger.records[*place].size() != 0.0)
    {
        *votes.entry(ledger.records[place].name).or_default() += if is_met { 1 } else { -9 };
    }
    let records = verdicts.iter().map(|&(place, _)| &ledger.records[place]);
    let greatest = records.max_by(|a, b| a.size().total_cmp(&b.size())).map(|record| record.name);
    verdicts.retain(|&(place, _)| greatest_too || Some(ledger.records[place].name) != greatest);
    for (place, _) in verdicts {
        let is_total = votes.get(&ledger.records[place].name).is_some_and(|&votes| votes > 0);
        let is_total = is_total && !ledger.assumes(Assumption::SumsAreRecords);
        ledger.records[place].mark = if is_total { Mark::Unchecked } else { Mark::Plain };
    }
}

/// For each record that is not plain, whether it is the sum of a run of plain ones that starts or
/// ends beside it, or of those of one time, day or name.
fn verify(ledger: &Ledger, column: &Column) -> Vec<(usize, bool)> {
    let (mut sum, mut origin) = (Sums::default(), None);
    let (mut edges, mut marked) = (Vec::new(), Vec::new());
    for (place, record) in column.of(ledger) {
        if origin.replace(record.origin) != Some(record.origin) || record.mark != Mark::Plain {
            edges.push(sum);
        }
        if record.mark == Mark::Plain { sum.add(record) } else { marked.push((place, sum)) }
    }
    edges.push(sum);
    let sorted = |sums: &[Sums]| {
        [0, 1, 2, 3].map(|slot| {
            let mut values: Vec<_> = sums.iter().map(|sum| sum.0[slot]).collect();
            values.sort_by(f64::total_cmp);
            values
        })
    };
    let (edges, slots) = (sorted(&edges), ledger.additive());
    let mut groups = None;
    let is_met = |(place, before): (usize, Sums)| {
        let record = &ledger.records[place];
        let is_among = |values: &[Vec<f64>; 4], wanted: &dyn Fn(usize) -> f64| {
            slots.iter().filter(|&&slot| !record.figures[slot].is_nan()).all(|&slot| {
                let slack = sums::slack(record.figures[slot]);
                let next = values[slot].partition_point(|&value| value < wanted(slot) - slack);
                values[slot].get(next).is_some_and(|&value| value <= wanted(slot) + slack)
            })
        };
        let is_run = [-1.0, 1.0]
            .iter()
            .any(|sign| is_among(&edges, &|slot| before.0[slot] + sign * record.figures[slot]));
        let is_group = || {
            let (by_time, by_name) = groups.get_or_insert_with(|| {
                let (by_time, by_name) = group_sums(ledger, column);
                (by_time, sorted(&by_name))
            });
            let own = [(false, record.second), (true, record.second.div_euclid(SECONDS_A_DAY))];
            own.iter()
                .filter_map(|key| by_time.get(key))
                .any(|sum| sum.miss(record, slots).is_none())
                || record.mark == Mark::Total && is_among(by_name, &|slot| record.figures[slot])
        };
        (place, is_run || record.mark != Mark::Unchecked && { is_group }())
    };
    marked.into_iter().map(is_met).collect()
}

/// The sums of each time and (keyed `true`) each day, and of each name.
fn group_sums(ledger: &Ledger, column: &Column) -> (HashMap<(bool, i64), Sums>, Vec<Sums>) {
    let keys = |r: &Record| [(false, r.second), (true, r.second.div_euclid(SECONDS_A_DAY))];
    let marked = column.of(ledger).filter(|(_, record)| record.mark != Mark::Plain);
    let mut by_time: HashMap<_, _> =
        marked.flat_map(|(_, r)| keys(r)).map(|key| (key, Sums::default())).collect();
    let mut by_name: BTreeMap<_, Sums> = BTreeMap::new();
    for (_, record) in column.of(ledger).filter(|(_, record)| record.mark == Mark::Plain) {
        by_name.entry(record.name).or_default().add(record);
        for key in keys(record) {
            by_time.entry(key).and_modify(|sum| sum.add(record));
        }
    }
    (by_time, by_name.into_values().collect())
}

/// Stops if so many rows were unreadable that the rest would mislead.
fn check_losses(ledger: &mut Ledger) -> Result<(), Doubt> {
    let (is_takings, may_lose) =
        (ledger.kind == RecordKind::Takings, ledger.assumes(Assumption::BadRowsLost));
    for file in &mut ledger.files {
        let ([with_figures, with_words], rows) = (file.lost, file.rows);
        let lost = with_figures + with_words;
        // Each row of takings is a whole period.
        let is_misread = match is_takings {
            true => with_figures > 0,
            false => 50 * with_figures > rows || lost > 1 && 10 * lost > rows,
        };
        if let Some(mut doubt) =
            file.first_lost.take().filter(|_| rows == 0 || is_misread && !may_lose)
        {
            let [lost, all] = [lost, lost + rows].map(|rows| grouped(rows as f64, 0));
            doubt.cause += &format!(", and {lost} of {all} rows cannot be read");
            doubt.remedy +=
                if rows > 0 { "; `--assume bad-rows-lost` leaves them out" } else { "" };
            return Err(doubt);
        }
    }
    Ok(())
}
