//! Reads uploaded exports, and fits a scenario to them or builds one from them.

use crate::document::{ORIGIN, checked, rule_finder};
use crate::job::{Failure, Job, faults_of};
use crate::uploads::{receive, watched};
use crate::wire::document::ScenarioText;
use crate::wire::fit::{FitRequest, FitResult, Reading, Upload};
use crate::wire::seed_of;
use ridotto_compile::CheckedScenario;
use ridotto_fit::{FitOptions, Match, Start, build, fit};
use ridotto_import::{Error, Heading, Records};
use ridotto_study::every_core;
use std::collections::BTreeSet;

/// The names of one export that are offered for tying.
const MOST_NAMES: usize = 500;
/// For a casino whose records do not name it.
const NEW_NAME: &str = "my-casino";

/// Says how each export is read. One with faults does not hold up the others.
pub(crate) fn read(job: &Job<Vec<Upload>>, uploads: Vec<Upload>) -> Result<(), Failure> {
    let mut readings = Vec::new();
    for (mut export, hints) in receive(job, uploads)? {
        let mut reading = Reading::unread(Heading::of(&mut export, &hints));
        match watched(job, |watch| ridotto_import::read(vec![(export, hints)], watch)) {
            Ok(mut records) => {
                (reading.names, reading.inspection) = (names(&records), records.inspections.pop());
            }
            Err(Error::BadInput(report) | Error::SeveralProperties { report, .. }) => {
                reading.faults = faults_of(&report);
            }
            Err(Error::Stopped) => return Err(Failure::Stopped),
        }
        readings.push(reading);
    }
    job.finish(readings);
    Ok(())
}

/// The first names of their doors, places, machines, tables and games, in lower case.
fn names(records: &Records) -> Vec<String> {
    let names = records.ledgers.iter().flat_map(|ledger| ledger.used_names());
    let parts: BTreeSet<_> = names.flat_map(|name| [&name.own, &name.game]).collect();
    parts.into_iter().filter(|part| !part.is_empty()).take(MOST_NAMES).cloned().collect()
}

pub(crate) fn work(
    job: &Job<FitRequest>,
    FitRequest { scenario, uploads, map, seed }: FitRequest,
) -> Result<(), Failure> {
    let (exports, folder) = (receive(job, uploads)?, job.channel.folder);
    let start = |given: &ScenarioText| {
        Start::new(ORIGIN, &given.text, [], rule_finder(folder, given.path.clone()))
    };
    let start = scenario.as_ref().map(start).transpose()?;
    let options =
        FitOptions { map, seed: seed_of(&seed).map_err(Failure::Refused)?, threads: every_core() };
    let fit = watched(job, |control| {
        let records = ridotto_import::read(exports, control)?;
        match &start {
            Some(start) => fit(start, records, &options, control),
            None => build(NEW_NAME, records, &options, control),
        }
    })?;
    let path = scenario.and_then(|given| given.path);
    let fitted = checked(folder, &ScenarioText { text: fit.text.clone(), path })?;
    job.finish(FitResult {
        text: fit.text.clone(),
        headline: fit.headline(),
        misses: fit.misses.clone(),
        checks: fit.checks_table().into(),
        backtest: fit.backtest_table().into(),
        changes: fit.changes.clone(),
        unknowns: fit.unknowns.iter().filter(|it| !fit.misses.contains(it)).cloned().collect(),
        matches: fit.matches.iter().map(Match::in_words).collect(),
        sketch: fitted.sketch.clone(),
        arrivals: hourly_arrivals(&fitted),
        arrivals_before: start.map(|start| hourly_arrivals(start.scenario())),
    });
    job.report(&fit)
}

fn hourly_arrivals(scenario: &CheckedScenario) -> Vec<f64> {
    let at = |minute| scenario.doors.iter().map(|door| door.rate(minute)).sum::<f64>();
    (0..7 * 24).map(|hour| (hour * 60..(hour + 1) * 60).map(at).sum::<f64>() / 60.0).collect()
}
