//! What the commands that read records share: the flags that say how to read an export, and the reading.

use crate::cli::print::table::whole;
use crate::cli::{Failure, progress};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use ridotto_import::{
    Assumption, DateOrder, DecimalMark, Export, Hints, Inspection, JobControl, Progress,
    RecordKind, Records, Takings,
};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::printable;
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading records")]
pub(in crate::cli) struct Reading {
    /// The casino to read, if the records have several: its name, or a part of it
    #[arg(long, value_name = "NAME")]
    property: Option<String>,
    /// The kind of records, where the columns do not show it (once, or once for each file)
    #[arg(long = "as", value_name = "KIND", value_parser = one_of(RecordKind::ALL.map(|kind| (kind.name(), kind))))]
    kinds: Vec<RecordKind>,
    /// Say which column is which, as in arrivals=Footfall (repeatable)
    #[arg(long, value_name = "OURS=THEIRS")]
    column: Vec<String>,
    /// How to read 03/04/2027, where no date shows it
    #[arg(long, value_name = "ORDER", value_parser = one_of(DateOrder::NAMED))]
    dates: Option<DateOrder>,
    /// The decimal mark, where no number shows it
    #[arg(long, value_name = "MARK", value_parser = one_of(DecimalMark::NAMED))]
    decimal: Option<DecimalMark>,
    /// The only sheet of a workbook to read [default: every visible one of the same kind]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// When the date turns, if dates are gaming days: with 06:00, Friday 02:00 is on Saturday
    #[arg(long, value_name = "HH:MM", value_parser = time_of_day)]
    day_starts: Option<u32>,
    /// The casino's time zone, to which UTC and offsets are converted, as in America/Los_Angeles
    #[arg(long, value_name = "NAME")]
    zone: Option<String>,
    /// A unit that the records do not show, as in hold=percent or money=thousands (repeatable)
    #[arg(long, value_name = "OURS=UNIT")]
    unit: Vec<String>,
    /// Answer a doubt at which the reading stopped, as its message says (repeatable)
    #[arg(long, value_name = "WORD", hide_possible_values = true, value_parser = one_of(Assumption::NAMED))]
    assume: Vec<Assumption>,
}

pub(in crate::cli) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |typed| {
        choices.iter().find(|(name, _)| *name == typed).map(|&(_, value)| value).ok_or("unknown")
    })
}

fn time_of_day(text: &str) -> Result<u32, &'static str> {
    Hints::parse_day_start(text).ok_or("write a time such as 06:00")
}

impl Reading {
    pub(super) fn read(&self, paths: &[PathBuf], control: JobControl) -> Result<Records, Failure> {
        Ok(ridotto_import::read(self.exports(paths)?, control)?)
    }

    /// What one casino took, and how each file was read.
    pub(in crate::cli) fn takings(
        &self,
        paths: &[PathBuf],
        control: JobControl,
    ) -> Result<(Takings, Vec<Inspection>), Failure> {
        Ok(ridotto_import::read_takings(self.exports(paths)?, control)?)
    }

    fn exports(&self, paths: &[PathBuf]) -> Result<Vec<(Export, Hints)>, Diagnostic> {
        if self.kinds.len() > 1 && self.kinds.len() != paths.len() {
            let cause = "there are several kinds, but not one for each file";
            return Err(Diagnostic::new("--as", cause, "give them in the files' order"));
        }
        let export = |(place, path): (usize, &PathBuf)| {
            let hints = Hints {
                kind: self.kinds.get(place).or(self.kinds.first()).copied(),
                columns: self.column.clone(),
                is_shared: paths.len() > 1,
                dates: self.dates,
                decimal: self.decimal,
                sheet: self.sheet.clone(),
                day_starts: self.day_starts,
                zone: self.zone.clone(),
                property: self.property.clone(),
                units: self.unit.clone(),
                assumptions: self.assume.clone(),
                for_outlook: false,
            };
            let name = path.display().to_string();
            let file = open(path).map_err(|error| {
                let cause = format!("the file cannot be read: {error}");
                Diagnostic::new(&name, cause, "check the path")
            })?;
            Ok((Export::new(&name, file), hints))
        };
        paths.iter().enumerate().map(export).collect()
    }
}

/// An export is read more than once, so a pipe is first copied to a temporary file.
fn open(path: &Path) -> io::Result<File> {
    const MOST_PIPED_BYTES: u64 = 1 << 30;
    let mut file = File::open(path)?;
    if file.stream_position().is_ok() {
        return Ok(file);
    }
    let mut copy = tempfile::tempfile()?;
    match io::copy(&mut io::Read::take(file, MOST_PIPED_BYTES), &mut copy)? {
        MOST_PIPED_BYTES => Err(io::Error::other("a pipe may hold 1 GiB at most")),
        _ => Ok(copy),
    }
}

/// Does some work under a spinner that says how far it has come, and lets Ctrl-C stop it.
pub(in crate::cli) fn watched<T>(work: impl FnOnce(JobControl) -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    }
    let show = |progress| match progress {
        Progress::Reading { rows } => spinner.set_message(format!("{} rows", whole(rows as f64))),
        Progress::Simulating { round } => spinner.set_message(format!("simulation {round}")),
    };
    work(JobControl { stop: progress::stop_flag(), progress: &show })
}

/// Sentences under a heading, or nothing if there are none.
pub(in crate::cli) fn bullets(
    heading: &str,
    sentences: impl IntoIterator<Item = impl AsRef<str>>,
) -> String {
    let bullet = |sentence: &str| format!("- {}\n", printable(sentence));
    let list: String = sentences.into_iter().map(|sentence| bullet(sentence.as_ref())).collect();
    if list.is_empty() { list } else { format!("\n{heading}\n{list}") }
}
