//! `ridotto completions`

use crate::cli::{Answer, Cli};
use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The shell that will read it
    shell: Shell,
}

pub(in crate::cli) fn execute(Arguments { shell }: Arguments) -> Answer {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "ridotto", &mut script);
    let text = String::from_utf8_lossy(&script).into_owned();
    Answer { json: json!({ "shell": shell.to_string(), "script": text }), text, is_complete: true }
}
