//! From SQLite to PostgreSQL, and from there to a backup and back.

use crate::support::postgres::Database;
use crate::support::{BINARY, Server, Table};
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

/// Its status, and all that it printed.
fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(BINARY);
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("HOME", folder)
        .env("XDG_DATA_HOME", folder);
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn matches_are_played_on_after_a_copy_and_after_a_restored_backup() {
    let (mut alone, database) = (Server::start(""), Database::new());
    let over = Table::new(&alone, json!({ "game": "briscola", "listed": true }));
    let (moves, playing) =
        (over.finish(), Table::new(&alone, json!({ "game": "battleship", "listed": true })));
    let (list, view) = (alone.get("/api/matches").ok(), playing.look(Some(0))["view"].take());
    let (home, command) = (alone.home.clone(), format!("copy-store --to {} --json", database.url));
    let (status, said) = run(home.path(), &command);
    assert!(status == 2 && said.contains("stop that server first"), "{said}");
    alone.kill();
    for (copied, present) in [(2, 0), (0, 2)] {
        let said: Value = serde_json::from_str(&run(home.path(), &command).1).unwrap();
        assert_eq!(said, json!({ "copied": copied, "present": present, "differing": [] }));
    }

    let (backup, restored) = (home.path().join("backup").display().to_string(), Database::new());
    database.run("pg_dump", &["--schema=ridotto", "--format=custom", "--file", &backup]);
    restored.run("pg_restore", &["--no-owner", "--single-transaction", &backup]);
    for database in [database, restored] {
        let node = Server::start(&format!("--store {}", database.url));
        assert_eq!(node.get("/api/matches").ok(), list);
        assert_eq!(over.through(&node).get(None, "/record").ok()["moves"], json!(moves));
        let playing = playing.through(&node);
        assert_eq!(playing.look(Some(0))["view"], view);
        let (seat, request) = playing.next_move().unwrap();
        playing.send(seat, &request).ok();
        Table::briscola(&node);
    }
}

#[test]
fn a_command_checks_the_databases_certificate_if_the_environment_says_to() {
    let (database, home) = (Database::new(), Server::start("--store sqlite:old").home.clone());
    let mut command = Command::new(BINARY);
    command.args(["copy-store", "--from", "sqlite:old", "--to", &database.url]);
    let output = command.current_dir(home.path()).env("PGSSLMODE", "verify-full").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("PGSSLROOTCERT"), "{said}");
}

#[test]
fn no_refusal_repeats_a_password() {
    let (database, folder) = (Database::new(), tempfile::TempDir::new().unwrap());
    let url = database.url.replace(database.password(), "hunter2");
    for (arguments, expected, cause) in [
        (format!("serve --port 0 --no-open --store {url}"), 1, "password authentication failed"),
        (format!("worker --store={url} --json"), 1, "password authentication failed"),
        (format!("forecast --example textbook --store {url}"), 1, "password authentication failed"),
        (format!("worker --store {url}?sslmode=always"), 2, "sslmode"),
        (format!("worker {url}"), 2, "put it after --store"),
        (format!("worker {}", url.replace("postgres://", "postgress:/")), 2, "out of place"),
        ("worker --store host=here password=hunter2".into(), 2, "out of place"),
        (format!("serve --stor={url}"), 2, "put it after --store"),
        (format!("serve --port 0 --store sqlite:{url}"), 2, "not a kind of store"),
        (format!("copy-store --from {url} --to {url}"), 2, "out of place"),
        (format!("copy-store --from sqlite:missing --to {url}"), 2, "no such file"),
        ("worker --store sqlite:hunter2".into(), 2, "must be a PostgreSQL database"),
    ] {
        let (status, said) = run(folder.path(), &arguments);
        assert!(
            status == expected && said.contains(cause) && !said.contains("hunter2"),
            "{arguments}: {said}"
        );
    }
}
