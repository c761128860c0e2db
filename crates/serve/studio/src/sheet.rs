//! Turns a table that the page shows into a workbook.

use crate::job::{Failure, Job};
use crate::wire::options::Sheet;
use ridotto_report::{Cell, Style, Table, workbook};
use ridotto_syntax::Diagnostic;
use serde_json::Value;

/// Its one answer is the workbook's bytes.
pub(crate) fn work(
    job: &Job<Sheet>,
    Sheet { headings, names, rows }: Sheet,
) -> Result<(), Failure> {
    let cell = |value: Option<&Value>| match value {
        Some(Value::String(text)) => Cell::text(text),
        other => Cell::number(other.and_then(Value::as_f64), Style::Plain, |it| it.to_string()),
    };
    let row = |row: &Vec<Value>| Vec::from_iter((0..headings.len()).map(|at| cell(row.get(at))));
    let titles: Vec<_> = headings.iter().map(String::as_str).collect();
    let bytes = workbook(&[Table::new("Units", &titles, names, rows.iter().map(row))]);
    job.channel.send_bytes(bytes.map_err(|error| {
        Diagnostic::new("the workbook", format!("it cannot be made: {error}"), "export fewer rows")
    })?);
    Ok(())
}
