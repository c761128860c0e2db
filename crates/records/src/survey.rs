//! What one pass over an export gathers: its totals, days, names and counts.

use crate::calendar::Hour;
use crate::counts::{Added, Gathering};
use crate::read::{Entry, Name, Notes, Role, Sink};
use crate::trend::Trend;
use crate::{RecordKind, limits};
use ridotto_syntax::wording::grouped;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};

/// Totals are kept in millionths, so that neither the order nor the number of rows blurs them.
const PARTS: f64 = 1e6;
const TOTALLED: [Role; 9] = {
    use Role::*;
    [Arrivals, Present, Games, Handle, Minutes, BuyIn, AverageBet, Win, Theo]
};

pub(crate) struct Survey {
    kind: RecordKind,
    totals: [Option<i128>; TOTALLED.len()],
    pub(crate) span: Option<(Hour, Hour)>,
    pub(crate) days: BTreeSet<Hour>,
    pub(crate) names: BTreeMap<Name, (Gathering, Trend)>,
    name: Name,
    counted_hours: usize,
    pub(crate) notes: Notes,
}

impl Survey {
    pub(crate) fn new(kind: RecordKind) -> Self {
        let (totals, span, days, names, name, counted_hours, notes) = Default::default();
        Self { kind, totals, span, days, names, name, counted_hours, notes }
    }

    /// The sum of each figure that the export has.
    pub(crate) fn totals(&self) -> Map<String, Value> {
        let total = |(role, parts): (Role, Option<i128>)| {
            Some((role.name().to_owned(), (parts? as f64 / PARTS).into()))
        };
        TOTALLED.into_iter().zip(self.totals).filter_map(total).collect()
    }
}

impl Sink for Survey {
    fn take(&mut self, entry: &Entry) -> Result<(), (String, &'static str)> {
        let past_limit = |most: usize, what: &str| {
            let cause = format!("the file is past the limit of {} {what}", grouped(most as f64, 0));
            Err((cause, "export less, or read it without names by adding --column name="))
        };
        for (total, role) in self.totals.iter_mut().zip(TOTALLED) {
            if let Some(value) = entry.figure(role) {
                *total.get_or_insert(0) += (value * PARTS).round() as i128;
            }
        }
        if entry.figure(Role::AverageBet).is_some_and(|bet| bet <= 0.0) {
            self.notes.add(entry.line, "with an average bet of 0, which fits take as not recorded");
        }
        if let Some(hour) = entry.second.map(Hour::holding) {
            let (first, last) = self.span.unwrap_or((hour, hour));
            self.span = Some((first.min(hour), last.max(hour)));
            self.days.insert(hour.midnight());
        }

        self.name.set(entry);
        if !self.names.contains_key(&self.name) {
            let most =
                if self.kind.counts_people() { limits::COUNTED_NAMES } else { limits::NAMES };
            if self.names.len() == most {
                return past_limit(most, "names");
            }
            self.names.insert(self.name.clone(), Default::default());
        }
        let (Some(second), Some((gathering, trend))) =
            (entry.second, self.names.get_mut(&self.name))
        else {
            return Ok(());
        };
        if let Some(flow) = entry.figure(Role::Arrivals).or(entry.figure(Role::Handle)) {
            trend.add(second, flow);
        }
        if let Some(count) = entry.figure(Role::Arrivals).or(entry.figure(Role::Present)) {
            match gathering.add(second, count) {
                Added::NewHour if self.counted_hours == limits::COUNTED_HOURS => {
                    return past_limit(limits::COUNTED_HOURS, "hourly counts");
                }
                Added::NewHour => self.counted_hours += 1,
                Added::NewMinute => {}
                Added::Repeat => {
                    let what = "with the time and name of an earlier row, and added to it; if a \
                                column tells them apart, give --column name=HEADER";
                    self.notes.add(entry.line, what);
                }
            }
        }
        Ok(())
    }
}
