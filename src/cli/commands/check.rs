//! `ridotto check`

use crate::cli::arguments::Source;
use crate::cli::print::{json, table::several};
use crate::cli::{Answer, Failure, cards};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::printable;
use serde_json::json;
use std::path::PathBuf;

pub(in crate::cli) struct Arguments {
    source: Source,
    /// The source's file, which may turn out to hold a card game's rules.
    file: Option<PathBuf>,
    has_overrides: bool,
}

impl Args for Arguments {
    fn augment_args(command: Command) -> Command {
        let help = "A scenario, a rule file, or a shipped game's name";
        Source::augment_args(command).mut_arg("file", |file| file.help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Arguments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (file, has_overrides) = (matches.get_one("file").cloned(), matches.contains_id("set"));
        Ok(Self { source: Source::from_arg_matches(matches)?, file, has_overrides })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|arguments| *self = arguments)
    }
}

pub(in crate::cli) fn execute(arguments: Arguments) -> Result<Answer, Failure> {
    if let Some(file) = arguments.file.filter(|file| cards::check::is_for_cards(file)) {
        if arguments.has_overrides {
            return Err(Diagnostic::new(
                "--set",
                "a rule file takes no overrides",
                "edit the file",
            )
            .into());
        }
        return cards::check::execute(&file);
    }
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
