//! `ridotto fit`

use super::fitting::Fitting;
use crate::cli::new_scenario::{check_out, write_out};
use crate::cli::{Answer, Failure};
use ridotto_catalog::Original;
use ridotto_fit::{Change, Start, fit};
use ridotto_study::document;
use ridotto_syntax::{Assignment, Diagnostic, dotted};
use std::path::PathBuf;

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
    let Arguments { files, out, force, example, set, fitting } = &arguments;
    let (original, exports) = match (example, files.as_slice()) {
        (Some(name), exports) => (Original::example(name)?, exports),
        (None, [file, exports @ ..]) if !exports.is_empty() => (Original::file(file)?, exports),
        _ => {
            let remedy = "write `ridotto fit casino.toml records.csv --out fitted.toml`";
            return Err(Diagnostic::new("fit", "it needs a scenario and records", remedy).into());
        }
    };
    let overrides = set.iter().map(|text| Assignment::parse(&format!("--set {text}"), text));
    let rules = ridotto_catalog::rules_from(&original.folder);
    let start = Start::new(&original.origin, &original.text, overrides, rules)?;
    check_out(out, files, *force)?;
    let (mut fit, new) = fitting
        .make(exports, out, |records, options, control| fit(&start, records, options, control))?;
    let (text, moved) =
        original.moved(&fit.text, out).map_err(|error| Failure::writing(out, error))?;
    fit.changes.extend(moved.into_iter().map(|[game, from, to]| Change {
        key: dotted(["games", &game, "rules"]),
        from: from.into(),
        to: to.into(),
        evidence: "the new file is in another folder".to_owned(),
    }));
    write_out(new, &text, out, *force)?;
    Ok(fitting.answer(&fit, out, |keys| document::about(start.scenario(), keys)))
}
