//! Leaves out what a broken counter wrote: a reading that outweighs the rest, or days of zeros.

use crate::Assumption::{OutliersFaulty, OutliersReal};
use crate::RecordKind::{DoorCounts, HeadCounts, Takings};
use crate::calendar::{Hour, SECONDS_A_DAY, WEEK};
use crate::ledger::{Doubt, Ledger, Mark, Record, runs};
use ridotto_syntax::wording::plain;
use std::ops::Range;

const FEWEST_READINGS: usize = 12;
/// What counters write when they have no figure: the greatest that their digits or bits can hold.
const SENTINELS: [f64; 13] = [
    255.0,
    999.0,
    9_999.0,
    32_767.0,
    65_535.0,
    99_999.0,
    999_999.0,
    9_999_999.0,
    16_777_215.0,
    99_999_999.0,
    999_999_999.0,
    2_147_483_647.0,
    4_294_967_295.0,
];

pub(super) fn leave_out(ledger: &mut Ledger, for_outlook: bool) -> Result<(), Doubt> {
    // The outlook tells a glitch in a casino's takings from a closure or a boom, and shows both.
    let is_of_house = ledger.used_names().all(|name| name.own.is_empty())
        && !ledger.tables.iter().any(|table| table.has_clocks);
    if ledger.assumes(OutliersReal) || is_of_house && (for_outlook || ledger.kind == Takings) {
        return Ok(());
    }
    let names: Vec<_> = runs(&ledger.records, |a, b| a.name == b.name).collect();
    // One machine's play comes in bursts, so it is set against the whole floor's.
    let size = if ledger.kind.counts_people() { 1 } else { names.len().max(1) };
    for names in names.chunks(size) {
        leave_out_spikes(ledger, names)?;
        let is_of_everybody =
            ledger.names[ledger.records[names[0].start].name()].shown().is_empty();
        if ledger.kind == DoorCounts || ledger.kind == HeadCounts && is_of_everybody {
            leave_out_dead_spells(ledger, names[0].clone());
        }
    }
    ledger.sweep();
    Ok(())
}

/// A figure for each day that it covers, or each hour, so that coarse and fine ones compare.
fn rate(record: &Record) -> f64 {
    record.size().abs() * 3_600.0 / f64::from(record.span.max(3_600))
}

/// The `rank`th greatest rate that is not zero, from 0.
fn greatest<'a>(
    records: impl Iterator<Item = &'a Record>,
    rank: impl Fn(usize) -> usize,
) -> Option<f64> {
    let mut rates: Vec<_> =
        records.map(|record| rate(record) as f32).filter(|&rate| rate > 0.0).collect();
    let rank = rank(rates.len());
    (rank < rates.len())
        .then(|| f64::from(*rates.select_nth_unstable_by(rank, |a, b| b.total_cmp(a)).1))
}

fn leave_out_spikes(ledger: &mut Ledger, names: &[Range<usize>]) -> Result<(), Doubt> {
    let all = || names.iter().flat_map(|places| &ledger.records[places.clone()]);
    let sound = || all().filter(|record| !SENTINELS.contains(&record.size()));
    let rank = |count: usize| (count / 50).clamp(1, 3).max(count / 200);
    let Some(high) = greatest(sound(), rank) else { return Ok(()) };
    // Without a history to go by, only a counter's own sign of a fault is believed to be one.
    let has_history = all().filter(|record| record.hour().is_some()).count() >= FEWEST_READINGS;
    let rest: f64 = all().map(rate).filter(|&rate| rate <= high).sum();
    for places in names {
        let mut usual = None;
        for place in places.clone() {
            let record = ledger.records[place];
            let (times, share) = (rate(&record) / high, rate(&record) / rest);
            let is_sentinel = times >= 3.0
                && SENTINELS.contains(&record.size())
                && (ledger.kind.counts_people() && has_history || times >= 20.0);
            if !is_sentinel && (!has_history || times < 8.0 || share < 0.05) {
                continue;
            }
            // A high-limit machine is far above the floor in every hour.
            let own = *usual.get_or_insert_with(|| {
                greatest(ledger.records[places.clone()].iter(), |count| count / 2)
            });
            if !is_sentinel && places.len() > 2 && own.is_some_and(|own| rate(&record) < 8.0 * own)
            {
                continue;
            } else if is_sentinel
                || times >= 20.0 && places.len() > 2
                || ledger.assumes(OutliersFaulty)
            {
                ledger.leave_out(place, Some("as a faulty reading, far above all others; `--assume outliers-real` keeps it"));
            } else if share >= 0.1 {
                let cause = format!(
                    "this reading of {} is {} times the usual peak",
                    plain(record.size()),
                    plain(times.round())
                );
                let remedy = "add `--assume outliers-real` if it is true, or `--assume outliers-faulty` to leave it out";
                return Err(ledger.doubt(&record, cause, remedy));
            }
        }
    }
    Ok(())
}

/// A day or more of zeros, or of the most that it can count, is a dead counter if the same hours of other weeks are busy.
fn leave_out_dead_spells(ledger: &mut Ledger, places: Range<usize>) {
    const FEWEST_PEOPLE_MISSED: f64 = 30.0;
    let records = &ledger.records[places.clone()];
    let of_week = |record: &Record| Hour::holding(record.second).of_week();
    let is_spell = |run: &Range<usize>| {
        let (first, last) = (&records[run.start], &records[run.end - 1]);
        (first.size() == 0.0 || run.len() > 5 && SENTINELS.contains(&first.size()))
            && last.second + i64::from(last.span.max(3_600)) - first.second >= SECONDS_A_DAY
    };
    let (mut usual, mut spells) = ([(0.0, 0.0); WEEK], Vec::new());
    for run in runs(records, |a, b| a.size() == b.size()) {
        if is_spell(&run) {
            spells.push(run);
            continue;
        }
        for record in &records[run] {
            let (sum, count) = &mut usual[of_week(record)];
            (*sum, *count) = (*sum + record.size(), *count + 1.0);
        }
    }
    let expected = |place: usize| {
        Some(usual[of_week(&records[place])])
            .filter(|usual| usual.1 > 0.0)
            .map(|(sum, count)| sum / count)
    };
    let is_dead =
        |run: &Range<usize>| run.clone().filter_map(expected).sum::<f64>() >= FEWEST_PEOPLE_MISSED;
    let is_long = |run: &Range<usize>| {
        records[run.end - 1].second - records[run.start].second >= 6 * SECONDS_A_DAY
    };
    let dead = spells.into_iter().filter(is_dead).flat_map(|run| {
        let is_long = is_long(&run);
        run.filter(move |&place| is_long || expected(place).is_some())
    });
    let dead: Vec<_> = dead.map(|place| places.start + place).collect();
    for place in dead {
        let what = match ledger.records[place] {
            Record { mark: Mark::Gone, .. } => continue,
            record if record.size() == 0.0 => "zeros from a dead counter or a closure",
            _ => "readings of a counter that is stuck",
        };
        ledger.leave_out(place, Some(&format!("as {what}; `--assume outliers-real` keeps them")));
    }
}
