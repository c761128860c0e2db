//! Reads the parts of a rule file, and puts each fault in its place.

use super::keys::{FormulaText, SetText};
use crate::deck::Deck;
use crate::formula::{Formula, Line, Parser, Place};
use crate::lacks::Lacks;
use crate::set::{self, Set, Use};
use ridotto_syntax::{Fault, Faults, Path, Spot, TextFault};
use serde::Deserialize;
use serde_json::{Map, Value};

/// A table's keys, unless the schema took out one that it needs. That fault is already known.
pub(super) fn read_keys<'a, T: Deserialize<'a>>(
    table: &'a Value,
    path: Path,
    faults: &mut Faults,
) -> Option<T> {
    T::deserialize(table).map_err(|error| faults.add(path, error.to_string(), "correct it")).ok()
}

/// The tables of a list, such as `[[bidding]]`, each with its place.
pub(super) fn read_entries<'a, T: Deserialize<'a>>(
    root: &'a Value,
    key: &str,
    faults: &mut Faults,
) -> Vec<(T, Path)> {
    let entries = root[key].as_array().into_iter().flatten().enumerate();
    let read = |(index, entry)| {
        let path = Path::of(key).join(index);
        let is_whole = !faults.is_damaged(&path);
        let keys = if is_whole {
            read_keys(entry, path.clone(), faults)
        } else {
            T::deserialize(entry).ok()
        };
        Some((keys?, path))
    };
    entries.filter_map(read).collect()
}

/// A fault in a part of the text at `path`.
pub(super) fn within(path: Path, TextFault { span, cause, remedy }: TextFault) -> Fault {
    Fault::new(path, cause, remedy).at(Spot::Within(span))
}

/// Reads texts once the deck is known. What has a fault is left out.
pub(super) struct Reader<'a> {
    pub(super) deck: &'a Deck,
    pub(super) lacks: &'a Lacks,
    pub(super) faults: &'a mut Faults,
}

impl Reader<'_> {
    pub(super) fn keep<T>(&mut self, read: Result<T, TextFault>, path: Path) -> Option<T> {
        read.map_err(|fault| self.faults.add_unfiltered(within(path, fault))).ok()
    }

    pub(super) fn set(&mut self, text: &SetText, place: Use, path: Path) -> Option<Set> {
        self.keep(set::parse(&text.0, self.deck, place, self.lacks), path)
    }

    pub(super) fn sets(&mut self, texts: &[SetText], place: Use, path: &Path) -> Vec<Set> {
        let read = |(index, text)| self.set(text, place, path.join(index));
        texts.iter().enumerate().filter_map(read).collect()
    }

    /// A table whose keys are card sets, and whose values are points.
    pub(super) fn priced(
        &mut self,
        table: &Map<String, Value>,
        place: Use,
        path: &Path,
    ) -> Vec<(Set, i64)> {
        let read = |(text, points): (&String, &Value)| {
            let set = set::parse(text, self.deck, place, self.lacks).map_err(|fault| {
                let fault = Fault::new(path.join(text), fault.cause, fault.remedy);
                self.faults.add_unfiltered(fault.at(Spot::Key));
            });
            Some((set.ok()?, points.as_i64().unwrap_or_default()))
        };
        table.iter().filter_map(read).collect()
    }

    pub(super) fn condition(
        &mut self,
        text: Option<&FormulaText>,
        place: Place,
        path: Path,
    ) -> Option<Formula> {
        self.keep(Parser { place, lacks: self.lacks }.condition(&text?.0), path)
    }

    pub(super) fn line(&mut self, text: &FormulaText, place: Place, path: Path) -> Option<Line> {
        self.keep(Parser { place, lacks: self.lacks }.line(&text.0), path)
    }

    pub(super) fn lines(&mut self, texts: &[FormulaText], place: Place, path: &Path) -> Vec<Line> {
        let read = |(index, text)| self.line(text, place, path.join(index));
        texts.iter().enumerate().filter_map(read).collect()
    }

    /// Faults the value at `path` if it needs something that the file lacks.
    pub(super) fn require(&mut self, phrase: &str, path: Path) {
        if let Err(fault) = self.lacks.allow(phrase, 0..0) {
            self.faults.add(path, fault.cause, fault.remedy);
        }
    }
}
