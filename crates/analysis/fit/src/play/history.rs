//! Each machine's and table's play, period by period.

use crate::mean::{Mean, quantile};
use ridotto_import::RecordKind::{SlotMeters, TableRatings};
use ridotto_import::calendar::{DAY, Hour};
use ridotto_import::{Count, Details, Ledger, Name, Record, Records, Role, Series};
use std::collections::BTreeMap;

/// Stands for the day of records that have no dates.
pub(crate) const UNDATED: i32 = i32::MIN / 2;
/// Stands for the length of a sitting, in ratings that have none.
const USUAL_MINUTES: f64 = 45.0;

/// One machine's or table's records.
#[derive(Default)]
pub(crate) struct History {
    pub(crate) name: Name,
    pub(crate) details: Details,
    /// In order of time. A machine that is only in an asset list has none.
    pub(crate) periods: Vec<Period>,
    /// The variance of one spin's return, in stakes, weighted by the spins that show it.
    pub(crate) spin_variance: Mean,
    /// The spins in an hour in which it is hardly left alone, weighted by its busy hours.
    pub(crate) full_pace: Mean,
    pub(crate) sittings: Vec<Sitting>,
}

/// A day, or the week or month that the records go by.
#[derive(Clone, Copy, Default)]
pub(crate) struct Period {
    /// Its first day, counted as [`Hour`] counts hours.
    pub(crate) day: i32,
    pub(crate) days: i32,
    /// Coin-in, or hours played.
    pub(crate) volume: f64,
    /// These are a machine's: by the spin, and then over the handle.
    pub(crate) stake: Mean,
    pub(crate) par: Mean,
    pub(crate) hold: Mean,
    /// The sum of the squares of the stakes behind `hold`.
    pub(crate) stake_squares: f64,
}

/// One rating. A figure that it lacks is `None`.
#[derive(Clone, Copy)]
pub(crate) struct Sitting {
    pub(crate) day: i32,
    pub(crate) minutes: Option<f64>,
    pub(crate) stake: Option<f64>,
    pub(crate) buy_in: Option<f64>,
    pub(crate) win: Option<f64>,
    pub(crate) pace: Option<f64>,
}

impl Sitting {
    fn of(record: &Record) -> Self {
        let positive = |role| record.figure(role).filter(|&figure| figure > 0.0);
        let [minutes, buy_in, win] =
            [Role::Minutes, Role::BuyIn, Role::Win].map(|role| record.figure(role));
        Self {
            day: day_of(record),
            minutes,
            stake: positive(Role::AverageBet),
            buy_in,
            win,
            pace: positive(Role::Pace),
        }
    }

    pub(crate) fn hours(&self) -> f64 {
        self.minutes.unwrap_or(USUAL_MINUTES) / 60.0
    }
}

fn day_of(record: &Record) -> i32 {
    record.hour().map_or(UNDATED, |hour| hour.0.div_euclid(DAY as i32))
}

impl History {
    /// Those in the meters, and then those that are only in an asset list.
    pub(crate) fn of_machines(records: &Records) -> Vec<Self> {
        let mut all = records.of(SlotMeters).map(Self::of_each).unwrap_or_default();
        let tables = records.of(TableRatings).map(|ratings| &ratings.details);
        for (own, listed) in &records.assets {
            if !tables.is_some_and(|tables| tables.contains_key(own)) {
                let history = all.entry(own.clone()).or_default();
                history.name.own.clone_from(own);
                let name = std::mem::take(&mut history.details.name);
                history.details = listed.or(&history.details);
                history.details.name = if name.is_empty() { listed.name.clone() } else { name };
            }
        }
        all.into_values().collect()
    }

    pub(crate) fn of_tables(records: &Records) -> Vec<Self> {
        records.of(TableRatings).map(Self::of_each).unwrap_or_default().into_values().collect()
    }

    /// A machine that was given a new title is still one machine.
    fn of_each(ledger: &Ledger) -> BTreeMap<String, Self> {
        let mut rows: BTreeMap<&str, Vec<&Record>> = BTreeMap::new();
        for own in ledger.by_name() {
            rows.entry(ledger.names[own[0].name()].shown()).or_default().extend(own);
        }
        let is_hourly = ledger.goes_by_the_hour();
        let history = |(shown, mut rows): (&str, Vec<&Record>)| {
            rows.sort_by_key(|record| record.hour());
            let name = ledger.names[rows[rows.len() - 1].name()].clone();
            let details = ledger
                .details
                .get(&name.own)
                .filter(|_| !name.own.is_empty())
                .cloned()
                .unwrap_or_default();
            let mut history = Self { name, details, ..Self::default() };
            if ledger.kind == SlotMeters {
                history.take_meters(&rows, is_hourly)
            } else {
                history.take_ratings(&rows)
            }
            (shown.to_owned(), history)
        };
        rows.into_iter().map(history).collect()
    }

    fn period_of(&mut self, record: &Record) -> &mut Period {
        let day = day_of(record);
        if self.periods.last().is_none_or(|last| last.day != day) {
            self.periods.push(Period { day, days: record.days().into(), ..Period::default() });
        }
        let last = self.periods.len() - 1;
        &mut self.periods[last]
    }

    fn take_ratings(&mut self, rows: &[&Record]) {
        self.sittings = rows.iter().map(|row| Sitting::of(row)).collect();
        rows.iter().for_each(|row| self.period_of(row).volume += Sitting::of(row).hours());
    }

    fn take_meters(&mut self, rows: &[&Record], is_hourly: bool) {
        /// With fewer rows than this, a machine's spread and its busiest hours are mostly chance.
        const FEWEST: usize = 20;
        let mut wins = Vec::new();
        for row in rows {
            let period = self.period_of(row);
            let Some(handle) = row.figure(Role::Handle).filter(|&handle| handle != 0.0) else {
                continue;
            };
            let games = row.figure(Role::Games).filter(|&games| games > 0.0);
            // Without a count of games, each is taken to stake 1.
            let squares = games.map_or(handle.abs(), |games| handle * handle / games);
            period.volume += handle;
            games.into_iter().for_each(|games| period.stake.add(handle, games));
            // An export that does not keep theo may fill it with 0.
            row.figure(Role::Theo)
                .filter(|&theo| theo != 0.0)
                .into_iter()
                .for_each(|theo| period.par.add(theo, handle));
            if let Some(win) = row.figure(Role::Win) {
                period.hold.add(win, handle);
                period.stake_squares += squares;
                wins.extend(games.map(|_| [win, handle, squares]));
            }
        }
        let hours = rows.chunk_by(|a, b| a.hour() == b.hour()).filter(|_| is_hourly);
        let spins = hours.map(|hour| hour.iter().filter_map(|row| row.figure(Role::Games)).sum());
        let spins: Vec<f64> = spins.filter(|&spins| spins > 0.0).collect();
        if let Some(hold) = self.sum(|period| period.hold).value().filter(|_| wins.len() >= FEWEST)
        {
            let surprises =
                wins.iter().map(|[win, handle, _]| (win - hold * handle) * (win - hold * handle));
            self.spin_variance.add(surprises.sum(), wins.iter().map(|row| row[2]).sum());
        }
        if let Some(full) = quantile(spins.iter().map(|&spins| (spins, 1.0)), 0.95)
            .filter(|_| spins.len() >= FEWEST)
        {
            self.full_pace.add(full * spins.len() as f64, spins.len() as f64);
        }
    }

    pub(crate) fn sum(&self, figure: fn(&Period) -> Mean) -> Mean {
        let mut sum = Mean::default();
        self.periods.iter().for_each(|period| sum.merge(figure(period), 1.0));
        sum
    }

    /// Its periods that start before a day.
    pub(crate) fn before(&self, day: i32) -> &[Period] {
        &self.periods[..self.periods.partition_point(|period| period.day < day)]
    }

    /// Whether it was on the floor when records that end before `until` did. It has left if it was
    /// silent for longer than its usual gaps explain.
    pub(crate) fn is_there(&self, until: i32) -> bool {
        let periods = self.before(until);
        let Some((first, last)) = periods.first().zip(periods.last()) else {
            return self.periods.is_empty();
        };
        let idle = last.day + last.days
            - first.day
            - periods.iter().map(|period| period.days).sum::<i32>();
        f64::from(until - last.day - last.days)
            <= (8.0 * f64::from(idle) / periods.len() as f64).max(2.0)
    }
}

/// The day after the last of some histories.
pub(crate) fn end_of<'a>(histories: impl Iterator<Item = &'a History>) -> i32 {
    let ends =
        histories.filter_map(|history| history.periods.last().map(|last| last.day + last.days));
    ends.max().unwrap_or(UNDATED)
}

/// Coin-in, or the hours played, in each of the last hours of the records. One with no rows had none.
pub(crate) fn hourly(ledger: &Ledger, is_wanted: &dyn Fn(&Name) -> bool) -> Series {
    const MOST_HOURS: i32 = 26 * 168;
    let hours = || ledger.records.iter().filter_map(|record| Some(record.hour()?.0));
    let Some((first, last)) = hours().min().zip(hours().max()) else { return Series::default() };
    let first = first.max(last + 1 - MOST_HOURS);
    let mut volumes = vec![0.0; (last + 1 - first) as usize];
    for record in ledger.by_name().filter(|own| is_wanted(&ledger.names[own[0].name()])).flatten() {
        let Some(start) =
            record.hours().map(|hours| hours - f64::from(first)).filter(|&at| at >= 0.0)
        else {
            continue;
        };
        if ledger.kind == SlotMeters {
            volumes[start as usize] += record.figure(Role::Handle).unwrap_or(0.0);
            continue;
        }
        let end = start + Sitting::of(record).hours();
        for (hour, volume) in
            volumes.iter_mut().enumerate().take(end.ceil() as usize).skip(start as usize)
        {
            *volume += end.min(hour as f64 + 1.0) - start.max(hour as f64);
        }
    }
    let count =
        |(hour, volume): (i32, f64)| Count { hour: Hour(hour), span: 1, people: volume.max(0.0) };
    Series { counts: (first..).zip(volumes).map(count).collect() }
}
