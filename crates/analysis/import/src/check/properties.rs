//! Tells apart the blocks, sheets and files that cover the same times, and chooses a property.

use crate::layout::Area;
use crate::ledger::{Ledger, Record};
use crate::{Name, RecordKind, folded, squashed};
use std::collections::{BTreeMap, BTreeSet};

/// Gives nameless parts the names of their titles, sheets or files, if they cannot be one history.
pub(super) fn name_parts(ledger: &mut Ledger) {
    if ledger.kind == RecordKind::TableRatings || ledger.origins.len() == 1 {
        return;
    }
    let is_takings = ledger.kind == RecordKind::Takings;
    for file in 0..ledger.files.len() {
        let label = |ledger: &Ledger, record: &Record| {
            (ledger.table_of(record).file == file)
                .then(|| ledger.origins[record.origin as usize].label.clone())
        };
        if rename_rivals(ledger, label, is_takings) && !is_takings {
            ledger.files[file].notes.say("its blocks or sheets cover the same times, so each was taken as a place of its own, under its title");
        }
    }
    let stem = |ledger: &Ledger, record: &Record| {
        let path = std::path::Path::new(&ledger.files[ledger.table_of(record).file].name);
        Some(path.with_extension("").to_string_lossy().into_owned())
    };
    if ledger.files.len() > 1 && rename_rivals(ledger, stem, false) {
        ledger.say("the files cover the same times with other figures, so they were added up");
    }
}

/// `label` gives the label of a record's part, if the part is in question.
fn rename_rivals(
    ledger: &mut Ledger,
    label: impl Fn(&Ledger, &Record) -> Option<String>,
    as_property: bool,
) -> bool {
    let is_nameless =
        |name: &Name| if as_property { name.property.is_empty() } else { name.own.is_empty() };
    let mut labels: BTreeMap<u32, Option<String>> = BTreeMap::new();
    let (mut rows, mut far, mut near) = (0, 0, 0);
    for same in ledger.records.chunk_by(|a, b| (a.name, a.instant()) == (b.name, b.instant())) {
        if !is_nameless(&ledger.names[same[0].name()]) || same[0].hour().is_none() {
            continue;
        }
        for record in same {
            labels.entry(record.origin).or_insert_with(|| label(ledger, record));
        }
        let mut due = same.iter().filter(|record| labels[&record.origin].is_some());
        let Some(first) = due.next() else { continue };
        rows += 1;
        // Figures that are nearly the same are a second edition, and not a second door.
        if let Some(rival) = due.find(|other| labels[&other.origin] != labels[&first.origin]) {
            let (a, b) = (first.size(), rival.size());
            far += usize::from((a - b).abs() > 0.05 * a.abs().max(b.abs()));
            near += usize::from((a - b).abs() <= 0.05 * a.abs().max(b.abs()) && a != 0.0);
        }
    }
    if far <= near || 5 * far < rows {
        return false;
    }
    let mut places: BTreeMap<Name, u32> = ledger.names.iter().cloned().zip(0..).collect();
    let mut renamed = BTreeMap::new();
    for record in &mut ledger.records {
        let Some(Some(label)) =
            labels.get(&record.origin).filter(|_| is_nameless(&ledger.names[record.name()]))
        else {
            continue;
        };
        record.name = *renamed.entry((record.name, record.origin)).or_insert_with(|| {
            let mut name = ledger.names[record.name()].clone();
            *(if as_property { &mut name.property } else { &mut name.own }) = folded(label);
            ledger.spellings.entry(name.property.clone()).or_insert_with(|| label.clone());
            *places.entry(name.clone()).or_insert_with(|| {
                ledger.names.push(name);
                ledger.names.len() as u32 - 1
            })
        });
    }
    ledger.sort();
    true
}

/// The properties that have records, as they were written.
pub(crate) fn properties(ledger: &Ledger) -> Vec<String> {
    let named: BTreeSet<_> = ledger.used_names().map(|name| &name.property).collect();
    named
        .into_iter()
        .filter(|name| !name.is_empty())
        .map(|name| ledger.spellings[name].clone())
        .collect()
}

/// What a `--property` comes to.
pub(crate) enum Choice {
    One(String),
    /// It is a part of several names, or of none.
    Unclear,
}

impl Choice {
    pub(crate) fn among(properties: &[String], wanted: &str) -> Self {
        let wanted = squashed(wanted);
        let those = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
            properties.iter().filter(|name| fits(&squashed(name))).collect()
        };
        match (&those(&|name| name == wanted)[..], &those(&|name| name.contains(&wanted))[..]) {
            ([only], _) | ([], [only]) => Self::One((*only).clone()),
            _ => Self::Unclear,
        }
    }
}

impl Ledger {
    /// Leaves out other properties than the one chosen, and business that is not forecast.
    pub(crate) fn keep_only(&mut self, property: Option<&str>) {
        let property = property.map(folded);
        for place in 0..self.records.len() {
            let name = &self.names[self.records[place].name()];
            if property
                .as_ref()
                .is_some_and(|chosen| !name.property.is_empty() && name.property != *chosen)
            {
                self.leave_out(place, None);
            } else if name.area == Area::Other {
                self.leave_out(place, Some("as neither slots nor tables"));
            }
        }
        self.sweep();
    }
}
