//! An export's sheets and headers, for those who must say how to read it.

use super::Hints;
use super::candidate::Candidate;
use super::layout::heads;
use super::lexicon::RecordKind;
use super::row::{Export, Form};
use crate::limits;
use serde::Serialize;
use ts_rs::TS;

/// What there is to choose from in hints for an export, even one that cannot be read without them.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Heading {
    /// A workbook's sheets.
    pub sheets: Vec<String>,
    /// Their headers.
    pub headers: Vec<String>,
    /// The kind that was given or that they show, if any.
    pub kind: Option<RecordKind>,
    /// Our columns for that kind, each with whether it is a figure, which may be a sum of several.
    pub columns: Vec<(&'static str, bool)>,
}

impl Heading {
    /// Reads only the first rows. Whatever cannot be found is left empty.
    pub fn of(export: &mut Export, hints: &Hints) -> Self {
        let forms = export.forms().unwrap_or_default();
        let sheets = forms.iter().filter_map(Form::sheet).map(str::to_owned).collect();
        let heads = heads(export, hints).unwrap_or_default();
        let Ok(best) = Candidate::best(&export.name, &heads, hints) else {
            return Self { sheets, ..Self::default() };
        };
        let headers = best.row.texts().take(limits::COLUMNS).filter(|text| !text.is_empty());
        let kind = hints.kind.or_else(|| best.guess_kind(&mut Vec::new()).ok());
        let mut roles = kind.map(RecordKind::roles).unwrap_or_default().to_vec();
        roles.sort();
        let columns = roles.into_iter().map(|role| (role.name(), role.is_figure())).collect();
        Self { sheets, headers: headers.map(str::to_owned).collect(), kind, columns }
    }
}
