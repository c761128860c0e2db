//! Rows that give no record, and why.

use super::entry::Snag;
use super::layout::Layout;
use super::lexicon::Role;
use super::row::{Form, Row};
use super::{stamp, totals};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::quoted;

/// What a row is, if it is plainly not a record.
pub(super) fn aside(layout: &Layout, row: &Row) -> Option<&'static str> {
    let is_header =
        || row.texts().zip(layout.header.texts()).all(|(a, b)| a.eq_ignore_ascii_case(b));
    let is_nameless = || {
        let mut names = [Role::Name, Role::Game].into_iter().filter_map(|role| layout.column(role));
        layout.column(Role::Date).is_none()
            && names.clone().next().is_some()
            && names.all(|column| row.cell(column).is_empty())
    };
    if row.line < layout.header.line {
        Some("left out as a title above the header")
    } else if is_header() {
        Some("left out as a repeat of the header")
    } else if totals::label(layout, row).is_some() || is_nameless() {
        Some("left out as totals")
    } else {
        None
    }
}

/// A quotation mark that is never closed swallows the rows after it into one cell.
pub(super) fn check_quotes(layout: &Layout, origin: &str, row: &Row) -> Result<(), Diagnostic> {
    let Form::Delimited(delimiter) = layout.form else { return Ok(()) };
    let is_a_row =
        |line: &str| line.split(char::from(delimiter)).count() >= layout.header.cells.len();
    let text = row.cells.as_slice();
    if text.contains('\n') && row.cells.iter().any(|cell| cell.lines().skip(1).any(is_a_row)) {
        let cause = "a quotation mark here is not closed, so one cell holds the rows after it";
        return Err(row.blame(Diagnostic::new(origin, cause, "close it, or remove it")));
    }
    Ok(())
}

/// The note for a row that is left out, and its fault if it is malformed. Fails if all is in doubt.
pub(super) fn explain(
    layout: &Layout,
    origin: &str,
    row: &Row,
    snag: Snag,
) -> Result<(String, Option<Diagnostic>), Diagnostic> {
    let header = |column| quoted(layout.header.cell(column));
    let fault = |cause: String, remedy: &str| row.blame(Diagnostic::new(origin, cause, remedy));
    let mut filled = row.texts().filter(|text| !text.is_empty());
    Ok(match snag {
        Snag::Doubtful(role, column, _) if !role.is_figure() => {
            let shown = quoted(row.cell(column));
            let cause = format!("{shown} has day and month in the other order than the rest");
            return Err(fault(cause, "write every date one way, and give --dates that order"));
        }
        _ if totals::is_mentioned(row) => ("left out as totals".to_owned(), None),
        _ if filled.next().is_some_and(|text| stamp::parse(text).is_none())
            && filled.next().is_none() =>
        {
            ("left out as a remark".to_owned(), None)
        }
        Snag::Missing(column) => {
            (format!("left out for having no {}, which is not taken as zero", header(column)), None)
        }
        Snag::TooWide => {
            let cause = "this row has more cells than the header".to_owned();
            let remedy = "put quotation marks round any cell that holds the delimiter";
            (
                "left out for having more cells than the header".to_owned(),
                Some(fault(cause, remedy)),
            )
        }
        Snag::Unreadable(role, column) | Snag::Doubtful(role, column, _) => {
            let wanted = match role {
                Role::Date => "a date",
                Role::Time => "a time of day",
                Role::End => "a time after the start",
                _ if matches!(snag, Snag::Doubtful(..)) => "written with the file's --decimal mark",
                _ if role.is_tally() || role == Role::Minutes => "a number, zero or more",
                _ => "a number",
            };
            let (shown, header) = (quoted(&layout.text(row, role, column)), header(column));
            let remedy =
                format!("correct it, or pick a column with --column {}=HEADER", role.name());
            let fault = fault(format!("{shown} under {header} is not {wanted}"), &remedy);
            (format!("left out because {header} is not {wanted}"), Some(fault))
        }
    })
}
