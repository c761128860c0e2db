//! Finds running totals, such as lifetime meters, and takes from each reading the one before it.

use super::Beat;
use crate::calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR};
use crate::ledger::{Doubt, Ledger, Record, runs};
use crate::{Assumption, RecordKind};

/// Chance gives a dozen rises running less than once in a billion times.
const FEWEST_RISES: u64 = 12;

/// How the figures move from one time to the next, over every name.
#[derive(Default)]
struct Movement {
    names: u64,
    steps: u64,
    rises: u64,
    falls: u64,
    /// Falls to under half.
    resets: u64,
    /// The least and the greatest rise.
    range: Option<(f64, f64)>,
    risen: f64,
    /// The sum of the readings that rises started from.
    level: f64,
    /// Stretches whose first reading is as large as a rise, less those whose is not.
    from_zero: i64,
    /// The longest time that any name covers, and the shortest between two readings.
    longest: i64,
    shortest: Option<i64>,
}

impl Movement {
    fn add(&mut self, records: &[Record]) {
        self.names += 1;
        self.longest = self.longest.max(records[records.len() - 1].second - records[0].second);
        let mut starts = true;
        for pair in records.windows(2) {
            let (before, rise) = (pair[0].size(), pair[1].size() - pair[0].size());
            let gap = pair[1].instant() - pair[0].instant();
            self.shortest = Some(self.shortest.map_or(gap, |shortest| shortest.min(gap)));
            self.steps += 1;
            if rise < 0.0 {
                self.falls += 1;
                self.resets += u64::from(pair[1].size() < before / 2.0);
                starts = true;
            } else if rise > 0.0 {
                let (least, greatest) = self.range.unwrap_or((rise, rise));
                self.range = Some((least.min(rise), greatest.max(rise)));
                (self.rises, self.risen, self.level) =
                    (self.rises + 1, self.risen + rise, self.level + before);
                if std::mem::take(&mut starts) {
                    self.from_zero += if before <= 2.5 * rise { 1 } else { -1 };
                }
            }
        }
    }

    /// Whether the figures are running totals. None if they may be.
    fn verdict(&self, is_log: bool, are_takings: bool) -> Option<bool> {
        let climbs = self.rises >= 5 * self.falls
            && 2 * self.resets >= self.falls
            && 5 * self.rises >= self.steps;
        let is_daily = self.shortest.is_none_or(|gap| gap >= SECONDS_A_DAY - SECONDS_AN_HOUR);
        let (is_from_zero, is_steep) = (self.from_zero > 0, self.risen > 0.05 * self.level);
        // Trade may well grow for hours on end.
        let fewest =
            if self.longest < SECONDS_A_DAY && self.names == 1 { 20 } else { FEWEST_RISES };
        match () {
            () if !climbs || self.rises < 2 => Some(false),
            // No counter of people goes up by just one in every period.
            () if self.range == Some((1.0, 1.0)) && !is_log => Some(false),
            // A casino's takings may grow for years, and every week may build up to its Sunday.
            () if is_daily && !is_from_zero && (are_takings || self.falls > 0 && is_steep) => {
                Some(false)
            }
            () if self.rises < fewest
                && self.falls == 0
                && self.rises >= 3
                && self.risen < 0.01 * self.level
                && !is_daily =>
            {
                None
            }
            () if self.rises < fewest
                && self.falls == 0
                && self.names > 1
                && self.rises >= 4
                && !is_steep =>
            {
                None
            }
            () if self.rises < fewest => Some(false),
            () if is_daily && self.names == 1 || self.falls > 0 && is_steep && !is_from_zero => {
                None
            }
            () => Some(true),
        }
    }
}

pub(super) fn take_differences(
    ledger: &mut Ledger,
    beats: &[Beat],
    for_outlook: bool,
) -> Result<(), Doubt> {
    if matches!(ledger.kind, RecordKind::HeadCounts | RecordKind::TableRatings)
        || ledger.assumes(Assumption::NoCounter)
    {
        return Ok(());
    }
    let is_dated = |places: &std::ops::Range<usize>| ledger.records[places.start].hour().is_some();
    let names: Vec<_> = runs(&ledger.records, |a, b| a.name == b.name).filter(is_dated).collect();
    // Doors may have counters of different makes, but a report on machines has one kind of figure.
    let size = if ledger.kind == RecordKind::DoorCounts { 1 } else { names.len().max(1) };
    for names in names.chunks(size) {
        let mut movement = Movement::default();
        names.iter().for_each(|places| movement.add(&ledger.records[places.clone()]));
        let first = ledger.records[names[0].start];
        let is_house = ledger.names[first.name()].own.is_empty();
        let are_takings = is_house && (for_outlook || ledger.kind != RecordKind::DoorCounts);
        let verdict = movement.verdict(beats[first.name()] == Beat::Log, are_takings);
        match if ledger.assumes(Assumption::Counter) { Some(true) } else { verdict } {
            Some(false) => {}
            Some(true) => difference(ledger, names, &movement),
            None => {
                let cause = "the figures hardly ever fall from one time to the next, so they may be running totals";
                let remedy = "add `--assume counter` if they are, or `--assume no-counter` if each is its period's own";
                return Err(ledger.doubt(&first, cause, remedy));
            }
        }
    }
    ledger.sweep();
    Ok(())
}

fn difference(ledger: &mut Ledger, names: &[std::ops::Range<usize>], movement: &Movement) {
    let restarts = movement.from_zero > 0 || movement.resets >= 2 * movement.names;
    let is_running = [0, 1, 2, 3].map(|slot| is_running(ledger, names, slot, movement));
    let mut sentence =
        "the figures are running totals, so each reading was taken less the one before it"
            .to_owned();
    sentence += if restarts && movement.falls > 0 {
        ", and as it stands where they start again"
    } else {
        ""
    };
    ledger.say(&format!("{sentence}; `--assume no-counter` overrules this"));
    for places in names {
        for place in places.clone().rev() {
            let own = ledger.records[place];
            let before = (place > places.start).then(|| ledger.records[place - 1]);
            let is_cut_off = |before: &Record| {
                ledger.kind == RecordKind::DoorCounts
                    && own.span > 0
                    && own.instant() - before.instant()
                        > i64::from(before.span) + SECONDS_AN_HOUR / 2
            };
            let is_overnight = |before: &Record| {
                own.second / SECONDS_A_DAY != before.second / SECONDS_A_DAY
                    && own.second - before.second < SECONDS_A_DAY
            };
            match before.filter(|before| before.size() <= own.size()) {
                Some(before)
                    if is_cut_off(&before)
                        && own.size() > before.size()
                        && !is_overnight(&before) =>
                {
                    ledger
                        .leave_out(place, Some("as a running total that follows missing readings"));
                }
                Some(before) => {
                    let running = (0..4).filter(|&slot| is_running[slot]);
                    running.for_each(|slot| {
                        ledger.records[place].figures[slot] -= before.figures[slot]
                    });
                }
                // An export may begin part of the way through a day's count.
                None if restarts
                    && (before.is_some()
                        || own.size() * movement.rises as f64 <= 3.0 * movement.risen) => {}
                None => {
                    ledger.leave_out(place, Some("as the reading that a running total starts from"))
                }
            }
        }
    }
}

/// A report may give a lifetime handle beside each period's own win, which is then far smaller.
fn is_running(
    ledger: &Ledger,
    names: &[std::ops::Range<usize>],
    slot: usize,
    movement: &Movement,
) -> bool {
    let pairs = names.iter().flat_map(|places| ledger.records[places.clone()].windows(2));
    let rising = pairs.filter(|pair| pair[1].size() > pair[0].size());
    let values = rising
        .map(|pair| (pair[0].figures[slot], pair[1].figures[slot]))
        .filter(|(a, b)| !(a + b).is_nan());
    let (level, risen) =
        values.fold((0.0, 0.0), |(level, risen), (a, b)| (level + a.abs(), risen + b - a));
    level > movement.risen || 3.0 * f64::abs(risen) * movement.level >= movement.risen * level
}
