//! Tables and numbers for people.

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, Table, TableStyle};
use ridotto_syntax::wording::printable;

pub(in crate::cli) use ridotto_report::words::{NONE, percent, several, whole};

/// Where paragraphs are broken into lines.
const LINE_WIDTH: usize = 100;

/// A table whose first `names` columns are text, and whose others are numbers.
pub(in crate::cli) fn table<const N: usize>(
    header: [&str; N],
    names: usize,
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    draw(&header, names, rows.into_iter().map(|row| row.map(|cell| printable(&cell)).into()))
}

/// A result's table with its notes, or only those if it has no rows.
pub(in crate::cli) fn with_notes(table: ridotto_report::Table) -> String {
    let ridotto_report::Table { headings, names, rows, notes, .. } = table;
    if rows.is_empty() {
        return paragraphs(&notes);
    }
    let headings: Vec<_> = headings.iter().map(String::as_str).collect();
    let rows = rows.into_iter().map(|row| row.into_iter().map(|cell| cell.shown).collect());
    draw(&headings, names, rows) + &paragraphs(&notes)
}

/// The same table with no cell after the first in a row longer than so many letters.
pub(in crate::cli) fn clipped(
    mut table: ridotto_report::Table,
    most: usize,
) -> ridotto_report::Table {
    for cell in table.rows.iter_mut().flat_map(|row| &mut row[1..]) {
        if let Some((cut, _)) = cell.shown.char_indices().nth(most) {
            cell.shown.replace_range(cut.., "…");
        }
    }
    table
}

/// Each text on lines of its own.
pub(in crate::cli) fn paragraphs(texts: &[String]) -> String {
    let mut lines = String::new();
    for text in texts {
        let mut width = 0;
        for word in printable(text).split(' ') {
            let letters = word.chars().count();
            let fits = width + letters <= LINE_WIDTH;
            if width > 0 {
                lines.push(if fits { ' ' } else { '\n' });
            }
            lines += word;
            width = if fits { width } else { 0 } + letters + 1;
        }
        lines.push('\n');
    }
    lines
}

fn draw(header: &[&str], names: usize, rows: impl Iterator<Item = Vec<String>>) -> String {
    const STYLE: TableStyle = TableStyle::new()
        .header_lines(ContentLineStyle::none())
        .header_separator(LineStyle::none().fill('-'));
    let mut table = Table::new();
    table.load_style(STYLE).set_header(header);
    table.add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        if index >= names {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}
