//! A header with the rows under it, and the parts into which titles cut those.

use super::across::Across;
use super::area::Area;
use super::label::{self, Label, Merit};
use crate::file::Row;
use std::ops::Range;

pub(super) const SAMPLE_ROWS: usize = 60;

pub(crate) struct Table {
    pub(crate) sheet: usize,
    pub(crate) labels: Vec<Label>,
    /// The rows of its header.
    pub(super) head: Vec<Row>,
    pub(super) merit: Merit,
    /// Its first rows.
    pub(super) sample: Vec<Row>,
    /// The rows of words under it, if it is the last in its sheet.
    pub(super) footnotes: Vec<String>,
    /// How many rows it has that are more than words.
    pub(crate) rows: usize,
    /// How many rows stand over it in its sheet, if none of them is a table of figures.
    pub(super) rows_above: usize,
    /// Its rows, if its periods run across the sheet and so it has to be turned.
    pub(super) across: Option<Across>,
}

/// A stretch of a table, from its titles to the next part's.
#[derive(Default)]
pub(crate) struct Part {
    pub(crate) table: usize,
    /// Its first line.
    pub(super) start: usize,
    /// The lines of its header. None if it goes on under an earlier one.
    pub(super) header: Range<usize>,
    /// Its last line with a figure.
    pub(super) last: usize,
    /// The rows of words over it, from the top.
    pub(crate) titles: Vec<String>,
    /// What its titles say that it is of.
    pub(crate) area: Area,
    /// Whether it holds a budget, the totals of other parts, or other business.
    pub(super) is_aside: bool,
}

impl Table {
    /// A block as a table with a row for each period. None if it has no rows.
    pub(super) fn turned(
        mut block: Across,
        titles: &[String],
        sheet: usize,
        hints: &[String],
    ) -> Option<Self> {
        let head = vec![block.turn(titles, hints)];
        let labels = label::labels(&head);
        (!block.is_empty()).then(|| Self {
            sheet,
            merit: Merit::of(&labels, hints),
            labels,
            head,
            sample: block.turned().take(SAMPLE_ROWS).collect(),
            footnotes: Vec::new(),
            rows: block.turned_count(),
            rows_above: 0,
            across: Some(block),
        })
    }

    /// The row on which to put a fault of its header.
    pub(crate) fn header_row(&self) -> &Row {
        &self.head[self.head.len() - 1]
    }

    pub(crate) fn is_turned(&self) -> bool {
        self.across.is_some()
    }

    /// What may speak of all its rows: short footnotes, and columns that hold one text throughout.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = &str> {
        let constant = (0..self.labels.len()).filter_map(|column| {
            let mut cells = self.cells(column);
            cells.next().filter(|&first| cells.all(|text| text == first))
        });
        self.footnotes.iter().map(String::as_str).chain(constant).filter(|text| text.len() < 80)
    }

    /// The first cells of a column that are not empty.
    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.sample.iter().map(move |row| row.cell(column)).filter(|text| !text.is_empty())
    }
}
