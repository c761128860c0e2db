//! How many runs a study has, and where they are made.

use crate::cli::arguments::{Seed, Threads};
use crate::cli::{Failure, database, progress};
use clap::Args;
use indicatif::ProgressBar;
use ridotto_queue::Submitter;
use ridotto_study::{Executor, MAX_RUNS, RunPlan};

#[derive(Args)]
pub(super) struct Runs {
    /// How many runs to make of each scenario. Four times as many halve the simulation error
    /// [default: from 100 to 10,000, until the intervals can be trusted; a forecast of over 14 days
    /// is composed from a sample of days]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_RUNS)))]
    runs: Option<u32>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub(super) workers: Workers,
}

#[derive(Args)]
pub(super) struct Workers {
    /// Have the runs made by each `ridotto worker` on this database: postgres://…
    #[arg(long, value_name = "URL")]
    store: Option<String>,
}

impl Runs {
    pub(super) fn plan(&self) -> RunPlan {
        RunPlan { threads: self.threads.count(), ..RunPlan::new(self.seed.seed, self.runs) }
    }
}

impl Workers {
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
