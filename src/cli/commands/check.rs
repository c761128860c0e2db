//! `ridotto check`

use crate::cli::arguments::Source;
use crate::cli::print::table::several;
use crate::cli::{Answer, Failure, cards};
use ridotto_study::document;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::printable;
use serde_json::json;

#[derive(clap::Args)]
#[command(mut_arg("file", |file| file.help("A scenario, a rule file, or a shipped game's name")))]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub(in crate::cli) fn execute(Arguments { source }: Arguments) -> Result<Answer, Failure> {
    if let Some(file) = source.file.as_deref().filter(|file| cards::check::is_for_cards(file)) {
        if !source.set.is_empty() {
            return Err(Diagnostic::new(
                "--set",
                "a rule file takes no overrides",
                "edit the file",
            )
            .into());
        }
        return cards::check::execute(file);
    }
    let scenario = source.load()?;
    let contents = [
        several(scenario.doors.len(), "door"),
        several(scenario.games.len(), "game"),
        several(scenario.units.len(), "unit"),
        several(scenario.units.iter().map(|unit| unit.seat_count()).sum(), "seat"),
        several(scenario.profiles.len(), "profile"),
    ];
    Ok(Answer {
        text: format!(
            "No faults in {}: {}.\n",
            printable(&scenario.model.name),
            contents.join(", ")
        ),
        json: document::about(&scenario, [json!({ "faults": [] })]).into(),
        is_complete: true,
    })
}
