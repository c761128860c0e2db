//! A real `ridotto serve`, whose home and data folder are temporary. `RIDOTTO` may name the binary.

use super::client::Client;
use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_ridotto");
const METRICS_TOKEN: &str = "the scraper's own";

pub(crate) struct Server {
    pub(crate) home: Arc<TempDir>,
    pub(crate) process: Child,
    /// What it printed when it started.
    pub(crate) greeting: Value,
    flags: String,
    client: Client,
}

impl Server {
    /// `flags` are split at spaces. With no `--store`, it has the usual one in its own home.
    pub(crate) fn start(flags: &str) -> Self {
        Self::start_in(Arc::new(TempDir::new().unwrap()), flags)
    }

    pub(crate) fn command(home: &Path, flags: &str) -> Command {
        let mut command = Command::new(std::env::var_os("RIDOTTO").unwrap_or(BINARY.into()));
        command
            .args(["serve", "--json", "--no-open", "--port", "0"])
            .args(flags.split_whitespace());
        command.current_dir(home).env("HOME", home).env("XDG_DATA_HOME", home);
        command.env("RIDOTTO_METRICS_TOKEN", METRICS_TOKEN);
        // Windows finds its data folder without the environment.
        if cfg!(windows) && !flags.contains("--store") {
            command.args(["--store", "sqlite:matches.db"]);
        }
        command
    }

    pub(crate) fn start_in(home: Arc<TempDir>, flags: &str) -> Self {
        let log = File::options().create(true).append(true).open(home.path().join("log")).unwrap();
        let mut command = Self::command(home.path(), flags);
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let greeting: Value = serde_json::from_str(&line).expect("the server did not start");
        let port = greeting["link"].as_str().unwrap().split([':', '/']).nth(4).unwrap();
        let client = Client::new(port.parse().unwrap());
        Self { home, process, greeting, flags: flags.to_owned(), client }
    }

    /// As `kill -9` does.
    pub(crate) fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }

    /// Kills it, and starts another on the same store and a new port.
    pub(crate) fn restart(&mut self) {
        self.kill();
        *self = Self::start_in(self.home.clone(), &self.flags);
    }

    pub(crate) fn scraper(&self) -> Client {
        self.holding(METRICS_TOKEN)
    }

    pub(crate) fn metrics(&self) -> String {
        let reply = self.scraper().get("/metrics");
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.text
    }

    /// One figure of `/metrics`.
    pub(crate) fn metric(&self, name: &str) -> f64 {
        let (text, start) = (self.metrics(), format!("ridotto_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok()).expect(name)
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
