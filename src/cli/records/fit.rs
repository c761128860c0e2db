//! `ridotto fit`

use super::fitting::Fitting;
use super::rule_paths;

use crate::cli::print::json;
use crate::cli::whole_file::is_among;
use crate::cli::{Answer, Failure};
use ridotto_catalog::{example_text, text_file};
use ridotto_fit::{Start, fit};
use ridotto_model::limits;

use ridotto_syntax::{Assignment, Diagnostic};

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(
    override_usage = "ridotto fit [OPTIONS] <FILE | --example NAME> <RECORDS>... --out <NEW>"
)]
pub(in crate::cli) struct Arguments {
    /// The scenario, and then the exports: text files or workbooks
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the fitted scenario
    #[arg(long, value_name = "NEW")]
    out: PathBuf,
    /// Replace NEW if it exists, unless it is one of the files that are read
    #[arg(long)]
    force: bool,
    /// Start from a built-in scenario in place of a file: corner-room, resort or textbook
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    /// Override a key before fitting, as in games.wheel.zeros=2 (repeatable)
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    fitting: Fitting,
}

pub(super) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let (start, exports) = arguments.start()?;
    arguments.check_out()?;
    let Arguments { out, fitting, .. } = &arguments;
    let (mut fit, mut new) = fitting
        .make(exports, out, |records, options, control| fit(&start, records, options, control))?;
    let written = rule_paths::rebase(&mut fit, arguments.folder(), out.parent().unwrap_or(out))
        .and_then(|()| new.write_all(fit.text.as_bytes()));
    match written.and_then(|()| if arguments.force { new.replace() } else { new.add() }) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(in_the_way(out).into()),
        Err(error) => Err(Failure::writing(out, error)),
        Ok(()) => Ok(fitting.answer(&fit, out, |keys| json::about(start.scenario(), keys))),
    }
}

impl Arguments {
    /// The scenario, and the files that are left for records.
    fn start(&self) -> Result<(Start, &[PathBuf]), Failure> {
        let (origin, text, exports) = match (&self.example, self.files.as_slice()) {
            (Some(name), exports) => {
                (format!("example {name}"), example_text(name)?.to_owned(), exports)
            }
            (None, [file, exports @ ..]) if !exports.is_empty() => {
                (file.display().to_string(), text_file::read(file, limits::FILE_BYTES)?, exports)
            }
            _ => {
                let remedy = "write `ridotto fit casino.toml records.csv --out fitted.toml`";
                return Err(
                    Diagnostic::new("fit", "it needs a scenario and records", remedy).into()
                );
            }
        };
        let overrides =
            self.set.iter().map(|text| Assignment::parse(&format!("--set {text}"), text));
        let rules = ridotto_catalog::rules_from(self.folder());
        Ok((Start::new(&origin, &text, overrides, rules)?, exports))
    }

    /// Where the paths of the scenario's rule files start.
    fn folder(&self) -> &Path {
        let file = self.files.first().filter(|_| self.example.is_none());
        file.and_then(|file| file.parent()).unwrap_or(Path::new(""))
    }

    fn check_out(&self) -> Result<(), Diagnostic> {
        if is_among(&self.out, &self.files) {
            let name = self.out.display().to_string();
            return Err(Diagnostic::new(
                &name,
                "--out names a file that is read",
                "choose another name",
            ));
        }
        if self.force || self.out.symlink_metadata().is_err() {
            Ok(())
        } else {
            Err(in_the_way(&self.out))
        }
    }
}

fn in_the_way(out: &Path) -> Diagnostic {
    let remedy = "choose another name, or add --force to replace it";
    Diagnostic::new(&out.display().to_string(), "the file already exists", remedy)
}
