//! The door, place, machine or table that a row is about, and its game.

use super::Entry;
use unicode_normalization::UnicodeNormalization;

const MOST_LETTERS: usize = 200;

/// Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name {
    pub(crate) own: String,
    pub(crate) game: String,
}

impl Name {
    /// Becomes an entry's name without allocating.
    pub(crate) fn set(&mut self, entry: &Entry) {
        for (part, text) in [(&mut self.own, entry.name), (&mut self.game, entry.game)] {
            part.clear();
            let text = text.trim_end_matches(|c: char| c == '.' || c.is_control());
            push_folded(part, text);
        }
    }

    pub(crate) fn shown(&self) -> &str {
        if self.own.is_empty() { &self.game } else { &self.own }
    }
}

/// One spelling of a name, whatever its case, its kind of spaces, or how its accents are encoded.
pub(crate) fn folded(name: &str) -> String {
    let mut folded = String::new();
    push_folded(&mut folded, name);
    folded
}

fn push_folded(folded: &mut String, name: &str) {
    // This runs for every row, and most names need none of Unicode's tables.
    if name.is_ascii() {
        folded.extend(name.chars().take(MOST_LETTERS).map(|letter| letter.to_ascii_lowercase()));
    } else {
        folded.extend(name.nfkc().take(MOST_LETTERS).flat_map(char::to_lowercase));
    }
}
