//! Rows from an .xlsx workbook, a cell at a time, so that no sheet is held whole.

use super::row::{Export, Form, Row, Visitor, unreadable};
use crate::{Error, limits};
use calamine::{DataRef, ExcelDateTime, Reader, SheetType, Xlsx};
use std::borrow::Cow;

pub(super) fn sheets(export: &mut Export) -> Result<Vec<Form>, Error> {
    let book = Xlsx::new(&mut export.source).map_err(|error| unreadable(&export.name, error))?;
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    Ok(sheets.map(|sheet| Form::Sheet(sheet.name.clone())).collect())
}

pub(super) fn walk(export: &mut Export, sheet: &str, visit: Visitor) -> Result<(), Error> {
    let damaged = |error| unreadable(&export.name, error);
    let mut book = Xlsx::new(&mut export.source).map_err(damaged)?;
    let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut row = Row::default();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (line, column) = cell.get_position();
        let (line, column) = (line as usize + 1, column as usize);
        if line != row.line {
            if !row.is_blank() && !visit(&row)? {
                return Ok(());
            }
            row.line = line;
            row.cells.clear();
            row.numeric.clear();
        }
        if (row.cells.len()..limits::COLUMNS).contains(&column) {
            (row.cells.len()..column).for_each(|_| row.cells.push_field(""));
            row.cells.push_field(&text_of(cell.get_value()));
            if matches!(cell.get_value(), DataRef::Float(_) | DataRef::Int(_)) {
                row.numeric.push(column);
            }
        }
    }
    if row.is_blank() { Ok(()) } else { visit(&row).map(drop) }
}

fn text_of<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(truth) => truth.to_string().into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(moment) => spell(moment).into(),
    }
}

/// A sheet counts in days, so 18:00 may be stored as a hair before it.
fn spell(moment: &ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    let days = moment.as_f64();
    if !(0.0..LAST_DAY).contains(&days) {
        return format!("{days} days");
    }
    let seconds = ((days - if days > 1.0 && moment.is_datetime() { days.floor() } else { 0.0 })
        * 86_400.0)
        .round() as u64;
    let clock = format!("{:02}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60);
    if days <= 1.0 || moment.is_duration() {
        return clock;
    }
    let (year, month, day, hour, ..) = moment.to_ymd_hms_milli();
    // Within a millisecond of midnight the date has been rounded up already.
    let clock = if seconds == 86_400 && hour == 0 { "00:00" } else { &clock };
    format!("{year:04}-{month:02}-{day:02} {clock}")
}

#[cfg(test)]
mod tests {
    use crate::{Export, Hints, Inspection, Watch, inspect};
    use rust_xlsxwriter::{Format, Workbook};
    use serde_json::json;
    use std::io::Cursor;

    /// A cover sheet, and then meters under a title and away from the corner, as real cells.
    fn read(hints: &Hints) -> Result<Inspection, crate::Error> {
        let mut book = Workbook::new();
        book.add_worksheet().set_name("Cover").unwrap().write(0, 0, "Slot report").unwrap();
        let sheet = book.add_worksheet().set_name("Meters").unwrap();
        sheet.write(0, 0, "February").unwrap();
        sheet.write_row(2, 1, ["Date", "Time", "Machine", "Coin in", "Win"]).unwrap();
        let [date, time] =
            ["dd/mm/yyyy", "h:mm AM/PM"].map(|code| Format::new().set_num_format(code));
        // Day 46,421 is 3 February 2027.
        for (row, day, clock) in [(3, 46_421.0, 0.75 - 1e-9), (5, 46_422.0, 0.0)] {
            sheet.write_with_format(row, 1, day, &date).unwrap();
            sheet.write_with_format(row, 2, clock, &time).unwrap();
            sheet.write_row(row, 3, [101.0, 1.234]).unwrap().write(row, 5, "(0,50)").unwrap();
        }
        sheet.write(6, 1, "Total").unwrap().write(6, 4, 2.468).unwrap();
        let export = Export::new("meters.xlsx", Cursor::new(book.save_to_buffer().unwrap()));
        let watch = Watch { stop: &false.into(), progress: &|_| () };
        inspect(export, hints, watch).map(|records| records.inspection)
    }

    #[test]
    fn a_workbook_is_read_by_what_its_cells_hold_and_not_by_how_they_look() {
        let read = read(&Hints::default()).unwrap();
        assert_eq!(json!(read.totals), json!({ "handle": 2.468, "win": -1.0 }));
        assert_eq!(json!([read.first, read.last]), json!(["2027-02-03 18:00", "2027-02-04 00:00"]));
        assert_eq!((read.rows, read.rows_left_out), (2, 2));
        assert!(read.warnings[0].contains("not `Cover`"), "{:?}", read.warnings);
    }

    #[test]
    fn only_the_sheet_that_is_asked_for_is_read() {
        let of = |sheet: &str| read(&Hints { sheet: Some(sheet.to_owned()), ..Hints::default() });
        assert_eq!(
            ["meters", "Cover", "Ratings"].map(|sheet| of(sheet).is_ok()),
            [true, false, false]
        );
    }
}
