//! Gives each column under a header its role.

use super::candidate::{Candidate, is_bare_count, names};
use super::header::Likeness;
use super::joined::Head;
use super::layout::Layout;
use super::lexicon::{RecordKind, Role};
use super::stamp;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
use std::collections::BTreeMap;

impl Candidate<'_> {
    pub(super) fn layout(&self) -> Result<Layout, Diagnostic> {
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
}
