//! A table in memory, as Arrow's columns.

mod builder;
mod json;

pub use builder::TableBuilder;

use crate::WholeFile;
use crate::csv_file::CsvFile;
use crate::rows::{Cell, Kind, Rows};
use arrow_array::RecordBatch;
use arrow_array::cast::AsArray;
use arrow_array::types::{Date32Type, Float64Type, Int64Type};
use jiff::ToSpan;
use jiff::civil::Date;
use ridotto_report::{Style, workbook};
use serde_json::Value;
use std::io::{self, Write};
use std::path::Path;

/// Arrow counts days from this one.
const EPOCH: Date = Date::constant(1970, 1, 1);
/// What a sheet holds below its headings.
const MOST_SHEET_ROWS: usize = 1_048_575;

/// Named columns of one length. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Table {
    batch: RecordBatch,
    kinds: Vec<Kind>,
}

impl Table {
    /// Its columns, which are shared and not copied.
    pub fn arrow(&self) -> &RecordBatch {
        &self.batch
    }

    /// One row as an object, if it has so many.
    pub fn row(&self, place: usize) -> Option<Value> {
        let value = |column| match self.cell(place, column) {
            Cell::Text(text) => Value::from(text),
            Cell::Flag(flag) => flag.into(),
            Cell::Date(date) => date.to_string().into(),
            Cell::Number(count) if self.kinds[column] == Kind::Count => (count as i64).into(),
            Cell::Number(number) => number.into(),
            _ => Value::Null,
        };
        (place < self.batch.num_rows())
            .then(|| self.names().zip((0..self.kinds.len()).map(value)).collect())
    }

    /// Writes it as CSV, in which no text can be taken for a formula.
    pub fn write_csv(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let columns: Vec<_> = self.names().zip(self.kinds.iter().copied()).collect();
        let mut file = CsvFile::create(path.as_ref(), &columns)?;
        self.rows().try_for_each(|row| file.write(&row))?;
        file.finish()?.replace()
    }

    /// Writes it as a workbook of one sheet.
    pub fn write_xlsx(&self, path: impl AsRef<Path>) -> io::Result<()> {
        use ridotto_report::Cell as Shown;
        if self.batch.num_rows() > MOST_SHEET_ROWS {
            let cause = format!("a sheet holds {MOST_SHEET_ROWS} rows at most");
            return Err(io::Error::other(cause));
        }
        let shown = |cell| match cell {
            Cell::Text(text) => Shown::text(text),
            Cell::Flag(flag) => Shown::text(flag.to_string()),
            Cell::Date(date) => Shown::moment(date.to_string(), date.to_string()),
            Cell::Number(number) => Shown::number(Some(number), Style::Plain, |it| it.to_string()),
            _ => Shown::money(None),
        };
        let rows = self.rows().map(|row| Vec::from_iter(row.into_iter().map(shown)));
        let names = self.kinds.iter().take_while(|&&kind| kind == Kind::Text).count();
        let sheet = ridotto_report::Table::new("Table", &Vec::from_iter(self.names()), names, rows);
        let mut file = WholeFile::create(path.as_ref())?;
        file.write_all(&workbook(&[sheet]).map_err(io::Error::other)?)?;
        file.replace()
    }

    /// Its columns' names.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.batch.schema_ref().fields().iter().map(|field| field.name().as_str())
    }

    fn rows(&self) -> impl Iterator<Item = Vec<Cell<'_>>> {
        let cells = |row| (0..self.kinds.len()).map(|column| self.cell(row, column)).collect();
        (0..self.batch.num_rows()).map(cells)
    }

    fn cell(&self, row: usize, column: usize) -> Cell<'_> {
        let values = self.batch.column(column);
        match self.kinds[column] {
            _ if values.is_null(row) => Cell::Blank,
            Kind::Text => Cell::Text(values.as_string_view().value(row)),
            Kind::Date => Cell::Date(EPOCH + values.as_primitive::<Date32Type>().value(row).days()),
            Kind::Flag => Cell::Flag(values.as_boolean().value(row)),
            Kind::Count => Cell::Number(values.as_primitive::<Int64Type>().value(row) as f64),
            _ => Cell::Number(values.as_primitive::<Float64Type>().value(row)),
        }
    }
}
