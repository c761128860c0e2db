//! A file with its tables chosen, whose rows can be walked any number of times.

use super::columns::{Columns, lacking};
use super::lexicon::{RecordKind, Role};
use super::outline::Outline;
use super::table::{Part, Table};
use super::{kind, survey, titles};
use crate::file::{Book, Row};
use crate::{Error, Hints, JobControl, limits, notes};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::quoted;
use std::collections::HashSet;

pub(crate) struct Source<'a> {
    pub(crate) book: Book<'a>,
    pub(crate) layout: Layout,
    pub(crate) hints: &'a Hints,
}

pub(crate) struct Layout {
    pub(crate) kind: RecordKind,
    pub(crate) tables: Vec<Table>,
    /// For each table, if it is read.
    pub(crate) columns: Vec<Option<Columns>>,
    pub(crate) parts: Vec<Part>,
    /// The table that the others are measured against.
    pub(crate) main: usize,
    /// The names of the file's sheets.
    pub(crate) sheets: Vec<String>,
    /// Whether records with no date would be of no use.
    pub(crate) needs_dates: bool,
}

/// What a row is.
#[derive(Clone, Copy)]
pub(crate) enum Seen {
    /// It is under the header of this part.
    In(usize),
    /// It is no record. `what` finishes a sentence that starts with it.
    Aside { sheet: usize, what: &'static str },
}

impl<'a> Source<'a> {
    pub(crate) fn new(
        mut book: Book<'a>,
        hints: &'a Hints,
        control: JobControl,
    ) -> Result<Self, Error> {
        let Outline { tables, parts } = survey::outline(&mut book, hints, usize::MAX, control)?;
        let guesses: Vec<_> = tables.iter().map(|table| kind::guess(table, hints)).collect();
        let rank = |&at: &usize| (guesses[at].is_ok(), tables[at].rows > 0, tables[at].merit);
        let Some(main) = (0..tables.len()).rev().max_by_key(rank) else {
            let cause = "the file is empty, or has no header over two columns or more";
            return Err(Diagnostic::new(book.name, cause, "export the records again").into());
        };
        let fault = |at: usize, [cause, remedy]: [String; 2]| {
            let origin = book.origin(tables[at].sheet);
            tables[at].header_row().blame(Diagnostic::new(&origin, cause, remedy))
        };
        if tables[main].rows_above > limits::TITLE_ROWS && tables[main].merit.has_figure {
            let most = limits::TITLE_ROWS;
            let cause = format!("the file is past the limit of {most} rows above the header");
            return Err(fault(main, [cause, "delete those rows".into()]).into());
        }
        let guessed = || guesses[main].map_err(|why| fault(main, why.map(str::to_owned)));
        let kind = hints.kind.map_or_else(guessed, Ok)?;

        // A report's earlier years may lack what shows it to be more than the slots' meters.
        let is_money = |kind| matches!(kind, RecordKind::SlotMeters | RecordKind::Takings);
        let is_like = |at: usize| {
            guesses[at].is_ok_and(|own| own == kind || is_money(own) && kind == RecordKind::Takings)
        };
        // A header may differ from sheet to sheet.
        let is_somewhere =
            |hint| tables.iter().flat_map(|table| &table.labels).any(|label| label.is_hinted(hint));
        let is_shared =
            hints.is_shared || tables.len() > 1 && hints.columns.chunks(1).all(is_somewhere);
        let mut columns = Vec::new();
        for (at, table) in tables.iter().enumerate() {
            let found = Columns::find(table, kind, &hints.columns, is_shared || at != main);
            columns.push(match found {
                Err(why) if at == main || guesses[at] == Ok(kind) && table.rows > 1 => {
                    return Err(fault(at, why).into());
                }
                found => {
                    found.ok().filter(|_| at == main || is_like(at) || guesses[at] == guesses[main])
                }
            });
        }
        let sheets = book.sheets.iter().map(|sheet| sheet.name.clone()).collect();
        let needs_dates = kind.counts_people() || kind == RecordKind::Takings || hints.for_outlook;
        let mut layout = Layout { kind, tables, columns, parts, main, sheets, needs_dates };
        layout.read_titles();
        layout.lend_areas();
        layout.drop_unlike();
        if let Some((at, [cause, remedy])) = layout.renamed_column() {
            let table = &layout.tables[at];
            let fault = Diagnostic::new(&book.origin(table.sheet), cause, remedy);
            return Err(table.header_row().blame(fault).into());
        }
        let first = layout.chosen().next();
        let cause = match first {
            None => [
                "the titles say that these figures are not of slots or tables".into(),
                "give a report that has those".into(),
            ],
            Some(part) if needs_dates && !layout.is_dated(part) => lacking(kind, Role::Date),
            Some(_) => return Ok(Self { book, layout, hints }),
        };
        let (table, [cause, remedy]) = (&layout.tables[main], cause);
        Err(table
            .header_row()
            .blame(Diagnostic::new(&book.origin(table.sheet), cause, remedy))
            .into())
    }

    /// Shows `visit` every row of the sheets that are read, but for their first headers.
    pub(crate) fn walk(
        &mut self,
        control: JobControl,
        mut visit: impl FnMut(&Layout, Seen, &Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (layout, mut rows) = (&self.layout, 0);
        let sheet_of = |part: usize| layout.tables[layout.parts[part].table].sheet;
        let all: Vec<_> = (0..layout.parts.len()).collect();
        for parts in all.chunk_by(|&a, &b| sheet_of(a) == sheet_of(b)) {
            let chosen = || parts.iter().copied().filter(|&part| layout.is_chosen(part));
            let across = |part: usize| layout.tables[layout.parts[part].table].across.as_ref();
            let (sheet, mut rest) = (sheet_of(parts[0]), parts);
            if let Some(first) = chosen().find(|&part| across(part).is_none()) {
                self.book.walk(sheet, &mut |row| {
                    control.count(&mut rows)?;
                    while rest.get(1).is_some_and(|&next| layout.parts[next].start <= row.line) {
                        rest = &rest[1..];
                    }
                    let seen = layout.place(rest[0], first, row.line);
                    seen.map_or(Ok(()), |seen| visit(layout, seen, row)).map(|()| true)
                })?;
            }
            for part in chosen() {
                for row in across(part).into_iter().flat_map(|block| block.turned()) {
                    control.count(&mut rows)?;
                    visit(layout, Seen::In(part), &row)?;
                }
            }
        }
        Ok(())
    }

    /// Says which sheets are not read, if there are any.
    pub(crate) fn unread_sheets(&self) -> Option<String> {
        let Layout { tables, parts, sheets, .. } = &self.layout;
        let read: HashSet<_> =
            self.layout.chosen().map(|at| tables[parts[at].table].sheet).collect();
        let unread = (0..sheets.len()).filter(|sheet| !read.contains(sheet));
        let unread: Vec<_> = unread.map(|sheet| quoted(&sheets[sheet])).collect();
        (!unread.is_empty() && self.hints.sheet.is_none()).then(|| {
            format!(
                "only the visible sheets of {} were read, and not {}; `--sheet NAME` picks one",
                self.layout.kind.name(),
                unread.join(", ")
            )
        })
    }

    /// A fault that shows one line of a sheet.
    pub(crate) fn fault(
        &mut self,
        sheet: usize,
        line: usize,
        cause: String,
        remedy: &str,
    ) -> Error {
        let mut fault = Diagnostic::new(&self.book.origin(sheet), cause, remedy);
        let walked = self.book.walk(sheet, &mut |row| {
            if row.line == line {
                fault = row.blame(fault.clone());
            }
            Ok(row.line < line)
        });
        walked.err().unwrap_or(fault.into())
    }
}

impl Layout {
    pub(super) fn is_chosen(&self, part: usize) -> bool {
        self.columns[self.parts[part].table].is_some() && !self.parts[part].is_aside
    }

    /// The parts that are read.
    pub(crate) fn chosen(&self) -> impl Iterator<Item = usize> {
        (0..self.parts.len()).filter(|&part| self.is_chosen(part))
    }

    /// The tables that are read, each with its number.
    pub(crate) fn read_tables(&self) -> impl Iterator<Item = (usize, &Table, &Columns)> {
        let all = self.tables.iter().zip(&self.columns).enumerate();
        all.filter_map(|(at, (table, columns))| Some((at, table, columns.as_ref()?)))
    }

    /// What may speak of a part, the nearest first: its titles, its sheet's first ones and name.
    pub(crate) fn titles(&self, part: usize) -> impl Iterator<Item = &str> + Clone {
        let sheet_of = |part: &Part| self.tables[part.table].sheet;
        let sheet = sheet_of(&self.parts[part]);
        let first = self.parts.partition_point(|other| sheet_of(other) < sheet);
        let over =
            self.parts[part].titles.iter().rev().chain(self.parts[first].titles.iter().rev());
        over.chain([&self.sheets[sheet]]).map(String::as_str)
    }

    /// The casino that the file's first title names, if it does.
    pub(crate) fn property(&self) -> Option<&str> {
        let sheet = self.tables[self.parts[self.chosen().next()?].table].sheet;
        let first = self.parts.iter().find(|part| self.tables[part.table].sheet == sheet)?;
        first.titles.first().map(String::as_str).filter(|title| titles::may_be_property(title))
    }

    /// The day or month that a part's sheet or titles name.
    pub(crate) fn period(&self, part: usize) -> Option<String> {
        // A title may give the day on which all the sheets were printed.
        let by_sheet = titles::period(&self.sheets[self.tables[self.parts[part].table].sheet]);
        by_sheet.or_else(|| self.titles(part).find_map(titles::period))
    }

    fn is_dated(&self, part: usize) -> bool {
        let columns = &self.columns[self.parts[part].table];
        columns.iter().any(|columns| columns.key(Role::Date).is_some())
            || self.period(part).is_some()
    }

    fn place(&self, at: usize, first: usize, line: usize) -> Option<Seen> {
        let part = &self.parts[at];
        let (sheet, is_across) =
            (self.tables[part.table].sheet, self.tables[part.table].across.is_some());
        let is_repeat = at > first && self.parts[at - 1].table == part.table;
        let what = match () {
            () if at < first
                && line < self.parts[first].header.start
                && !self.tables[part.table].merit.has_figure =>
            {
                notes::TITLE
            }
            () if is_across && self.is_chosen(at) => return None,
            () if line < part.header.start => notes::TITLE,
            () if !self.tables[part.table].merit.has_figure && !self.is_chosen(at) => notes::REMARK,
            () if !self.is_chosen(at) => "left out as part of another table",
            () if part.header.contains(&line) && is_repeat => notes::HEADER,
            () if part.header.contains(&line) => return None,
            () if line >= part.last => notes::REMARK,
            () => return Some(Seen::In(at)),
        };
        Some(Seen::Aside { sheet, what })
    }
}
