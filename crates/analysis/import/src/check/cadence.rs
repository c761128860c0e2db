//! Works out how much time each count of people covers, and what a time with no count means.

use crate::Assumption::{GapsMissing, GapsZero};
use crate::RecordKind::{DoorCounts, HeadCounts};
use crate::calendar::{SECONDS_A_DAY as DAY, SECONDS_AN_HOUR as HOUR};
use crate::ledger::{Doubt, Ledger, Record, runs};
use std::collections::{BTreeMap, BTreeSet};

/// With fewer rows, a name shows no habit.
const FEWEST_ROWS: usize = 12;

/// How one name's counts are spaced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Beat {
    /// Usually so many seconds apart. A time with no count is missing.
    Every(i64),
    /// Likewise, but a time with no count had nobody.
    EveryButZeros(i64),
    /// A row whenever somebody comes.
    Log,
}

fn gap(pair: &[Record]) -> i64 {
    let by_the_clock = pair[1].second - pair[0].second;
    if by_the_clock > HOUR { by_the_clock } else { pair[1].instant() - pair[0].instant() }
}

fn divides_the_day(gap: i64) -> bool {
    gap > 0 && (HOUR % gap == 0 || gap % HOUR == 0 && DAY % gap == 0)
}

/// By the place of each name.
pub(super) fn beats(ledger: &Ledger) -> Vec<Beat> {
    let mut beats = vec![Beat::Every(HOUR); ledger.names.len()];
    if ledger.kind.counts_people() {
        ledger
            .by_name()
            .for_each(|own| beats[own[0].name()] = beat(own, ledger.kind == DoorCounts));
    }
    beats
}

fn beat(records: &[Record], are_flows: bool) -> Beat {
    let mut tally: BTreeMap<i64, usize> = BTreeMap::new();
    records
        .windows(2)
        .map(gap)
        .filter(|&gap| gap > 0)
        .for_each(|gap| *tally.entry(gap).or_default() += 1);
    let gaps: usize = tally.values().sum();
    let share = |step: i64| {
        tally.iter().filter(|(gap, _)| *gap % step == 0).map(|(_, times)| times).sum::<usize>()
    };
    let (&usual, &times) =
        tally.iter().rev().max_by_key(|(_, times)| **times).unwrap_or((&HOUR, &0));
    let has_zeros = records.iter().any(|record| record.size() == 0.0);
    let together = || records.chunk_by(|a, b| a.instant() == b.instant()).map(<[_]>::len);
    let is_per_person = are_flows
        && records.iter().all(|record| record.size() == 1.0)
        && together().min() != together().max();
    if records.iter().all(|record| record.second % DAY == 0) {
        Beat::Every(DAY)
    } else if is_per_person {
        Beat::Log
    } else if usual > HOUR && divides_the_day(usual) && times > 1 && 2 * times > gaps {
        Beat::Every(usual)
    } else if share(HOUR) == gaps || !are_flows {
        Beat::Every(HOUR)
    } else if divides_the_day(usual)
        && usual <= HOUR
        && 10 * share(usual.min(900)) >= 9 * gaps
        && (usual > 60 || has_zeros)
    {
        Beat::Every(usual)
    } else if gaps < 3 {
        Beat::Every(HOUR)
    } else {
        Beat::Log
    }
}

/// A counter may be set to another beat, so each count's span is that of the stretch it is in.
pub(super) fn mark_spans(ledger: &mut Ledger, beats: &[Beat]) {
    if ledger.kind != DoorCounts {
        return;
    }
    for records in ledger.records.chunk_by_mut(|a, b| a.name == b.name) {
        let Beat::Every(usual) = beats[records[0].name()] else { continue };
        let mut beat = usual;
        for place in 0..records.len() {
            let mut next = records[place..].windows(2).map(gap);
            let own = next.next().unwrap_or(beat);
            // Counts that are lost at random leave short runs of equal gaps too.
            let run = if own >= DAY { 1 } else { 7 };
            let starts_a_stretch = (divides_the_day(own) || own == 7 * DAY && usual == DAY)
                && own != beat
                && next.take(run).filter(|&gap| gap == own).count() == run;
            beat = if own == usual || starts_a_stretch { own } else { beat };
            let span = if own > 0 { beat.min(own) } else { beat };
            records[place].span = records[place].span.max(span as u32);
        }
    }
}

/// Many exports have no row where the count is 0, and taking those as missing would raise the rest.
pub(super) fn settle_gaps(ledger: &Ledger, beats: &mut [Beat]) -> Result<(), Doubt> {
    for records in ledger.by_name().filter(|_| ledger.kind.counts_people()) {
        let beat = &mut beats[records[0].name()];
        let Beat::Every(step) = *beat else { continue };
        if ledger.assumes(GapsZero) {
            *beat = Beat::EveryButZeros(step);
        }
        if ledger.assumes(GapsZero) || ledger.assumes(GapsMissing) || records.len() < FEWEST_ROWS {
            continue;
        }
        let span = |record: &Record| if record.span == 0 { step } else { i64::from(record.span) };
        let breaks = || records.windows(2).filter(|pair| gap(pair) > span(&pair[0]));
        // A gap at a time of day that is never counted is the night's closing. The times are not
        // gathered with `collect`, which would first copy them all.
        let mut clocks = BTreeSet::new();
        clocks.extend(records.iter().map(|record| record.second % DAY));
        let within_hours =
            || breaks().filter(|pair| clocks.contains(&((pair[0].second + span(&pair[0])) % DAY)));
        let least = records.iter().map(Record::size).fold(f64::MAX, f64::min);
        let remedy = "add `--assume gaps-zero` if nobody was there, or `--assume gaps-missing` if nobody counted";
        if let Some(pair) = within_hours().next()
            && (1.0..=2.0).contains(&least)
            && records.iter().any(|record| record.size() != least || least == 1.0)
            && 50 * within_hours().count() > records.len()
        {
            let cause = "no count is 0, and some times have no row, as after this one";
            return Err(ledger.doubt(&pair[0], cause, remedy));
        } else if ledger.kind == DoorCounts
            && step == HOUR
            && 10 * breaks().count() > 9 * records.len()
        {
            let cause = "the counts are hours apart and uneven, so what each covers is not known";
            let remedy = "export them by the hour or the day, or add `--assume gaps-missing` if each is of one hour";
            return Err(ledger.doubt(&records[0], cause, remedy));
        }
    }
    Ok(())
}

/// Moves each record whose time marks its end to its start.
pub(super) fn move_to_starts(ledger: &mut Ledger) {
    let origins: Vec<_> = runs(&ledger.records, |a, b| a.origin == b.origin)
        .filter(|places| {
            let table = ledger.table_of(&ledger.records[places.start]);
            table.marks_end && table.has_clocks
        })
        .collect();
    let has_spans = ledger.kind != HeadCounts;
    for record in origins.into_iter().flatten() {
        let record = &mut ledger.records[record];
        record.second -= if has_spans { i64::from(record.span.max(1)) } else { 1 };
    }
}
