//! Stops at a date that is far from all the others, as a mistyped year is.

use crate::Assumption::OutliersReal;
use crate::calendar::SECONDS_A_DAY;
use crate::ledger::{Doubt, Ledger, Record};
use ridotto_syntax::wording::plain;
use std::collections::BTreeMap;

const FEWEST_DAYS: usize = 7;
/// A gap is far if it is this many times the usual one, and at least this many days.
const FAR: (i64, i64) = (12, 120);

pub(super) fn refuse(ledger: &Ledger) -> Result<(), Doubt> {
    let day = |second: i64| second.div_euclid(SECONDS_A_DAY);
    let mut days: BTreeMap<i64, &Record> = BTreeMap::new();
    for own in ledger.records.chunk_by(|a, b| day(a.second) == day(b.second)) {
        if own[0].hour().is_some() {
            days.entry(day(own[0].second)).or_insert(&own[0]);
        }
    }
    let days: Vec<_> = days.into_iter().collect();
    if days.len() < FEWEST_DAYS || ledger.assumes(OutliersReal) {
        return Ok(());
    }
    let mut gaps: Vec<_> = days.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    let ends = [(gaps[0], days[0].1), (gaps[gaps.len() - 1], days[gaps.len()].1)];
    let usual = *gaps.select_nth_unstable(days.len() / 2).1;
    let is_stray =
        |&(gap, record): &(i64, &Record)| gap > (FAR.0 * usual).max(FAR.1) && record.size() != 0.0;
    ends.into_iter().find(is_stray).map_or(Ok(()), |(gap, record)| {
        let cause = format!("this date is {} days from any other", plain(gap as f64));
        Err(ledger.doubt(
            record,
            cause,
            "correct it, or add `--assume outliers-real` if it is true",
        ))
    })
}
