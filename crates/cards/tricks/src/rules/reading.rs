//! Reads the parts of a rule file, and puts each fault in its place.

use super::keys::SetText;
use crate::deck::Deck;
use crate::set::{self, Set, Use};
use ridotto_syntax::{Fault, Faults, Path, Spot, TextFault};
use serde::Deserialize;
use serde_json::Value;

/// A table's keys, unless the schema took out one that it needs. That fault is already known.
pub(super) fn read_keys<'a, T: Deserialize<'a>>(
    table: &'a Value,
    path: Path,
    faults: &mut Faults,
) -> Option<T> {
    T::deserialize(table).map_err(|error| faults.add(path, error.to_string(), "correct it")).ok()
}

pub(super) fn read_set(
    text: &SetText,
    deck: &Deck,
    place: Use,
    path: Path,
    faults: &mut Faults,
) -> Option<Set> {
    set::parse(&text.0, deck, place)
        .map_err(|fault| faults.add_unfiltered(within(path, fault)))
        .ok()
}

/// A fault in a part of the text at `path`.
pub(super) fn within(path: Path, TextFault { span, cause, remedy }: TextFault) -> Fault {
    Fault::new(path, cause, remedy).at(Spot::Within(span))
}
