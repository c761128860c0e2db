//! One CSV file, streamed.

use crate::WholeFile;
use crate::rows::{Cell, Kind, Rows};
use std::fmt::Write;
use std::io;
use std::path::Path;

/// It appears only when it is finished.
pub struct CsvFile {
    writer: csv::Writer<WholeFile>,
    kinds: Vec<Kind>,
    field: String,
}

impl CsvFile {
    pub(crate) fn create(path: &Path, columns: &[(&str, Kind)]) -> io::Result<Self> {
        let writer = csv::WriterBuilder::new()
            .buffer_capacity(1 << 16)
            .from_writer(WholeFile::create(path)?);
        let kinds = columns.iter().map(|&(_, kind)| kind).collect();
        let mut file = Self { writer, kinds, field: String::new() };
        file.write(&Vec::from_iter(columns.iter().map(|(name, _)| Cell::Text(name))))?;
        Ok(file)
    }

    /// The file with every row in it, still under its hidden name.
    pub(crate) fn finish(self) -> io::Result<WholeFile> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

impl Rows for CsvFile {
    fn write(&mut self, row: &[Cell<'_>]) -> io::Result<()> {
        for (cell, kind) in row.iter().zip(&self.kinds) {
            self.field.clear();
            match (*cell, *kind) {
                (Cell::Text(text), _) => defuse(text, &mut self.field),
                (Cell::Count(count), _) => write!(self.field, "{count}"),
                (Cell::Money(cents), _) => write!(self.field, "{cents}"),
                (Cell::Number(number), Kind::Count) => write!(self.field, "{number:.0}"),
                (Cell::Number(number), Kind::Decimal(decimals)) => {
                    write!(self.field, "{number:.0$}", decimals.into())
                }
                (Cell::Number(number), _) => write!(self.field, "{number}"),
                (Cell::Flag(flag), _) => write!(self.field, "{flag}"),
                (Cell::Date(date), _) => write!(self.field, "{date}"),
                (Cell::Blank, _) => Ok(()),
            }
            .map_err(io::Error::other)?;
            self.writer.write_field(&self.field)?;
        }
        Ok(self.writer.write_record(None::<&[u8]>)?)
    }
}

/// Puts an apostrophe before whatever a spreadsheet would take for the start of a formula.
///
/// That is at the start of the text, and also after a semicolon, tab or line break, at which
/// spreadsheets in many countries start a new cell.
fn defuse(text: &str, out: &mut String) -> std::fmt::Result {
    let starts_formula = |part: &str| {
        part.trim_start_matches([' ', '"', '\u{a0}'])
            .starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
    };
    for part in text.split_inclusive([';', '\t', '\r', '\n']) {
        write!(out, "{}{part}", if starts_formula(part) { "'" } else { "" })?;
    }
    Ok(())
}
