//! An export's sheets and headers, for those who must say how to read it.

use super::lexicon::RecordKind;
use super::{Listing, columns, kind, survey};
use crate::{Export, Hints, JobControl};
use serde::Serialize;

/// What there is to choose from in hints for an export, even one that cannot be read without them.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Heading {
    /// A workbook's sheets.
    pub sheets: Vec<String>,
    /// Their headers.
    pub headers: Vec<String>,
    /// The kind that was given or that they show, if any.
    pub kind: Option<RecordKind>,
    /// Our columns for that kind, each with whether it is a figure, which may be a sum of several.
    pub columns: Vec<(String, bool)>,
}

impl Heading {
    /// Reads only the first rows. Whatever cannot be found is left empty.
    pub fn of(export: &mut Export, hints: &Hints) -> Self {
        const ROWS: usize = 300;
        let Ok(mut book) = export.open() else { return Self::default() };
        let sheets = book.sheets.iter().map(|sheet| sheet.name.clone());
        let sheets = sheets.filter(|name| !name.is_empty()).collect();
        let control = JobControl { stop: &false.into(), progress: &|_| () };
        let listing = Listing::find(&mut book, hints).ok().flatten();
        let outline = survey::outline(&mut book, hints, ROWS, control).unwrap_or_default();
        let listed = listing.as_ref().map(|listing| &listing.table);
        let Some(best) = listed.or(outline.tables.iter().rev().max_by_key(|table| table.merit))
        else {
            return Self { sheets, ..Self::default() };
        };
        let headers = best.labels.iter().map(|label| label.shown.clone());
        let kind = hints
            .kind
            .or(listed.map(|_| RecordKind::AssetList))
            .or_else(|| kind::guess(best, hints).ok());
        let choices = kind.map(columns::choices).unwrap_or_default();
        let columns = choices.into_iter().map(|(name, role, _)| (name, role.is_figure())).collect();
        Self { sheets, headers: headers.filter(|text| !text.is_empty()).collect(), kind, columns }
    }
}
