//! A run as the command reports it.

use super::cents;
use serde_json::Value;
use std::collections::BTreeMap;
use std::process::Command;

/// What the command prints, given that it succeeds.
pub(crate) fn ridotto(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_ridotto")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&ridotto(&[arguments, &["--json"]].concat())).unwrap()
}

/// All that `ridotto run --json --out` prints and writes.
#[derive(PartialEq)]
pub(crate) struct Logs {
    pub(crate) json: Value,
    files: BTreeMap<String, String>,
}

impl Logs {
    pub(crate) fn of(arguments: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let json = json(&[&["run", "--out", folder.path().to_str().unwrap()], arguments].concat());
        let files = std::fs::read_dir(&folder).unwrap().map(Result::unwrap).map(|file| {
            (file.file_name().into_string().unwrap(), std::fs::read_to_string(file.path()).unwrap())
        });
        Self { json, files: files.collect() }
    }

    pub(crate) fn rows(&self, file: &str) -> Vec<Row> {
        let mut reader = csv::Reader::from_reader(self.files[file].as_bytes());
        reader.deserialize().map(|cells| Row(cells.unwrap())).collect()
    }

    /// The number at a JSON pointer such as `/totals/win`.
    pub(crate) fn number(&self, pointer: &str) -> f64 {
        self.json.pointer(pointer).and_then(Value::as_f64).expect(pointer)
    }
}

#[derive(Debug)]
pub(crate) struct Row(BTreeMap<String, String>);

impl Row {
    pub(crate) fn text(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub(crate) fn number(&self, column: &str) -> f64 {
        self.text(column).parse().unwrap()
    }

    pub(crate) fn cents(&self, column: &str) -> i64 {
        cents(self.number(column))
    }
}
