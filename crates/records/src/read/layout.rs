//! Finds an export's header, its kind, and the meaning of its columns.

use super::joined::{self, Head};
use super::lexicon::{BARE_COUNTS, Header, Likeness, RecordKind, Role};
use super::row::{Export, Form, Row};
use super::{Hints, stamp};
use crate::{Error, limits};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
use serde::Serialize;
use std::borrow::Cow;
use std::collections::BTreeMap;
use ts_rs::TS;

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

/// A row that may be the header, with the rows under it.
struct Candidate<'a> {
    origin: &'a str,
    form: &'a Form,
    row: &'a Row,
    headers: Vec<Header>,
    below: &'a [Row],
    hints: &'a Hints,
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
fn heads(export: &mut Export, hints: &Hints) -> Result<Vec<(Form, Vec<Row>)>, Error> {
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

impl<'a> Candidate<'a> {
    fn best(
        origin: &'a str,
        heads: &'a [(Form, Vec<Row>)],
        hints: &'a Hints,
    ) -> Result<Self, Diagnostic> {
        let candidates = heads.iter().flat_map(|(form, rows)| {
            rows.iter().enumerate().take(limits::HEAD_ROWS).map(move |(place, row)| {
                let headers = row.texts().take(limits::COLUMNS).map(Header::new).collect();
                Candidate { origin, form, row, headers, below: &rows[place + 1..], hints }
            })
        });
        let best = candidates.min_by_key(|candidate| std::cmp::Reverse(candidate.merit()));
        let empty = || Diagnostic::new(origin, "the file is empty", "export the records again");
        best.ok_or_else(empty)
    }

    /// How many of its cells name a column, and then how many cells it shares with the next row.
    fn merit(&self) -> (usize, usize) {
        let is_known = |&(column, header): &(usize, &Header)| {
            let text = self.row.cell(column);
            let mut roles = RecordKind::ALL.iter().flat_map(|kind| kind.roles());
            self.hints.columns.iter().any(|hint| hint.split('=').any(|side| names(side, header)))
                || text.contains(char::is_alphabetic)
                    && (is_bare_count(header) || roles.any(|&role| header.likeness(role).is_some()))
        };
        let filled = |row: &Row| row.texts().filter(|text| !text.is_empty()).count();
        let is_data = self.row.texts().any(|text| text.len() > 5 && stamp::parse(text).is_some());
        let known = self.headers.iter().enumerate().filter(is_known);
        let known = if is_data || filled(self.row) < 2 { 0 } else { known.count() };
        (known, self.below.first().map_or(0, filled).min(filled(self.row)))
    }

    fn layout(&self) -> Result<Layout, Diagnostic> {
        let mut warnings = Vec::new();
        let kind = match self.hints.kind {
            Some(kind) => kind,
            None => self.guess_kind(&mut warnings)?,
        };
        let mut idle_hints = Vec::new();
        let mut columns = self.hinted(kind, &mut idle_hints)?;
        for is_part in [false, true] {
            for &role in kind.roles() {
                // A part of a header tells least about a date or a time, so their cells decide.
                if !columns.contains_key(&role)
                    && (is_part || role.is_figure() || role >= Role::Name)
                {
                    let found = self.recognise(role, is_part, &columns, &mut warnings);
                    columns.extend(Some((role, found)).filter(|(_, found)| !found.is_empty()));
                }
            }
        }
        if let (true, Some(role)) = (kind.counts_people(), kind.essential()) {
            let bare = self.headers.iter().position(is_bare_count);
            columns.entry(role).or_insert_with(|| bare.into_iter().collect());
        }
        columns.retain(|_, found| !found.is_empty());
        let is_dropped = |hint: &String| hint.trim() == "date=";
        if !self.hints.columns.iter().any(is_dropped) {
            Head { headers: &self.headers, below: self.below }.join(&mut columns);
        }
        self.require(kind, &columns)?;
        Ok(Layout {
            form: self.form.clone(),
            kind,
            header: self.row.clone(),
            columns,
            warnings,
            idle_hints,
            sole_label: None,
        })
    }

    fn has(&self, role: Role) -> bool {
        let is_hinted = |hint: &String| hint.split('=').any(|side| side.trim() == role.name());
        self.headers.iter().any(|header| {
            let is_named = |hint: &&String| hint.split('=').any(|side| names(side, header));
            header.likeness(role).is_some()
                || self.hints.columns.iter().filter(is_named).any(is_hinted)
        })
    }

    fn guess_kind(&self, warnings: &mut Vec<String>) -> Result<RecordKind, Diagnostic> {
        use Role::*;
        let count = |roles: &[Role]| roles.iter().filter(|&&role| self.has(role)).count();

        let names_a = |words| usize::from(self.headers.iter().any(|header| header.has_any(words)));
        let at_slots = count(&[Handle, Handle, Games, Theo, Paid])
            + names_a(&["machine", "asset", "slot", "coin"]);
        let at_tables =
            count(&[AverageBet, AverageBet, BuyIn, Minutes, CashOut]) + names_a(&["table"]);
        let is_hinted = |role: Role| {
            self.hints.columns.iter().any(|hint| hint.split('=').any(|side| side == role.name()))
        };
        Ok(match (self.has(Arrivals), self.has(Present)) {
            (true, _) if is_hinted(Arrivals) => RecordKind::DoorCounts,
            (_, true) if is_hinted(Present) => RecordKind::HeadCounts,
            (true, is_also_heads) if at_slots.max(at_tables) < 4 => {
                if is_also_heads {
                    let warning =
                        "it also has a count of people present, which --as head-counts reads";
                    warnings.push(warning.to_owned());
                }
                RecordKind::DoorCounts
            }
            (_, true) if !self.has(Handle) && !self.has(Minutes) => RecordKind::HeadCounts,
            _ if at_tables >= 2 && at_tables > at_slots => RecordKind::TableRatings,
            _ if at_slots >= 2 && at_slots > at_tables => RecordKind::SlotMeters,
            _ if names_a(&["door", "entrance", "gate"]) > 0 => RecordKind::DoorCounts,

            _ if self.headers.iter().any(is_bare_count) => {
                let cause = "the columns do not say whether these people came in or were present";
                return Err(self.fault(cause, "add --as door-counts, or --as head-counts"));
            }
            _ => {
                let cause = "no column is recognised as `arrivals`, `present`, `handle` or \
                             `average_bet`, so the kind of records is not known";
                let remedy = "name the column, as in --column arrivals=HEADER; --as KIND gives \
                              the kind: door-counts, head-counts, slot-meters or table-ratings";
                return Err(self.fault(cause, remedy));
            }
        })
    }

    /// The columns that `--column` names.
    fn hinted(
        &self,
        kind: RecordKind,
        idle: &mut Vec<String>,
    ) -> Result<BTreeMap<Role, Vec<usize>>, Diagnostic> {
        let mut columns: BTreeMap<Role, Vec<usize>> = BTreeMap::new();
        let role_named =
            |name: &str| kind.roles().iter().copied().find(|role| role.name() == name.trim());
        for hint in &self.hints.columns {
            let Some((left, right)) = hint.split_once('=') else {
                let cause = format!("--column {} does not name two things", quoted(hint));
                return Err(
                    self.fault(cause, "write OURS=THEIRS, as in --column arrivals=Footfall")
                );
            };
            let find = |theirs: &str| {
                let exact = self.row.texts().position(|text| text == theirs.trim());
                exact.or_else(|| self.headers.iter().position(|header| names(theirs, header)))
            };
            let readings = [(left, right), (right, left)];
            let read = |&(ours, theirs): &(&str, &str)| Some((role_named(ours)?, find(theirs)?));
            match (readings.iter().find_map(read), role_named(left)) {
                (Some((role, column)), _) => {
                    let found = columns.entry(role).or_default();
                    found.retain(|&other| other != column && role.is_figure());
                    found.push(column);
                }
                (None, Some(_)) if right.trim().is_empty() => {
                    columns.extend(role_named(left).map(|role| (role, Vec::new())));
                }
                _ if self.hints.is_shared => idle.push(hint.clone()),
                (None, Some(_)) => {
                    let cause = format!("there is no column {}", quoted(right));
                    return Err(self.fault(cause, suggest(right, self.row.texts())));
                }
                (None, None) => {
                    let cause = format!("{} have no column called {}", kind.name(), quoted(left));
                    let known = kind.roles().iter().map(|role| role.name());
                    return Err(self.fault(cause, suggest(left, known)));
                }
            }
        }
        Ok(columns)
    }

    /// The free columns that fit a role best.
    fn recognise(
        &self,
        role: Role,
        allows_part: bool,
        taken: &BTreeMap<Role, Vec<usize>>,
        warnings: &mut Vec<String>,
    ) -> Vec<usize> {
        let free = (0..self.headers.len()).filter(|at| !taken.values().flatten().any(|t| t == at));
        let fit = |column: usize| {
            let header = &self.headers[column];
            let likeness = header.likeness(role).filter(|fit| allows_part || !fit.is_part);
            if role.is_figure() || role >= Role::Name {
                return likeness.map(|likeness| (likeness, column));
            }
            // For the start of a sitting, "Start time" beats "Time"; and any date beats none.
            let unnamed = Likeness { is_part: true, rank: usize::MAX };
            let likeness = likeness.or((role == Role::Date).then_some(unnamed))?;
            let is_late = role != Role::End && header.likeness(Role::End).is_some();
            self.holds_moments(role, column, likeness != unnamed)
                .then_some((Likeness { is_part: is_late, ..likeness }, column))
        };
        let mut fits: Vec<_> = free.filter_map(fit).collect();
        fits.sort();
        // Cash and chips bought in are two halves of one figure.
        let is_half = |&(_, at): &(_, usize)| {
            role == Role::BuyIn && self.headers[at].has_any(&["cash", "chips", "chip", "marker"])
        };
        if fits.iter().all(is_half) {
            return fits.iter().map(|&(_, column)| column).collect();
        }
        if let (true, [(_, first), (_, second), ..]) = (role.is_figure(), fits.as_slice()) {
            let [first, second] = [first, second].map(|&at| quoted(self.row.cell(at)));
            let ours = role.name();
            warnings.push(format!(
                "{first} was read as `{ours}`, and {second} was not; --column {ours}=HEADER picks \
                 another, and adds up several"
            ));
        }
        fits.iter().take(1).map(|&(_, column)| column).collect()
    }

    /// Whether most cells under a header are what a date or time column should hold.
    fn holds_moments(&self, role: Role, column: usize, allows_numbers: bool) -> bool {
        let is_date = |text: &str| {
            stamp::parse(text).is_some() && (allows_numbers || text.parse::<f64>().is_err())
        };
        let fits = |text: &&str| match role {
            Role::Date => is_date(text),
            _ => is_date(text) || stamp::parse_clock(text).is_some(),
        };
        let cells = self.below.iter().map(|row| row.cell(column)).filter(|text| !text.is_empty());
        let fitting = cells.clone().filter(fits).count();
        self.below.is_empty() && allows_numbers || fitting > 0 && 3 * fitting >= cells.count()
    }

    fn require(
        &self,
        kind: RecordKind,
        columns: &BTreeMap<Role, Vec<usize>>,
    ) -> Result<(), Diagnostic> {
        let lacks = |role: &Role| !columns.contains_key(role);
        let missing = match kind.essential() {
            Some(role) if kind.counts_people() => [role, Role::Date].into_iter().find(lacks),
            Some(role) => Some(role).filter(lacks),
            None => [Role::AverageBet, Role::Minutes, Role::BuyIn]
                .iter()
                .all(lacks)
                .then_some(Role::AverageBet),
        };
        missing.map_or(Ok(()), |role| {
            let (kind, ours) = (kind.name(), role.name());
            let cause = format!("{kind} need a `{ours}` column, and none is recognised");
            Err(self.fault(cause, format!("name it with --column {ours}=HEADER")))
        })
    }

    fn fault(&self, cause: impl Into<String>, remedy: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.origin, cause, remedy)
    }
}

fn is_bare_count(header: &Header) -> bool {
    BARE_COUNTS.split('|').any(|name| header.is(name))
}

/// Whether what the user typed is this header, whatever its case and spacing.
fn names(typed: &str, header: &Header) -> bool {
    let typed = Header::new(typed).joined();
    !typed.is_empty() && typed == header.joined()
}
