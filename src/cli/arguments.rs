//! The arguments that several commands share.

use clap::Args;
use clap::builder::RangedU64ValueParser;
use ridotto_catalog::EXAMPLES;
use ridotto_compile::{CheckedScenario, Kernel};
use ridotto_file::Draft;
use ridotto_study::{MAX_THREADS, every_core};
use ridotto_syntax::{Assignment, Diagnostic, Report};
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
    #[command(flatten)]
    kernel: KernelChoice,
}

impl Source {
    pub(super) fn load(&self) -> Result<Arc<CheckedScenario>, Report> {
        self.draft()?.check().map(Arc::new)
    }

    /// The scenario with its overrides, not yet checked.
    pub(super) fn draft(&self) -> Result<Draft, Report> {
        let mut draft = match &self.file {
            Some(file) => load(file)?,
            None => ridotto_catalog::example(self.example.as_deref().unwrap_or_default())?,
        };
        apply_overrides(&mut draft, "--set", &self.set);
        draft.extras.kernel = self.kernel.kernel();
        Ok(draft)
    }
}

fn load(file: &Path) -> Result<Draft, Report> {
    match EXAMPLES.iter().find(|(name, _)| file == Path::new(name) && !file.exists()) {
        Some(&(name, _)) => {
            let remedy = format!("for the built-in scenario, write `--example {name}`");
            Err(Diagnostic::new(name, "there is no such file", remedy).into())
        }
        None => ridotto_catalog::load(file),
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
