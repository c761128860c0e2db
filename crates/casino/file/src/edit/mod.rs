//! Changes to a scenario's text that keep its comments, order and line endings.

mod comments;
mod differences;
mod tree;
mod units;
mod values;

#[cfg(test)]
mod tests;

pub use differences::edits_between;
pub use units::UnitChanges;

use crate::defaults::with_defaults;
use crate::overrides;
use ridotto_syntax::{Assignment, Diagnostic, Document, Faults};
use serde::Deserialize;
use serde_json::{Value, json};
use toml_edit::DocumentMut;
use tree::Tree;

/// A key, or a position in a list.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(untagged)]
#[expect(missing_docs, reason = "they are their names")]
pub enum Step {
    Position(usize),
    Key(String),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Step {
    fn from(position: usize) -> Self {
        Self::Position(position)
    }
}

/// One change to the text.
///
/// It acts as if every default had been written out: tables on the way are made, and a value that
/// was inherited is copied in before a part of it is changed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(tag = "op", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are their names")]
pub enum Edit {
    Set {
        path: Vec<Step>,
        value: Value,
    },
    /// Removing a key gives it its default again. Later entries of a list move up.
    Remove {
        path: Vec<Step>,
    },
    /// Adds to the end of a list.
    Append {
        path: Vec<Step>,
        value: Value,
    },
    /// Renames a key in its place. Units follow a renamed game.
    Rename {
        path: Vec<Step>,
        to: String,
    },
    /// Does what `--set` does, so its key may hold a `*`, and a game's value reaches its units.
    Override {
        key: String,
        value: Value,
    },
    /// Changes or removes units by their ids. A bank whose units come to differ is taken apart.
    Units {
        changes: Vec<UnitChanges>,
    },
}

/// The text after all of `edits`, or why one cannot be made. The result is not checked.
pub fn edit(text: &str, edits: &[Edit]) -> Result<String, String> {
    if edits.is_empty() {
        return Ok(text.to_owned());
    }
    let (mark, body) = text.split_at(text.len() - text.trim_start_matches('\u{feff}').len());
    let ending = ["\r\n", "\r"].into_iter().find(|ending| body.contains(ending)).unwrap_or("\n");
    let plain = body.replace("\r\n", "\n").replace('\r', "\n");
    // Our own reader goes first, since it holds the nesting to a limit.
    let document = Document::parse("", &plain).ok().and_then(|_| plain.parse::<DocumentMut>().ok());
    let mut tree = Tree::new(document.ok_or("the file is not valid TOML")?, filled);
    edits.iter().try_for_each(|edit| apply(&mut tree, edit))?;
    let edited = tree.text();
    if edited == plain {
        return Ok(text.to_owned());
    }
    Ok(mark.to_owned() + &edited.replace('\n', ending))
}

fn written(text: &str) -> Value {
    Document::parse("", text).map(|document| document.root).unwrap_or_default()
}

fn filled(text: &str) -> Value {
    with_defaults(&written(text), &mut Faults::default())
}

fn apply(tree: &mut Tree, edit: &Edit) -> Result<(), String> {
    let path = match edit {
        Edit::Set { path, .. }
        | Edit::Remove { path }
        | Edit::Append { path, .. }
        | Edit::Rename { path, .. } => &path[..],
        Edit::Override { .. } | Edit::Units { .. } => &[],
    };
    if path.len() > 1 && path[0] == "profiles".into() && tree.lacks("profiles") {
        // Once a file names one profile it gets no others, so it must name them all.
        for name in filled("")["profiles"].as_object().into_iter().flat_map(|all| all.keys()) {
            tree.set(&["profiles".into(), name.as_str().into()], &json!({}))?;
        }
    }
    match edit {
        Edit::Set { value, .. } => tree.set(path, value),
        Edit::Remove { .. } => tree.remove(path),
        Edit::Append { value, .. } => tree.append(path, value),
        Edit::Override { key, value } => {
            let edits = overriding(&tree.text(), key, value).map_err(|fault| fault.cause)?;
            edits.iter().try_for_each(|edit| apply(tree, edit))
        }
        Edit::Units { changes } => units::change(tree, &written(&tree.text()), changes),
        Edit::Rename { to, .. } => match path {
            [Step::Key(table), Step::Key(name)] if table == "games" => rename_game(tree, name, to),
            [Step::Key(table), Step::Key(name)] if table == "profiles" => {
                rename_profile(tree, name, to)
            }
            _ => tree.rename(path, to),
        },
    }
}

fn overriding(text: &str, key: &str, value: &Value) -> Result<Vec<Edit>, Diagnostic> {
    let (before, named) = (written(text), Assignment::new("", key, "0")?);
    let keys: Vec<_> = named.keys().iter().map(String::as_str).collect();
    let mut after = Document::from_values("", before.clone());
    overrides::apply(&Assignment::of(&keys, value.clone()), &mut after)?;
    Ok(edits_between(&before, &after.root))
}

fn rename_game(tree: &mut Tree, name: &str, to: &str) -> Result<(), String> {
    tree.rename(&["games".into(), name.into()], to)?;
    let file = written(&tree.text());
    let units = file["units"].as_array().into_iter().flatten().enumerate();
    units.filter(|(_, unit)| unit["game"] == name).try_for_each(|(position, _)| {
        tree.set(&["units".into(), position.into(), "game".into()], &to.into())
    })
}

/// A profile inherits by its name, so what the new name would change is written out.
fn rename_profile(tree: &mut Tree, name: &str, to: &str) -> Result<(), String> {
    let before = filled(&tree.text());
    tree.rename(&["profiles".into(), name.into()], to)?;
    let after = filled(&tree.text());
    let keys = before["profiles"][name].as_object().into_iter().flatten();
    keys.filter(|&(key, value)| after["profiles"][to][key] != *value).try_for_each(
        |(key, value)| tree.set(&["profiles".into(), to.into(), key.as_str().into()], value),
    )
}
