//! The parts of the output that a run and a forecast share.

use super::table::{paragraphs, with_notes};
use ridotto_compile::CheckedScenario;
use ridotto_sim::Summary;
use ridotto_study::tables::summary::{hours, lost_demand, notes_on_games, profiles};
use ridotto_study::words;
use ridotto_syntax::wording::printable;

pub(in crate::cli) use ridotto_study::tables::summary::{Basis, games_on_the_floor};

/// The first line: what was simulated.
pub(in crate::cli) fn title(scenario: &CheckedScenario, runs: &str) -> String {
    printable(&format!("{}: {}", scenario.model.name, words::scope(scenario, runs))) + "\n"
}

/// What it takes to get the same result again.
pub(in crate::cli) fn provenance(scenario: &CheckedScenario, seed: u64) -> String {
    words::provenance(&[scenario], seed) + "\n"
}

/// What follows the table of games: notes on them, then hours, profiles and lost demand.
pub(in crate::cli) fn details(
    scenario: &CheckedScenario,
    summary: &Summary,
    basis: Basis,
) -> String {
    paragraphs(&notes_on_games(scenario, summary)) + "\n" + &breakdown(scenario, summary, basis)
}

/// The same without the notes.
pub(in crate::cli) fn breakdown(
    scenario: &CheckedScenario,
    summary: &Summary,
    basis: Basis,
) -> String {
    let tables = [hours(scenario, summary, basis), profiles(summary, basis), lost_demand(summary)];
    tables.map(with_notes).join("\n")
}
