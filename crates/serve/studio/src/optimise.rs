//! A search for what to change, with the best so far.

use crate::document::checked;
use crate::job::{Failure, Job};
use crate::wire::job::Progress;
use crate::wire::optimise::{OptimiseRequest, OptimiseResult};
use crate::wire::seed_of;
use ridotto_optimise::{Advice, MOST_EFFORT, Options, optimise, provenance, tables, verdict};
use ridotto_study::every_core;

pub(crate) fn work(job: &Job<OptimiseRequest>, request: OptimiseRequest) -> Result<(), Failure> {
    let OptimiseRequest { scenario, levers, most_changes, most_loss, locks, effort, seed } =
        request;
    let scenario = checked(job.channel.folder, &scenario)?;
    let locks = locks.split(',').map(str::trim).filter(|name| !name.is_empty());
    let options = Options {
        levers,
        most_changes,
        most_loss,
        locks: locks.map(str::to_owned).collect(),
        effort: effort.clamp(1, MOST_EFFORT),
        seed: seed_of(&seed).map_err(Failure::Refused)?,
        threads: every_core(),
    };
    let mut tell =
        |ridotto_optimise::Progress { done, total, best }: ridotto_optimise::Progress| {
            job.progress_with(Progress::Runs { done, total }, || best.map(result));
        };
    let advice = optimise(&scenario, &options, &mut *job.cores(), &mut tell)?;
    let advice = advice.ok_or(Failure::Stopped)?;
    job.finish(result(&advice));
    job.report(&advice)
}

fn result(advice: &Advice) -> OptimiseResult {
    OptimiseResult {
        verdict: verdict(advice),
        warnings: advice.warnings.clone(),
        changes: advice.changes.clone(),
        hours: advice.hours.clone(),
        spread: advice.spread.clone(),
        rota: tables::rota(advice).map(Into::into),
        provenance: provenance(advice),
    }
}
