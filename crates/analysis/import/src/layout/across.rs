//! Tables whose periods run across the sheet. They are turned, and then read like any other.

use super::area::Area;
use super::header::Header;
use super::label::{self, Merit, names_a_figure};
use super::lexicon::Role;
use super::{summary, titles};
use crate::cell::{clock, date, is_month_name, is_plainly_a_date, number};
use crate::file::Row;
use crate::limits;

const OTHER_COLUMNS: [&str; 10] =
    ["q", "qtr", "quarter", "h", "half", "fy", "cy", "year", "pct", "vs"];

/// A header whose cells are months, days, hours or years.
#[derive(Clone)]
pub(super) struct Periods {
    row: Row,
    columns: Vec<usize>,
    /// The first column after them that holds their total.
    total: Option<usize>,
}

impl Periods {
    pub(super) fn of(row: &Row) -> Option<Self> {
        let is_day =
            |text: &str| date::parse(text).is_some_and(|stamp| stamp.clock.unwrap_or(0) == 0);
        let is_period = |text: &str| is_month_name(text) || is_plainly_a_date(text) && is_day(text);
        let is_hour =
            |text: &str| text.contains(':') && text.len() < 20 && clock::parse(text).is_some();
        // A record may have a few times of day, but not so many.
        let has_hours =
            row.cells.len() > 6 && row.filled().filter(|&(_, text)| is_hour(text)).count() > 5;
        let is_period = |text: &str| if has_hours { is_hour(text) } else { is_period(text) };
        let periods: Vec<_> = row.filled().filter(|&(_, text)| is_period(text)).collect();
        let (&(first, _), &(last, _)) = (periods.first()?, periods.last()?);
        // `Out` is Portuguese for October, so bare names count only as several different ones.
        let mut texts: Vec<_> = periods.iter().map(|&(_, text)| text).collect();
        texts.sort_unstable();
        texts.dedup();
        let is_sure = texts.len() > 2 || !texts.iter().any(|text| is_month_name(text));
        let mut later = row.filled().filter(|&(column, _)| column > last);
        let total = later.find(|(_, text)| summary::is_mentioned(text)).map(|(column, _)| column);
        // A month that is misspelt must be reported, where a quarter or a change is passed over.
        let is_meant = |text: &str| {
            let is_other = Header::new(text).words().any(|word| {
                OTHER_COLUMNS.contains(&word.trim_matches(|letter: char| letter.is_ascii_digit()))
            });
            is_period(text)
                || text.contains(char::is_numeric) && !is_other && !summary::is_mentioned(text)
        };
        let among = row
            .filled()
            .filter(|&(column, text)| (first..=last).contains(&column) && is_meant(text));
        let columns = among.map(|(column, _)| column).collect();
        (first > 0 && is_sure).then(|| Self { row: row.abridged(), columns, total })
    }

    /// Such as `Month, 2025, 2026`.
    pub(super) fn of_years(row: &Row) -> Option<Self> {
        let (columns, years): (Vec<_>, Vec<_>) =
            row.filled().filter_map(|(column, text)| Some((column, year(text)?))).unzip();
        let is_run = years.len() > 1 && years.windows(2).all(|pair| (pair[0] - pair[1]).abs() == 1);
        let has_no_figure =
            row.filled().all(|(_, text)| year(text).is_some() || number::parse(text).is_none());
        (is_run && has_no_figure && columns[0] > 0).then(|| Self {
            row: row.abridged(),
            columns,
            total: None,
        })
    }

    pub(super) fn count(&self) -> usize {
        self.columns.len()
    }

    /// The cells of a row that stand to the left of the periods.
    fn labels<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        (0..self.columns[0]).map(|column| row.cell(column)).collect()
    }

    fn label<'r>(&self, row: &'r Row) -> &'r str {
        self.labels(row).into_iter().rfind(|text| !text.is_empty()).unwrap_or_default()
    }

    /// A label further left, such as a casino's name beside the names of its figures.
    fn outer_label<'r>(&self, row: &'r Row) -> Option<&'r str> {
        self.labels(row).into_iter().filter(|text| !text.is_empty()).rev().nth(1)
    }
}

fn year(text: &str) -> Option<i16> {
    text.parse().ok().filter(|year| (1_950..2_100).contains(year))
}

/// What the labels down the side are.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Figures,
    /// The rest of each date: years beside months, months beside years, or days beside hours.
    Dates,
    /// Casinos, machines, doors or hours.
    Names,
}

/// One block of rows under periods.
pub(super) struct Across {
    periods: Periods,
    rows: Vec<Row>,
    side: Side,
    /// What the title that opened it says that it is of.
    area: Option<Area>,
}

impl Across {
    pub(super) fn new(periods: Periods) -> Self {
        Self { periods, rows: Vec::new(), side: Side::Figures, area: None }
    }

    pub(super) fn header(&self) -> &Row {
        &self.periods.row
    }

    /// The text in the corner, if it is no header.
    pub(super) fn name(&self) -> Option<String> {
        let corner = self.periods.label(&self.periods.row);
        let merit =
            Merit::of(&label::labels(&[Row { cells: vec![corner].into(), ..Row::default() }]), &[]);
        (merit.known == 0 && titles::may_be_property(corner)).then(|| corner.to_owned())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn add(&mut self, row: &Row) {
        self.rows.push(row.abridged());
    }

    /// The next block under the same periods, with any name beside it, if this row starts one.
    pub(super) fn after(&self, row: &Row, titles: &[String]) -> Option<(Self, Option<String>)> {
        let periods = &self.periods;
        let area_of = |title: &String| Area::of_title(&Header::new(title));
        // "Electronic tables" after "Banked tables" heads only a part of the block.
        let title = titles.iter().rfind(|title| self.area.is_none() || area_of(title) != self.area);
        let area = titles.last().and_then(area_of);
        let own = self.rows.first().and_then(|first| periods.outer_label(first));
        let name = periods.outer_label(row).filter(|&name| Some(name) != own);
        // A label with no figures beside it looks like a title, but no label after it is a repeat.
        let is_title = |title: &str| {
            self.is_empty()
                || Area::of_title(&Header::new(title)).is_some() && title.split(' ').count() <= 2
                || self.rows.iter().any(|earlier| periods.label(earlier) == periods.label(row))
        };
        (name.is_some() || title.is_some_and(|title| is_title(title)))
            .then(|| (Self { area, ..Self::new(periods.clone()) }, name.map(str::to_owned)))
    }

    /// Settles what its labels are, and gives the header for its turned rows.
    pub(super) fn turn(&mut self, titles: &[String], hints: &[String]) -> Row {
        let labels: Vec<_> = self.rows.iter().map(|row| self.periods.label(row)).collect();
        let corner = self.periods.label(&self.periods.row);
        let period = if Header::new(corner).is("month") { corner } else { "Period" };
        let head_of = |texts: &[&str]| Row {
            line: self.periods.row.line,
            cells: [period].iter().chain(texts).collect(),
            numeric: Vec::new(),
        };
        let of_figures = head_of(&labels[..labels.len().min(limits::COLUMNS)]);
        let figure = [corner]
            .into_iter()
            .chain(titles.iter().rev().map(String::as_str))
            .find(|text| names_a_figure(&Header::new(text)));
        let is_date =
            |text: &&str| year(text).is_some() || is_month_name(text) || is_plainly_a_date(text);
        let are_dates = labels.first().is_some_and(is_date);
        let has_figures =
            Merit::of(&label::labels(std::slice::from_ref(&of_figures)), hints).has_figure;
        let (side, head) = match figure.filter(|_| !has_figures) {
            figure if are_dates && !has_figures => {
                self.rows.retain(|row| !summary::is_mentioned(self.periods.label(row)));
                (Side::Dates, head_of(&[figure.unwrap_or("Value")]))
            }
            None => (Side::Figures, of_figures),
            Some(figure) => (Side::Names, head_of(&[header_of(&labels, corner, figure), figure])),
        };
        self.side = side;
        head
    }

    /// How many rows it has once turned, with one for a total.
    pub(super) fn turned_count(&self) -> usize {
        let each = if self.side == Side::Figures { 1 } else { self.rows.len() };
        each * (self.periods.count() + 1)
    }

    /// Its rows, each starting with a period.
    pub(super) fn turned(&self) -> impl Iterator<Item = Row> {
        let Periods { row: header, columns, total } = &self.periods;
        let size = if self.side == Side::Figures { self.rows.len().max(1) } else { 1 };
        self.rows.chunks(size).flat_map(move |rows| {
            columns.iter().chain(total).map(move |&column| {
                let (period, label) = (header.cell(column), self.periods.label(&rows[0]));
                let (line, cells) = match self.side {
                    Side::Figures => (header.line, vec![period.to_owned()]),
                    Side::Dates => (rows[0].line, vec![format!("{label} {period}")]),
                    Side::Names => (rows[0].line, vec![period.to_owned(), label.to_owned()]),
                };
                let mut turned = Row { line, cells: cells.into(), numeric: Vec::new() };
                rows.iter().take(limits::COLUMNS).for_each(|row| turned.push_from(row, column));
                turned
            })
        })
    }
}

/// The header for labels that are names.
fn header_of<'a>(labels: &[&str], corner: &'a str, figure: &str) -> &'a str {
    let is = |text: &str, roles: &[Role]| {
        roles.iter().any(|&role| Header::new(text).likeness(role).is_some())
    };
    let is_area =
        |text: &&str| Area::of(&Header::new(text)).is_some_and(|area| area != Area::Other);
    if is(corner, &[Role::Name, Role::Game, Role::Property, Role::Time]) {
        corner
    } else if is(figure, &[Role::Arrivals, Role::Present]) {
        if labels.first().copied().and_then(clock::parse).is_some() { "Hour" } else { "Door" }
    } else if labels.iter().any(is_area) {
        "Game"
    } else {
        "Property"
    }
}
