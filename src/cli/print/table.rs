//! Tables and numbers for people.

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, Table, TableStyle};
use ridotto_syntax::wording::{grouped, printable};

/// Stands for a figure that does not exist, such as the hold of a table that nobody played.
pub(in crate::cli) const NONE: &str = "-";

/// A table whose first `names` columns are text, and whose others are numbers.
pub(in crate::cli) fn table<const N: usize>(
    header: [&str; N],
    names: usize,
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    const STYLE: TableStyle = TableStyle::new()
        .header_lines(ContentLineStyle::none())
        .header_separator(LineStyle::none().fill('-'));
    let mut table = Table::new();
    table.load_style(STYLE).set_header(header);
    table.add_rows(rows.into_iter().map(|row| row.map(|cell| printable(&cell))));
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        if index >= names {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

/// Money or a count, to the nearest whole one.
pub(in crate::cli) fn whole(number: impl Into<Option<f64>>) -> String {
    number.into().map_or(NONE.to_owned(), |number| grouped(number, 0))
}

/// An average count, with a decimal if it is small and not whole.
pub(in crate::cli) fn count(number: f64) -> String {
    grouped(number, usize::from(number < 10.0 && number.fract() != 0.0))
}

pub(in crate::cli) fn percent(share: impl Into<Option<f64>>, decimals: usize) -> String {
    share.into().map_or(NONE.to_owned(), |share| grouped(share * 100.0, decimals) + "%")
}

/// A count with its noun: "1 door", "1,200 seats".
pub(in crate::cli) fn several(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as f64, 0), if count == 1 { "" } else { "s" })
}
