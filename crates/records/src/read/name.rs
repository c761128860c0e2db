//! The door, place, machine or table that a row is about, and its game.

use super::Entry;

/// Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name {
    pub(crate) own: String,
    pub(crate) game: String,
}

impl Name {
    /// Becomes an entry's name without allocating. Letter case does not make a new name.
    pub(crate) fn set(&mut self, entry: &Entry) {
        for (part, text) in [(&mut self.own, entry.name), (&mut self.game, entry.game)] {
            part.clear();
            let text = text.trim_end_matches(|c: char| c == '.' || c.is_control());
            part.extend(text.chars().take(200).flat_map(char::to_lowercase));
        }
    }

    pub(crate) fn shown(&self) -> &str {
        if self.own.is_empty() { &self.game } else { &self.own }
    }
}
