//! Keeps card rooms' rule files in reach of a fitted scenario that is written to another folder.

use ridotto_catalog::games;
use ridotto_file::{Edit, edit};
use ridotto_fit::{Change, Fit};
use serde_json::Value;
use std::io;
use std::path::{Component, Path};

/// Rewrites each path that leads from the folder `from`, so that it leads from `to`.
pub(super) fn rebase(fit: &mut Fit, from: &Path, to: &Path) -> io::Result<()> {
    let real = |folder: &Path| Path::new(".").join(folder).canonicalize();
    let (from, to) = (real(from)?, real(to)?);
    if from == to {
        return Ok(());
    }
    let draft = ridotto_catalog::parse("", &fit.text);
    let values = draft.map_err(|report| io::Error::other(report.to_string()))?.outline().written;
    let mut edits = Vec::new();
    for (name, game) in values["games"].as_object().into_iter().flatten() {
        let is_relative = |old: &&str| games::shipped(old).is_err() && Path::new(old).is_relative();
        let Some(old) = game["rules"].as_str().filter(is_relative) else { continue };
        let new = Value::from(way(&to, &from.join(old).canonicalize()?));
        let path = ["games", name, "rules"].map(Into::into).into();
        edits.push(Edit::Set { path, value: new.clone() });
        let name = if name.contains('.') { Value::from(&**name).to_string() } else { name.clone() };
        fit.changes.push(Change {
            key: format!("games.{name}.rules"),
            from: old.into(),
            to: new,
            evidence: "the new file is in another folder".to_owned(),
        });
    }
    fit.text = edit(&fit.text, &edits).map_err(io::Error::other)?;
    Ok(())
}

/// The path from a folder to a file, with `/` between its parts. Both must be canonical.
fn way(folder: &Path, file: &Path) -> String {
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        // No relative path leads to another drive.
        return file.display().to_string();
    }
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let parts = up.chain(file.components().skip(shared));
    let way = parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/");
    if games::shipped(&way).is_ok() { format!("./{way}") } else { way }
}
