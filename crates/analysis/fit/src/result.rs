//! What a fit says.

use crate::{Backtest, Change};
use ridotto_import::{Inspection, RecordKind};
use ridotto_report::words::percent;
use ridotto_syntax::wording::{grouped, quoted};
use serde::Serialize;

/// A fitted scenario, and how far to trust it.
#[derive(Clone, Debug, Serialize)]
pub struct Fit {
    /// The new scenario.
    #[serde(skip)]
    pub text: String,
    /// Its name.
    #[serde(skip)]
    pub name: String,
    /// Where the scenario could not follow the records. With any, its forecasts are not to be relied on.
    pub misses: Vec<String>,
    /// What the checks are against, such as "the records from 1 Jan 2026 to 30 Jun 2026".
    pub basis: String,
    /// The records beside a fresh simulation of the new scenario.
    pub checks: Vec<Check>,
    /// How each export was read.
    pub records: Vec<Inspection>,
    /// What their names were taken for.
    pub matches: Vec<Match>,
    /// Every key that differs from the scenario given. None, if there was none to start from.
    pub changes: Vec<Change>,
    /// What the records could not tell, and where the scenario could not follow them.
    pub unknowns: Vec<String>,
    /// The errors on records that had not been seen.
    pub backtest: Vec<Backtest>,
}

/// Some names in the records, and what they were taken for.
#[derive(Clone, Debug, Serialize)]
pub struct Match {
    /// The kind of records.
    pub kind: RecordKind,
    /// The names, in lower case. None if the rows have no names.
    pub theirs: Vec<String>,
    /// Doors, games, or `all` for everybody inside. None if the rows were left out.
    pub ours: Vec<String>,
    /// `--map`, `name`, `kind`, `pooling`, `seats` or `no match`.
    pub by: &'static str,
}

/// One figure, as recorded and as simulated.
#[derive(Clone, Debug, Serialize)]
pub struct Check {
    /// What it is, such as "coin-in a day".
    pub measure: String,
    /// In the records.
    pub recorded: f64,
    /// In the simulation, with the luck taken out.
    pub simulated: f64,
    /// The widest gap that is no miss, as a share. For a win, it allows for the records' luck.
    pub tolerance: f64,
    /// What to look at if it is missed.
    #[serde(skip)]
    pub(crate) remedy: &'static str,
}

impl Check {
    /// By what share the simulation is above the records.
    pub fn gap(&self) -> f64 {
        (self.simulated - self.recorded) / self.recorded.abs().max(0.01)
    }

    /// Whether the gap is within the tolerance.
    pub fn is_met(&self) -> bool {
        self.gap().abs() <= self.tolerance
    }

    pub(crate) fn miss(&self) -> Option<String> {
        let [recorded, simulated] = [self.recorded, self.simulated].map(spelt);
        let (measure, gap, remedy) = (&self.measure, percent(self.gap().abs(), 0), self.remedy);
        (!self.is_met()).then(|| {
            format!("the {measure} is {recorded} in the records and {simulated} when simulated, a gap of {gap}; look at {remedy}")
        })
    }
}

/// With decimals only if it is small.
pub(crate) fn spelt(figure: f64) -> String {
    grouped(figure, if figure.abs() < 100.0 { 2 } else { 0 })
}

/// What a fit has to say, each thing once.
#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) all: Vec<String>,
    /// Those that mean that the scenario does not follow the records.
    pub(crate) misses: Vec<String>,
}

impl Notes {
    pub(crate) fn extend(&mut self, notes: impl IntoIterator<Item = String>) {
        for note in notes {
            if !self.all.contains(&note) {
                self.all.push(note);
            }
        }
    }

    pub(crate) fn miss(&mut self, note: String) {
        self.misses.push(note.clone());
        self.extend([note]);
    }
}

/// The first few of some names.
pub(crate) fn listed<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 4;
    let more = names.len().saturating_sub(SHOWN);
    let shown = names.take(SHOWN).map(quoted).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {} more", grouped(more as f64, 0)) }
}
