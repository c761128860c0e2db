//! The long work. Each takes a monitor, by which another thread follows and stops it.

use crate::fault::raised;
use crate::report::Report;
use crate::scenario::Scenario;
use crate::table::Table;
use pyo3::prelude::*;
use ridotto::{Details, FitOptions, ForecastOptions, OptimiseOptions, OutlookOptions, Records};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[pyclass(frozen, module = "ridotto._ridotto")]
pub(crate) struct Monitor(ridotto::Monitor);

#[pymethods]
impl Monitor {
    #[new]
    fn new() -> Self {
        Self(ridotto::Monitor::default())
    }

    fn stop(&self) {
        self.0.stop();
    }

    fn progress(&self) -> Option<(u64, Option<u64>, &'static str)> {
        self.0.progress().map(|it| (it.done, it.total, it.unit))
    }
}

/// A path, or else a name and a file's bytes; and each flag that says how to read it.
type Export = (PathBuf, Option<Vec<u8>>, Vec<(String, String)>);
/// The runs, the seed and the threads.
type Runs = (Option<u32>, u64, Option<usize>);

fn records(exports: Vec<Export>) -> Result<Records, ridotto::Error> {
    exports.into_iter().try_fold(Records::default(), |records, (path, bytes, hints)| {
        let records = match bytes {
            Some(bytes) => records.bytes(&path.to_string_lossy(), bytes),
            None => records.file(path)?,
        };
        hints.iter().try_fold(records, |records, (flag, value)| records.hint(flag, value))
    })
}

impl Monitor {
    fn options(&self, (runs, seed, threads): Runs) -> ForecastOptions {
        let options = ForecastOptions::default().seed(seed).monitor(self.0.clone());
        let options = runs.into_iter().fold(options, ForecastOptions::runs);
        threads.into_iter().fold(options, ForecastOptions::threads)
    }
}

#[pyfunction]
pub(crate) fn run(
    py: Python,
    monitor: &Monitor,
    scenario: &Scenario,
    seed: u64,
    number: u64,
    detail: &str,
) -> PyResult<(String, BTreeMap<&'static str, Table>)> {
    let details = Details { bets: detail == "bets", paths: detail == "paths" };
    let run =
        py.detach(|| scenario.0.logged_run(seed, number, details, &monitor.0)).map_err(raised)?;
    let logs = run.logs.into_iter().map(|(name, log)| (name, Table(log)));
    Ok((run.json.to_string(), logs.collect()))
}

#[pyfunction]
pub(crate) fn forecast(
    py: Python,
    monitor: &Monitor,
    scenario: &Scenario,
    runs: Runs,
) -> PyResult<Report> {
    py.detach(|| scenario.0.forecast_report(&monitor.options(runs))).map(Report).map_err(raised)
}

#[pyfunction]
pub(crate) fn compare(
    py: Python,
    monitor: &Monitor,
    a: &Scenario,
    b: &Scenario,
    runs: Runs,
) -> PyResult<Report> {
    let comparison = py.detach(|| ridotto::compare(&a.0, &b.0, &monitor.options(runs)));
    Ok(Report(comparison.map_err(raised)?.report))
}

#[pyfunction]
pub(crate) fn sweep(
    py: Python,
    monitor: &Monitor,
    scenario: &Scenario,
    vary: Vec<String>,
    runs: Runs,
) -> PyResult<Report> {
    let sweep = py.detach(|| ridotto::sweep(&scenario.0, &vary, &monitor.options(runs)));
    Ok(Report(sweep.map_err(raised)?.report))
}

#[pyfunction]
pub(crate) fn outlook(
    py: Python,
    monitor: &Monitor,
    exports: Vec<Export>,
    by: String,
    ahead: usize,
) -> PyResult<Report> {
    let mut options = OutlookOptions::default();
    (options.by, options.ahead, options.monitor) = (by, ahead, monitor.0.clone());
    py.detach(|| ridotto::outlook(records(exports)?, &options)).map(Report).map_err(raised)
}

/// A scenario to fit, or else a name for the one that is built.
#[derive(FromPyObject)]
pub(crate) enum Start {
    Scenario(Py<Scenario>),
    Name(String),
}

#[pyfunction]
pub(crate) fn fit(
    py: Python,
    monitor: &Monitor,
    start: Start,
    exports: Vec<Export>,
    map: Vec<String>,
    seed: u64,
    threads: Option<usize>,
) -> PyResult<(Report, Scenario)> {
    let mut options = FitOptions::default();
    (options.map, options.seed, options.monitor) = (map, seed, monitor.0.clone());
    options.threads = threads.unwrap_or(options.threads);
    let fit = py.detach(|| match &start {
        Start::Scenario(scenario) => ridotto::fit(&scenario.get().0, records(exports)?, &options),
        Start::Name(name) => ridotto::build(name, records(exports)?, &options),
    });
    fit.map(|fit| (Report(fit.report), Scenario(fit.scenario))).map_err(raised)
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Search {
    change: Vec<String>,
    most_changes: Option<usize>,
    most_loss: Option<f64>,
    lock: Vec<String>,
    effort: u32,
    seed: u64,
    threads: Option<usize>,
}

#[pyfunction]
pub(crate) fn optimise(
    py: Python,
    monitor: &Monitor,
    scenario: &Scenario,
    search: Search,
) -> PyResult<(Report, Scenario)> {
    let mut options = OptimiseOptions::default();
    (options.change, options.lock) = (search.change, search.lock);
    (options.most_changes, options.most_loss) = (search.most_changes, search.most_loss);
    (options.effort, options.seed, options.monitor) =
        (search.effort, search.seed, monitor.0.clone());
    options.threads = search.threads.unwrap_or(options.threads);
    let advice = py.detach(|| ridotto::optimise(&scenario.0, &options)).map_err(raised)?;
    Ok((Report(advice.report), Scenario(advice.scenario)))
}
