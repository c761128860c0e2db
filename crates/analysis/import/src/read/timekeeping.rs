//! How a table's times relate to the casino's clock: zones, gaming days and hours that end.

use super::{Fault, Witness};
use crate::calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR, moment_at, second_of};
use crate::cell::date::Stamp;
use crate::layout::{Columns, Role, Table};
use crate::{DateOrder, Hints};
use jiff::tz::{Offset, TimeZone};

/// A spreadsheet's day 0 is this much later when it counts from 1904.
const DAYS_TO_1904: i64 = 1_462;

#[derive(Default)]
pub(super) struct ClockEvidence {
    first: Option<Witness>,
    previous: Option<Stamp>,
    /// The earliest and the latest time of day.
    clocks: Option<(i64, i64)>,
    /// Whether any offset from UTC is zero, and whether any is not.
    offsets: [bool; 2],
    date_changes: u64,
    /// Changes of date at which the clock runs on: how many, the latest time before one, and the
    /// earliest after.
    turns: Option<(u64, i64, i64)>,
    /// How often the clock passes midnight while the date stays.
    wraps: u64,
    /// Among dates such as `Jan 27`: how often the number changes, less twice as often as the month.
    day_steps: i64,
}

/// What has been settled about one table.
#[derive(Clone, Default)]
pub(super) struct Timekeeping {
    pub(super) has_clocks: bool,
    pub(super) marks_end: bool,
    pub(super) lacks_years: bool,
    /// Times before this belong to the calendar day after their date.
    day_starts: i64,
    is_utc: bool,
    zone: Option<TimeZone>,
    counts_from_1904: bool,
}

impl ClockEvidence {
    pub(super) fn add(&mut self, stamp: Stamp, witness: impl Fn() -> Witness) {
        self.first.get_or_insert_with(witness);
        stamp.offset.into_iter().for_each(|offset| self.offsets[usize::from(offset != 0)] = true);
        let previous = self.previous.replace(stamp).unwrap_or(stamp);
        if let (true, Some(before), Some(day)) =
            (stamp.may_lack_year, previous.days[0], stamp.days[0])
        {
            self.day_steps += i64::from(before.year() != day.year())
                - 2 * i64::from(before.month() != day.month());
        }
        let (Some(before), Some(clock)) = (previous.clock, stamp.clock) else { return };
        let (earliest, latest) = self.clocks.unwrap_or((clock, clock));
        self.clocks = Some((earliest.min(clock), latest.max(clock)));
        if previous.days == stamp.days {
            self.wraps += u64::from((clock - before).abs() > SECONDS_A_DAY / 2);
            return;
        }
        self.date_changes += 1;
        let follows = |a: &Stamp, b: &Stamp| {
            a.days
                .iter()
                .zip(b.days)
                .any(|(a, b)| b.is_some() && a.and_then(|a| a.tomorrow().ok()) == b)
        };
        if follows(&previous, &stamp) && before < clock
            || follows(&stamp, &previous) && clock < before
        {
            let (turns, ends, starts) = self.turns.unwrap_or((0, 0, SECONDS_A_DAY));
            self.turns =
                Some((turns + 1, ends.max(before.min(clock)), starts.min(before.max(clock))));
        }
    }

    /// The time at which the dates turn, if each date's times run through midnight and on.
    fn day_starts(&self) -> Option<i64> {
        let (turns, ends, starts) = self.turns?;
        let is_regular = 5 * turns >= 4 * self.date_changes && 2 * self.wraps >= turns;
        (is_regular && ends < starts && ends < SECONDS_A_DAY / 2).then_some(starts)
    }

    /// Adds to `warnings` what it works out. Fails with a cause and a remedy.
    pub(super) fn settle(
        &self,
        (table, columns, is_said_to_be_utc): (&Table, &Columns, bool),
        hints: &Hints,
        zone: Option<&TimeZone>,
        counts_from_1904: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Timekeeping, Fault> {
        let Some(first) = &self.first else { return Ok(Timekeeping::default()) };
        let says = |role, words: &[&str]| {
            columns.key(role).is_some_and(|at| table.labels[at].whole.has_any(words))
        };
        let has_time_column = columns.key(Role::Time).is_some();
        let (earliest, latest) = self.clocks.unwrap_or_default();
        let is_timed = latest > 0;

        let is_utc = is_said_to_be_utc
            || [Role::Date, Role::Time].iter().any(|&role| says(role, &["utc", "gmt", "zulu"]))
            || hints.units.iter().any(|unit| unit == "date=utc");
        if is_timed && zone.is_none() && (is_utc || self.offsets == [true, false]) {
            let remedy = "give the casino's time zone, as in `--zone America/Los_Angeles`, or \
                          `--zone UTC` if that is its clock";
            return Err((
                first.clone(),
                "the times are in UTC, and the casino's clock is not known".into(),
                remedy,
            ));
        } else if zone.is_some() && !is_utc && self.offsets == [false; 2] && is_timed {
            warnings.push(
                "the times have no zone, so they were taken as the casino's clock; if \
                           they are in UTC, add `--unit date=utc`"
                    .into(),
            );
        }

        let is_numbered_by_end =
            latest == SECONDS_A_DAY && (1..=SECONDS_AN_HOUR).contains(&earliest);
        let timed_by = if has_time_column { Role::Time } else { Role::Date };
        let says_end =
            says(timed_by, &["end", "ending", "ended"]) && columns.key(Role::End).is_none();
        if latest >= SECONDS_A_DAY && !says_end {
            warnings.push(
                match is_numbered_by_end {
                    true => "the times run up to 24:00, so each was read as the end of its period",
                    false => {
                        "24:00 was read as the midnight after its date; if hours are numbered by \
                          their end, head the column `Hour ending`"
                    }
                }
                .into(),
            );
        }
        let marks_end = says_end || is_numbered_by_end;

        let is_gaming_date =
            has_time_column && says(Role::Date, &["gaming", "business", "audit", "trading"]);
        let day_starts = match (hints.day_starts, self.day_starts()) {
            (Some(minute), _) if has_time_column && minute > 0 => {
                i64::from(minute) * 60 + i64::from(marks_end)
            }
            (None, Some(starts)) => {
                let clock = moment_at(starts).strftime("%H:%M");
                warnings.push(format!(
                    "the dates are gaming days, so times before {clock} were put on the next \
                     calendar day; `--day-starts` overrules this"
                ));
                starts
            }
            (None, None)
                if is_gaming_date && earliest < 10 * SECONDS_AN_HOUR && !hints.for_outlook =>
            {
                let cause = "the dates are gaming days, and nothing shows when those turn";
                return Err((
                    first.clone(),
                    cause.into(),
                    "add `--day-starts 06:00`, say, or `--day-starts 00:00`",
                ));
            }
            _ => 0,
        };
        Ok(Timekeeping {
            has_clocks: earliest < latest,
            marks_end,
            lacks_years: self.day_steps > 0,
            day_starts,
            is_utc,
            // Days that are stamped at midnight UTC are the casino's own days.
            zone: zone.filter(|_| is_timed).cloned(),
            counts_from_1904,
        })
    }
}

impl Timekeeping {
    /// A stamp's second on the casino's clock, and that clock's seconds ahead of UTC if known.
    pub(super) fn place(&self, stamp: &Stamp, order: DateOrder) -> Option<(i64, i32)> {
        let is_past_midnight = stamp.clock.is_some_and(|clock| clock < self.day_starts);
        let later = i64::from(is_past_midnight)
            + i64::from(stamp.is_serial && self.counts_from_1904) * DAYS_TO_1904;
        let second = second_of(stamp.days[order as usize]?)
            + later * SECONDS_A_DAY
            + stamp.clock.unwrap_or(0);
        match (stamp.offset.or(self.is_utc.then_some(0)), &self.zone) {
            (Some(given), Some(zone)) => {
                let instant =
                    Offset::from_seconds(given).ok()?.to_timestamp(moment_at(second)).ok()?;
                let offset = zone.to_offset(instant).seconds();
                Some((second + i64::from(offset - given), offset))
            }
            (given, _) => Some((second, given.unwrap_or(0))),
        }
    }
}
