//! Two scenarios on paired runs.

use crate::document::checked;
use crate::folder::Folder;
use crate::job::{Failure, Job, plan};
use crate::wire::job::Progress;
use crate::wire::options::{CompareRequest, CompareResult, Gap, Pair, Table};
use ridotto_study::tables::comparison::{
    changes_between, games, games_by_gain, headline, settled, visits,
};
use ridotto_study::{Comparison, Reported, compare, words};
use std::sync::Arc;

/// The values that differ, unless either scenario has faults.
pub(crate) fn changes(folder: &Arc<Folder>, Pair { a, b }: Pair) -> Option<Table> {
    Some(changes_between(&*checked(folder, &a).ok()?, &*checked(folder, &b).ok()?).into())
}

pub(crate) fn work(
    job: &Job<CompareRequest>,
    CompareRequest { pair, runs }: CompareRequest,
) -> Result<(), Failure> {
    let (folder, plan) = (job.channel.folder, plan(&runs)?);
    let (a, b) = (checked(folder, &pair.a)?, checked(folder, &pair.b)?);
    let progress = |done, total| job.progress(Progress::Runs { done, total });
    let comparison =
        compare([&a, &b], plan, &mut *job.cores(), progress).ok_or(Failure::Stopped)?;
    job.finish(result(&comparison));
    job.report(Reported::Comparison(&comparison))
}

fn result(comparison: &Comparison) -> CompareResult {
    let scenarios = [&comparison.a, &comparison.b].map(|side| &*side.scenario);
    let gaps = games_by_gain(comparison).into_iter();
    CompareResult {
        hashes: scenarios.map(words::hash),
        scope: words::scope(scenarios[0], &words::runs_made(&comparison.a, "paired run")),
        is_complete: comparison.is_complete,
        verdict: comparison.verdict.clone(),
        warnings: comparison.warnings.clone(),
        settled: settled(comparison).into(),
        headline: headline(comparison).into(),
        games: games(comparison).into(),
        gaps: gaps.map(|(name, game)| Gap::new(name.clone(), &game.money.theo)).collect(),
        visits: visits(comparison).into(),
        provenance: words::provenance(&scenarios, comparison.seed),
    }
}
