//! The arguments that several commands share.

use super::whole_file::WholeFile;
use super::{Failure, database, progress};
use clap::Args;
use clap::builder::RangedU64ValueParser;
use indicatif::ProgressBar;
use ridotto_casino::{Draft, Scenario};
use ridotto_crowd::Kernel;
use ridotto_queue::Submitter;
use ridotto_study::{Executor, Format, MAX_RUNS, MAX_THREADS, Plan, Reported, every_core};
use ridotto_syntax::wording::printable;
use ridotto_syntax::{Assignment, Diagnostic, Report};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Args)]
pub(super) struct Source {
    /// A scenario file
    #[arg(required_unless_present = "example", conflicts_with = "example")]
    pub(super) file: Option<PathBuf>,
    /// Use a built-in scenario in place of a file: corner-room, resort or textbook
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    /// Override a key, as in games.wheel.zeros=2 or doors.main.arrivals=50 (repeatable)
    #[arg(long, value_name = "KEY=VALUE")]
    pub(super) set: Vec<String>,
}

impl Source {
    pub(super) fn load(&self) -> Result<Arc<Scenario>, Report> {
        self.draft()?.check().map(Arc::new)
    }

    /// The scenario with its overrides, not yet checked.
    pub(super) fn draft(&self) -> Result<Draft, Report> {
        let mut draft = match &self.file {
            Some(file) => ridotto_catalog::load(file)?,
            None => ridotto_catalog::example(self.example.as_deref().unwrap_or_default())?,
        };
        apply_overrides(&mut draft, "--set", &self.set);
        Ok(draft)
    }
}

pub(super) fn apply_overrides(draft: &mut Draft, flag: &str, overrides: &[String]) {
    for text in overrides {
        draft.assign(Assignment::parse(&format!("{flag} {text}"), text));
    }
}

#[derive(Args)]
pub(super) struct Seed {
    /// Decides all that is left to chance
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
}

#[derive(Args)]
pub(super) struct Threads {
    /// How many threads to use, which changes no result [default: every core]
    #[arg(long, value_name = "T", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS as u64))]
    threads: Option<usize>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        self.threads.unwrap_or_else(every_core)
    }
}

#[derive(Args)]
pub(super) struct KernelChoice {
    /// Steer walkers without vector instructions, which changes no result. It is for tests
    #[arg(long, hide = true)]
    scalar: bool,
}

impl KernelChoice {
    pub(super) fn kernel(&self) -> Kernel {
        if self.scalar { Kernel::Scalar } else { Kernel::Vector }
    }
}

#[derive(Args)]
pub(super) struct Runs {
    /// How many runs to make of each scenario. Four times as many halve the simulation error
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_RUNS)))]
    runs: u32,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    kernel: KernelChoice,
    /// Have the runs made by each `ridotto worker` on this database: postgres://…
    #[arg(long, value_name = "URL")]
    store: Option<String>,
}

impl Runs {
    pub(super) fn plan(&self) -> Plan {
        let (threads, kernel) = (self.threads.count(), self.kernel.kernel());
        Plan { seed: self.seed.seed, runs: self.runs, threads, kernel }
    }

    /// Has a study's runs made here, or by workers. Their news is printed above the bar.
    pub(super) fn make<T>(
        &self,
        bar: &ProgressBar,
        study: impl FnOnce(&mut dyn Executor) -> T,
    ) -> Result<T, Failure> {
        let stop = progress::stop_flag();
        let Some(store) = &self.store else { return Ok(study(&mut ridotto_study::Threads(stop))) };
        let address = database::address("--store", store)?;
        let tell = |notice| bar.suspend(|| progress::tell(notice));
        let mut submitter = Submitter::connect(&address, stop, &tell)
            .map_err(|cause| Failure::database(&address, &cause))?;
        let result = study(&mut submitter);
        submitter.finish().map(|()| result).map_err(Failure::Queue)
    }
}

#[derive(Args)]
pub(super) struct ReportFiles {
    /// Also write a report: a page if F ends in .html, or a workbook if in .xlsx (repeatable)
    #[arg(long, value_name = "F")]
    report: Vec<PathBuf>,
}

impl ReportFiles {
    /// Refuses a file that could not be written, before any time is spent on runs.
    pub(super) fn check(&self) -> Result<(), Diagnostic> {
        for path in &self.report {
            Self::format(path)?;
            Self::try_writing(path).map_err(|cause| {
                let cause = format!("the report cannot be written there: {cause}");
                Self::fault(path, cause, "choose another place")
            })?;
        }
        Ok(())
    }

    /// Writes each file, and gives lines that say so.
    pub(super) fn write(&self, result: Reported) -> Result<String, Failure> {
        let write = |path: &PathBuf| {
            let written = result.render(Self::format(path)?).and_then(|bytes| {
                let mut file = WholeFile::create(path)?;
                file.write_all(&bytes)?;
                file.replace()
            });
            written.map_err(|cause| Failure::writing(path, cause))?;
            Ok(format!("The report is in {}.\n", printable(&path.display().to_string())))
        };
        self.report.iter().map(write).collect()
    }

    fn try_writing(path: &Path) -> io::Result<()> {
        WholeFile::create(path)?;
        // A folder that takes new files may still refuse this name, or its present holder.
        match std::fs::OpenOptions::new().write(true).open(path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ => Ok(()),
        }
    }

    fn format(path: &Path) -> Result<Format, Diagnostic> {
        let format = path.extension().and_then(|end| Format::from_extension(end.to_str()?));
        let cause = "the name does not say what kind of report to write";
        format.ok_or_else(|| Self::fault(path, cause, "end it in .html or .xlsx"))
    }

    fn fault(path: &Path, cause: impl Into<String>, remedy: &str) -> Diagnostic {
        Diagnostic::new(&format!("--report {}", path.display()), cause, remedy)
    }
}
