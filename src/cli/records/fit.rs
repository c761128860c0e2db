//! `ridotto fit`

use super::inspect::headline;
use super::reading::{Reading, bullets, watched};
use crate::cli::arguments::{Seed, Threads};
use crate::cli::print::json;
use crate::cli::print::table::{NONE, table, whole};
use crate::cli::whole_file::WholeFile;
use crate::cli::{Answer, Failure};
use ridotto_casino::limits;
use ridotto_catalog::{example_text, text_file};
use ridotto_records::{Backtest, Change, Fit, Inspection, Match, Plan, Start, fit};
use ridotto_syntax::wording::{grouped, printable, quoted};
use ridotto_syntax::{Assignment, Diagnostic};
use serde_json::{Value, json};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(
    override_usage = "ridotto fit [OPTIONS] <FILE | --example NAME> <RECORDS>... --out <NEW>"
)]
pub(in crate::cli) struct Arguments {
    /// The scenario, and then the exports: CSV, TSV or .xlsx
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
    /// Tie a name in the records to a door, unit, game or kind, as in 'BJ-*=blackjack' (repeatable)
    #[arg(long, value_name = "THEIRS=OURS")]
    map: Vec<String>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let (start, exports) = arguments.start()?;
    arguments.check_out()?;
    let Arguments { out, map, seed: Seed { seed }, threads, reading, .. } = &arguments;
    let plan = Plan { map: map.clone(), seed: *seed, threads: threads.count() };
    let (fit, mut new) = watched(|watch| {
        let records = reading.read(exports, watch)?;
        // A folder that cannot be written to should show before the long work, and not after.
        let new = WholeFile::create(out).map_err(|error| Failure::writing(out, error))?;
        Ok::<_, Failure>((fit(&start, records, &plan, watch)?, new))
    })?;
    let name = out.display().to_string();
    let written = new.write_all(fit.text.as_bytes());
    match written.and_then(|()| if arguments.force { new.replace() } else { new.add() }) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(in_the_way(out).into()),
        Err(error) => Err(Failure::writing(out, error)),
        Ok(()) => Ok(Answer {
            text: describe(&fit, &printable(&name)),
            json: json::about(
                start.scenario(),
                [json!({ "seed": seed, "file": name }), json!(fit)],
            ),
            is_complete: true,
        }),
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
        let folder =
            self.files.first().filter(|_| self.example.is_none()).and_then(|it| it.parent());
        let rules = ridotto_catalog::rules_from(folder.unwrap_or(Path::new("")));
        Ok((Start::new(&origin, &text, overrides, rules)?, exports))
    }

    fn check_out(&self) -> Result<(), Diagnostic> {
        let out = self.out.canonicalize().ok();
        if out.is_some() && self.files.iter().any(|file| file.canonicalize().ok() == out) {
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

fn describe(fit: &Fit, name: &str) -> String {
    let mut text: String = fit.records.iter().map(records).collect();
    text += &bullets("Names (--map THEIRS=OURS ties them otherwise)", fit.matches.iter().map(tie));
    text += if fit.changes.is_empty() { "\nNothing was changed.\n" } else { "\nChanges\n" };
    for alike in fit.changes.chunk_by(|a, b| a.evidence == b.evidence) {
        text += &format!("- {}\n", printable(&alike[0].evidence));
        text.extend(alike.iter().map(change));
    }
    text += &bullets("What the records could not tell", &fit.unknowns);
    if !fit.backtest.is_empty() {
        let header = ["Back-test", "From", "Points", "Recorded", "Fitted", "Unfitted", "Last week"];
        text += &format!(
            "\n{}The last three are mean errors on records that the fit scored here had not seen, so lower is\n\
             better. \"Last week\" repeats the same hour or day of the week before. The file uses every record.\n",
            table(header, 2, fit.backtest.iter().map(scores))
        );
    }
    text + &format!("\nWrote {name}. Next, run: ridotto forecast {name}\n")
}

fn records(read: &Inspection) -> String {
    let column = |(ours, theirs): (&String, &Value)| {
        format!("{ours} = {}", theirs.as_str().unwrap_or_default())
    };
    let columns = read.columns.iter().map(column).collect::<Vec<_>>().join(", ");
    let lines = [&columns].into_iter().chain(&read.warnings);
    headline(read)
        + "\n"
        + &lines.map(|line| format!("- {}\n", printable(line))).collect::<String>()
}

fn tie(Match { kind, theirs, ours, by }: &Match) -> String {
    const SHOWN: usize = 6;
    let listed = |names: &[String]| {
        let shown =
            names.iter().take(SHOWN).map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
        match names.len().saturating_sub(SHOWN) {
            0 => shown,
            more => format!("{shown} and {} more", whole(more as f64)),
        }
    };
    let theirs = if theirs.is_empty() { "rows with no name".to_owned() } else { listed(theirs) };
    match ours.as_slice() {
        [] => format!("{}: {theirs} left out ({by})", kind.name()),
        [all] if all == "all" => format!("{}: {theirs} taken for everybody inside", kind.name()),
        _ => format!("{}: {theirs} taken for {} (by {by})", kind.name(), listed(ours)),
    }
}

/// A key with its old and new value. Of a table, only the entries that differ.
fn change(Change { key, from, to, .. }: &Change) -> String {
    const LONGEST: usize = 40;
    let shown = |value: &Value| {
        let text = match value {
            Value::Null => "none".to_owned(),
            Value::String(text) => text.replace("\n  ", ""),
            other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
        };
        text.char_indices()
            .nth(LONGEST)
            .map_or(text.clone(), |(cut, _)| format!("{}…", &text[..cut]))
    };
    let entries = to.as_object().into_iter().flatten().filter(|&(name, new)| from[name] != *new);
    let entry = |(name, new): (&String, &Value)| {
        format!(
            "{name} {} → {}",
            shown(if from.is_object() { &from[name] } else { from }),
            shown(new)
        )
    };
    let values = match to {
        Value::Object(_) => entries.map(entry).collect::<Vec<_>>().join(", "),
        _ => format!("{} → {}", shown(from), shown(to)),
    };
    format!("    {}\n", printable(&format!("{key}: {values}")))
}

fn scores(test: &Backtest) -> [String; 7] {
    let figure = |value: f64| match test.measure.starts_with("hold") {
        true => grouped(value * 100.0, 2) + "%",
        false => grouped(value, if test.recorded < 100.0 { 2 } else { 0 }),
    };
    [
        test.measure.clone(),
        test.from.clone(),
        whole(test.points as f64),
        figure(test.recorded),
        figure(test.fitted),
        figure(test.unfitted),
        test.same_hour_last_week.map_or(NONE.to_owned(), figure),
    ]
}
