//! The changed copy of a scenario that a command writes.

use crate::cli::Failure;
use ridotto_output::{WholeFile, is_among};
use ridotto_report::Format;
use ridotto_syntax::Diagnostic;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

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
