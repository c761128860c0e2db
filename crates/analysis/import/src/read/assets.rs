//! Reads an asset list: a row for each machine, with what it is and where it stands.

use super::Witness;
use super::figures::{FigureEvidence, FigureStyle, Setting, check_units};
use super::line::Line;
use crate::cell::number;
use crate::file::{Book, Row};
use crate::layout::{Listing, Role, summary};
use crate::{
    DecimalMark, Details, Error, Hints, Inspection, RecordKind, folded, inspection, limits,
};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{grouped, quoted};
use std::collections::BTreeMap;

const METRES_A_FOOT: f64 = 0.3048;
/// The days that a lease is for, by a word in its header.
const TERMS: [(&[&str], f64); 5] = [
    (&["day", "daily"], 1.0),
    (&["hour", "hourly", "hr"], 1.0 / 24.0),
    (&["week", "weekly"], 7.0),
    (&["month", "monthly"], 365.25 / 12.0),
    (&["year", "yearly", "annual"], 365.25),
];

/// Adds its machines to those known, under their folded names.
pub(crate) fn read_assets(
    (book, listing): (&mut Book, &Listing),
    hints: &Hints,
    assets: &mut BTreeMap<String, Details>,
) -> Result<Inspection, Error> {
    check_units(book.name, hints)?;
    let (rows, rows_left_out) = machine_rows(book, listing)?;
    let mut reader = Reader { book, listing, styles: BTreeMap::new(), warnings: Vec::new() };
    for (column, role, _) in listing.columns.all().filter(|&(_, role, _)| role >= Role::X) {
        reader.learn(column, role, &rows, hints)?;
    }
    for row in &rows {
        let details = reader.details(row)?;
        let name = folded(&details.name);
        if assets.insert(name, details.clone()).is_some_and(|earlier| earlier != details) {
            let cause = format!("{} is listed twice, in different ways", quoted(&details.name));
            return Err(reader.fault(row, cause, "keep only the row that holds today"));
        }
    }
    let (columns, unused_columns) = inspection::headers(&listing.table, &listing.columns);
    Ok(Inspection {
        file: reader.book.name.to_owned(),
        kind: RecordKind::AssetList,
        rows: rows.len() as u64,
        rows_left_out,
        columns,
        unused_columns,
        totals: Default::default(),
        first: None,
        last: None,
        names: rows.len(),
        names_of_kind: assets.len(),
        properties: Vec::new(),
        dates: None,
        decimal: None,
        warnings: reader.warnings,
    })
}

/// The rows that name a machine, and the count of the others.
fn machine_rows(
    book: &mut Book,
    Listing { table, columns }: &Listing,
) -> Result<(Vec<Row>, u64), Error> {
    let (mut rows, mut others, origin, header) = (Vec::new(), 0, book.name, table.header_row());
    let delimiter = book.delimiter;
    book.walk(table.sheet, &mut |row| {
        let name = columns.text(row, Role::Name);
        let fault =
            |cause: &str, remedy| Err(row.blame(Diagnostic::new(origin, cause, remedy)).into());
        let is_remark = row.lone_cell().is_some_and(|(_, text)| text.split(' ').count() > 3);
        if row.line <= header.line || name == columns.text(header, Role::Name) {
            others += u64::from(row.line != header.line);
        } else if !name.contains(char::is_alphanumeric) || summary::is_total(&name) || is_remark {
            others += 1;
        } else if rows.len() == limits::NAMES {
            return fault(
                &format!(
                    "the list is past the limit of {} machines",
                    grouped(limits::NAMES as f64, 0)
                ),
                "export less",
            );
        } else if delimiter.is_some() && row.filled().any(|(at, _)| at >= table.labels.len()) {
            return fault(
                "this row has more cells than the header",
                "put quotation marks round any cell that holds the delimiter",
            );
        } else {
            let line = Line { id: 0, row, table, columns, kind: RecordKind::AssetList };
            if let Err(doubt) = line.check_quotes(delimiter) {
                return fault(&doubt.cause, &doubt.remedy);
            }
            rows.push(row.abridged());
        }
        Ok(true)
    })?;
    if rows.is_empty() {
        let fault = Diagnostic::new(
            origin,
            "there are no machines under the header",
            "export the list again",
        );
        return Err(header.blame(fault).into());
    }
    Ok((rows, others))
}

struct Reader<'a, 'b> {
    book: &'a Book<'b>,
    listing: &'a Listing,
    styles: BTreeMap<Role, (usize, FigureStyle)>,
    warnings: Vec<String>,
}

impl Reader<'_, '_> {
    fn learn(
        &mut self,
        column: usize,
        role: Role,
        rows: &[Row],
        hints: &Hints,
    ) -> Result<(), Error> {
        let (mut evidence, label) = (FigureEvidence::default(), &self.listing.table.labels[column]);
        for (place, row) in rows.iter().enumerate() {
            evidence.add(row, column, role, || Witness {
                table: 0,
                line: place,
                text: row.cell(column).to_owned(),
            });
        }
        let setting = Setting {
            role,
            header: (&label.shown, &label.whole),
            titled_scale: None,
            file_decimal: None,
            is_comma_parted: self.book.delimiter == Some(b','),
            hints,
        };
        let style = evidence.settle(&setting, &mut self.warnings);
        let mut style = style
            .map_err(|(witness, cause, remedy)| self.fault(&rows[witness.line], cause, remedy))?;
        if role == Role::Lease {
            let term = TERMS.iter().find(|(words, _)| label.whole.has_any(words));
            style.scale /= term.map_or(1.0, |&(_, days)| days);
            self.warnings.extend(term.is_none().then(|| {
                format!(
                    "{} was taken as the cost of a day; if it is of a month, say so in its header",
                    quoted(&label.shown)
                )
            }));
        } else if label.whole.has_any(&["ft", "feet"]) {
            style.scale = METRES_A_FOOT;
        }
        self.styles.insert(role, (column, style));
        Ok(())
    }

    fn details(&mut self, row: &Row) -> Result<Details, Error> {
        let Listing { table, columns } = self.listing;
        let line = Line { id: 0, row, table, columns, kind: RecordKind::AssetList };
        let [x, y, par] = [Role::X, Role::Y, Role::Hold].map(|role| self.figure(row, role));
        let pair = || {
            let text = columns.text(row, Role::Position);
            let mut parts =
                text.split([',', ';', ' ', '(', ')', '[', ']']).filter(|part| !part.is_empty());
            let pair = [parts.next()?.parse().ok()?, parts.next()?.parse().ok()?];
            (parts.next().is_none() && pair.iter().all(|it: &f64| it.is_finite())).then_some(pair)
        };
        let credit = columns.text(row, Role::Denomination);
        let cents = credit.strip_suffix(['¢', 'c', 'p']).and_then(number::parse);
        let lease = self.figure(row, Role::Lease).unwrap_or_else(|_| {
            let said = "some leases are not amounts, such as a share of the win, and were left out";
            self.warnings
                .extend((!self.warnings.iter().any(|it| it == said)).then(|| said.to_owned()));
            None
        });
        Ok(Details {
            par: par?,
            // Words such as "Multi" leave it unknown.
            denomination: (cents
                .and_then(|cents| Some(cents.value(Some(DecimalMark::Point))? / 100.0)))
            .or(self.figure(row, Role::Denomination).unwrap_or_default()),
            position: x?.zip(y?).map(Into::into).or_else(pair),
            lease,
            ..line.details(&columns.text(row, Role::Name))
        })
    }

    fn figure(&self, row: &Row, role: Role) -> Result<Option<f64>, Error> {
        let Some(&(column, style)) = self.styles.get(&role) else { return Ok(None) };
        style.read(row, column, role).map_err(|_| {
            let (text, header) = (row.cell(column), &self.listing.table.labels[column].shown);
            let cause = format!(
                "{} under {} is not a number that it could be",
                quoted(text),
                quoted(header)
            );
            self.fault(
                row,
                cause,
                &format!("correct it, or do without the column by `--column {}=`", role.name()),
            )
        })
    }

    fn fault(&self, row: &Row, cause: String, remedy: &str) -> Error {
        row.blame(Diagnostic::new(&self.book.origin(self.listing.table.sheet), cause, remedy))
            .into()
    }
}
