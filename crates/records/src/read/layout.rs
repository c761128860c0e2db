//! Where an export's header is, and what its columns mean.

use super::Hints;
use super::candidate::Candidate;
use super::header::Header;
use super::joined;
use super::lexicon::{RecordKind, Role};
use super::row::{Export, Form, Row};
use crate::{Error, limits};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
use std::borrow::Cow;
use std::collections::BTreeMap;

pub(super) struct Layout {
    pub(super) form: Form,
    pub(super) kind: RecordKind,
    pub(super) header: Row,
    /// A figure with several columns is their sum, and a date or a time is their cells together.
    pub(super) columns: BTreeMap<Role, Vec<usize>>,
    pub(super) warnings: Vec<String>,
    /// The hints for columns that must be meant for another export.
    pub(super) idle_hints: Vec<String>,
    /// A label such as "All doors" that marks records, since the file has no others.
    pub(super) sole_label: Option<String>,
}

impl Layout {
    pub(super) fn find(export: &mut Export, hints: &Hints) -> Result<Self, Error> {
        let heads = heads(export, hints)?;
        let best = Candidate::best(&export.name, &heads, hints)?;
        let mut layout = best.layout().map_err(|fault| best.row.blame(fault))?;
        if let Form::Sheet(read) = &layout.form {
            let others = heads.iter().filter_map(|(form, rows)| match form {
                Form::Sheet(name) if name != read && !rows.is_empty() => Some(quoted(name)),
                _ => None,
            });
            let others: Vec<_> = others.collect();
            if !others.is_empty() {
                layout.warnings.push(format!(
                    "only the sheet {} was read, and not {}; --sheet picks another",
                    quoted(read),
                    others.join(", ")
                ));
            }
        }
        Ok(layout)
    }

    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.columns.get(&role)?.first().copied()
    }

    /// A cell's text, with the rest of its date or time.
    pub(super) fn text<'r>(&self, row: &'r Row, role: Role, column: usize) -> Cow<'r, str> {
        match self.columns.get(&role) {
            Some(columns) if !role.is_figure() => joined::text(row, role, columns),
            _ => row.cell(column).into(),
        }
    }

    /// Whether the header of a role's column has one of these words.
    pub(super) fn says(&self, role: Role, words: &[&str]) -> bool {
        self.column(role).is_some_and(|at| Header::new(self.header.cell(at)).has_any(words))
    }
}

/// The first rows, in each form that the export may have.
pub(super) fn heads(export: &mut Export, hints: &Hints) -> Result<Vec<(Form, Vec<Row>)>, Error> {
    const SAMPLE_ROWS: usize = 30;
    let mut forms = export.forms()?;
    if let (Some(wanted), Some(Form::Sheet(_))) = (&hints.sheet, forms.first()) {
        let names = forms.iter().filter_map(Form::sheet);
        let is_wanted = |name: &&str| name.to_lowercase() == wanted.to_lowercase();
        let Some(name) = names.clone().find(is_wanted) else {
            let cause = format!("the workbook has no sheet {}", quoted(wanted));
            return Err(Diagnostic::new(&export.name, cause, suggest(wanted, names)).into());
        };
        forms = vec![Form::Sheet(name.to_owned())];
    }
    let (mut heads, mut failure) = (Vec::new(), None);
    for form in forms {
        let mut rows = Vec::new();
        let walked = export.walk(&form, &mut |row| {
            rows.push(row.clone());
            Ok(rows.len() < limits::HEAD_ROWS + SAMPLE_ROWS)
        });
        // With the wrong delimiter a sound file may seem to have an endless row.
        failure = failure.or(walked.err());
        heads.push((form, rows));
    }
    match failure {
        Some(failure) if heads.iter().all(|(_, rows)| rows.is_empty()) => Err(failure),
        _ => Ok(heads),
    }
}
