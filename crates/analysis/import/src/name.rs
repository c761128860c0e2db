//! The door, place, machine or table that a record is about.

use crate::layout::Area;
use unicode_normalization::UnicodeNormalization;

/// Each part is [`folded`], and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name {
    /// Its own name.
    pub own: String,
    /// Its game.
    pub game: String,
    pub(crate) property: String,
    pub(crate) area: Area,
}

impl Name {
    /// Its own name, or else its game.
    pub fn shown(&self) -> &str {
        if self.own.is_empty() { &self.game } else { &self.own }
    }
}

/// One spelling of a name, whatever its case, its kind of spaces, or how its accents are encoded.
pub fn folded(name: &str) -> String {
    let mut folded = String::new();
    fold_into(&mut folded, name);
    folded
}

/// A folded name's letters and digits alone.
pub fn squashed(name: &str) -> String {
    folded(name).replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// Folds a name without allocating, since this runs for every row.
pub(crate) fn fold_into(folded: &mut String, name: &str) {
    let name = name.trim_end_matches(|letter: char| letter == '.' || letter.is_control());
    folded.clear();
    if name.is_ascii() {
        folded.push_str(name);
        folded.make_ascii_lowercase();
    } else {
        folded.extend(name.nfkc().flat_map(char::to_lowercase));
    }
}
