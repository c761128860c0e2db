//! Rows from a workbook. An .xlsx sheet is read a cell at a time, so that it is never held whole.

use super::{Bytes, Row, Sheet, Visitor, too_wide, unreadable};
use crate::cell::number::UNCALCULATED;
use crate::{Error, limits};
use calamine::{
    Data, DataType, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsb, Xlsx,
};
use jiff::SignedDuration;
use ridotto_syntax::Diagnostic;
use std::io::Seek;

pub(super) struct Workbook<'a> {
    sheets: Sheets<&'a mut Bytes>,
    /// Whether any formula so far has a result. Programs that write workbooks store 0 for all.
    is_calculated: bool,
}

impl<'a> Workbook<'a> {
    pub(super) fn open(
        origin: &str,
        bytes: &'a mut Bytes,
        is_zip: bool,
    ) -> Result<(Self, Vec<Sheet>), Diagnostic> {
        let book = Self::of_any_format(bytes, is_zip).map_err(|error| unreadable(origin, error))?;
        let sheets =
            book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let sheets = sheets.map(|sheet| Sheet {
            name: sheet.name.clone(),
            is_hidden: sheet.visible != SheetVisible::Visible,
        });
        let sheets = sheets.collect();
        Ok((Self { sheets: book, is_calculated: false }, sheets))
    }

    fn of_any_format(
        bytes: &mut Bytes,
        is_zip: bool,
    ) -> Result<Sheets<&mut Bytes>, calamine::Error> {
        let has_sheets = |names: Vec<String>| !names.is_empty();
        Ok(if !is_zip {
            Sheets::Xls(Xls::new(bytes)?)
        } else if Xlsx::new(&mut *bytes).is_ok_and(|book| has_sheets(book.sheet_names())) {
            Sheets::Xlsx(Xlsx::new(bytes)?)
        } else if Xlsb::new(&mut *bytes).is_ok_and(|book| has_sheets(book.sheet_names())) {
            Sheets::Xlsb(Xlsb::new(bytes)?)
        } else {
            bytes.rewind()?;
            let unknown = |_| calamine::Error::Msg("it is damaged, or an archive and no workbook");
            Sheets::Ods(Ods::new(bytes).map_err(unknown)?)
        })
    }

    pub(super) fn counts_from_1904(&self) -> bool {
        match &self.sheets {
            Sheets::Xls(book) => book.has_1904_epoch(),
            Sheets::Xlsx(book) => book.has_1904_epoch(),
            Sheets::Xlsb(book) => book.has_1904_epoch(),
            Sheets::Ods(_) => false,
        }
    }

    pub(super) fn walk(&mut self, origin: &str, sheet: &str, visit: Visitor) -> Result<(), Error> {
        let mut rows = Rows { origin, row: Row::default(), visit };
        if let Sheets::Xlsx(book) = &mut self.sheets {
            let damaged = |error| unreadable(origin, error);
            let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                let ((line, column), mut value) = (cell.pos, Data::from(cell.value));
                if cell.formula.is_some() && !self.is_calculated {
                    self.is_calculated = !value.is_empty() && value.as_f64() != Some(0.0);
                    if !self.is_calculated {
                        value = Data::String(UNCALCULATED.into());
                    }
                }
                if !rows.add(line as usize, column as usize, &value)? {
                    return Ok(());
                }
            }
        } else {
            let range =
                self.sheets.worksheet_range(sheet).map_err(|error| unreadable(origin, error))?;
            let (top, left) = range.start().unwrap_or_default();
            for (line, column, value) in range.used_cells() {
                if !rows.add(top as usize + line, left as usize + column, value)? {
                    return Ok(());
                }
            }
        }
        rows.finish().map(drop)
    }
}

/// Gathers cells into rows.
struct Rows<'a> {
    origin: &'a str,
    row: Row,
    visit: Visitor<'a>,
}

impl Rows<'_> {
    /// Takes a cell, at a line and a column counted from 0. Says whether more are wanted.
    fn add(&mut self, line: usize, column: usize, value: &Data) -> Result<bool, Error> {
        if line + 1 != self.row.line {
            if !self.finish()? {
                return Ok(false);
            }
            self.row.line = line + 1;
            self.row.cells.clear();
            self.row.numeric.clear();
        }
        let text = match value {
            Data::DateTime(moment) => spell(moment),
            Data::DurationIso(text) => text.parse().map_or_else(
                |_| text.clone(),
                |length: SignedDuration| spell_clock(length.as_secs_f64().round() as u64),
            ),
            other => other.to_string(),
        };
        if text.trim().is_empty() || column < self.row.cells.len() {
            return Ok(true);
        } else if column >= limits::COLUMNS {
            return Err(too_wide(self.origin, line + 1));
        }
        (self.row.cells.len()..column).for_each(|_| self.row.cells.push_field(""));
        self.row.cells.push_field(&text);
        self.row.numeric.extend(matches!(value, Data::Float(_) | Data::Int(_)).then_some(column));
        Ok(true)
    }

    fn finish(&mut self) -> Result<bool, Error> {
        if self.row.is_blank() { Ok(true) } else { (self.visit)(&self.row) }
    }
}

fn spell_clock(seconds: u64) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60)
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
    let clock = spell_clock(seconds);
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
    use crate::{Export, Hints, Inspection, JobControl};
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
        let control = JobControl { stop: &false.into(), progress: &|_| () };
        crate::read(vec![(export, hints.clone())], control)
            .map(|mut read| read.inspections.remove(0))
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
