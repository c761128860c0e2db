//! Works out whether each dated sum of money is for a day, a week or a month.

use crate::RecordKind::{SlotMeters, Takings};
use crate::Role;
use crate::calendar::{SECONDS_A_DAY, moment_at, second_of};
use crate::ledger::{Doubt, Ledger, Record};
use jiff::ToSpan;
use jiff::civil::Date;
use std::collections::{BTreeMap, BTreeSet, HashMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Period {
    Days(i32),
    Months(i32),
}

/// Gives each such record its span, and moves it to its period's first day.
pub(super) fn mark(ledger: &mut Ledger) -> Result<(), Doubt> {
    if !matches!(ledger.kind, SlotMeters | Takings) {
        return Ok(());
    }
    let mut records = std::mem::take(&mut ledger.records);
    let is_due = |r: &Record| r.span == 0 && r.hour().is_some() && !ledger.table_of(r).has_clocks;
    let day = |record: &Record| moment_at(record.second).date();
    let history = |record: &Record| {
        let (name, origin) =
            (&ledger.names[record.name()], &ledger.origins[record.origin as usize]);
        (name.area, Some((ledger.tables[origin.table].file, &*origin.label, &*name.property)))
    };
    let mut days: BTreeMap<_, BTreeSet<Date>> = BTreeMap::new();
    for record in records.iter().filter(|record| is_due(record)) {
        let own = history(record);
        for key in [own, (own.0, None)] {
            days.entry(key).or_default().insert(day(record));
        }
    }
    let periods: HashMap<_, _> = days.iter().map(|(key, days)| (key, periods(days))).collect();
    for record in records.iter_mut().filter(|record| is_due(record)) {
        // A sheet or a file for each period shows its length only beside the others.
        let own = history(record);
        let key = if days[&own].len() > 2 { own } else { (own.0, None) };
        let table = ledger.table_of(record);
        let says = |word| {
            table.headers.get(&Role::Date).is_some_and(|text| text.to_lowercase().contains(word))
        };
        let period = match periods[&key].get(&day(record)) {
            Some(&period) => period,
            None if says("month") => Period::Months(1),
            None if says("week") => Period::Days(7),
            None if days[&key].len() < 4 || ledger.kind == SlotMeters => Period::Days(1),
            None => {
                let cause = "the dates are not a day, a week or a month apart, so what each row covers is not known";
                return Err(ledger.doubt(
                    record,
                    cause,
                    "export the takings by the day, the week or the month",
                ));
            }
        };
        let (first, end) = period.around(day(record), table.marks_end);
        (record.second, record.span) =
            (second_of(first), (second_of(end) - second_of(first)) as u32);
        record.offset = 0;
    }
    ledger.records = records;
    Ok(())
}

impl Period {
    /// The first day of the period that a date stands for, and the day after its last.
    fn around(self, day: Date, marks_end: bool) -> (Date, Date) {
        match self {
            Self::Days(days) => {
                let first = day.saturating_sub((if marks_end { days - 1 } else { 0 }).days());
                (first, first.saturating_add(days.days()))
            }
            Self::Months(months) => {
                let earlier = if marks_end || day.day() >= 28 { months - 1 } else { 0 };
                let first = day.first_of_month().saturating_sub(earlier.months());
                (first, first.saturating_add(months.months()))
            }
        }
    }
}

/// The period of each day, by its neighbours or else by most of the others.
fn periods(days: &BTreeSet<Date>) -> HashMap<Date, Period> {
    let days: Vec<_> = days.iter().copied().collect();
    let month =
        |at: usize| days.get(at).map(|day| i32::from(day.year()) * 12 + i32::from(day.month()));
    let is_alone = |at: usize| {
        month(at.wrapping_sub(1)) != month(at) && month(at.wrapping_add(1)) != month(at)
    };
    let by_neighbours = |at: usize| {
        let beside = [at.wrapping_sub(1), at + 1].into_iter().filter(|&other| other < days.len());
        let gaps: Vec<_> = beside
            .clone()
            .map(|other| (second_of(days[other]) - second_of(days[at])).abs() / SECONDS_A_DAY)
            .collect();
        let is_next_month =
            |other| month(other).zip(month(at)).is_some_and(|(a, b)| (a - b).abs() == 1);
        let is_monthly = is_alone(at)
            && gaps.iter().any(|&gap| gap > 20)
            && beside.clone().any(|other| is_alone(other) && is_next_month(other));
        match gaps.iter().min()? {
            _ if is_monthly && gaps != [28, 28] => Some(Period::Months(1)),
            1..=5 => Some(Period::Days(1)),
            &gap @ (7 | 14 | 28) => Some(Period::Days(gap as i32)),
            85..=95 => Some(Period::Months(3)),
            360..=370 => Some(Period::Months(12)),
            _ => None,
        }
    };
    let own: Vec<_> = (0..days.len()).map(by_neighbours).collect();
    let count = |period| own.iter().filter(|&&other| other == Some(period)).count();
    let kinds: BTreeSet<_> = own.iter().flatten().copied().collect();
    let usual = kinds.into_iter().max_by_key(|&period| count(period));
    // A period that neither neighbour has comes of rows that are missing.
    let settled = |at: usize| {
        let is_shared =
            [at.wrapping_sub(1), at + 1].iter().any(|&other| own.get(other) == Some(&own[at]));
        Some((days[at], own[at].filter(|_| is_shared).or(usual)?))
    };
    (0..days.len()).filter_map(settled).collect()
}
