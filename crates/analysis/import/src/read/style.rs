//! The second pass over a file, which settles each column's style before any cell is believed.

use super::date_order::OrderEvidence;
use super::figures::{FigureEvidence, FigureStyle, Setting, check_units};
use super::stamps::Stamps;
use super::timekeeping::{ClockEvidence, Timekeeping};
use super::{Fault, Witness};
use crate::cell::date;
use crate::layout::{Role, Seen, Source, summary, titles};
use crate::{DateOrder, DecimalMark, Error, JobControl};
use jiff::tz::TimeZone;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::quoted;
use std::collections::BTreeMap;

/// How a file writes its dates and numbers.
#[derive(Default)]
pub(crate) struct Style {
    /// None where it does not matter.
    pub(crate) dates: Option<DateOrder>,
    pub(crate) decimal: Option<DecimalMark>,
    pub(super) tables: BTreeMap<usize, TableStyle>,
    pub(super) warnings: Vec<String>,
}

pub(super) struct TableStyle {
    pub(super) timekeeping: Timekeeping,
    /// By column.
    pub(super) figures: Vec<Option<FigureStyle>>,
}

#[derive(Default)]
struct TableEvidence {
    stamps: Stamps,
    clocks: ClockEvidence,
    figures: Vec<(usize, Role, FigureEvidence)>,
}

impl Style {
    pub(super) fn learn(source: &mut Source, control: JobControl) -> Result<Self, Error> {
        check_units(source.book.name, source.hints)?;
        let zone = source.hints.zone.as_deref().map(zone_named).transpose()?;
        let (order, tables) = gather(source, control)?;
        Self::settle(source, zone.as_ref(), &order, &tables).map_err(|(witness, cause, remedy)| {
            source.fault(source.layout.tables[witness.table].sheet, witness.line, cause, remedy)
        })
    }

    fn settle(
        source: &Source,
        zone: Option<&TimeZone>,
        order: &OrderEvidence,
        evidence: &BTreeMap<usize, TableEvidence>,
    ) -> Result<Self, Fault> {
        let Source { book, layout, hints } = source;
        let are_months = layout.read_tables().any(|(_, table, columns)| {
            let header = columns.key(Role::Date).map(|column| &table.labels[column].whole);
            header.is_some_and(|header| header.has_any(&["month", "monat", "mois", "mes"]))
        });
        let (dates, warning) = order.settle(hints.dates, are_months)?;
        let mut style = Self { dates, warnings: warning.into_iter().collect(), ..Self::default() };

        let mut marks =
            evidence.values().flat_map(|table| &table.figures).flat_map(|(.., own)| own.marks());
        let file_decimal = marks.next().filter(|&first| marks.all(|mark| mark == first));
        style.decimal = hints.decimal.or(file_decimal);
        for (at, table, columns) in layout.read_tables() {
            let (own, warnings) = (&evidence[&at], &mut style.warnings);
            let first_part = layout.parts.partition_point(|part| part.table < at);
            let remarks = || layout.titles(first_part).chain(table.remarks());
            let timekeeping = own.clocks.settle(
                (table, columns, remarks().any(titles::says_utc)),
                hints,
                zone,
                book.counts_from_1904(),
                warnings,
            )?;
            let titled_scale = remarks().find_map(titles::scale);
            let mut figures = vec![None; table.labels.len()];
            for &(column, role, ref evidence) in &own.figures {
                let header = (&*table.labels[column].shown, &table.labels[column].whole);
                let is_comma_parted = book.delimiter == Some(b',');
                let setting =
                    Setting { role, header, titled_scale, file_decimal, is_comma_parted, hints };
                let settled = evidence.settle(&setting, warnings)?;
                style.decimal = style.decimal.or(settled.decimal);
                figures[column] = Some(settled);
            }
            style.tables.insert(at, TableStyle { timekeeping, figures });
        }
        Ok(style)
    }
}

fn zone_named(name: &str) -> Result<TimeZone, Diagnostic> {
    TimeZone::get(name).map_err(|_| {
        let remedy = "give its name in the IANA list, such as America/New_York or Europe/Berlin";
        Diagnostic::new("--zone", format!("there is no time zone {}", quoted(name)), remedy)
    })
}

fn gather(
    source: &mut Source,
    control: JobControl,
) -> Result<(OrderEvidence, BTreeMap<usize, TableEvidence>), Error> {
    let mut tables = BTreeMap::new();
    for (at, _, columns) in source.layout.read_tables() {
        let figures = columns.all().filter(|(_, role, _)| role.is_figure());
        let figures = figures.map(|(column, role, _)| (column, role, FigureEvidence::default()));
        tables.insert(at, TableEvidence { figures: figures.collect(), ..TableEvidence::default() });
    }
    let mut order = OrderEvidence::default();
    source.walk(control, |layout, seen, row| {
        let Seen::In(part) = seen else { return Ok(()) };
        let table = layout.parts[part].table;
        let (Some(own), Some(columns)) = (tables.get_mut(&table), &layout.columns[table]) else {
            return Ok(());
        };
        let witness = |text: &str| Witness { table, line: row.line, text: text.to_owned() };
        match own.stamps.read(layout, columns, part, row) {
            Ok(Some(stamp)) => {
                order.add(&stamp, || witness(&columns.text(row, Role::Date)));
                own.clocks.add(stamp, || witness(""));
            }
            Ok(None) => {}
            // Ratios and footnotes under a table show nothing of how its columns are written.
            Err(_) if !row.texts().any(summary::is_mentioned) => return Ok(()),
            Err(_) => {}
        }
        let end = columns.text(row, Role::End);
        if let Some(stamp) = Some(&*end).filter(|text| !text.is_empty()).and_then(date::parse) {
            order.add(&stamp, || witness(&end));
        }
        for (column, role, evidence) in &mut own.figures {
            evidence.add(row, *column, *role, || witness(row.cell(*column)));
        }
        Ok(())
    })?;
    Ok((order, tables))
}
