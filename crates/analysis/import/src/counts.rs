//! Counts of people, gathered by the hour for each door or place.

use crate::calendar::{DAY, Hour, SECONDS_AN_HOUR};
use crate::check::Beat;
use crate::ledger::{Doubt, Ledger, Record};
use crate::series::{Count, Series};
use crate::{RecordKind, Role, limits};
use ridotto_syntax::wording::grouped;
use std::collections::BTreeSet;

/// A log with no row for longer than a weekend's closing was not being kept.
const LONGEST_QUIET_HOURS: i32 = 4 * DAY as i32;

/// One hour's count, unless it lacks some of its rows.
fn count_of(rows: &[Record], kind: RecordKind, beat: Beat) -> Option<Count> {
    let (hour, sum) = (rows[0].hour()?, rows.iter().map(Record::size).sum::<f64>());
    let hours = rows.iter().map(|row| f64::from(row.span)).sum::<f64>() / SECONDS_AN_HOUR as f64;
    let (span, people) = match (kind, beat) {
        (RecordKind::HeadCounts, _) => (1, sum / rows.len() as f64),
        _ if i64::from(rows[0].span) > SECONDS_AN_HOUR => (hours.round() as u16, sum),
        (_, Beat::Every(_)) if hours < 0.99 => return None,
        // The hour that clocks repeat is counted twice.
        _ => (1, sum / hours.round().max(1.0)),
    };
    Some(Count { hour, span, people })
}

impl Ledger {
    /// Gathers each name's counts, and says what they are taken to cover and how many are missing.
    pub(crate) fn gather_counts(&mut self, beats: &[Beat]) -> Result<(), Doubt> {
        let Some(first) = self.records.first().filter(|_| self.kind.counts_people()) else {
            return Ok(());
        };
        let is_untimed = !self.table_of(first).headers.contains_key(&Role::Time)
            && self.records.iter().all(|r| r.hour().is_some_and(|hour| hour == hour.midnight()));
        if self.kind == RecordKind::HeadCounts && is_untimed {
            let cause = "head counts need a time of day, and no `time` column is recognised";
            return Err(self.doubt(first, cause, "name it with `--column time=HEADER`"));
        }
        let (mut room, mut short_hours) = (limits::COUNTED_HOURS, 0);
        for records in self.records.chunk_by(|a, b| a.name == b.name) {
            let (beat, hours) =
                (beats[records[0].name()], records.chunk_by(|a, b| a.hour() == b.hour()));
            let mut counts: Vec<Count> = Vec::with_capacity(hours.clone().count());
            for rows in hours {
                let Some(count) = count_of(rows, self.kind, beat) else {
                    short_hours += 1;
                    continue;
                };
                let (next, span) = counts.last().map_or((count.hour.0, 1), |last| {
                    (last.hour.0 + i32::from(last.span), last.span)
                });
                let is_quiet = match beat {
                    Beat::Every(_) => false,
                    Beat::EveryButZeros(_) => true,
                    Beat::Log => count.hour.0 - next <= LONGEST_QUIET_HOURS,
                };
                let quiet = (next..count.hour.0).step_by(span.into()).filter(|_| is_quiet);
                if is_quiet {
                    counts.extend(quiet.map(|hour| Count { hour: Hour(hour), span, people: 0.0 }));
                }
                counts.push(count);
                if counts.len() > room {
                    let most = grouped(limits::COUNTED_HOURS as f64, 0);
                    let remedy = "export less, or read it without names by adding `--column name=`";
                    return Err(self.doubt(
                        &rows[0],
                        format!("the file is past the limit of {most} hourly counts"),
                        remedy,
                    ));
                }
            }
            room -= counts.len();
            self.series.insert(self.names[records[0].name()].clone(), Series { counts });
        }
        self.describe_counts(beats, short_hours);
        Ok(())
    }

    /// Why the counts would mislead a fit, though they can be read, and the remedy.
    pub fn obstacle(&self) -> Option<[&'static str; 2]> {
        let are_rare = self.series.values().filter_map(Series::is_weekly_or_rarer);
        let are_long = self
            .series
            .values()
            .flat_map(|own| &own.counts)
            .any(|count| usize::from(count.span) > DAY + 1);
        (self.kind == RecordKind::DoorCounts
            && (are_long || are_rare.reduce(|a, b| a && b) == Some(true)))
        .then_some([
            "the counts are a week or more apart, so each may cover one day, or a week or a month",
            "export them by the day or by the hour",
        ])
    }

    fn describe_counts(&mut self, beats: &[Beat], short_hours: usize) {
        if let Some([cause, remedy]) = self.obstacle() {
            return self.say(&format!("{cause}, and `fit` refuses them; {remedy}"));
        }
        let counts = || self.series.values().flat_map(|series| &series.counts);
        // `collect` would first copy them all, to sort them.
        let mut spans = BTreeSet::new();
        spans.extend(counts().map(|count| usize::from(count.span)));
        let mut sentences = match Vec::from_iter(spans)[..] {
            [] | [1] => vec![],
            [DAY] => vec!["each count is taken to cover one whole day; if a column has the time of day, give `--column time=HEADER`".to_owned()],
            [span] => vec![format!("each count is taken to cover the next {span} hours")],
            [least, .., most] => vec![format!("the counts change their beat, and each is taken to cover from {least} to {most} hours")],
        };
        if beats.contains(&Beat::Log) {
            sentences
                .push("the rows are a log of entries, so an hour with no row had nobody".into());
        }
        let first = counts().map(|count| count.hour).min().unwrap_or(Hour(0));
        let end = counts().map(|count| count.hour.0 + i32::from(count.span)).max().unwrap_or(0);
        let missing: f64 =
            self.series.values().map(|series| f64::from(series.missing(first, end))).sum();
        if missing > 0.0 {
            let short = match short_hours {
                0 => String::new(),
                hours => {
                    format!(" (hours that lack some of their rows: {})", grouped(hours as f64, 0))
                }
            };
            let missing = grouped(missing, 0);
            sentences.push(format!("counts missing between the first and the last: {missing}{short}; they are not taken as zero"));
        }
        sentences.iter().for_each(|sentence| self.say(sentence));
    }
}
