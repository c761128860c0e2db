//! How each file was read.

use ridotto_import::{Inspection, RecordKind};
use ridotto_report::words::{several, whole};
use ridotto_report::{Cell, Table};

/// Without its folder, which means nothing to those who are handed the report.
pub(super) fn name(file: &Inspection) -> &str {
    file.file.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// How one file was read: its columns and their sums, and then all that was left out or guessed.
pub(super) fn reading(file: &Inspection) -> Table {
    let rows = file.columns.iter().map(|(ours, theirs)| {
        [
            Cell::text(theirs.as_str().unwrap_or_default()),
            Cell::text(ours.replace('_', " ")),
            Cell::money(file.totals.get(ours).and_then(|total| total.as_f64())),
        ]
    });
    let dates = file.first.as_ref().zip(file.last.as_ref());
    let dates = dates.map_or(String::new(), |(first, last)| format!(", from {first} to {last}"));
    let dates = if file.kind == RecordKind::Takings { dates.replace(" 00:00", "") } else { dates };
    let (read, left_out) = (several(file.rows as usize, "row"), whole(file.rows_left_out as f64));
    let table = Table::new("Files", &["Its heading", "Read as", "Sum"], 2, rows)
        .note(format!("{read} read{dates}, and {left_out} left out."));
    file.warnings.iter().map(|warning| sentence(warning)).fold(table, Table::note)
}

/// A message of the reader's, made fit for print.
fn sentence(message: &str) -> String {
    let mut letters = message.chars().map(|letter| if letter == '`' { '"' } else { letter });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}
