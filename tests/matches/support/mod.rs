mod client;
mod server;
mod socket;
mod table;

pub(crate) use client::{Client, Reply};
pub(crate) use server::{BINARY, Server};
pub(crate) use socket::Socket;
pub(crate) use table::Table;

use std::time::{Duration, Instant};

pub(crate) const BRISCOLA: &str = include_str!("../../../games/briscola.toml");

/// Waits for something that must happen.
#[track_caller]
pub(crate) fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < client::PATIENCE, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
