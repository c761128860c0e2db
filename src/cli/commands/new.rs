//! `ridotto new`

use crate::cli::whole_file::WholeFile;
use crate::cli::{Answer, Failure};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::printable;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The file to write. An existing one is never overwritten
    file: PathBuf,
    /// The built-in scenario to start from: corner-room, resort or textbook
    #[arg(long, value_name = "NAME", default_value = "corner-room")]
    example: String,
}

pub(in crate::cli) fn execute(Arguments { file, example }: Arguments) -> Result<Answer, Failure> {
    let text = ridotto_catalog::example_text(&example)?;
    let name = file.display().to_string();
    let written = WholeFile::create(&file)
        .and_then(|mut new| new.write_all(text.as_bytes()).and_then(|()| new.add()));
    match written {
        Ok(()) => Ok(Answer {
            text: format!("Wrote {0}. Edit it, then run: ridotto forecast {0}\n", printable(&name)),
            json: json!({ "file": name }).into(),
            is_complete: true,
        }),
        Err(_) if file.symlink_metadata().is_ok() => Err(Diagnostic::new(
            &name,
            "the file already exists",
            "choose another name, or remove it first",
        )
        .into()),
        Err(error) => Err(Failure::writing(&file, error)),
    }
}
