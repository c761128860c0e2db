//! Tables as a workbook, in which numbers are numbers and text is never a formula.

use crate::cell::Content;
use crate::{Cell, Style, Table};
use rust_xlsxwriter::{
    ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

/// Excel holds 32,767 UTF-16 units in a cell, and a letter may take two.
const MOST_LETTERS: usize = 16_000;
/// In characters.
const COLUMN_WIDTHS: [usize; 2] = [12, 60];
/// A note is wrapped across at least this many characters' width.
const NOTE_WIDTH: usize = 100;
/// In points.
const LINE_HEIGHT: f64 = 15.0;

/// The bytes of an xlsx file that has a sheet for each table.
pub fn workbook(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for table in tables {
        let sheet = workbook.add_worksheet().set_name(table.name)?;
        sheet.set_freeze_panes(1, 0)?.set_landscape().set_print_fit_to_pages(1, 0);
        let widths = write_table(sheet, table)?;
        write_notes(sheet, table, widths)?;
    }
    workbook.save_to_buffer()
}

/// Gives the width of each column that it filled.
fn write_table(sheet: &mut Worksheet, table: &Table) -> Result<Vec<usize>, XlsxError> {
    let mut widths = Vec::new();
    for (place, heading) in table.headings.iter().enumerate() {
        let cells = || table.rows.iter().map(|row| &row[place]);
        let align = if place < table.names { FormatAlign::Left } else { FormatAlign::Right };
        let aligned = Format::new().set_align(align);
        let total = aligned.clone().set_bold().set_border_top(FormatBorder::Thin);
        for (row, cell) in (1..).zip(cells()) {
            let is_total = table.has_total && row as usize == table.rows.len();
            let format = if is_total { &total } else { &aligned };
            write_cell(sheet, (row, widths.len() as u16), cell, format)?;
        }

        let is_range = cells().any(|cell| matches!(cell.content, Content::Range(..)));
        let bold = aligned.set_bold().set_border_bottom(FormatBorder::Thin);
        for ending in if is_range { &[", from", ", to"][..] } else { &[""] } {
            let (column, heading) = (widths.len() as u16, format!("{heading}{ending}"));
            let longest = cells().map(width).fold(heading.chars().count(), usize::max);
            let width = (longest + 2).clamp(COLUMN_WIDTHS[0], COLUMN_WIDTHS[1]);
            write_text(sheet, (0, column), &heading, &bold)?;
            sheet.set_column_width(column, width as f64)?;
            widths.push(width);
        }
    }
    Ok(widths)
}

/// About how many characters a spreadsheet will show.
fn width(cell: &Cell) -> usize {
    match cell.content {
        Content::Moment(ref moment) => moment.len(),
        Content::Number(..) => cell.shown.len() + ".00".len(),
        _ => cell.shown.chars().count(),
    }
}

/// Under the table and a blank row, so that sorting the table leaves them be.
fn write_notes(sheet: &mut Worksheet, table: &Table, widths: Vec<usize>) -> Result<(), XlsxError> {
    const USUAL_WIDTH: usize = 8;
    let mut widths = widths.into_iter();
    let (mut last, mut width) = (0, widths.next().unwrap_or(USUAL_WIDTH));
    while width < NOTE_WIDTH {
        (last, width) = (last + 1, width + widths.next().unwrap_or(USUAL_WIDTH));
    }
    let wrapped = Format::new().set_text_wrap().set_align(FormatAlign::Top);
    for (row, note) in (table.rows.len() as u32 + 2..).zip(&table.notes) {
        let lines = note.chars().count().div_ceil(width).clamp(1, 20);
        sheet.merge_range(row, 0, row, last, "", &wrapped)?;
        sheet.set_row_height(row, lines as f64 * LINE_HEIGHT)?;
        write_text(sheet, (row, 0), note, &wrapped)?;
    }
    Ok(())
}

fn write_cell(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    cell: &Cell,
    aligned: &Format,
) -> Result<(), XlsxError> {
    let mut write_numbers = |numbers: &[f64], style| {
        let format = aligned.clone().set_num_format(pattern(style));
        (column..).zip(numbers).try_for_each(|(column, &number)| {
            sheet.write_number_with_format(row, column, number, &format).map(drop)
        })
    };
    match &cell.content {
        Content::Blank | Content::Range(None, _) => Ok(()),
        &Content::Number(number, style) => write_numbers(&[number], style),
        Content::Range(Some(ends), style) => write_numbers(ends, *style),
        Content::Text => write_text(sheet, (row, column), &cell.shown, aligned),
        Content::Moment(moment) => match ExcelDateTime::parse_from_str(moment) {
            Ok(parsed) => {
                let pattern = if moment.contains(':') { "yyyy-mm-dd hh:mm" } else { "yyyy-mm-dd" };
                let format = aligned.clone().set_num_format(pattern);
                sheet.write_datetime_with_format(row, column, parsed, &format).map(drop)
            }
            // Excel has no dates before 1900.
            Err(_) => write_text(sheet, (row, column), moment, aligned),
        },
    }
}

fn write_text(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    text: &str,
    format: &Format,
) -> Result<(), XlsxError> {
    // XML has no way to spell these two.
    let mut text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    if let Some((cut, _)) = text.char_indices().nth(MOST_LETTERS) {
        text.replace_range(cut.., "…");
    }
    // Without this mark, editing such a cell would turn it into a formula.
    let marked = text.starts_with(['=', '+', '-', '@']).then(|| format.clone().set_quote_prefix());
    sheet.write_string_with_format(row, column, text, marked.as_ref().unwrap_or(format)).map(drop)
}

fn pattern(style: Style) -> &'static str {
    match style {
        Style::Plain => "General",
        Style::Whole => "#,##0",
        Style::Average => "#,##0.0",
        Style::Money => "#,##0.00",
        Style::Change => "+#,##0.00;-#,##0.00;0.00",
        Style::Share => "0.0%",
    }
}
