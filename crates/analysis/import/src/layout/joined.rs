//! Dates and times that are written over several columns.

use super::label::Label;
use super::lexicon::Role;
use crate::calendar::SECONDS_AN_HOUR;
use crate::cell::{clock, date, is_month_name};
use crate::file::Row;
use std::borrow::Cow;
use std::collections::BTreeMap;

type Columns = BTreeMap<Role, Vec<usize>>;

/// A header and the first rows under it.
pub(super) struct Head<'a> {
    pub(super) labels: &'a [Label],
    pub(super) below: &'a [Row],
}

impl Head<'_> {
    /// Adds the columns for year, month and day, for minutes, and for AM or PM.
    pub(super) fn join(&self, columns: &mut Columns) {
        let first = |columns: &Columns, role| columns.get(&role)?.first().copied();
        let is_month = |text: &str| is_whole(text) || is_month_name(text);
        let year = self.named(&["year", "yr", "yyyy", "jahr"], is_whole);
        let month = self.named(&["month", "mon", "mm", "monat"], is_month);
        let day = self.named(&["day", "day month", "dd", "tag"], is_whole);
        let parts: Vec<_> = [year, month, day].into_iter().flatten().collect();
        if year.and(month).is_some()
            && first(columns, Role::Date).is_none_or(|date| parts.contains(&date))
        {
            columns.insert(Role::Date, parts);
        }
        if first(columns, Role::Time).is_some_and(|hour| self.holds(hour, is_whole)) {
            let minute = self.named(&["minute"], is_whole);
            columns.entry(Role::Time).or_default().extend(minute);
        }
        let start = if columns.contains_key(&Role::Time) { Role::Time } else { Role::Date };
        for role in [start, Role::End] {
            let Some(clock) = first(columns, role) else { continue };
            let is_free = |column: &usize| !columns.values().flatten().any(|at| at == column);
            let nearest_first = (clock..self.labels.len()).chain((0..clock).rev());
            let half = nearest_first.filter(is_free).find(|&column| {
                !self.labels[column].header.has_any(&["shift"])
                    && self.holds(column, is_half_of_day)
            });
            let half = half.filter(|_| !self.cells(clock).any(is_past_twelve));
            columns.entry(role).or_default().extend(half);
        }
    }

    fn named(&self, names: &[&str], fits: fn(&str) -> bool) -> Option<usize> {
        (0..self.labels.len()).find(|&column| {
            names.iter().any(|name| self.labels[column].header.is(name)) && self.holds(column, fits)
        })
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.below.iter().map(move |row| row.cell(column)).filter(|text| !text.is_empty())
    }

    /// Whether most of a column's cells fit. The rest may be totals or remarks.
    fn holds(&self, column: usize, fits: fn(&str) -> bool) -> bool {
        let fitting = self.cells(column).filter(|text| fits(text)).count();
        fitting > 0 && 2 * fitting >= self.cells(column).count()
    }
}

fn is_whole(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

fn is_half_of_day(text: &str) -> bool {
    matches!(&*text.to_lowercase().replace(['.', ' '], ""), "am" | "pm")
}

fn is_past_twelve(text: &str) -> bool {
    let clock = date::parse(text).map_or_else(|| clock::parse(text), |stamp| stamp.clock);
    clock.is_some_and(|seconds| seconds >= 13 * SECONDS_AN_HOUR)
}

/// A date's or a time's cells, as they would be written in one.
pub(super) fn text<'r>(row: &'r Row, role: Role, columns: &[usize]) -> Cow<'r, str> {
    let [first, rest @ ..] = columns else { return "".into() };
    let mut text = Cow::from(row.cell(*first));
    if role == Role::Date && !rest.is_empty() && text.len() == 2 && is_whole(&text) {
        // Only a year of four digits is read as coming first.
        text.to_mut().insert_str(0, "20");
    }
    for part in rest.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty()) {
        text.to_mut().push(if role == Role::Time && is_whole(part) { ':' } else { ' ' });
        text.to_mut().push_str(part);
    }
    text
}
