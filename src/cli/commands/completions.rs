//! `ridotto completions`

use crate::cli::Answer;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use ridotto_battleship::Battleship;
use ridotto_catalog::EXAMPLES;
use ridotto_catalog::games::CARD_GAMES;
use serde_json::json;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The shell that will read it
    shell: Shell,
}

pub(in crate::cli) fn execute(Arguments { shell }: Arguments, ridotto: Command) -> Answer {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut as_offered(&ridotto, shell), "ridotto", &mut script);
    let text = String::from_utf8_lossy(&script).into_owned();
    Answer {
        json: json!({ "shell": shell.to_string(), "script": text }).into(),
        text,
        is_complete: true,
    }
}

/// A copy without hidden flags, and with the names that commands check for themselves.
fn as_offered(command: &Command, shell: Shell) -> Command {
    let with_names = |argument: &Arg| {
        let names = match (command.get_name(), argument.get_id().as_str()) {
            (_, "example") => EXAMPLES.map(|(name, _)| name).to_vec(),
            // Given names, zsh would stop offering rule files.
            ("play" | "duel", "game") if shell != Shell::Zsh => {
                CARD_GAMES.iter().map(|&(name, _)| name).chain([Battleship::NAME]).collect()
            }
            _ => return argument.clone(),
        };
        argument.clone().value_parser(PossibleValuesParser::new(names))
    };
    Command::new(&*command.get_name().to_owned().leak())
        .about(command.get_about().cloned().unwrap_or_default())
        .version(command.get_version().and(Some(env!("CARGO_PKG_VERSION"))))
        .allow_missing_positional(command.is_allow_missing_positional_set())
        .args(command.get_arguments().filter(|argument| !argument.is_hide_set()).map(with_names))
        .subcommands(command.get_subcommands().map(|inner| as_offered(inner, shell)))
}
