//! Tells apart the blocks, sheets and files that cover the same times, and chooses a property.

use crate::layout::Area;
use crate::ledger::{Ledger, Record};
use crate::{Name, RecordKind, folded, squashed};
use std::collections::{BTreeMap, BTreeSet, HashMap};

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
    let title =
        |ledger: &Ledger, record: &Record| ledger.files[ledger.table_of(record).file].title.clone();
    if is_takings && ledger.files.iter().all(|file| file.title.is_some()) {
        rename_rivals(ledger, title, true);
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
            let is_far = (a - b).abs() > 0.005 * a.abs().max(b.abs());
            far += usize::from(is_far);
            near += usize::from(!is_far && a != 0.0);
        }
    }
    if far <= near || 5 * far < rows {
        return false;
    }
    for label in labels.values().flatten() {
        ledger.spellings.entry(folded(label)).or_insert_with(|| label.clone());
    }
    ledger.rename(|name, origin| {
        if let Some(Some(label)) = labels.get(&origin).filter(|_| is_nameless(name)) {
            *(if as_property { &mut name.property } else { &mut name.own }) = folded(label);
        }
    });
    true
}

impl Ledger {
    /// Each file's properties, as they were written.
    pub(crate) fn properties(&self) -> Vec<Vec<String>> {
        let mut named = vec![BTreeSet::new(); self.files.len()];
        for records in self.records.chunk_by(|a, b| (a.name, a.origin) == (b.name, b.origin)) {
            let property = &self.names[records[0].name()].property;
            named[self.table_of(&records[0]).file]
                .extend(Some(property).filter(|name| !name.is_empty()));
        }
        let spelt = |names: BTreeSet<&String>| {
            names.into_iter().map(|name| self.spellings[name].clone()).collect()
        };
        named.into_iter().map(spelt).collect()
    }

    /// Leaves out business that is not forecast, and other properties than each file's chosen one.
    /// Files may spell that differently, so it is given the first spelling.
    pub(crate) fn keep_only(&mut self, chosen: Option<&[Option<&String>]>) {
        let chosen: Option<Vec<_>> =
            chosen.map(|all| all.iter().map(|own| own.map(|own| folded(own))).collect());
        for place in 0..self.records.len() {
            let record = &self.records[place];
            let (name, file) = (&self.names[record.name()], self.table_of(record).file);
            let is_other =
                |chosen: &Vec<Option<String>>| chosen[file].as_ref() != Some(&name.property);
            if !name.property.is_empty() && chosen.as_ref().is_some_and(is_other) {
                self.leave_out(place, None);
            } else if name.area == Area::Other {
                self.leave_out(place, Some("as neither slots nor tables"));
            }
        }
        self.sweep();
        if let Some(first) = chosen.iter().flatten().flatten().next() {
            self.rename(|name, _| name.property.clone_from(first));
        }
    }

    /// `change` is given each name with the origin of the records that have it.
    fn rename(&mut self, change: impl Fn(&mut Name, u32)) {
        let mut places: HashMap<Name, u32> = self.names.iter().cloned().zip(0..).collect();
        let mut renamed = BTreeMap::new();
        for record in &mut self.records {
            record.name = *renamed.entry((record.name, record.origin)).or_insert_with(|| {
                let mut name = self.names[record.name()].clone();
                change(&mut name, record.origin);
                *places.entry(name.clone()).or_insert_with(|| {
                    self.names.push(name);
                    self.names.len() as u32 - 1
                })
            });
        }
        self.sort();
    }
}

/// The properties that a `--property` may mean: the one of that name, or those of which it is a part.
pub(crate) fn meant_by<'a>(wanted: &str, properties: &'a [String]) -> Vec<&'a String> {
    let wanted = squashed(wanted);
    let exact = properties.iter().find(|name| squashed(name) == wanted);
    let wider = properties.iter().filter(|name| squashed(name).contains(&wanted));
    exact.map_or_else(|| wider.collect(), |exact| vec![exact])
}
