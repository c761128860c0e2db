//! Finds scenarios and games by name or path: those that are built in, and users' files.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod original;

pub use original::Original;
pub use ridotto_game_catalog::{games, text_file};

use ridotto_file::{Draft, RuleFinder};
use ridotto_model::limits;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Diagnostic, Document, Report};
use std::path::Path;
use std::rc::Rc;

/// The built-in examples: each one's name and text.
pub const EXAMPLES: [(&str, &str); 3] = [
    ("corner-room", include_str!("../../../../examples/corner-room.toml")),
    ("resort", include_str!("../../../../examples/resort.toml")),
    ("textbook", include_str!("../../../../examples/textbook.toml")),
];

/// The text of a built-in example.
pub fn example_text(name: &str) -> Result<&'static str, Report> {
    let unknown = || {
        let remedy = suggest(name, EXAMPLES.map(|(name, _)| name));
        Diagnostic::new(
            "the examples",
            format!("there is no example named {}", quoted(name)),
            remedy,
        )
        .into()
    };
    EXAMPLES.iter().find(|(known, _)| *known == name).map(|&(_, text)| text).ok_or_else(unknown)
}

/// A built-in example.
pub fn example(name: &str) -> Result<Draft, Report> {
    Original::example(name)?.draft()
}

/// The scenario in a file. Its rule files are looked for from its folder.
pub fn load(path: &Path) -> Result<Draft, Report> {
    Original::file(path)?.draft()
}

/// Finds card rooms' games among those shipped, or else by a path from `folder`.
pub fn rules_from(folder: &Path) -> RuleFinder {
    let folder = folder.to_owned();
    Rc::new(move |game| games::rules_text(game, &folder))
}

/// The scenario in some text. `origin` is what its faults will call it.
///
/// Its rule files are looked for from the present folder.
pub fn parse(origin: &str, text: &str) -> Result<Draft, Report> {
    text_file::check_size(origin, text.len(), limits::FILE_BYTES)?;
    let document = Document::parse(origin, text)?;
    if ridotto_rules::Draft::is_rule_file(&document) {
        let cause = "this is a card game's rule file, and not a scenario";
        let remedy = "give it to `ridotto play`, or name it as a card room's `rules` in a scenario";
        return Err(Diagnostic::new(origin, cause, remedy).into());
    }
    Ok(Draft::new(document).finding_rules(rules_from(Path::new(""))))
}
