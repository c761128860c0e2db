//! Says how an export was read, and what it adds up to.

use crate::calendar::{DAY, Hour};
use crate::counts::{Gathering, Series};
use crate::read::{Name, Reader, Role};
use crate::survey::Survey;
use crate::trend::{Trend, is_running_total};
use crate::{DateOrder, DecimalMark, Error, Export, Hints, RecordKind, Watch};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::grouped;
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};
use ts_rs::TS;

/// How an export was read.
#[derive(Clone, Debug, Serialize, TS)]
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
    #[ts(type = "Record<string, string>")]
    pub columns: Map<String, Value>,
    /// The headers that were not used.
    pub unused_columns: Vec<String>,
    /// The sum of each figure.
    #[ts(type = "Record<string, number>")]
    pub totals: Map<String, Value>,
    /// The hour of the earliest record, if they have dates.
    pub first: Option<String>,
    /// The hour of the latest.
    pub last: Option<String>,
    /// How many doors, places, machines or tables it names.
    pub names: usize,
    /// The order of its dates, if that matters.
    pub dates: Option<DateOrder>,
    /// Its decimal mark, if that matters.
    pub decimal: Option<DecimalMark>,
    /// All that was left out, guessed or missing.
    pub warnings: Vec<String>,
}

/// An export that has been inspected, and is ready to be fitted to.
pub struct Records {
    /// How it was read.
    pub inspection: Inspection,
    pub(crate) reader: Reader,
    /// Its names, each with its counts if it counts people.
    pub(crate) names: BTreeMap<Name, Option<Series>>,
    /// The midnights of the days that have records.
    pub(crate) days: BTreeSet<Hour>,
    /// Why nothing can be fitted to it, though it can be read.
    pub(crate) obstacle: Option<Diagnostic>,
}

impl Records {
    /// Whether one of the hints for its columns had any bearing on it.
    pub fn follows(&self, hint: &str) -> bool {
        self.reader.follows(hint)
    }

    /// The names of its doors, places, machines, tables and games, in lower case.
    pub fn names(&self) -> BTreeSet<&str> {
        let parts = self.names.keys().flat_map(|name| [&*name.own, &*name.game]);
        parts.filter(|part| !part.is_empty()).collect()
    }
}

/// Reads an export to its end.
pub fn inspect(export: Export, hints: &Hints, watch: Watch) -> Result<Records, Error> {
    let mut reader = Reader::open(export, hints)?;
    let kind = reader.kind();
    let (survey, pass) = reader.read(|| Survey::new(kind), watch)?;
    let mut warnings = pass.warnings;
    let totals = survey.totals();
    warnings.extend(survey.notes.sentences());
    let is_running = is_running_total(survey.names.values().map(|(_, trend)| trend));
    let (names, short_hours) = finish_series(kind, survey.names);
    let obstacle = obstacle(kind, is_running, &names);
    match obstacle {
        Some((cause, remedy)) => {
            warnings.push(format!("{cause}, and `fit` refuses them; {remedy}"))
        }
        None => check_series(&reader, &names, short_hours, &mut warnings)?,
    }
    let obstacle =
        obstacle.map(|(cause, remedy)| Diagnostic::new(&reader.export.name, cause, remedy));

    let mut columns = Map::new();
    let mut unused_columns = Vec::new();
    for (header, role) in reader.columns() {
        match role.map(|role| columns.entry(role.name()).or_insert_with(|| "".into())) {
            Some(Value::String(known)) if known.is_empty() => *known += header,
            Some(Value::String(known)) => *known += &format!(" + {header}"),
            _ => unused_columns.extend((!header.is_empty()).then(|| header.to_owned())),
        }
    }
    let spell = |hour: Hour| hour.spell("%Y-%m-%d %H:%M");
    let inspection = Inspection {
        file: reader.export.name.clone(),
        kind,
        rows: pass.rows,
        rows_left_out: pass.left_out,
        columns,
        unused_columns,
        totals,
        first: survey.span.map(|(first, _)| spell(first)),
        last: survey.span.map(|(_, last)| spell(last)),
        names: names.keys().filter(|name| !name.shown().is_empty()).count(),
        dates: reader.spelling.dates,
        decimal: reader.spelling.decimal,
        warnings,
    };
    Ok(Records { inspection, reader, names, days: survey.days, obstacle })
}

/// Why the figures would mislead a fit, and the remedy.
fn obstacle(
    kind: RecordKind,
    is_running: bool,
    names: &BTreeMap<Name, Option<Series>>,
) -> Option<(&'static str, &'static str)> {
    let are_rare = names.values().flatten().filter_map(Series::is_weekly_or_rarer);
    if is_running {
        Some((
            "the figures never fall from one time to the next, so they seem to be running totals, \
             whose sum means nothing",
            "export the amount in each period, or take from each reading the one before it",
        ))
    } else if kind == RecordKind::DoorCounts && are_rare.reduce(|a, b| a && b) == Some(true) {
        Some((
            "the counts are a week or more apart, so each may cover one day, or a week or a month",
            "export them by the day or by the hour",
        ))
    } else {
        None
    }
}

/// Each name's counts, and how many hours lack some of their rows.
fn finish_series(
    kind: RecordKind,
    gathered: BTreeMap<Name, (Gathering, Trend)>,
) -> (BTreeMap<Name, Option<Series>>, usize) {
    let mut short_hours = 0;
    let finish = |(name, (gathering, _)): (Name, (Gathering, _))| match kind {
        RecordKind::DoorCounts => {
            let (series, short) = gathering.into_flows();
            short_hours += short;
            (name, Some(series))
        }
        RecordKind::HeadCounts => (name, Some(gathering.into_levels())),
        _ => (name, None),
    };
    let names = gathered.into_iter().map(finish).collect();
    (names, short_hours)
}

/// Says what each count is taken to cover, and how many are missing.
fn check_series(
    reader: &Reader,
    names: &BTreeMap<Name, Option<Series>>,
    short_hours: usize,
    warnings: &mut Vec<String>,
) -> Result<(), Diagnostic> {
    let all = || names.values().flatten();
    let is_untimed = !reader.has(Role::Time) && all().all(Series::is_daily);
    if reader.kind() == RecordKind::HeadCounts && is_untimed {
        let cause = "head counts need a time of day, and no `time` column is recognised";
        return Err(Diagnostic::new(
            &reader.export.name,
            cause,
            "name it with --column time=HEADER",
        ));
    }
    match all().map(|series| series.span).max() {
        None | Some(1) => {}
        Some(DAY) => warnings.push(
            "each count is taken to cover one whole day; if a column has the time of day, give \
             --column time=HEADER"
                .to_owned(),
        ),
        Some(span) => warnings.push(format!("each count is taken to cover the next {span} hours")),
    }
    let first = all().filter_map(|series| series.counts.first()).map(|count| count.0).min();
    let last = all().filter_map(|series| series.counts.last()).map(|count| count.0).max();
    let missing = |series: &Series| {
        let early = series.counts.first()?.0.0 - first?.0;
        let late = last?.0 - series.counts.last()?.0.0;
        Some(series.gaps() + (early + late) as usize / series.span)
    };
    let missing: usize = all().filter_map(missing).sum();
    if missing > 0 {
        let short = match short_hours {
            0 => String::new(),
            hours => format!(" (hours that lack some of their rows: {})", grouped(hours as f64, 0)),
        };
        warnings.push(format!(
            "counts missing between the first and the last: {}{short}; they are not taken as zero",
            grouped(missing as f64, 0)
        ));
    }
    Ok(())
}
