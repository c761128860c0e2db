//! `ridotto check`

use crate::cli::arguments::Source;
use crate::cli::print::{json, table::several};
use crate::cli::{Answer, Failure};
use ridotto_syntax::wording::printable;
use serde_json::json;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub(in crate::cli) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    let scenario = arguments.source.load()?;
    let contents = [
        several(scenario.doors.len(), "door"),
        several(scenario.games.len(), "game"),
        several(scenario.units.len(), "unit"),
        several(scenario.units.iter().map(|unit| unit.seats.len()).sum(), "seat"),
        several(scenario.profiles.len(), "profile"),
    ];
    Ok(Answer {
        text: format!("No faults in {}: {}.\n", printable(&scenario.name), contents.join(", ")),
        json: json::about(&scenario, [json!({ "faults": [] })]),
        is_complete: true,
    })
}
