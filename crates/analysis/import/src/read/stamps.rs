//! Puts together each row's date and time, from its cells, the rows above it and the titles.

use crate::cell::date::{self, Stamp};
use crate::cell::{clock, number};
use crate::file::Row;
use crate::layout::titles::{self, Years};
use crate::layout::{Columns, Layout, Role};
use jiff::civil::Date;

/// Why a row has no date or time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Snag {
    Missing(Role),
    Unreadable(Role),
    /// It has a day or a month, and nothing says of which year.
    NoYear,
}

/// Reads the stamps of one table, row after row.
#[derive(Default)]
pub(super) struct Stamps {
    /// Whether `Jan 27` is a day, and not a month.
    pub(super) lack_years: bool,
    /// Whether the last row took its date from above.
    pub(super) was_carried: bool,
    /// The part being read, with the period and the years that its titles name.
    titled: Option<(usize, Option<Stamp>, Option<Years>)>,
    /// The first and the latest date in that part that had no year.
    yearless: Option<[Stamp; 2]>,
    /// The last date as written and as read, since many rows running often share one.
    last: (String, Option<Stamp>),
    /// The last year that was written in a column of its own.
    year: String,
    /// The last date that was written with no time of day.
    above: Option<Stamp>,
    /// Whether a date has been written on two rows running, so that an empty one is truly missing.
    repeats_dates: bool,
}

impl Stamps {
    /// None if the table has no dates.
    pub(super) fn read(
        &mut self,
        layout: &Layout,
        columns: &Columns,
        part: usize,
        row: &Row,
    ) -> Result<Option<Stamp>, Snag> {
        let mut text = columns.text(row, Role::Date);
        // A year in a column of its own may be merged over its months.
        if let Some([year, _, ..]) = columns.keys.get(&Role::Date).map(Vec::as_slice) {
            match row.cell(*year) {
                "" if !text.is_empty() => text.to_mut().insert_str(0, &self.year),
                "" => {}
                _ => text.split(' ').next().unwrap_or_default().clone_into(&mut self.year),
            }
        }
        let mut stamp = match columns.key(Role::Date) {
            Some(_) if number::is_missing(&text) => self.carried(columns, row)?,
            Some(_) => self.written(layout, part, &text)?,
            // One list with a date in its title is more likely printed on that day than of it.
            None if layout.parts.len() == 1 && !layout.needs_dates => return Ok(None),
            None => match self.titles(layout, part).0 {
                Some(period) => period,
                None => return Ok(None),
            },
        };
        if stamp.clock.unwrap_or(0) == 0 && columns.key(Role::Time).is_some() {
            let text = columns.text(row, Role::Time);
            if number::is_missing(&text) {
                return Err(Snag::Missing(Role::Time));
            }
            let whole = Some(&*text).filter(|text| text.len() > 8).and_then(date::parse);
            let clock = whole.and_then(|whole| whole.clock).or_else(|| clock::parse(&text));
            stamp.clock = Some(clock.ok_or(Snag::Unreadable(Role::Time))?);
            stamp.offset = whole.and_then(|whole| whole.offset).or(stamp.offset);
        }
        Ok(Some(stamp))
    }

    /// Merged cells and pivot tables write a date once, for all the rows under it.
    fn carried(&mut self, columns: &Columns, row: &Row) -> Result<Stamp, Snag> {
        let is_filled = |role| columns.key(role).map(|column| !row.cell(column).is_empty());
        let keys = [Role::Time, Role::Name, Role::Game, Role::Property];
        let is_record = keys.into_iter().find_map(is_filled) == Some(true);
        self.was_carried = true;
        self.above.filter(|_| is_record && !self.repeats_dates).ok_or(Snag::Missing(Role::Date))
    }

    fn written(&mut self, layout: &Layout, part: usize, text: &str) -> Result<Stamp, Snag> {
        if self.last.0 != text {
            text.clone_into(&mut self.last.0);
            self.last.1 = date::parse(text);
        }
        let whole = self.last.1.filter(|stamp| !(stamp.may_lack_year && self.lack_years));
        let stamp = whole.map_or_else(|| self.completed(layout, part, text), Ok);
        let day = stamp.ok().filter(|stamp| stamp.clock.unwrap_or(0) == 0);
        self.repeats_dates |= day.is_some() && day == self.above && !self.was_carried;
        (self.above, self.was_carried) = (day, false);
        stamp
    }

    fn titles(&mut self, layout: &Layout, part: usize) -> (Option<Stamp>, Option<Years>) {
        if self.titled.is_none_or(|(known, ..)| known != part) {
            let period = layout.period(part).and_then(|text| date::parse(&text));
            let years = layout.titles(part).find_map(titles::years);
            (self.titled, self.yearless) = (Some((part, period, years)), None);
        }
        self.titled.map_or((None, None), |(_, period, years)| (period, years))
    }

    /// A date whose month or year only the titles give.
    fn completed(&mut self, layout: &Layout, part: usize, text: &str) -> Result<Stamp, Snag> {
        let (period, years) = self.titles(layout, part);
        if let Ok(day @ 1..=31) = text.parse::<i8>() {
            let month = period.filter(|period| period.is_month).ok_or(Snag::NoYear)?;
            let days = month.days.map(|first| first?.with().day(day).build().ok());
            let stamp = days[0].map(|_| Stamp { days, ..Stamp::default() });
            return stamp.ok_or(Snag::Unreadable(Role::Date));
        }
        let in_year = |year: i16| date::parse(&format!("{text} {year}"));
        // In a leap year every day is a date.
        let own = in_year(2_000).filter(|_| number::parse(text).is_none());
        let own = own.ok_or(Snag::Unreadable(Role::Date))?;
        let Years { first: year, is_fiscal } = years.ok_or(Snag::NoYear)?;
        let [first, latest] = self.yearless.unwrap_or([own; 2]);
        self.yearless = Some([first, own]);
        let mut days = [None; 3];
        for (order, day) in days.iter_mut().enumerate() {
            let month = |stamp: Stamp| stamp.days[order].map(Date::month);
            let is_earlier = month(own) < month(first);
            let has_wrapped = (month(latest), month(own)) == (Some(12), Some(1));
            let runs_back = month(latest).zip(month(own)).is_some_and(|(a, b)| a == b + 1);
            if is_earlier && if is_fiscal { runs_back } else { has_wrapped } {
                return Err(Snag::NoYear);
            }
            *day = in_year(year + i16::from(is_fiscal && is_earlier)).and_then(|s| s.days[order]);
        }
        Ok(Stamp { days, ..own })
    }
}
