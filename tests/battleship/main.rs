//! Battleship: the machine, its options, the bots and the commands.

mod bots;
mod commands;
mod machine;
mod sea;
#[allow(dead_code, reason = "the scenario helpers are for the other tests")]
#[path = "../cli/support.rs"]
mod support;
