//! Results as tables, which a terminal, a page and a workbook each draw in their own way.

use crate::Cell;
use crate::cell::Content;
use ridotto_syntax::wording::printable;
use serde_json::Value;

/// Rows of figures under headings.
#[derive(Clone, Debug)]
pub struct Table {
    /// What a workbook calls its sheet. Never users' text.
    pub name: &'static str,
    /// One for each column.
    pub headings: Vec<String>,
    /// How many columns, from the left, are names and not figures.
    pub names: usize,
    /// Each has a cell for each column.
    pub rows: Vec<Vec<Cell>>,
    /// Whether the last row is the total of the others.
    pub has_total: bool,
    /// What a reader needs to know, a line at a time.
    pub notes: Vec<String>,
}

impl Table {
    /// A table with no notes. `name` is for its sheet.
    pub fn new<Row: Into<Vec<Cell>>>(
        name: &'static str,
        headings: &[&str],
        names: usize,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        Self {
            name,
            headings: headings.iter().map(|heading| printable(heading)).collect(),
            names,
            rows: rows.into_iter().map(Into::into).collect(),
            has_total: false,
            notes: Vec::new(),
        }
    }

    /// Its rows but for any total, each by its headings. A range has two, as in a workbook.
    pub fn records(&self) -> Value {
        let fields = |(heading, cell): (&String, &Cell)| match &cell.content {
            Content::Text => vec![(heading.clone(), cell.shown.as_str().into())],
            Content::Moment(moment) => vec![(heading.clone(), moment.as_str().into())],
            Content::Blank | Content::Number(..) => {
                vec![(heading.clone(), cell.as_number().into())]
            }
            Content::Range(ends, _) => (["from", "to"].iter().enumerate())
                .map(|(end, name)| (format!("{heading}, {name}"), ends.map(|it| it[end]).into()))
                .collect(),
        };
        let record = |row| Value::Object(self.headings.iter().zip(row).flat_map(fields).collect());
        self.rows[..self.rows.len().saturating_sub(self.has_total.into())]
            .iter()
            .map(record)
            .collect()
    }

    /// With one more note.
    #[must_use]
    pub fn note(mut self, note: impl AsRef<str>) -> Self {
        self.notes.push(printable(note.as_ref()));
        self
    }

    /// With its last row set apart as the total.
    #[must_use]
    pub fn with_total(self) -> Self {
        Self { has_total: true, ..self }
    }

    /// With another name for its sheet.
    #[must_use]
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Its first rows and any total, with a note on where the rest are if there are more.
    #[must_use]
    pub fn first(mut self, most: usize, rest_are_in: &str) -> Self {
        let end = self.rows.len().saturating_sub(self.has_total.into());
        let more = self.rows.drain(most.min(end)..end).count();
        if more > 0 {
            let rows = crate::words::several(more, "more row");
            self.notes.insert(0, format!("Not shown: {rows}. See {rest_are_in}."));
        }
        self
    }
}
