//! The text that a scenario starts from, of which changed copies keep the comments.

use crate::{example_text, games, parse, rules_from, text_file};
use ridotto_file::{Draft, Edit, edit};
use ridotto_model::limits;
use ridotto_syntax::Report;
use serde_json::Value;
use std::io;
use std::path::{Component, Path, PathBuf};

/// A scenario's text, from a file or an example.
#[derive(Clone)]
pub struct Original {
    /// What its faults call it.
    pub origin: String,
    /// Its TOML.
    pub text: String,
    /// Where the paths of its rule files start.
    pub folder: PathBuf,
}

impl Original {
    /// A built-in one.
    pub fn example(name: &str) -> Result<Self, Report> {
        let text = example_text(name)?.to_owned();
        Ok(Self { origin: format!("example {name}"), text, folder: PathBuf::new() })
    }

    /// One of the user's.
    pub fn file(path: &Path) -> Result<Self, Report> {
        let (origin, text) =
            (path.display().to_string(), text_file::read(path, limits::FILE_BYTES)?);
        Ok(Self { origin, text, folder: path.parent().unwrap_or(path).to_owned() })
    }

    /// Its values, not yet checked.
    pub fn draft(&self) -> Result<Draft, Report> {
        Ok(parse(&self.origin, &self.text)?.finding_rules(rules_from(&self.folder)))
    }

    /// A changed copy's text, with its card rooms' rule files in reach from beside `out`. With it
    /// goes each game whose `rules` that changed, with the old and the new.
    pub fn moved(&self, text: &str, out: &Path) -> io::Result<(String, Vec<[String; 3]>)> {
        let real = |folder: &Path| Path::new(".").join(folder).canonicalize();
        let (from, to) = (real(&self.folder)?, real(out.parent().unwrap_or(out))?);
        let draft = parse("", text);
        let draft = draft.map_err(|report| io::Error::other(report.to_string()))?;
        let values = draft.written();
        let (mut edits, mut moved) = (Vec::new(), Vec::new());
        for (name, game) in values["games"].as_object().into_iter().flatten().filter(|_| from != to)
        {
            let is_relative =
                |old: &&str| games::shipped(old).is_err() && Path::new(old).is_relative();
            let Some(old) = game["rules"].as_str().filter(is_relative) else { continue };
            let new = way(&to, &from.join(old).canonicalize()?);
            let path = ["games", name, "rules"].map(Into::into).into();
            edits.push(Edit::Set { path, value: Value::from(new.as_str()) });
            moved.push([name.clone(), old.to_owned(), new]);
        }
        Ok((edit(text, &edits).map_err(io::Error::other)?, moved))
    }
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
