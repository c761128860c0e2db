//! An export as rows of cells, whatever it was saved as.

use super::text::Text;
use super::workbook;
use crate::{Error, limits};
use csv::StringRecord;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::plain;
use std::cell::Cell;
use std::fmt::Display;
use std::io::{BufReader, ErrorKind, Read, Seek};

/// Bytes that can be read more than once: a file, or a `Cursor`.
pub(super) trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

/// One file of records.
pub struct Export {
    /// What messages call it.
    pub(crate) name: String,
    pub(super) source: BufReader<Box<dyn Source>>,
}

/// One way to find rows in an export.
#[derive(Clone, Debug)]
pub(super) enum Form {
    Delimited(u8),
    Sheet(String),
}

impl Form {
    pub(super) fn sheet(&self) -> Option<&str> {
        if let Self::Sheet(name) = self { Some(name) } else { None }
    }
}

/// A row that is not blank.
#[derive(Clone, Default)]
pub(super) struct Row {
    /// Its first line, from 1.
    pub(super) line: usize,
    pub(super) cells: StringRecord,
    /// The columns that a sheet stores as numbers, whose text is in no local spelling.
    pub(super) numeric: Vec<usize>,
}

/// Takes a row, and says whether it wants more.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Row) -> Result<bool, Error>;

impl Row {
    /// A cell without padding, or the `="…"` that keeps a spreadsheet from changing it.
    pub(super) fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or_default().trim();
        let quoted = cell.strip_prefix('=').unwrap_or(cell).strip_prefix('"');
        quoted.and_then(|rest| rest.strip_suffix('"')).map_or(cell, str::trim)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.texts().all(str::is_empty)
    }

    /// Puts a fault on this row.
    pub(super) fn blame(&self, fault: Diagnostic) -> Diagnostic {
        let text = self.texts().collect::<Vec<_>>().join(" | ");
        let shown = text.chars().take(200).map(|letter| if letter == '\n' { ' ' } else { letter });
        fault.on_line(self.line, &shown.collect::<String>())
    }
}

impl Export {
    /// The export in `source`. Its bytes tell its format, and its name is only for messages.
    pub fn new(name: &str, source: impl Read + Seek + Send + 'static) -> Self {
        Self { name: name.to_owned(), source: BufReader::new(Box::new(source)) }
    }

    /// The ways in which it might be read: each delimiter, or each sheet.
    pub(super) fn forms(&mut self) -> Result<Vec<Form>, Error> {
        let mut start = Vec::new();
        (self.source.rewind())
            .and_then(|()| (&mut self.source).take(1_024).read_to_end(&mut start))
            .map_err(|error| unreadable(&self.name, error))?;
        let remedy = "save it as CSV, or as .xlsx without a password";
        let cause = match start.as_slice() {
            [b'P', b'K', 3, 4, ..] => return workbook::sheets(self),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => "this is an old .xls workbook, or a locked one",
            [0x1f, 0x8b, ..] => "this file is compressed",
            bytes if bytes.starts_with(b"%PDF") || bytes.windows(3).any(|run| run == [0; 3]) => {
                "this is neither text nor an .xlsx workbook"
            }
            _ => return Ok(b",;\t|".map(Form::Delimited).into()),
        };
        Err(Diagnostic::new(&self.name, cause, remedy).into())
    }

    /// Shows `visit` the rows from the first.
    pub(super) fn walk(&mut self, form: &Form, visit: Visitor) -> Result<(), Error> {
        self.source.rewind().map_err(|error| unreadable(&self.name, error))?;
        match form {
            Form::Delimited(delimiter) => self.walk_text(*delimiter, visit),
            Form::Sheet(sheet) => workbook::walk(self, sheet, visit),
        }
    }

    fn walk_text(&mut self, delimiter: u8, visit: Visitor) -> Result<(), Error> {
        let row_bytes = Cell::new(0);
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(Text::new(&mut self.source, &row_bytes));
        let mut row = Row::default();
        loop {
            match reader.read_record(&mut row.cells) {
                Ok(true) => row_bytes.set(0),
                Ok(false) => return Ok(()),
                Err(error) => return Err(text_fault(&self.name, row.line, &error).into()),
            }
            // The record's own position is that of any blank lines before it.
            let breaks = row.cells.as_slice().bytes().filter(|&byte| byte == b'\n').count();
            let earliest = row.cells.position().map_or(1, |start| start.line() as usize);
            row.line = (reader.position().line() as usize).saturating_sub(breaks + 1).max(earliest);
            if !row.is_blank() && !visit(&row)? {
                return Ok(());
            }
        }
    }
}

fn text_fault(origin: &str, line: usize, error: &csv::Error) -> Diagnostic {
    match error.kind() {
        csv::ErrorKind::Io(cause) if cause.kind() == ErrorKind::FileTooLarge => {
            let most = plain(limits::ROW_BYTES as f64);
            let cause = format!("the row after line {line} is past the limit of {most} bytes");
            Diagnostic::new(origin, cause, "look there for a quotation mark that is never closed")
        }
        _ => unreadable(origin, error),
    }
}

pub(super) fn unreadable(origin: &str, error: impl Display) -> Diagnostic {
    let cause = format!("the file cannot be read: {error}");
    Diagnostic::new(origin, cause, "give a whole CSV, TSV or .xlsx file")
}
