//! The commands that make many runs.

mod compare;
mod forecast;
mod optimise;
mod pair;
mod runs;
mod sweep;

use super::{Answer, Failure};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Forecast win and profit from many runs
    Forecast(forecast::Arguments),
    /// Say how two scenarios differ in win and profit, on paired runs
    #[command(
        after_help = "Try: ridotto compare --example corner-room --set-b games.wheel.zeros=2"
    )]
    Compare(compare::Arguments),
    /// Rank every combination of some keys' values, and confirm the best
    #[command(
        after_help = "Try: ridotto sweep --example corner-room --vary games.wheel.min_bet=5,10,25"
    )]
    Sweep(sweep::Arguments),
    /// Search for the table hours, minimums, slots and layout that earn most, and write the rota
    #[command(
        alias = "optimize",
        after_help = "Try: ridotto optimise --example corner-room --out better.toml"
    )]
    Optimise(optimise::Arguments),
}

impl Command {
    pub(super) fn execute(self) -> Result<Answer, Failure> {
        match self {
            Self::Forecast(arguments) => forecast::execute(arguments),
            Self::Compare(arguments) => compare::execute(arguments),
            Self::Sweep(arguments) => sweep::execute(arguments),
            Self::Optimise(arguments) => optimise::execute(arguments),
        }
    }
}
