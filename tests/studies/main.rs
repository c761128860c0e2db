//! Comparisons, sweeps, every kind of report, and the guide that shows them at work.

mod compare;
mod composed;
mod guide;
mod intervals;
mod market;
mod optimise;
mod outlooks;
mod pages;
#[cfg(unix)]
#[expect(dead_code, reason = "the store's tests use the rest")]
#[path = "../support/postgres.rs"]
mod postgres;
#[cfg(unix)]
#[path = "../support/processes.rs"]
mod processes;
#[cfg(unix)]
mod queue;
mod staff;
mod stopping;
#[expect(dead_code, reason = "the other commands' tests use the rest")]
#[path = "../cli/support.rs"]
mod support;
mod sweep;
mod workbooks;

use ridotto_compile::CheckedScenario;
use ridotto_file::Draft;
use ridotto_study::RunPlan;
use ridotto_syntax::Assignment;
use std::sync::Arc;

/// A name that would be markup in a page, a formula in a workbook and a command to a terminal.
const HOSTILE: &str = "=1+1</td></title></svg><script>alert(\"x\")</script>&amp;\u{1b}[2J";

/// The small room with [`HOSTILE`] in every name that a user can give.
fn hostile_room() -> String {
    let name = serde_json::to_string(HOSTILE).unwrap();
    let changes = [
        ("\"Room\"", format!("{name}\ncurrency = '<script>'")),
        ("\"main\"", name.clone()),
        ("[games.penny]", format!("[games.{name}]")),
        ("\"penny\"", name.clone()),
        ("\"bank\"", name.clone()),
    ];
    let changes: Vec<_> = changes.iter().map(|(old, new)| (*old, new.as_str())).collect();
    support::room(&changes, &format!("[profiles.{name}]"))
}

/// One command of each kind that writes reports.
const STUDIES: [&str; 3] = [
    "forecast room.toml --runs 5 --seed 7",
    "compare room.toml --set-b games.wheel.zeros=3 --set-b name=<b>&</b> --runs 5 --seed 7",
    "sweep room.toml --vary games.wheel.zeros=1,2,3 --vary name=<b>&</b>,<r>x</r> --runs 5 --seed 7",
];

fn draft(text: &str, overrides: &[&str]) -> Draft {
    let mut draft = ridotto_catalog::parse("the test", text).unwrap();
    overrides.iter().for_each(|text| draft.assign(Assignment::parse("the test", text)));
    draft
}

fn subject(text: &str, overrides: &[&str]) -> Arc<CheckedScenario> {
    Arc::new(draft(text, overrides).check().unwrap())
}

fn plan(seed: u64, runs: u32) -> RunPlan {
    RunPlan { threads: 1, ..RunPlan::new(seed, Some(runs)) }
}

fn verdict(result: &serde_json::Value) -> String {
    let parts = result["verdict"].as_array().unwrap().iter();
    parts.map(|part| part.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}
