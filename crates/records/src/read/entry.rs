//! One row's cells as a time, names and figures.

use super::header::Header;
use super::layout::Layout;
use super::lexicon::Role;
use super::notes::Notes;
use super::row::Row;
use super::spelling::{Doubt, Spelling};
use super::{number, stamp, totals};
use crate::calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR};
use crate::limits;
use ridotto_syntax::wording::quoted;

/// One record.
pub(crate) struct Entry<'a> {
    pub(crate) line: usize,
    /// Its door, machine, table or place; may be empty.
    pub(crate) name: &'a str,
    /// Its game; may be empty.
    pub(crate) game: &'a str,
    /// Seconds from the epoch, if the export has dates.
    pub(crate) second: Option<i64>,
    figures: [Option<f64>; Role::COUNT],
}

impl Entry<'_> {
    /// A figure, unless it is missing. A `Hold` is a share of handle.
    pub(crate) fn figure(&self, role: Role) -> Option<f64> {
        self.figures[role as usize]
    }
}

/// Why a row gives no record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Snag {
    /// The cell in this column is empty.
    Missing(usize),
    /// The cell in this column does not hold what the role needs.
    Unreadable(Role, usize),
    Doubtful(Role, usize, Doubt),
    /// It has more cells than the header, so that its columns may have slipped.
    TooWide,
}

pub(super) struct Interpreter<'a> {
    layout: &'a Layout,
    pub(super) spelling: Spelling,
    pub(super) notes: Notes,
    /// Whether a time marks the end of what its row counts.
    marks_end: bool,
    /// Times before this belong to the calendar day after their date.
    day_starts: i64,
    /// Minutes in one of whatever the `Minutes` column counts.
    minutes_each: f64,
    hold_is_percent: bool,
    hold_is_payback: bool,
    /// What each column's figures are multiplied by, as its header says.
    scales: Vec<f64>,
    above: Above,
}

/// The date over the row being read.
#[derive(Clone, Copy, PartialEq)]
enum Above {
    Nothing,
    Written(i64),
    Carried(i64),
    /// The file writes a date again on the next row, so an empty one is truly missing.
    Repeated,
}

impl<'a> Interpreter<'a> {
    pub(super) fn new(layout: &'a Layout, spelling: Spelling, day_starts: u32) -> Self {
        let timed_by = if layout.column(Role::Time).is_some() { Role::Time } else { Role::Date };
        let counts = |words| layout.says(Role::Minutes, words);
        Self {
            layout,
            spelling,
            notes: Notes::default(),
            marks_end: layout.kind.essential().is_some()
                && layout.says(timed_by, &["end", "ending"]),
            day_starts: i64::from(day_starts) * 60,
            minutes_each: if counts(&["seconds", "secs", "sec", "s"]) {
                1.0 / 60.0
            } else if counts(&["hours", "hrs", "h"]) {
                60.0
            } else {
                1.0
            },
            hold_is_percent: layout.says(Role::Hold, &["pct"]),
            hold_is_payback: layout.says(Role::Hold, &["payback", "rtp", "return"]),
            scales: layout.header.texts().map(|text| Header::new(text).scale()).collect(),
            above: Above::Nothing,
        }
    }

    pub(super) fn entry<'r>(&mut self, row: &'r Row) -> Result<Entry<'r>, Snag> {
        let layout = self.layout;
        if (layout.header.cells.len()..row.cells.len()).any(|column| !row.cell(column).is_empty()) {
            return Err(Snag::TooWide);
        }
        let text = |role| layout.column(role).map_or("", |column| row.cell(column));
        let mut entry = Entry {
            line: row.line,
            name: text(Role::Name),
            game: text(Role::Game),
            second: self.start(row)?,
            figures: [None; Role::COUNT],
        };
        let mut blanks = Vec::new();
        for (&role, columns) in layout.columns.range(Role::Arrivals..) {
            for &column in columns {
                if let Some(value) = self.figure(row, role, column)? {
                    *entry.figures[role as usize].get_or_insert(0.0) += value;
                } else if layout.kind.essential() == Some(role) {
                    return Err(Snag::Missing(column));
                }
            }
            blanks.extend(entry.figure(role).is_none().then_some(columns[0]));
        }
        self.derive(row, &mut entry)?;
        if entry.figures.iter().all(Option::is_none) {
            return Err(Snag::Missing(blanks.first().copied().unwrap_or_default()));
        }
        for column in blanks {
            let header = quoted(layout.header.cell(column));
            self.notes.add(row.line, &format!("with no {header}, which is not taken as zero"));
        }
        Ok(entry)
    }

    /// Learns what it can from each cell of a row, even past one that is in doubt.
    pub(super) fn learn(&mut self, row: &Row) {
        for (&role, columns) in &self.layout.columns {
            for &column in columns {
                if role.is_figure() {
                    self.figure(row, role, column).ok();
                } else if role < Role::Name {
                    self.stamp(row, role, column).ok();
                }
            }
        }
    }

    /// Fills in the figures that follow from others.
    fn derive(&mut self, row: &Row, entry: &mut Entry) -> Result<(), Snag> {
        let figure = |role| entry.figure(role);
        let less = |a, b| Some(figure(a)? - figure(b)?);
        let win = figure(Role::Win)
            .or_else(|| {
                Some(less(Role::Handle, Role::Paid)? - figure(Role::Jackpots).unwrap_or(0.0))
            })
            .or_else(|| figure(Role::PlayerWin).map(|gain| -gain))
            .or_else(|| less(Role::BuyIn, Role::CashOut));
        let theo = figure(Role::Theo).or_else(|| Some(figure(Role::Handle)? * figure(Role::Hold)?));
        let minutes = match (figure(Role::Minutes), entry.second, self.layout.column(Role::End)) {
            (None, Some(start), Some(column)) => self.minutes_to_end(row, column, start)?,
            (minutes, ..) => minutes,
        };
        for (role, value) in [(Role::Win, win), (Role::Theo, theo), (Role::Minutes, minutes)] {
            entry.figures[role as usize] = value;
        }
        Ok(())
    }

    fn minutes_to_end(
        &mut self,
        row: &Row,
        column: usize,
        start: i64,
    ) -> Result<Option<f64>, Snag> {
        let seconds = match self.stamp(row, Role::End, column) {
            Ok((day, clock)) => day * SECONDS_A_DAY + clock.unwrap_or(0) - start,
            Err(Snag::Missing(_)) => return Ok(None),
            Err(snag) => {
                (stamp::parse_clock(&self.layout.text(row, Role::End, column)).ok_or(snag)? - start)
                    .rem_euclid(SECONDS_A_DAY)
            }
        };
        if seconds < 0 {
            Err(Snag::Unreadable(Role::End, column))
        } else {
            Ok(Some(seconds as f64 / 60.0))
        }
    }

    fn start(&mut self, row: &Row) -> Result<Option<i64>, Snag> {
        let Some(column) = self.layout.column(Role::Date) else { return Ok(None) };
        let (mut day, mut clock) = self.date(row, column)?;
        if let (None | Some(0), Some(column)) = (clock, self.layout.column(Role::Time)) {
            let text = &*self.layout.text(row, Role::Time, column);
            if number::is_missing(row.cell(column)) {
                return Err(Snag::Missing(column));
            }
            let read =
                stamp::parse(text).and_then(|stamp| stamp.clock).or(stamp::parse_clock(text));
            let seconds = read.ok_or(Snag::Unreadable(Role::Time, column))?;
            if seconds >= 24 * SECONDS_AN_HOUR && !self.marks_end {
                let what = "timed 24:00, read as the midnight after the date; if hours are \
                            numbered by their end, head the column `Hour ending`";
                self.notes.add(row.line, what);
            }
            day += i64::from(
                seconds - i64::from(self.marks_end) < self.day_starts && self.day_starts > 0,
            );
            clock = Some(seconds);
        }
        let end = i64::from(self.marks_end && clock.is_some());
        Ok(Some(day * SECONDS_A_DAY + clock.unwrap_or(0) - end))
    }

    /// Merged cells and pivot tables write a date once, for all the rows under it.
    fn date(&mut self, row: &Row, column: usize) -> Result<(i64, Option<i64>), Snag> {
        let layout = self.layout;
        let is_filled = |role| layout.column(role).map(|column| !row.cell(column).is_empty());
        if let Above::Written(day) | Above::Carried(day) = self.above
            && layout.text(row, Role::Date, column).is_empty()
        {
            let is_named = || is_filled(Role::Name) == Some(true) && !totals::is_mentioned(row);
            if !is_filled(Role::Time).unwrap_or_else(is_named) {
                return Err(Snag::Missing(column));
            }
            self.notes.add(row.line, "with no date, and given the last one above");
            self.above = Above::Carried(day);
            return Ok((day, None));
        }
        let date = self.stamp(row, Role::Date, column);
        self.above = match (self.above, date) {
            (Above::Repeated, _) => Above::Repeated,
            (Above::Written(above), Ok((day, _))) if above == day => Above::Repeated,
            (_, Ok((day, None | Some(0)))) => Above::Written(day),
            _ => Above::Nothing,
        };
        date
    }

    fn stamp(&mut self, row: &Row, role: Role, column: usize) -> Result<(i64, Option<i64>), Snag> {
        let text = &*self.layout.text(row, role, column);
        if number::is_missing(text) {
            return Err(Snag::Missing(column));
        }
        let stamp = stamp::parse(text).ok_or(Snag::Unreadable(role, column))?;
        if stamp.is_utc && role == Role::Date {
            self.notes.add(row.line, "timed in UTC, which is taken as the local clock");
        }
        let day =
            self.spelling.day(stamp.day).map_err(|doubt| Snag::Doubtful(role, column, doubt))?;
        Ok((day, stamp.clock))
    }

    fn figure(&mut self, row: &Row, role: Role, column: usize) -> Result<Option<f64>, Snag> {
        let (text, unreadable) = (row.cell(column), Snag::Unreadable(role, column));
        let is_money = !role.is_tally() && !matches!(role, Role::Minutes | Role::Hold);
        if is_money && number::is_dash(text) {
            return Ok(Some(0.0));
        } else if number::is_missing(text) {
            return Ok(None);
        } else if role == Role::Minutes && text.contains(':') {
            return stamp::parse_length(text).ok_or(unreadable).map(Some);
        }
        let value: f64 = if row.numeric.contains(&column) {
            text.parse().map_err(|_| unreadable)?
        } else {
            let number = number::parse(text).ok_or(unreadable)?;
            self.spelling.number(number).map_err(|doubt| Snag::Doubtful(role, column, doubt))?
        };
        let value = if role.is_scaled() { value * self.scales[column] } else { value };
        let least = if is_money { -limits::NUMBER } else { 0.0 };
        let is_share = role != Role::Hold && text.contains('%');
        if !(least..=limits::NUMBER).contains(&value) || is_share {
            return Err(unreadable);
        }
        Ok(Some(match role {
            Role::Minutes => value * self.minutes_each,
            Role::Hold => self.hold(row, value, text.contains('%')).ok_or(unreadable)?,
            _ => value,
        }))
    }

    /// No machine keeps half of what is bet, so the size says whether this is hold or payback.
    fn hold(&mut self, row: &Row, value: f64, has_sign: bool) -> Option<f64> {
        let is_percent = has_sign || value > 1.0 || self.hold_is_percent && value == 1.0;
        let share = Some(if is_percent { value / 100.0 } else { value }).filter(|&s| s < 1.5)?;
        if share < 0.5 && share > 0.0 && self.hold_is_payback {
            self.notes.add(row.line, "with a payback under 50%, which is read as the hold");
        }
        Some(if share < 0.5 { share } else { 1.0 - share })
    }
}
