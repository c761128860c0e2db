//! One row of cells.

use csv::StringRecord;
use ridotto_syntax::Diagnostic;

/// No header, name, date or number has more letters.
const MOST_LETTERS: usize = 200;

#[derive(Clone, Default)]
pub(crate) struct Row {
    /// Its first line, from 1.
    pub(crate) line: usize,
    pub(crate) cells: StringRecord,
    /// The columns that a sheet stores as numbers, whose text is in no local spelling.
    pub(crate) numeric: Vec<usize>,
}

impl Row {
    /// A cell's start, without padding or the `="…"` that keeps a spreadsheet from changing it.
    pub(crate) fn cell(&self, column: usize) -> &str {
        // Files that were joined together have a byte-order mark at each seam.
        let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
        let mut cell = self.cells.get(column).unwrap_or_default().trim_matches(is_padding);
        if cell.len() > MOST_LETTERS {
            cell = cell.char_indices().nth(MOST_LETTERS).map_or(cell, |(end, _)| &cell[..end]);
        }
        let quoted = cell.strip_prefix('=').unwrap_or(cell).strip_prefix('"');
        quoted.and_then(|rest| rest.strip_suffix('"')).map_or(cell, str::trim)
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column))
    }

    /// The cells that are not empty, with their columns.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.texts().enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// Its cell, if it has only one.
    pub(crate) fn lone_cell(&self) -> Option<(usize, &str)> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// A copy to keep, which a long cell does not make large.
    pub(crate) fn abridged(&self) -> Self {
        let cells = self.texts().take(crate::limits::COLUMNS).collect();
        Self { line: self.line, cells, numeric: self.numeric.clone() }
    }

    /// Appends another row's cell.
    pub(crate) fn push_from(&mut self, other: &Self, column: usize) {
        self.numeric.extend(other.numeric.contains(&column).then_some(self.cells.len()));
        self.cells.push_field(other.cell(column));
    }

    /// Puts a fault on this row.
    pub(crate) fn blame(&self, fault: Diagnostic) -> Diagnostic {
        let text = self.texts().collect::<Vec<_>>().join(" | ").replace('\n', " ");
        fault.on_line(self.line, &text.chars().take(MOST_LETTERS).collect::<String>())
    }
}
