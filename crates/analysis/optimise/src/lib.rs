//! Searches for the table spread, minimums, slot mix and layout that earn most once customers have settled.
//!
//! Internal to Ridotto: nothing here is a stable interface. It surveys the floor (`survey`), races
//! the most promising `moves` against the best plan so far (`search`), and measures the last plan
//! on seeds that did not choose it (`confirm`).

mod advice;
mod changes;
mod confirm;
mod cycle;
mod floor;
mod moves;
mod options;
mod plan;
mod race;
mod report;
mod runner;
mod search;
mod survey;
pub mod tables;
mod verdict;

pub use advice::{Advice, FromTo, PitSpread, RotaShift, TableSpread};
pub use changes::Change;
pub use options::{Lever, MOST_EFFORT, Options, USUAL_EFFORT};
pub use runner::Progress;
pub use verdict::{provenance, verdict};

use floor::Floor;
use ridotto_compile::CheckedScenario;
use ridotto_study::Executor;
use ridotto_syntax::Diagnostic;
use runner::Runner;
use std::sync::Arc;
use survey::Survey;

/// What to change. If the executor is stopped it is the best so far, or `None` if that was at once.
pub fn optimise(
    scenario: &Arc<CheckedScenario>,
    options: &Options,
    executor: &mut dyn Executor,
    progress: &mut dyn FnMut(Progress),
) -> Result<Option<Advice>, Diagnostic> {
    let floor = Floor::new(scenario, options)?;
    let mut runner = Runner::new(options, executor, progress);
    let Some(survey) = Survey::make(floor, &mut runner) else { return Ok(None) };
    let finds = search::search(&survey, &mut runner);
    Ok(Some(confirm::confirm(&survey, finds, &mut runner)))
}
