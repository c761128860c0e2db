//! Rows into columns. Each column is one block, so that a data frame need not copy it.

use super::{EPOCH, Table};
use crate::logs::{Details, Logs};
use crate::rows::{Cell, Kind, Rows};
use arrow_array::builder::{
    BooleanBuilder, Date32Builder, Float64Builder, Int64Builder, StringViewBuilder,
};
use arrow_array::{ArrayRef, RecordBatch, RecordBatchOptions};
use arrow_schema::{Field, Schema};
use ridotto_compile::CheckedScenario;
use ridotto_sim::Summary;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A table that is still taking rows.
pub struct TableBuilder {
    columns: Vec<(String, Kind, Values)>,
    rows: usize,
}

enum Values {
    Texts(StringViewBuilder),
    Counts(Int64Builder),
    Numbers(Float64Builder),
    Flags(BooleanBuilder),
    Dates(Date32Builder),
}

impl TableBuilder {
    pub(super) fn new(columns: &[(&str, Kind)]) -> Self {
        let values = |kind| match kind {
            Kind::Text => Values::Texts(StringViewBuilder::new().with_deduplicate_strings()),
            Kind::Count => Values::Counts(Int64Builder::new()),
            Kind::Number | Kind::Decimal(_) => Values::Numbers(Float64Builder::new()),
            Kind::Date => Values::Dates(Date32Builder::new()),
            Kind::Flag => Values::Flags(BooleanBuilder::new()),
        };
        let columns = columns.iter().map(|&(name, kind)| (name.to_owned(), kind, values(kind)));
        Self { columns: columns.collect(), rows: 0 }
    }

    pub(super) fn finish(self) -> io::Result<Table> {
        let (mut fields, mut kinds, mut arrays) = (Vec::new(), Vec::new(), Vec::new());
        for (name, kind, values) in self.columns {
            let array: ArrayRef = match values {
                Values::Texts(mut texts) => Arc::new(texts.finish()),
                Values::Counts(mut counts) => Arc::new(counts.finish()),
                Values::Numbers(mut numbers) => Arc::new(numbers.finish()),
                Values::Dates(mut dates) => Arc::new(dates.finish()),
                Values::Flags(mut flags) => Arc::new(flags.finish()),
            };
            fields.push(Field::new(name, array.data_type().clone(), true));
            kinds.push(kind);
            arrays.push(array);
        }
        let size = RecordBatchOptions::new().with_row_count(Some(self.rows));
        let batch = RecordBatch::try_new_with_options(Schema::new(fields).into(), arrays, &size);
        Ok(Table { batch: batch.map_err(io::Error::other)?, kinds })
    }
}

impl Rows for TableBuilder {
    fn write(&mut self, row: &[Cell<'_>]) -> io::Result<()> {
        self.rows += 1;
        for (&cell, (_, kind, values)) in row.iter().zip(&mut self.columns) {
            let number = match (cell, *kind) {
                (Cell::Count(count), _) => Some(count as f64),
                (Cell::Money(cents), _) => Some(cents.amount()),
                (Cell::Number(number), Kind::Decimal(decimals)) => {
                    let scale = f64::from(10_u32.pow(decimals.into()));
                    Some((number * scale).round() / scale)
                }
                (Cell::Number(number), _) => Some(number),
                _ => None,
            };
            match (values, cell) {
                (Values::Counts(counts), _) => {
                    counts.append_option(number.map(|it| it.round() as i64))
                }
                (Values::Numbers(numbers), _) => numbers.append_option(number),
                (Values::Texts(texts), Cell::Text(text)) => texts.append_value(text),
                (Values::Texts(texts), _) => texts.append_null(),
                (Values::Flags(flags), Cell::Flag(flag)) => flags.append_value(flag),
                (Values::Flags(flags), _) => flags.append_null(),
                (Values::Dates(dates), Cell::Date(date)) => {
                    dates.append_value((date - EPOCH).get_days())
                }
                (Values::Dates(dates), _) => dates.append_null(),
            }
        }
        Ok(())
    }
}

impl<'a> Logs<'a, TableBuilder> {
    /// Begins the logs in memory.
    pub fn in_memory(
        details: Details,
        scenario: &'a CheckedScenario,
        stop: &'a AtomicBool,
    ) -> io::Result<Self> {
        Self::begin(details, scenario, stop, |(_, columns)| Ok(TableBuilder::new(columns)))
    }

    /// Adds the tables of sums, and gives every log by its name.
    pub fn into_tables(self, summary: &Summary) -> io::Result<BTreeMap<&'static str, Table>> {
        self.end(summary, |(_, columns)| Ok(TableBuilder::new(columns)))?
            .into_iter()
            .map(|(name, log)| Ok((name, log.finish()?)))
            .collect()
    }
}
