//! Finds the header of an asset list, which may have no figure in it at all.

use super::columns::Columns;
use super::label::{self, Label, Merit};
use super::lexicon::RecordKind::{self, AssetList};
use super::lexicon::Role::{self, *};
use super::table::Table;
use crate::file::{Book, Row};
use crate::{Error, Hints, limits};
use ridotto_syntax::Diagnostic;

/// An asset list's header.
pub(crate) struct Listing {
    pub(crate) table: Table,
    pub(crate) columns: Columns,
}

impl Listing {
    /// `None` if the file is some other kind of records.
    pub(crate) fn find(book: &mut Book, hints: &Hints) -> Result<Option<Self>, Error> {
        let is_wanted = |sheet: &usize| match &hints.sheet {
            Some(name) => book.sheets[*sheet].name == *name,
            None => !book.sheets[*sheet].is_hidden,
        };
        let sheet = (0..book.sheets.len()).find(is_wanted);
        let Some(sheet) = sheet.filter(|_| hints.kind.is_none_or(|kind| kind == AssetList)) else {
            return Ok(None);
        };
        let (mut best, delimiter) = (None::<(usize, Row, Option<u8>)>, book.delimiter);
        let mut has_play = false;
        for trial in delimiter.map_or(vec![None], |_| b",;\t|".map(Some).into()) {
            book.delimiter = trial;
            let mut rows = 0;
            book.walk(sheet, &mut |row| {
                rows += 1;
                let labels = label::labels(&[row.abridged()]);
                let known = labels.iter().filter(|label| describes(label, hints)).count();
                has_play |= labels.len() > 1 && labels.iter().any(tells_of_play);
                if known > best.as_ref().map_or(1, |best| best.0) {
                    best = Some((known, row.abridged(), trial));
                }
                Ok(rows <= limits::TITLE_ROWS / 10 && !(has_play && hints.kind.is_none()))
            })?;
        }
        book.delimiter = delimiter;
        let Some((_, header, delimiter)) = best.filter(|_| !has_play || hints.kind.is_some())
        else {
            let fault = Diagnostic::new(
                book.name,
                "no header of an asset list is recognised",
                "name its columns, as in `--column name=HEADER --column maker=HEADER`",
            );
            return if hints.kind.is_some() { Err(fault.into()) } else { Ok(None) };
        };
        let table = Table {
            sheet,
            labels: label::labels(std::slice::from_ref(&header)),
            head: vec![header],
            merit: Merit::default(),
            sample: Vec::new(),
            footnotes: Vec::new(),
            rows: 0,
            rows_above: 0,
            across: None,
        };
        let columns = match Columns::find(&table, AssetList, &hints.columns, hints.is_shared) {
            Ok(columns) => columns,
            Err(_) if hints.kind.is_none() => return Ok(None),
            Err([cause, remedy]) => {
                return Err(table
                    .header_row()
                    .blame(Diagnostic::new(book.name, cause, remedy))
                    .into());
            }
        };
        // Two such words as "Door" and "Zone" may head something else.
        let is_sure = columns
            .all()
            .any(|(_, role, _)| [Title, Maker, Hold, Denomination, X, Lease].contains(&role));
        let listing = (is_sure || hints.kind.is_some()).then_some(Self { table, columns });
        book.delimiter = listing.as_ref().map_or(book.delimiter, |_| delimiter);
        Ok(listing)
    }
}

fn describes(label: &Label, hints: &Hints) -> bool {
    label.is_hinted(&hints.columns) || AssetList.roles().any(|role| label.likeness(role).is_some())
}

fn tells_of_play(label: &Label) -> bool {
    let mut figures = RecordKind::ALL.into_iter().flat_map(RecordKind::figures);
    let is_play =
        |&role: &Role| role != Hold && !role.is_detail() && label.likeness(role).is_some();
    label.likeness(Hold).is_none() && (label.is_bare_count() || figures.any(is_play))
}
