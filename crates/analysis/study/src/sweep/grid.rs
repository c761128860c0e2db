//! Every combination of some keys' values. A point's scenario is made only when it is wanted.
//!
//! Keys are set on the file's values, as `--set` sets them, and not on the typed model: some keys, such as
//! a game's `preset`, decide the defaults of others. Points share whatever compiled parts they leave alone.

use super::Axis;
use crate::MAX_RUNS;
use crate::words::{self, whole};
use ridotto_compile::CheckedScenario;
use ridotto_file::Draft;
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Assignment, Diagnostic, Report};
use serde_json::{Map, Value};
use std::sync::Arc;

const MAX_KEYS: usize = 10;
const MAX_POINTS: usize = 1_000;

pub(super) struct Grid<'a> {
    base: &'a Draft,
    axes: &'a [Axis],
    pub(super) points: usize,
}

impl<'a> Grid<'a> {
    /// The grid, unless it is past a limit or one key would undo another.
    pub(super) fn new(base: &'a Draft, axes: &'a [Axis], runs: u32) -> Result<Self, Diagnostic> {
        let past = |count: f64, what: &str, limit: f64, remedy: &str| {
            let cause = format!("{} {what} is past the limit of {}", whole(count), whole(limit));
            if count > limit { Err(Diagnostic::new("the sweep", cause, remedy)) } else { Ok(()) }
        };
        let points: f64 = axes.iter().map(|axis| axis.steps.len() as f64).product();
        past(axes.len() as f64, "keys", MAX_KEYS as f64, "vary fewer at once")?;
        past(points, "combinations", MAX_POINTS as f64, "try fewer values, then look closer")?;
        let in_all = points * f64::from(runs);
        past(in_all, "runs in all", MAX_RUNS.into(), "use fewer runs or fewer values")?;
        for (place, axis) in axes.iter().enumerate() {
            if let Some(earlier) = axes[..place].iter().find(|earlier| axis.covers(earlier)) {
                let cause = format!("this would undo the varying of {}", quoted(&earlier.key));
                let remedy = "give all of a key's values in one list, and a table before its keys";
                return Err(Diagnostic::new(&axis.origin, cause, remedy));
            }
        }
        Ok(Self { base, axes, points: points as usize })
    }

    /// A point's step along each axis. The last key changes fastest.
    fn steps(&self, point: usize) -> impl Iterator<Item = (&Axis, &Assignment)> {
        let mut stride = self.points;
        self.axes.iter().map(move |axis| {
            stride /= axis.steps.len();
            (axis, &axis.steps[point / stride % axis.steps.len()])
        })
    }

    pub(super) fn values(&self, point: usize) -> Map<String, Value> {
        self.steps(point).map(|(axis, step)| (axis.key.clone(), step.value().clone())).collect()
    }

    pub(super) fn draft(&self, point: usize) -> Draft {
        let mut draft = self.base.clone();
        self.steps(point).for_each(|(_, step)| draft.assign(Ok(step.clone())));
        draft
    }

    /// A point's scenario. Its faults say which point they were found at.
    pub(super) fn check(&self, point: usize) -> Result<Arc<CheckedScenario>, Report> {
        self.draft(point).check().map(Arc::new).map_err(|report| {
            let mut faults = report.diagnostics().to_vec();
            let at = format!(" (with {})", words::pairs(&self.values(point)));
            faults.iter_mut().for_each(|fault| fault.cause += &at);
            Report::new(faults)
        })
    }
}
