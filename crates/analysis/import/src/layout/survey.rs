//! The first pass over a file, which chooses its delimiter or its sheets and outlines them.

use super::label::{self, Merit};
use super::outline::{Outline, Scanner};
use super::titles;
use crate::cell::is_plainly_a_date;
use crate::file::Book;
use crate::{Error, Hints, JobControl, limits};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{plain, quoted, suggest};

/// Looks at no more than `most_rows` of each sheet.
pub(super) fn outline(
    book: &mut Book,
    hints: &Hints,
    most_rows: usize,
    control: JobControl,
) -> Result<Outline, Error> {
    if book.delimiter.is_some() {
        book.delimiter = b"|\t;,".iter().copied().max_by_key(|&sign| merit(book, sign, hints));
    }
    let mut outline = Outline::default();
    for sheet in sheets(book, hints)? {
        let (mut scanner, mut rows) = (Scanner::new(&mut outline, sheet, &hints.columns), 0);
        let origin = book.origin(sheet);
        book.walk(sheet, &mut |row| {
            control.count(&mut rows)?;
            scanner.take(row);
            if scanner.tables() > limits::TABLES {
                let most = plain(limits::TABLES as f64);
                let cause = format!("the file is past the limit of {most} tables");
                return Err(row.blame(Diagnostic::new(&origin, cause, "export one list")).into());
            }
            Ok(rows < most_rows)
        })?;
        scanner.finish();
    }
    Ok(outline)
}

/// How many cells of one row a delimiter makes sense of, and then how many rows it cuts alike.
fn merit(book: &mut Book, delimiter: u8, hints: &Hints) -> (usize, usize) {
    let (mut most_known, mut widths) = (0, Vec::new());
    book.delimiter = Some(delimiter);
    // With the wrong delimiter a sound file may seem to have an endless row.
    let _ = book.walk(0, &mut |row| {
        if row.lone_cell().is_none() {
            let dates = row.filled().filter(|(_, text)| is_plainly_a_date(text)).count();
            let labels = || label::labels(&[row.abridged()]);
            let known = if dates > 0 { dates } else { Merit::of(&labels(), &hints.columns).known };
            most_known = most_known.max(known);
        }
        widths.push(row.cells.len());
        Ok(widths.len() < 3 * limits::TITLE_ROWS)
    });
    let alike = widths.windows(2).filter(|pair| pair[0] == pair[1]);
    (most_known, alike.map(|pair| pair[0] - 1).sum())
}

/// The sheet that was asked for, or else those that are neither hidden nor budgets.
fn sheets(book: &Book, hints: &Hints) -> Result<Vec<usize>, Diagnostic> {
    let (all, sheets) = (0..book.sheets.len(), &book.sheets);
    if let (Some(wanted), None) = (&hints.sheet, book.delimiter) {
        let is_wanted =
            |&at: &usize| sheets[at].name.trim().to_lowercase() == wanted.trim().to_lowercase();
        return all.clone().find(is_wanted).map(|sheet| vec![sheet]).ok_or_else(|| {
            let cause = format!("the workbook has no sheet {}", quoted(wanted));
            Diagnostic::new(book.name, cause, suggest(wanted, sheets.iter().map(|s| &*s.name)))
        });
    }
    let shown: Vec<_> = all.filter(|&at| !sheets[at].is_hidden).collect();
    let plain: Vec<_> =
        shown.iter().copied().filter(|&at| !titles::is_aside(&sheets[at].name)).collect();
    Ok(if plain.is_empty() { shown } else { plain })
}
