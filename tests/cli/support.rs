//! A scratch folder to run the command in, and a small scenario to vary.

use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

/// A wheel and six slots in a room of 20 by 12 m, for an hour.
pub(crate) const ROOM: &str = include_str!("room.toml");
pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_ridotto");
/// A command that takes this long has hung.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) type Row = BTreeMap<String, String>;

/// [`ROOM`] with some text replaced, and more at its end.
pub(crate) fn room(changes: &[(&str, &str)], more: &str) -> String {
    let change = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "the room has no {old}");
        text.replacen(old, new, 1)
    };
    changes.iter().fold(ROOM.to_owned(), change) + more + "\n"
}

pub(crate) struct Folder(TempDir);

impl Folder {
    /// A new folder with `scenario` in `room.toml`.
    pub(crate) fn with(scenario: impl AsRef<[u8]>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path("room.toml"), scenario).unwrap();
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The command with these arguments, which are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(&self.0).args(arguments.split_whitespace());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(self.command(arguments))
    }

    /// What a command that must succeed prints with `--json`.
    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        let outcome = self.run(&format!("{arguments} --json"));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""), "{arguments}");
        outcome.json()
    }

    /// The names in a folder, hidden ones included, in order.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn rows(&self, name: &str) -> Vec<Row> {
        let mut reader = csv::Reader::from_path(self.path(name)).unwrap();
        reader.deserialize().map(Result::unwrap).collect()
    }
}

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    pub(crate) fn of(command: Command) -> Self {
        assert_cmd::Command::from_std(command).timeout(PATIENCE).output().unwrap().into()
    }

    /// Standard output, which must be one JSON document and nothing else.
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    pub(crate) fn assert_fails(&self, status: i32, words: &str) {
        assert!(self.status == Some(status) && self.stderr.contains(words), "{words}: {self:#?}");
    }
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Holds that the faults are exactly the lines that end in `#! words`, and have those words.
#[track_caller]
pub(crate) fn assert_marked_faults(scenario: &str) {
    let marked: Vec<(u64, &str)> = (1..)
        .zip(scenario.lines())
        .filter_map(|(number, line)| Some((number, line.split_once("#! ")?.1)))
        .collect();
    let outcome = Folder::with(scenario).run("check room.toml --json");
    let (document, shown) = (outcome.json(), &outcome.stderr);
    let faults = document["faults"].as_array().unwrap();
    assert_eq!((outcome.status, faults.len()), (Some(2), marked.len()), "{marked:?}\n{shown}");
    for (fault, (line, words)) in faults.iter().zip(marked) {
        let text = |key: &str| fault[key].as_str().unwrap();
        assert!(fault["line"] == line && text("message").contains(words), "{words}\n{shown}");
        for part in [&format!("room.toml:{line}:"), text("cause"), text("remedy")] {
            assert!(!part.is_empty() && shown.contains(part), "{part}\n{shown}");
        }
    }
}

pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

pub(crate) fn cell(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}
