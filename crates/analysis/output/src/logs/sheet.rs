//! One CSV file, streamed.

use crate::WholeFile;
use ridotto_games::Cents;
use ridotto_model::Time;
use std::fmt::Write;
use std::io;
use std::path::Path;

/// One value in a row.
#[derive(Clone, Copy)]
pub(super) enum Cell<'a> {
    Text(&'a str),
    Count(u64),
    Money(Cents),
    Seconds(Time),
    /// A number, and how many decimals to give.
    Decimal(f64, usize),
    Blank,
}

pub(super) struct Sheet {
    writer: csv::Writer<WholeFile>,
    field: String,
}

impl Sheet {
    pub(super) fn create(path: &Path, columns: &str) -> io::Result<Self> {
        let mut writer = csv::WriterBuilder::new()
            .buffer_capacity(1 << 16)
            .from_writer(WholeFile::create(path)?);
        writer.write_record(columns.split(','))?;
        Ok(Self { writer, field: String::new() })
    }

    pub(super) fn write(&mut self, row: &[Cell<'_>]) -> io::Result<()> {
        for cell in row {
            self.field.clear();
            match *cell {
                Cell::Text(text) => defuse(text, &mut self.field),
                Cell::Count(count) => write!(self.field, "{count}"),
                Cell::Money(cents) => write!(self.field, "{cents}"),
                Cell::Seconds(time) => write!(self.field, "{}", time.seconds()),
                Cell::Decimal(number, decimals) => write!(self.field, "{number:.decimals$}"),
                Cell::Blank => Ok(()),
            }
            .map_err(io::Error::other)?;
            self.writer.write_field(&self.field)?;
        }
        Ok(self.writer.write_record(None::<&[u8]>)?)
    }

    /// The file with every row in it, still under its hidden name.
    pub(super) fn finish(self) -> io::Result<WholeFile> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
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
