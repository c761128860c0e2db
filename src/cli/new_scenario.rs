//! The scenario that a command starts from as text, and the changed copy that it writes.

use crate::cli::Failure;
use ridotto_catalog::{example_text, games, text_file};
use ridotto_file::{Edit, edit};
use ridotto_model::limits;
use ridotto_output::{WholeFile, is_among};
use ridotto_report::Format;
use ridotto_syntax::{Diagnostic, Report};
use serde_json::Value;
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

/// A scenario's text, from a file or an example.
pub(super) struct Original {
    /// What its faults call it.
    pub(super) origin: String,
    pub(super) text: String,
    /// Where the paths of its rule files start.
    pub(super) folder: PathBuf,
}

impl Original {
    pub(super) fn example(name: &str) -> Result<Self, Report> {
        let text = example_text(name)?.to_owned();
        Ok(Self { origin: format!("example {name}"), text, folder: PathBuf::new() })
    }

    pub(super) fn file(path: &Path) -> Result<Self, Report> {
        let (origin, text) =
            (path.display().to_string(), text_file::read(path, limits::FILE_BYTES)?);
        Ok(Self { origin, text, folder: path.parent().unwrap_or(path).to_owned() })
    }

    /// A changed copy's text, with its card rooms' rule files in reach from beside `out`. With it
    /// goes each game whose `rules` that changed, with the old and the new.
    pub(super) fn moved(&self, text: &str, out: &Path) -> io::Result<(String, Vec<[String; 3]>)> {
        let real = |folder: &Path| Path::new(".").join(folder).canonicalize();
        let (from, to) = (real(&self.folder)?, real(out.parent().unwrap_or(out))?);
        let draft = ridotto_catalog::parse("", text);
        let values =
            draft.map_err(|report| io::Error::other(report.to_string()))?.outline().written;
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

/// Refuses a name that is taken, before any time is spent on the work.
pub(super) fn check_out(out: &Path, read: &[PathBuf], replaces: bool) -> Result<(), Diagnostic> {
    if is_among(out, read) {
        let name = out.display().to_string();
        return Err(Diagnostic::new(
            &name,
            "--out names a file that is read",
            "choose another name",
        ));
    }
    if out.extension().and_then(|end| Format::from_extension(end.to_str()?)).is_some() {
        let cause = "that is the name of a report, which could replace the scenario";
        return Err(Diagnostic::new(&out.display().to_string(), cause, "end it in .toml"));
    }
    if replaces || out.symlink_metadata().is_err() { Ok(()) } else { Err(in_the_way(out)) }
}

pub(super) fn write_out(
    mut new: WholeFile,
    text: &str,
    out: &Path,
    replaces: bool,
) -> Result<(), Failure> {
    match new
        .write_all(text.as_bytes())
        .and_then(|()| if replaces { new.replace() } else { new.add() })
    {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(in_the_way(out).into()),
        written => written.map_err(|error| Failure::writing(out, error)),
    }
}

fn in_the_way(out: &Path) -> Diagnostic {
    let remedy = "choose another name, or add --force to replace it";
    Diagnostic::new(&out.display().to_string(), "the file already exists", remedy)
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
