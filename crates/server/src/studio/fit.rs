//! Reads uploaded exports, and fits a scenario to them. Their bytes last only as long as the job.

use super::document::{ORIGIN, rule_finder, subject};
use super::job::{Failure, Job};
use super::wire::document::ScenarioText;
use super::wire::fit::{FitRequest, FitResult, Reading, Upload};
use super::wire::job::{JobCommand, Progress};
use super::wire::seed_of;
use ridotto_casino::Scenario;
use ridotto_fit::{Fit, Plan, Start, fit};
use ridotto_import::{Error, Export, Heading, Hints, Records, Watch};
use ridotto_study::every_core;
use ridotto_syntax::Diagnostic;
use std::collections::BTreeSet;
use std::io::{self, Write};

/// The files in one job, and their bytes in all.
pub(super) const MOST_EXPORTS: usize = 20;
pub(super) const MOST_EXPORT_BYTES: u64 = 200_000_000;
/// The names of one export that are offered for tying.
const MOST_NAMES: usize = 500;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BadInput(report) | Error::SeveralProperties { report, .. } => report.into(),
            Error::Stopped => Self::Stopped,
        }
    }
}

/// Says how each export is read. One with faults does not hold up the others.
pub(super) fn read(job: &Job<Vec<Upload>>, uploads: Vec<Upload>) -> Result<(), Failure> {
    let mut readings = Vec::new();
    for (mut export, hints) in receive(job, uploads)? {
        let heading = Heading::of(&mut export, &hints);
        readings.push(
            match watched(job, |watch| ridotto_import::read(vec![(export, hints)], watch)) {
                Ok(mut records) => Reading {
                    heading,
                    names: names(&records),
                    inspection: records.inspections.pop(),
                    faults: Vec::new(),
                },
                Err(Failure::Refused(faults)) => {
                    Reading { heading, inspection: None, faults, names: Vec::new() }
                }
                Err(Failure::Stopped) => return Err(Failure::Stopped),
            },
        );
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

pub(super) fn work(
    job: &Job<FitRequest>,
    FitRequest { scenario, uploads, map, seed }: FitRequest,
) -> Result<(), Failure> {
    let (exports, folder) = (receive(job, uploads)?, &job.line.folder);
    let start = Start::new(ORIGIN, &scenario.text, [], rule_finder(folder, scenario.path.clone()))?;
    let plan = Plan { map, seed: seed_of(&seed).map_err(Failure::Refused)?, threads: every_core() };
    let Fit { text, matches, changes, unknowns, backtest, .. } =
        watched(job, |watch| fit(&start, ridotto_import::read(exports, watch)?, &plan, watch))?;
    let fitted = ScenarioText { text, ..scenario };
    let arrivals = [start.scenario(), &subject(folder, &fitted)?.scenario].map(hourly_arrivals);
    job.finish(FitResult { text: fitted.text, matches, changes, unknowns, backtest, arrivals });
    Ok(())
}

fn watched<Request, T>(
    job: &Job<Request>,
    work: impl FnOnce(Watch) -> Result<T, Error>,
) -> Result<T, Failure> {
    let progress = |progress| match progress {
        ridotto_import::Progress::Reading { rows } => job.progress(Progress::Rows { done: rows }),
        ridotto_import::Progress::Simulating { round } => {
            job.milestone(Progress::Simulations { done: round });
        }
    };
    Ok(work(Watch { stop: &job.line.stop, progress: &progress })?)
}

/// Takes each upload's bytes into a temporary file with no name.
fn receive<Request>(
    job: &Job<Request>,
    uploads: Vec<Upload>,
) -> Result<Vec<(Export, Hints)>, Failure> {
    let in_all = uploads.iter().map(|upload| upload.bytes).fold(0, u64::saturating_add);
    if uploads.len() > MOST_EXPORTS || in_all > MOST_EXPORT_BYTES {
        let megabytes = MOST_EXPORT_BYTES / 1_000_000;
        let cause = format!("the studio takes {MOST_EXPORTS} files and {megabytes} MB at most");
        return Err(
            Diagnostic::new("the records", cause, "export less, or use `ridotto fit`").into()
        );
    }
    let take = |upload: Upload| {
        let Upload { name, bytes, kind, columns, dates, decimal, sheet, .. } = upload;
        let Upload { day_starts, zone, property, units, assumptions, .. } = upload;
        let unkept = |error: io::Error| {
            let cause = format!("the server cannot hold it: {error}");
            Diagnostic::new(&name, cause, "make room in its temporary folder")
        };
        let (mut file, mut left) = (tempfile::tempfile().map_err(unkept)?, bytes);
        while left > 0 {
            let Ok(JobCommand::Piece(piece)) = job.line.commands.recv() else {
                return Err(Failure::Stopped);
            };
            left = left.checked_sub(piece.len() as u64).ok_or(Failure::Stopped)?;
            file.write_all(&piece).map_err(unkept)?;
        }
        let hints = Hints {
            kind,
            columns,
            dates,
            decimal,
            sheet,
            day_starts,
            zone,
            property,
            units,
            assumptions,
            ..Hints::default()
        };
        Ok((Export::new(&name, file), hints))
    };
    uploads.into_iter().map(take).collect()
}

fn hourly_arrivals(scenario: &Scenario) -> Vec<f64> {
    let at = |minute| scenario.doors.iter().map(|door| door.rate(minute)).sum::<f64>();
    (0..7 * 24).map(|hour| (hour * 60..(hour + 1) * 60).map(at).sum::<f64>() / 60.0).collect()
}
