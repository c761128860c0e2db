//! Rows from delimited text.

use super::{Bytes, Row, Visitor, too_wide, unreadable};
use crate::{Error, limits};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::encoding::{NOT_TEXT, decoded};
use ridotto_syntax::wording::plain;
use std::io::{self, ErrorKind, Read};

pub(super) fn walk(
    origin: &str,
    bytes: &mut Bytes,
    delimiter: u8,
    visit: Visitor,
) -> Result<(), Error> {
    let text = decoded(bytes).map_err(|error| unreadable(origin, error))?.chain(&b"\n"[..]);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(Lines { text, previous: 0, row_bytes: 0 });
    let (mut row, mut is_first) = (Row::default(), true);
    while reader.read_record(&mut row.cells).map_err(|error| fault(origin, row.line, &error))? {
        reader.get_mut().row_bytes = 0;
        let text = row.cells.as_slice();
        // The record's own position is that of any blank lines before it.
        let breaks = text.bytes().filter(|&byte| byte == b'\n').count();
        let earliest = row.cells.position().map_or(1, |start| start.line() as usize);
        row.line = (reader.position().line() as usize).saturating_sub(breaks + 1).max(earliest);
        if row.is_blank() {
            continue;
        } else if std::mem::take(&mut is_first) {
            refuse_other_formats(origin, text)?;
        }
        if row.cells.iter().skip(limits::COLUMNS).any(|cell| !cell.trim().is_empty()) {
            return Err(too_wide(origin, row.line));
        } else if !visit(&row)? {
            break;
        }
    }
    Ok(())
}

fn refuse_other_formats(origin: &str, first_row: &str) -> Result<(), Diagnostic> {
    let start = first_row.trim_start().chars().take(20).collect::<String>().to_lowercase();
    let is_markup = [
        "<html",
        "<head",
        "<body",
        "<style",
        "<div",
        "<table",
        "<meta",
        "<!",
        "<?xml",
        "mime-version:",
    ];
    if first_row.contains('\0') {
        Err(Diagnostic::new(origin, NOT_TEXT.0, NOT_TEXT.1))
    } else if is_markup.iter().any(|mark| start.starts_with(mark)) {
        let cause = "this is an HTML or XML page, whatever its name says";
        Err(Diagnostic::new(origin, cause, "open it in a spreadsheet, and save it as CSV or .xlsx"))
    } else {
        Ok(())
    }
}

fn fault(origin: &str, line: usize, error: &csv::Error) -> Diagnostic {
    match error.kind() {
        csv::ErrorKind::Io(cause) if cause.kind() == ErrorKind::FileTooLarge => {
            let most = plain(limits::ROW_BYTES as f64);
            let cause = format!("the row after line {line} is past the limit of {most} bytes");
            Diagnostic::new(origin, cause, "look there for a quotation mark that is never closed")
        }
        _ => unreadable(origin, error),
    }
}

/// Ends every line with `\n`, which is all that `csv` counts, and cuts off an endless row.
struct Lines<R> {
    text: R,
    previous: u8,
    row_bytes: usize,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_bytes > limits::ROW_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let (length, mut kept) = (self.text.read(buffer)?, 0);
        for place in 0..length {
            let byte = buffer[place];
            buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from((self.previous, byte) != (b'\r', b'\n'));
            self.previous = byte;
        }
        self.row_bytes += kept;
        if kept == 0 && length > 0 { self.read(buffer) } else { Ok(kept) }
    }
}
