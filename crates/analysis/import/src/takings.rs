//! What one casino took over time, from any records that have dates and money.

use crate::calendar::{DAY, SECONDS_A_DAY, moment_at};
use crate::layout::Area;
use crate::ledger::{Ledger, Record};
use crate::{RecordKind, Role};
use jiff::civil::Date;
use ridotto_syntax::Diagnostic;
use serde::Serialize;
use std::collections::BTreeMap;

/// One casino's figures as they were read, summed over its machines, tables and files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Takings {
    /// Its name, if the records give one.
    pub property: Option<String>,
    /// Each figure that the records give, in order of time and with no two periods overlapping.
    /// A period with no rows is absent. Zeros are kept, but for those at either end.
    pub series: BTreeMap<Figure, Vec<Amount>>,
}

/// A figure of takings. Every win is net of free play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// Coin-in.
    SlotHandle,
    /// What the slots kept.
    SlotWin,
    /// What they would keep with average luck, by their stated par.
    SlotTheo,
    /// Cash and chips bought in.
    TableDrop,
    /// What the tables kept.
    TableWin,
    /// The win of records that do not tell slots from tables.
    Win,
}

/// A figure over one day, or over the week, month or other period that the records go by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    /// Its first day.
    pub from: Date,
    /// How many days it covers.
    pub days: u16,
    /// In the records' currency.
    pub value: f64,
    /// The share of a usual day's play that falls in the hours recorded. It is 1, but for a first
    /// or last day whose hourly rows start late or stop early.
    pub recorded: f64,
}

impl Takings {
    /// Each figure is taken from the first of the ledgers that has it for a period.
    pub(crate) fn of(ledgers: &[&Ledger], property: Option<String>) -> Result<Self, Diagnostic> {
        let mut takings = Self { property, series: BTreeMap::new() };
        for ledger in ledgers {
            let area = |record: &Record| match ledger.kind {
                RecordKind::SlotMeters => Area::Slots,
                RecordKind::TableRatings => Area::Tables,
                _ => ledger.names[record.name()].area,
            };
            let is_mixed = ledger.records.iter().any(|record| area(record) == Area::House);
            for (figure, role, of) in [
                (Figure::SlotHandle, Role::Handle, Some(Area::Slots)),
                (Figure::SlotWin, Role::Win, Some(Area::Slots)),
                (Figure::SlotTheo, Role::Theo, Some(Area::Slots)),
                (Figure::TableDrop, Role::BuyIn, Some(Area::Tables)),
                (Figure::TableWin, Role::Win, Some(Area::Tables)),
                (Figure::Win, Role::Win, None),
            ] {
                let own = ledger
                    .records
                    .iter()
                    .filter(|record| of.map_or(is_mixed, |of| area(record) == of));
                let amounts = amounts(ledger, own, role)?;
                if !amounts.is_empty() {
                    let known = takings.series.entry(figure).or_default();
                    // Records that name their machines or tables may be of only some.
                    if known.is_empty() || ledger.used_names().all(|name| name.shown().is_empty()) {
                        fill_in(known, amounts);
                    }
                }
            }
        }
        Ok(takings)
    }
}

/// Adds the amounts that overlap none of those known.
fn fill_in(known: &mut Vec<Amount>, mut amounts: Vec<Amount>) {
    let ends_by = |amount: &Amount, day: Date| (day - amount.from).get_days() >= amount.days.into();
    amounts.retain(|amount| {
        let next = known.partition_point(|other| ends_by(other, amount.from));
        known.get(next).is_none_or(|next| ends_by(amount, next.from))
    });
    known.extend(amounts);
    known.sort_by_key(|amount| amount.from);
}

fn amounts<'a>(
    ledger: &Ledger,
    records: impl Iterator<Item = &'a Record>,
    role: Role,
) -> Result<Vec<Amount>, Diagnostic> {
    let mut periods: BTreeMap<(i64, u16), f64> = BTreeMap::new();
    let (mut by_clock, mut ends) = ([0.0; DAY], None);
    for record in records {
        let (Some(hour), Some(value)) = (record.hour(), record.figure(role)) else { continue };
        let days = record.days();
        *periods.entry((record.second.div_euclid(SECONDS_A_DAY), days)).or_default() += value;
        if ledger.table_of(record).has_clocks {
            by_clock[hour.of_week() % DAY] += record.size().abs();
            let (first, last) = ends.unwrap_or((hour, hour));
            ends = Some((first.min(hour), last.max(hour)));
        }
    }
    let amount = |((day, days), value): ((i64, u16), f64)| {
        let is_in = |&clock: &usize| {
            let hour = (day * DAY as i64) as i32 + clock as i32;
            let is_end = |end: crate::calendar::Hour| i64::from(end.0) / DAY as i64 == day;
            ends.is_none_or(|(first, last)| {
                !(is_end(first) && hour < first.0 || is_end(last) && hour > last.0)
            })
        };
        let (recorded, all) = (
            (0..DAY).filter(is_in).map(|clock| by_clock[clock]).sum::<f64>(),
            by_clock.iter().sum::<f64>(),
        );
        let recorded = if all > 0.0 { recorded / all } else { 1.0 };
        Amount { from: moment_at(day * SECONDS_A_DAY).date(), days, value, recorded }
    };
    let mut amounts: Vec<_> =
        periods.into_iter().map(amount).skip_while(|amount| amount.value == 0.0).collect();
    amounts.truncate(
        amounts.iter().rposition(|amount| amount.value != 0.0).map_or(0, |last| last + 1),
    );
    match amounts
        .windows(2)
        .find(|pair| (pair[1].from - pair[0].from).get_days() < pair[0].days.into())
    {
        Some([a, b]) => Err(Diagnostic::new(
            &ledger.files[0].name,
            format!(
                "the {} days from {} overlap the {} from {}, so some money would count twice",
                a.days, a.from, b.days, b.from
            ),
            "give records that go by one kind of period, or pick a sheet with `--sheet NAME`",
        )),
        _ => Ok(amounts),
    }
}
