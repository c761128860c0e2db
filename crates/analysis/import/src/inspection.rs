//! Says how an export was read, and what it adds up to.

use crate::calendar::Hour;
use crate::layout::{Columns, Layout, Source, Table};
use crate::ledger::{Ledger, Record};
use crate::{DateOrder, DecimalMark, RecordKind, Role};
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Totals are kept in millionths, so that neither the order nor the number of rows blurs them.
const PARTS: f64 = 1e6;

/// How an export was read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Inspection {
    /// The export's name.
    pub file: String,
    /// What it records.
    pub kind: RecordKind,
    /// How many rows were read as records.
    pub rows: u64,
    /// How many were not, besides the header and blank ones. The warnings say why.
    pub rows_left_out: u64,
    /// Their header for each of our columns. Headers that were added up are joined by ` + `.
    #[cfg_attr(feature = "describe", ts(type = "Record<string, string>"))]
    pub columns: Map<String, Value>,
    /// The headers that were not used.
    pub unused_columns: Vec<String>,
    /// The sum of each figure.
    #[cfg_attr(feature = "describe", ts(type = "Record<string, number>"))]
    pub totals: Map<String, Value>,
    /// The hour of the earliest record, if they have dates.
    pub first: Option<String>,
    /// The hour of the latest.
    pub last: Option<String>,
    /// How many doors, places, machines or tables it names.
    pub names: usize,
    /// Likewise, of all the files of its kind.
    #[serde(skip)]
    #[cfg_attr(feature = "describe", ts(skip))]
    pub names_of_kind: usize,
    /// The casinos that it names.
    pub properties: Vec<String>,
    /// The order of its dates, if that matters.
    pub dates: Option<DateOrder>,
    /// Its decimal mark, if that matters.
    pub decimal: Option<DecimalMark>,
    /// All that was left out, guessed or missing.
    pub warnings: Vec<String>,
}

impl Inspection {
    /// What files of one kind come to, with the columns of the first. None if there are none.
    pub fn together<'a>(mut files: impl Iterator<Item = &'a Self>) -> Option<Self> {
        let first = files.next()?.clone();
        Some(files.fold(first, |mut all, file| {
            all.file += &format!(" + {}", file.file);
            all.rows += file.rows;
            all.rows_left_out += file.rows_left_out;
            for (ours, more) in &file.totals {
                let sum = all.totals.entry(ours).or_insert(Value::Null);
                let parts =
                    [&*sum, more].map(|total| (total.as_f64().unwrap_or(0.0) * PARTS).round());
                *sum = ((parts[0] + parts[1]) / PARTS).into();
            }
            all.first = all.first.into_iter().chain(file.first.clone()).min();
            all.last = all.last.max(file.last.clone());
            all.names = file.names_of_kind;
            all.warnings.extend(file.warnings.iter().map(|text| format!("{}: {text}", file.file)));
            all
        }))
    }

    /// Takes the notes of one of a ledger's files.
    pub(crate) fn new(
        source: &Source,
        (dates, decimal): (Option<DateOrder>, Option<DecimalMark>),
        properties: Vec<String>,
        ledger: &mut Ledger,
        file: usize,
    ) -> Self {
        if ledger.kind == RecordKind::TableRatings {
            for place in 0..ledger.records.len() {
                let record = &ledger.records[place];
                if record.figure(Role::AverageBet).is_some_and(|bet| bet <= 0.0)
                    && ledger.table_of(record).file == file
                {
                    ledger.note(place, "with an average bet of 0, which fits take as not recorded");
                }
            }
        }
        let facts = &mut ledger.files[file];
        if source.hints.for_outlook {
            facts.notes.forget_routine();
        }
        let warnings = std::mem::take(&mut facts.notes).into_sentences(&source.layout.sheets);
        let (rows, rows_left_out) = (facts.rows, facts.rows_seen - facts.rows);
        let own = || ledger.records.iter().filter(|record| ledger.table_of(record).file == file);
        let spell = |hour: Hour| hour.spell("%Y-%m-%d %H:%M");
        let mut names: Vec<_> = own().map(Record::name).fold(Vec::new(), |mut names, name| {
            names.extend(Some(name).filter(|name| names.last() != Some(name)));
            names
        });
        names.retain(|&name| !ledger.names[name].shown().is_empty());
        let (columns, unused_columns) = columns(&source.layout);
        Self {
            file: source.book.name.to_owned(),
            kind: ledger.kind,
            rows,
            rows_left_out,
            columns,
            unused_columns,
            totals: totals(ledger, own()),
            first: own().filter_map(Record::hour).min().map(spell),
            last: own().filter_map(Record::hour).max().map(spell),
            names: names.len(),
            names_of_kind: ledger.used_names().filter(|name| !name.shown().is_empty()).count(),
            properties,
            dates,
            decimal,
            warnings,
        }
    }
}

fn totals<'a>(ledger: &Ledger, records: impl Iterator<Item = &'a Record>) -> Map<String, Value> {
    let mut totals: BTreeMap<_, [Option<i128>; Role::COUNT]> = BTreeMap::new();
    for record in records {
        let sums = totals.entry(ledger.names[record.name()].area).or_insert([None; Role::COUNT]);
        for &role in ledger.kind.figures().iter().filter(|role| !role.is_detail()) {
            if let Some(value) = record.figure(role) {
                *sums[role as usize].get_or_insert(0) += (value * PARTS).round() as i128;
            }
        }
    }
    let roles: BTreeSet<_> = ledger.kind.figures().iter().collect();
    let of_area = |(area, sums): (_, [Option<i128>; Role::COUNT])| {
        roles.iter().filter_map(move |&&role| {
            Some((role.name_in(area), (sums[role as usize]? as f64 / PARTS).into()))
        })
    };
    totals.into_iter().flat_map(of_area).collect()
}

/// Their header for each of our columns, and the headers that were not used, in the main table.
fn columns(layout: &Layout) -> (Map<String, Value>, Vec<String>) {
    let main = layout.read_tables().find(|(at, ..)| *at == layout.main);
    let main = main.or_else(|| layout.read_tables().next());
    main.map(|(_, table, columns)| headers(table, columns)).unwrap_or_default()
}

pub(crate) fn headers(table: &Table, columns: &Columns) -> (Map<String, Value>, Vec<String>) {
    let (mut used, mut unused) = (Map::new(), Vec::new());
    let roles: HashMap<_, _> =
        columns.all().map(|(at, role, area)| (at, role.name_in(area))).collect();
    for (column, label) in table.labels.iter().enumerate() {
        match roles.get(&column).map(|ours| used.entry(ours).or_insert_with(|| "".into())) {
            Some(Value::String(known)) if known.is_empty() => *known += &label.shown,
            Some(Value::String(known)) => *known += &format!(" + {}", label.shown),
            _ => unused.extend((!label.shown.is_empty()).then(|| label.shown.clone())),
        }
    }
    (used, unused)
}
