//! Gives each column under a header its role.

use super::area::Area;
use super::header::Likeness;
use super::joined::{self, Head};
use super::lanes::{self, Fit, Lane};
use super::lexicon::{RecordKind, Role};
use super::table::Table;
use crate::cell::{clock, date, is_month_name, is_plainly_a_date, number};
use crate::file::Row;
use ridotto_syntax::wording::{quoted, suggest};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// A cause and a remedy.
type Fault = [String; 2];

/// What a table's columns mean.
#[derive(Default)]
pub(crate) struct Columns {
    /// Those that say when and where. A date or a time with several is their cells together.
    pub(crate) keys: BTreeMap<Role, Vec<usize>>,
    pub(crate) lanes: Vec<Lane>,
    pub(crate) warnings: Vec<String>,
    /// The hints that name one of them.
    pub(crate) followed: Vec<String>,
}

/// Each name that a hint may give a column of this kind, with what it stands for.
pub(super) fn choices(kind: RecordKind) -> Vec<(String, Role, Option<Area>)> {
    let mut choices: Vec<_> =
        kind.roles().map(|role| (role.name().to_owned(), role, None)).collect();
    if kind == RecordKind::Takings {
        use {Area::*, Role::*};
        choices.retain(|(_, role, _)| *role != BuyIn);
        let of_areas = [(Handle, Slots), (Win, Slots), (BuyIn, Tables), (Win, Tables)];
        choices.extend(of_areas.map(|(role, area)| (role.name_in(area), role, Some(area))));
    }
    choices.sort_by_key(|&(_, role, _)| role);
    choices
}

impl Columns {
    /// Unless `is_lenient`, a hint for a column that the table lacks is a fault.
    pub(super) fn find(
        table: &Table,
        kind: RecordKind,
        hints: &[String],
        is_lenient: bool,
    ) -> Result<Self, Fault> {
        let mut finder =
            Finder { table, kind, columns: Self::default(), fits: Vec::new(), dropped: Vec::new() };
        hints.iter().try_for_each(|hint| finder.follow(hint, is_lenient))?;
        finder.recognise_figures(false);
        finder.recognise_keys(|role| role >= Role::Name);
        finder.recognise_figures(true);
        // Beside a win, a bare "Hold" is what the machine kept, and not its par.
        if finder.fits.iter().any(|fit| fit.role == Role::Win) {
            finder.fits.retain(|fit| {
                let header = &table.labels[fit.column].whole;
                let is_bare =
                    header.has_any(&["hold"]) && !header.has_any(&["par", "theo", "theoretical"]);
                fit.role != Role::Hold || fit.likeness.is_none() || !is_bare
            });
        }
        if let Some(role) =
            kind.essential().filter(|_| kind.counts_people() && finder.fits.is_empty())
        {
            let column = table.labels.iter().position(|label| label.is_bare_count());
            finder.fits.extend(column.map(|column| Fit {
                column,
                role,
                area: None,
                likeness: None,
            }));
        }
        finder.columns.lanes =
            lanes::sort(table, kind, &finder.fits, &mut finder.columns.warnings)?;
        finder.fits.clear();
        finder.recognise_keys(|role| role < Role::Name);
        if !finder.dropped.contains(&Role::Date) && kind != RecordKind::AssetList {
            Head { labels: &table.labels, below: &table.sample }.join(&mut finder.columns.keys);
        }
        finder.require()?;
        Ok(finder.columns)
    }

    pub(crate) fn key(&self, role: Role) -> Option<usize> {
        self.keys.get(&role)?.first().copied()
    }

    /// A key's cell, with the rest of its date or time.
    pub(crate) fn text<'r>(&self, row: &'r Row, role: Role) -> Cow<'r, str> {
        joined::text(row, role, self.keys.get(&role).map_or(&[], Vec::as_slice))
    }

    /// Every column that is read, with its role and its lane's area.
    pub(crate) fn all(&self) -> impl Iterator<Item = (usize, Role, Area)> {
        let keys = self.keys.iter().map(|(role, columns)| (role, columns, Area::House));
        let lanes = self.lanes.iter();
        let figures =
            lanes.flat_map(|lane| lane.figures.iter().map(|(role, at)| (role, at, lane.area)));
        keys.chain(figures).flat_map(|(&role, at, area)| at.iter().map(move |&at| (at, role, area)))
    }
}

struct Finder<'a> {
    table: &'a Table,
    kind: RecordKind,
    columns: Columns,
    fits: Vec<Fit>,
    /// The roles that hints say no column has.
    dropped: Vec<Role>,
}

impl Finder<'_> {
    fn follow(&mut self, hint: &str, is_lenient: bool) -> Result<(), Fault> {
        let Some((left, right)) = hint.split_once('=') else {
            let cause = format!("--column {} does not name two things", quoted(hint));
            return Err([cause, "write OURS=THEIRS, as in `--column arrivals=Footfall`".into()]);
        };
        let (choices, labels) = (choices(self.kind), &self.table.labels);
        let ours = |name: &str| choices.iter().find(|choice| choice.0 == name.trim());
        let theirs = |typed: &str| {
            let find = |is_it: &dyn Fn(usize) -> bool| {
                (0..labels.len()).filter(|&at| is_it(at)).collect::<Vec<_>>()
            };
            let exact = find(&|at| labels[at].shown == typed.trim() && !typed.trim().is_empty());
            let found =
                if exact.is_empty() { find(&|at| labels[at].is_called(typed)) } else { exact };
            Some(found).filter(|found| !found.is_empty())
        };
        let read = |(a, b): (&str, &str)| Some((ours(a)?, theirs(b)?));
        match ([(left, right), (right, left)].into_iter().find_map(read), ours(left)) {
            (Some((&(_, role, area), found)), _) if role.is_figure() => {
                self.fits.retain(|fit| fit.role != role || !found.contains(&fit.column));
                let fit = |column| Fit { column, role, area, likeness: None };
                let most = if self.table.across.is_some() { 1 } else { found.len() };
                self.fits.extend(found.into_iter().take(most).map(fit));
            }
            (Some((&(_, role, _), found)), _) => {
                drop(self.columns.keys.insert(role, vec![found[0]]))
            }
            (None, Some(&(_, role, _))) if right.trim().is_empty() => self.dropped.push(role),
            _ if is_lenient => return Ok(()),
            (None, Some(_)) => {
                let known =
                    labels.iter().map(|label| &*label.shown).filter(|text| !text.is_empty());
                return Err([
                    format!("there is no column {}", quoted(right)),
                    suggest(right, known),
                ]);
            }
            (None, None) => {
                let cause = format!("{} have no column called {}", self.kind.name(), quoted(left));
                return Err([cause, suggest(left, choices.iter().map(|choice| &*choice.0))]);
            }
        }
        self.columns.followed.push(hint.to_owned());
        Ok(())
    }

    fn free(&self) -> Vec<usize> {
        let mut is_free = vec![true; self.table.labels.len()];
        let taken = self.columns.all().map(|(column, ..)| column);
        taken.chain(self.fits.iter().map(|fit| fit.column)).for_each(|at| is_free[at] = false);
        (0..is_free.len()).filter(|&column| is_free[column]).collect()
    }

    /// Gives free columns the first figure whose name is all of their header, or a part of it.
    fn recognise_figures(&mut self, is_part: bool) {
        for column in self.free() {
            let label = &self.table.labels[column];
            let mut cells = self.table.cells(column).peekable();
            if is_part && cells.peek().is_some() && !cells.any(is_figure) {
                continue;
            }
            let fit = |&role: &Role| {
                let likeness = label.likeness(role).filter(|fit| fit.is_part == is_part)?;
                Some(Fit { column, role, area: label.area, likeness: Some(likeness) })
            };
            let fit = self.kind.figures().iter().find_map(fit);
            self.fits.extend(fit.filter(|fit| !self.dropped.contains(&fit.role)));
        }
    }

    fn recognise_keys(&mut self, is_due: fn(Role) -> bool) {
        for &role in self.kind.keys().iter().filter(|&&role| is_due(role)) {
            let fit = |column| Some((self.unlikeness(role, column)?, column));
            let best = self.free().into_iter().filter_map(fit).min();
            if let Some((_, column)) = best.filter(|_| !self.dropped.contains(&role)) {
                self.columns.keys.entry(role).or_insert(vec![column]);
            }
        }
    }

    /// How badly a column suits a key, if it suits at all.
    fn unlikeness(&self, role: Role, column: usize) -> Option<(bool, bool, usize)> {
        let label = &self.table.labels[column];
        let rank = label.likeness(role).map(|Likeness { rank, .. }| rank);
        if role >= Role::Name {
            return Some((false, false, rank?));
        }
        // A header tells least about a date or a time, so their cells decide.
        let cells = self.table.cells(column);
        let mostly = |fits: &dyn Fn(&str) -> bool| {
            let fitting = cells.clone().filter(|text| fits(text)).count();
            fitting > 0 && 3 * fitting >= cells.clone().count()
        };
        let stamp =
            |text: &str| date::parse(text).filter(|_| rank.is_some() || is_plainly_a_date(text));
        let is_exact = self.table.sample.is_empty() && rank.is_some()
            || mostly(&|text| stamp(text).is_some_and(|stamp| !stamp.is_month))
            || role != Role::Date && mostly(&|text| clock::parse(text).is_some());
        // Titles may give the rest of these.
        let is_partial = |text: &str| {
            let is_day = label.header.is("day") || label.header.is("date");
            is_month_name(text)
                || is_day && text.parse().is_ok_and(|day| (1..=31).contains(&day))
                || is_plainly_a_date(&format!("{text} 2000")) && number::parse(text).is_none()
        };
        let is_coarse = role == Role::Date
            && (mostly(&|text| stamp(text).is_some()) || rank.is_some() && mostly(&is_partial));
        // For the start of a sitting, "Start time" beats "Time"; and any date beats none.
        let is_late = role != Role::End && label.likeness(Role::End).is_some();
        let rank = rank.or((role == Role::Date).then_some(usize::MAX))?;
        (is_exact || is_coarse).then_some((!is_exact, is_late || rank == usize::MAX, rank))
    }

    fn require(&self) -> Result<(), Fault> {
        if self.kind == RecordKind::AssetList {
            return self
                .columns
                .key(Role::Name)
                .map(drop)
                .ok_or_else(|| lacking(self.kind, Role::Name));
        }
        if self.columns.lanes.is_empty() {
            let role = match self.kind {
                RecordKind::TableRatings => Role::AverageBet,
                kind => kind.essential().unwrap_or(Role::Win),
            };
            return Err(lacking(self.kind, role));
        }
        let is_dated = self.columns.key(Role::Date).is_some() || self.dropped.contains(&Role::Date);
        let strange = self.free().into_iter().filter(|_| !is_dated).find_map(|column| {
            let label = &self.table.labels[column];
            let names = ["date", "timestamp", "datetime", "datum", "fecha", "month", "week"];
            let cell =
                self.table.cells(column).next().filter(|text| text.parse::<u8>().is_err())?;
            label.header.has_any(&names).then_some((cell, &label.shown))
        });
        strange.map_or(Ok(()), |(cell, header)| {
            let (cell, header) = (quoted(cell), quoted(header));
            let cause =
                format!("the dates under {header} are in a style that is not known: {cell}");
            Err([
                cause,
                "write them as 2027-01-15, or do without them by adding `--column date=`".into(),
            ])
        })
    }
}

pub(super) fn lacking(kind: RecordKind, role: Role) -> Fault {
    let (kind, ours) = (kind.name(), role.name());
    let cause = format!("{kind} need a `{ours}` column, and none is recognised");
    [cause, format!("name it with `--column {ours}=HEADER`")]
}

fn is_figure(text: &str) -> bool {
    number::is_missing(text) || number::parse(text).is_some() || clock::parse_length(text).is_some()
}
