//! Real PostgreSQL databases, each empty and a test's own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use tempfile::TempDir;

pub(crate) struct Database {
    pub(crate) url: String,
    /// The server's folder, if the test has a server to itself.
    cluster: Option<TempDir>,
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}

fn script() -> Command {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    Command::new(folders.map(|it| it.join("scripts/postgres")).find(|it| it.exists()).unwrap())
}

impl Database {
    /// On the server that `scripts/test` started, or failing that on one of its own.
    pub(crate) fn new() -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let Ok(url) = std::env::var("RIDOTTO_TEST_POSTGRES") else { return Self::on_own_server() };
        let name = format!("test_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let own = format!("{}/{name}", url.rsplit_once('/').unwrap().0);
        Self { url, cluster: None }.sql(&format!("CREATE DATABASE {name}"));
        Self { url: own, cluster: None }
    }

    pub(crate) fn on_own_server() -> Self {
        let cluster = TempDir::new().unwrap();
        Self { url: output_of(script().arg("start").arg(cluster.path())), cluster: Some(cluster) }
    }

    /// A file of its own server's, such as `root.crt`.
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.cluster.as_ref().unwrap().path().join(name)
    }

    /// The id of its own server's first process.
    pub(crate) fn process(&self) -> u32 {
        let lines = std::fs::read_to_string(self.file("data/postmaster.pid")).unwrap();
        lines.lines().next().unwrap().parse().unwrap()
    }

    /// Stops its own server: `fast`, or `immediate` for a crash.
    pub(crate) fn stop(&self, mode: &str) {
        output_of(script().arg("stop").arg(self.file("")).arg(mode));
    }

    pub(crate) fn start_again(&self) {
        output_of(script().arg("start").arg(self.file("")));
    }

    pub(crate) fn password(&self) -> &str {
        self.url.split([':', '@']).nth(2).unwrap()
    }

    /// One of PostgreSQL's programs, such as `pg_dump`, aimed at this database.
    pub(crate) fn run(&self, program: &str, arguments: &[&str]) -> String {
        let program = Path::new(&output_of(script().arg("find"))).join(program);
        output_of(Command::new(program).args(["--dbname", &self.url]).args(arguments))
    }

    /// The rows that a statement gives, one to a line.
    pub(crate) fn sql(&self, statement: &str) -> String {
        self.run(
            "psql",
            &["--no-psqlrc", "--quiet", "-At", "-v", "ON_ERROR_STOP=1", "-c", statement],
        )
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some(cluster) = &self.cluster {
            script().arg("stop").arg(cluster.path()).arg("immediate").output().ok();
        }
    }
}
