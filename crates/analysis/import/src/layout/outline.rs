//! Finds the tables in a sheet by their shape: rows of words, and then rows with figures.

use super::across::{Across, Periods};
use super::header::Header;
use super::label::{self, Label, Merit};
use super::summary;
use super::table::{Part, SAMPLE_ROWS, Table};
use crate::cell::{clock, date, number};
use crate::file::Row;
use crate::limits;

const MOST_HEADER_ROWS: usize = 6;

/// The tables of a file, and their parts in the order of sheets and lines.
#[derive(Default)]
pub(super) struct Outline {
    pub(super) tables: Vec<Table>,
    pub(super) parts: Vec<Part>,
}

/// Adds one sheet to an outline, a row at a time.
pub(super) struct Scanner<'a> {
    outline: &'a mut Outline,
    sheet: usize,
    hints: &'a [String],
    /// The rows of words since the last row with figures.
    words: Vec<Row>,
    /// Titles that came before those, such as "Printed: 2027-01-15".
    titles: Vec<String>,
    /// The last row with figures: its line, and whether it is a total.
    last: (usize, bool),
    /// The rows so far, until a table of figures begins.
    rows_above: Option<usize>,
    /// The block being gathered, while periods run across.
    across: Option<(Part, Across)>,
}

/// Some of the rows of words, taken as a header.
struct Stack {
    rows: std::ops::Range<usize>,
    labels: Vec<Label>,
    merit: Merit,
}

/// Whether a cell is a number, and not a unit such as `($000)`.
fn is_number(text: &str) -> bool {
    number::parse(text).is_some()
        && !matches!(text.trim_matches(|c: char| !c.is_ascii_digit()), "000" | "000,000")
}

fn is_value(text: &str) -> bool {
    let has_digit = text.contains(|letter: char| letter.is_numeric());
    number::is_missing(text)
        || has_digit && (is_number(text) || date::parse(text).is_some())
        || has_digit && text.contains([':', 'h', 'm']) && clock::parse_length(text).is_some()
}

fn as_title(row: &Row) -> String {
    row.filled().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
}

impl<'a> Scanner<'a> {
    pub(super) fn new(outline: &'a mut Outline, sheet: usize, hints: &'a [String]) -> Self {
        let (words, titles, last, across) = Default::default();
        Self { outline, sheet, hints, words, titles, last, rows_above: Some(0), across }
    }

    pub(super) fn tables(&self) -> usize {
        self.outline.tables.len()
    }

    pub(super) fn take(&mut self, row: &Row) {
        let has_number = (0..row.cells.len()).rev().any(|column| is_number(row.cell(column)));
        let is_lone = row.lone_cell().is_some_and(|cell| !self.is_empty_record(cell));
        let has_value = has_number || row.filled().any(|(_, text)| is_value(text));
        // Within a table, a row with a name, two dates and no figure is only an empty record.
        let fewest_periods = if self.is_in_figures() { 3 } else { 1 };
        let periods = match has_number {
            false => (!is_lone).then(|| Periods::of(row)).flatten(),
            true => (!self.is_in_figures()).then(|| Periods::of_years(row)).flatten(),
        };
        if let Some(periods) = periods
            && periods.count() >= fewest_periods
            && !self.stack().is_some_and(|stack| stack.merit.has_figure && periods.count() < 3)
        {
            self.close_across();
            self.across = Some((self.part(row.line), Across::new(periods)));
        } else if has_value && !is_lone && !self.is_header_with_values(row) {
            self.open_table(false);
            self.add_figures(row);
        } else {
            if has_value && is_lone {
                self.open_table(true);
            }
            if self.words.len() > 2 * limits::TITLE_ROWS {
                self.words.remove(0);
            }
            self.words.push(row.abridged());
        }
        self.rows_above = self.rows_above.map(|rows| rows + 1);
    }

    pub(super) fn finish(mut self) {
        self.close_across();
        if !self.is_in_figures() {
            self.open_table(self.table().is_some());
        }
        if let Some(table) =
            self.outline.tables.last_mut().filter(|table| table.sheet == self.sheet)
        {
            table.footnotes = self.words.iter().map(as_title).collect();
        }
    }

    fn table(&self) -> Option<&Table> {
        let table = &self.outline.tables[self.outline.parts.last()?.table];
        (table.sheet == self.sheet && table.across.is_none()).then_some(table)
    }

    fn is_in_figures(&self) -> bool {
        self.across.is_none() && self.table().is_some_and(|table| table.merit.has_figure)
    }

    /// Whether a lone cell is the date of a record with no figures, and so no title.
    fn is_empty_record(&self, (column, text): (usize, &str)) -> bool {
        let is_day = |text| date::parse(text).is_some_and(|stamp| !stamp.is_month);
        let above = self.table().filter(|_| self.is_in_figures()).and_then(|t| t.sample.last());
        self.words.is_empty() && above.is_some_and(|row| is_day(row.cell(column))) && is_day(text)
    }

    /// Such as `Date, Entries, 2026`.
    fn is_header_with_values(&self, row: &Row) -> bool {
        let merit = || Merit::of(&label::labels(std::slice::from_ref(row)), self.hints);
        self.rows_above.is_some_and(|rows| rows <= limits::TITLE_ROWS)
            && self.across.is_none()
            && merit() >= Merit { has_figure: true, known: 2 }
            && !self.stack().is_some_and(|stack| stack.merit.has_figure)
    }

    /// The rows of words that are understood best as a header. Of equals, the last.
    fn stack(&self) -> Option<Stack> {
        let ends = (1..=self.words.len())
            .filter(|&end| self.may_be_header(end - 1) && !self.is_qualified(end));
        let stack = |end: usize| {
            let rows = self.top_of(end)..end;
            let labels = label::labels(&self.words[rows.clone()]);
            Stack { rows, merit: Merit::of(&labels, self.hints), labels }
        };
        let is_wide =
            |stack: &Stack| stack.labels.iter().filter(|l| !l.shown.is_empty()).count() > 1;
        ends.map(stack).filter(is_wide).max_by_key(|stack| stack.merit)
    }

    /// Whether the row after a header's `end` changes its meaning, as "Tax" does under "Slot GGR".
    fn is_qualified(&self, end: usize) -> bool {
        let above = &self.words[end - 1];
        let below = self
            .words
            .get(end)
            .filter(|row| row.line == above.line + 1 && row.lone_cell().is_none());
        below.into_iter().flat_map(Row::filled).any(|(column, text)| {
            Header::new(text).is_qualifying()
                && label::names_a_figure(&Header::new(above.cell(column)))
        })
    }

    /// A lone cell is a title, unless it is set over a column and is short or tells two apart.
    fn may_be_header(&self, place: usize) -> bool {
        let row = &self.words[place];
        let Some((column, text)) = row.lone_cell() else { return true };
        let below = self.words.get(place + 1);
        let near = self.words[place.saturating_sub(1)..].iter().take(MOST_HEADER_ROWS);
        let mut starts = near.filter_map(|row| row.filled().next());
        let repeats =
            |row: &Row| row.texts().filter(|&other| other == row.cell(column)).count() > 1;
        starts.any(|(first, _)| first < column)
            && !is_value(text)
            && (text.split(' ').count() <= 2
                || Header::new(text).scale() != 1.0
                || below.is_some_and(repeats))
    }

    fn top_of(&self, end: usize) -> usize {
        let joins = |&place: &usize| {
            let row = &self.words[place];
            let breaks = row.cells.as_slice().matches('\n').count();
            self.words[place + 1].line <= row.line + 1 + breaks
                && self.may_be_header(place)
                && !row.filled().next().is_some_and(|(_, first)| first.ends_with(':'))
        };
        let above = (end.saturating_sub(MOST_HEADER_ROWS)..end - 1).rev();
        above.take_while(joins).last().unwrap_or(end - 1)
    }

    /// Starts a table, or a part of this one, if the rows of words hold a header.
    fn open_table(&mut self, must_have_figure: bool) {
        if self.words.iter().all(|row| row.lone_cell().is_some()) {
            return;
        }
        let repeat = self.table().and_then(|table| {
            let is_same = |rows: &[Row]| {
                let alike = |(a, b): (&str, &str)| a.eq_ignore_ascii_case(b);
                let mut pairs = rows.iter().zip(&table.head);
                pairs.all(|(a, b)| {
                    a.filled().count() == b.filled().count() && a.texts().zip(b.texts()).all(alike)
                })
            };
            let start = self.words.windows(table.head.len()).rposition(is_same)?;
            Some((start..start + table.head.len(), self.outline.parts.last()?.table))
        });
        let (rows, table) = match repeat {
            Some(repeat) => repeat,
            None => match self.stack().filter(|stack| self.is_new(stack, must_have_figure)) {
                Some(stack) => (stack.rows.clone(), self.add_table(stack)),
                None => return,
            },
        };
        let header = self.words[rows.start].line..self.words[rows.end - 1].line + 1;
        self.words.drain(rows);
        let part = self.part(header.start);
        self.outline.parts.push(Part { table, last: header.end, header, ..part });
    }

    /// Whether rows of words start another table, and are not a record such as `A1, out, out`.
    fn is_new(&self, stack: &Stack, must_have_figure: bool) -> bool {
        if !self.is_in_figures() && self.across.is_none() {
            return stack.merit.has_figure || !must_have_figure;
        }
        let mut texts: Vec<_> = stack.labels.iter().skip(1).map(|label| &label.shown).collect();
        texts.retain(|text| !text.is_empty());
        texts.dedup();
        let is_apart = self.last.1 || self.words[stack.rows.start].line > self.last.0 + 1;
        let first = &stack.labels[0].shown;
        let starts_alike =
            !first.is_empty() && self.table().is_some_and(|table| table.labels[0].shown == *first);
        stack.merit >= Merit { has_figure: true, known: 2 }
            || !must_have_figure
                && self.across.is_none()
                && is_apart
                && (texts.len() > 2 || starts_alike)
            || !must_have_figure && self.last.1 && texts.len() > 1
    }

    fn add_table(&mut self, Stack { rows, labels, merit }: Stack) -> usize {
        self.close_across();
        let after_top = self.words.len() - rows.start;
        let rows_above = self.rows_above.map_or(0, |rows| rows.saturating_sub(after_top));
        self.rows_above = self.rows_above.filter(|_| !merit.has_figure);
        let (sheet, head, sample) = (self.sheet, self.words[rows].to_vec(), Vec::new());
        let table = Table {
            sheet,
            labels,
            head,
            merit,
            sample,
            footnotes: Vec::new(),
            rows: 0,
            rows_above,
            across: None,
        };
        self.outline.tables.push(table);
        self.outline.tables.len() - 1
    }

    /// A part that has the rows of words as its titles.
    fn part(&mut self, line: usize) -> Part {
        let start = self.words.first().map_or(line, |row| row.line.min(line));
        let mut titles = std::mem::take(&mut self.titles);
        titles.extend(self.words.drain(..).map(|row| as_title(&row)));
        Part { start, titles, ..Part::default() }
    }

    fn add_figures(&mut self, row: &Row) {
        self.last =
            (row.line, row.filled().next().is_some_and(|(_, text)| summary::is_total(text)));
        if self.across.is_some() {
            return self.add_across(row);
        }
        let is_in_figures = self.is_in_figures();
        if !is_in_figures && self.rows_above.is_some_and(|rows| rows <= limits::TITLE_ROWS) {
            self.titles.extend(self.words.iter().chain([row]).map(as_title));
        }
        let Some(table) = self.table().and(self.outline.parts.last()).map(|part| part.table) else {
            return self.words.clear();
        };
        let held = &mut self.outline.tables[table];
        held.rows += 1;
        let lone = self.words.iter().filter(|row| row.lone_cell().is_some_and(|c| is_value(c.1)));
        let room = SAMPLE_ROWS.saturating_sub(held.sample.len());
        held.sample.extend(lone.take(room / 4).chain([row]).take(room).map(Row::abridged));
        if is_in_figures && self.words.iter().any(|row| row.lone_cell().is_some()) {
            let part = self.part(row.line);
            match self.outline.parts.last_mut().filter(|last| last.last == last.header.end) {
                Some(empty) => empty.titles.extend(part.titles),
                None => self.outline.parts.push(Part { table, ..part }),
            }
        }
        self.words.clear();
        self.outline.parts.last_mut().into_iter().for_each(|part| part.last = row.line + 1);
    }

    fn add_across(&mut self, row: &Row) {
        let Some((_, block)) = &self.across else { return };
        let titles: Vec<_> = self.words.iter().map(as_title).collect();
        if let Some((next, name)) = block.after(row, &titles) {
            let mut part = self.part(row.line);
            part.titles.extend(name);
            // Titles may stand under the periods, as well as over them.
            match &mut self.across {
                Some((first, block)) if block.is_empty() => {
                    first.titles.extend(part.titles);
                    *block = next;
                }
                _ => {
                    self.close_across();
                    self.across = Some((part, next));
                }
            }
        }
        self.words.clear();
        self.across.iter_mut().for_each(|(_, block)| block.add(row));
    }

    fn close_across(&mut self) {
        let Some((mut part, block)) = self.across.take() else { return };
        part.titles.extend(block.name());
        let (title, rows_above) = (as_title(block.header()), self.rows_above.unwrap_or(0));
        match Table::turned(block, &part.titles, self.sheet, self.hints) {
            Some(table) => {
                self.rows_above = self.rows_above.filter(|_| !table.merit.has_figure);
                let rows_above = rows_above.min(part.start);
                self.outline.parts.push(Part { table: self.outline.tables.len(), ..part });
                self.outline.tables.push(Table { rows_above, ..table });
            }
            None => self.titles = [part.titles, vec![title]].concat(),
        }
    }
}
