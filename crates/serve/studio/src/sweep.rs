//! Every combination of some keys' values, ranked and confirmed.

use crate::document::draft;
use crate::job::{Failure, Job, plan};
use crate::wire::job::Progress;
use crate::wire::options::{Gap, SweepPoint, SweepRequest, SweepResult};
use ridotto_study::tables::sweep::{confirmation, ranking};
use ridotto_study::{Axis, Point, Reported, Sweep, sweep, words};

pub(crate) fn work(
    job: &Job<SweepRequest>,
    SweepRequest { scenario, axes, runs }: SweepRequest,
) -> Result<(), Failure> {
    let (base, plan) = (draft(job.channel.folder, &scenario)?, plan(&runs)?);
    let axes = axes.iter().map(|(key, values)| Axis::parse(key, &format!("{key}={values}")));
    let axes = axes.collect::<Result<Vec<_>, _>>()?;
    let progress = |done, total| job.progress(Progress::Runs { done, total });
    let sweep = sweep(&base, &axes, plan, &mut *job.cores(), progress)?.ok_or(Failure::Stopped)?;
    job.finish(result(&sweep));
    job.report(Reported::Sweep(&sweep))
}

fn result(sweep: &Sweep) -> SweepResult {
    let point = |point: &Point| SweepPoint {
        values: point.values.clone().into_iter().collect(),
        hash: point.hash.clone(),
        gap: Gap::new(sweep.label(point, None), &point.settled_against_best),
    };
    SweepResult {
        scope: words::scope(&sweep.leader.scenario, &sweep.size()),
        verdict: sweep.verdict.clone(),
        points: sweep.ranked().into_iter().map(point).collect(),
        ranking: ranking(sweep).into(),
        confirmation: confirmation(sweep).into(),
        provenance: sweep.provenance(),
    }
}
