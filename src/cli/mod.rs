//! Reads the command line, runs one command, and turns its outcome into output and an exit status.

mod answer;
mod arguments;
mod cards;
mod commands;
mod database;
mod failure;
mod new_scenario;
mod outlook;
mod print;
mod progress;
mod records;
mod reports;
mod studies;

use answer::Answer;
use clap::{CommandFactory, Parser, Subcommand};
use commands::{check, completions, copy_store, new, odds, run, serve, worker};
use failure::Failure;
use print::json::Json;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// Forecasts a casino's revenue by simulating its floor, games and customers.
#[derive(Parser)]
#[command(name = "ridotto", version, after_help = "Try: ridotto forecast --example corner-room")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON document, and nothing else on standard output
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the studio in a browser. This is what plain `ridotto` does
    Serve(serve::Arguments),
    /// Forecast a casino's takings from its own history, and back-test the forecast
    Outlook(outlook::Arguments),
    /// Write a scenario to start from: an example, or your own casino from its records
    New(new::Arguments),
    /// Report every fault in a scenario or a rule file
    Check(check::Arguments),
    /// Work out a game's house edge from its rules
    Odds(odds::Arguments),
    /// Simulate a scenario once, and write its logs if asked
    Run(run::Arguments),
    #[command(flatten)]
    Studies(studies::Command),
    #[command(flatten)]
    Records(records::Command),
    #[command(flatten)]
    Cards(cards::Command),
    /// Make runs for each forecast, compare, sweep and optimise that is given the same --store
    Worker(worker::Arguments),
    /// Copy the matches in an SQLite store into PostgreSQL
    CopyStore(copy_store::Arguments),
    /// Print the JSON Schema of scenario files, for editors
    Schema,
    /// Print the script that lets a shell complete these commands
    Completions(completions::Arguments),
}

impl Command {
    fn execute(self, as_json: bool) -> Result<Answer, Failure> {
        match self {
            Self::Serve(arguments) => serve::execute(arguments, as_json),
            Self::Outlook(arguments) => outlook::execute(arguments),
            Self::New(arguments) => new::execute(arguments),
            Self::Check(arguments) => check::execute(arguments),
            Self::Odds(arguments) => odds::execute(arguments),
            Self::Run(arguments) => run::execute(arguments),
            Self::Studies(command) => command.execute(),
            Self::Records(command) => command.execute(),
            Self::Cards(command) => command.execute(),
            Self::Worker(arguments) => worker::execute(arguments, as_json),
            Self::CopyStore(arguments) => copy_store::execute(arguments),
            Self::Completions(arguments) => Ok(completions::execute(arguments, Cli::command())),
            Self::Schema => {
                let json = ridotto_model::schema().clone();
                Ok(Answer {
                    text: Json::from(json.clone()).0,
                    json: json.into(),
                    is_complete: true,
                })
            }
        }
    }
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    if let Err(fault) = database::check_placing(std::env::args_os()) {
        return Failure::from(fault).announce();
    }
    let Cli { command, json } = Cli::parse();
    let command = command.unwrap_or_else(|| Command::Serve(serve::Arguments::default()));
    let (output, status) = match command.execute(json) {
        Ok(answer) => {
            let status = ExitCode::from(u8::from(!answer.is_complete));
            let as_json = json && !answer.json.0.is_empty();
            (if as_json { answer.json.0 } else { answer.text }, status)
        }
        Err(failure) => {
            (if json { Json::from(failure.json()).0 } else { String::new() }, failure.announce())
        }
    };
    match std::io::stdout().lock().write_all(output.as_bytes()) {
        // A reader such as `head` may stop listening, which is no fault.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Failure::writing("standard output".as_ref(), error).announce()
        }
        _ => status,
    }
}
