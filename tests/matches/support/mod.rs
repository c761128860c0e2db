mod client;
#[cfg(unix)]
pub(crate) mod faults;
#[cfg_attr(not(unix), expect(dead_code, reason = "the faults use the rest"))]
mod players;
#[cfg(unix)]
#[path = "../../support/postgres.rs"]
pub(crate) mod postgres;
#[path = "../../support/processes.rs"]
mod processes;
mod server;
mod socket;
mod storm;
mod table;

pub(crate) use client::{Client, Reply};
pub(crate) use processes::*;
pub(crate) use server::{BINARY, Server};
pub(crate) use socket::Socket;
pub(crate) use storm::play_through_kills;
pub(crate) use table::Table;

pub(crate) const BRISCOLA: &str = include_str!("../../../games/briscola.toml");
