//! Reads uploaded exports, and fits a scenario to them.

use crate::document::{ORIGIN, checked, rule_finder};
use crate::job::{Failure, Job, faults_of};
use crate::uploads::{receive, watched};
use crate::wire::document::ScenarioText;
use crate::wire::fit::{FitRequest, FitResult, Reading, Upload};
use crate::wire::seed_of;
use ridotto_compile::CheckedScenario;
use ridotto_fit::{Fit, FitOptions, Start, fit};
use ridotto_import::{Error, Heading, Records};
use ridotto_study::every_core;
use std::collections::BTreeSet;

/// The names of one export that are offered for tying.
const MOST_NAMES: usize = 500;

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
    let (exports, folder) = (receive(job, uploads)?, &job.channel.folder);
    let start = Start::new(ORIGIN, &scenario.text, [], rule_finder(folder, scenario.path.clone()))?;
    let plan =
        FitOptions { map, seed: seed_of(&seed).map_err(Failure::Refused)?, threads: every_core() };
    let Fit { text, matches, changes, unknowns, backtest, .. } =
        watched(job, |watch| fit(&start, ridotto_import::read(exports, watch)?, &plan, watch))?;
    let fitted = ScenarioText { text, ..scenario };
    let arrivals = [start.scenario(), &*checked(folder, &fitted)?].map(hourly_arrivals);
    job.finish(FitResult { text: fitted.text, matches, changes, unknowns, backtest, arrivals });
    Ok(())
}

fn hourly_arrivals(scenario: &CheckedScenario) -> Vec<f64> {
    let at = |minute| scenario.doors.iter().map(|door| door.rate(minute)).sum::<f64>();
    (0..7 * 24).map(|hour| (hour * 60..(hour + 1) * 60).map(at).sum::<f64>() / 60.0).collect()
}
