//! The one folder whose scenario files the studio may read and write.

use crate::host::Files;
use crate::wire::document::{FileRequest, FileText, FileVersion, SaveRequest};
use crate::wire::problem::Problem;
use ridotto_catalog::{games, text_file};
use ridotto_model::limits::{FILE_BYTES, RULE_FILE_BYTES};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::quoted;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Component, Path};
use std::sync::{Mutex, PoisonError};

/// How far a listing looks: folders down, and entries in all.
const LIST_DEPTH: usize = 2;
const LIST_ENTRIES: usize = 20_000;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

pub(crate) struct Folder {
    files: Box<dyn Files>,
    pub(crate) name: String,
    /// The file named on the command line.
    pub(crate) file: Option<String>,
    /// Held from comparing a file's version to replacing it.
    saving: Mutex<()>,
}

impl Folder {
    pub(crate) fn new(files: Box<dyn Files>, name: String, file: Option<String>) -> Self {
        Self { files, name, file, saving: Mutex::default() }
    }

    /// The files that look like scenarios, nearest first.
    pub(crate) fn scenarios(&self) -> Vec<String> {
        let (mut found, mut room) = (Vec::new(), LIST_ENTRIES);
        let mut folders = VecDeque::from([(String::new(), 0)]);
        while let Some((folder, depth)) = folders.pop_front() {
            for name in self.files.names(&folder, room) {
                room -= 1;
                let path = format!("{folder}{name}");
                if !name.ends_with('/') {
                    found.extend(self.looks_like_a_scenario(&path).then_some((depth, path)));
                } else if depth < LIST_DEPTH && !name.starts_with('.') {
                    folders.push_back((path, depth + 1));
                }
            }
        }
        found.sort();
        found.into_iter().map(|(_, path)| path).collect()
    }

    fn looks_like_a_scenario(&self, path: &str) -> bool {
        let file = self.read(FileRequest { path: path.to_owned() });
        file.is_ok_and(|file| ["floor", "duration"].iter().all(|key| file.text.contains(key)))
    }

    pub(crate) fn read(&self, FileRequest { path }: FileRequest) -> Result<FileText, Problem> {
        let missing = || Problem::new("missing", format!("There is no file {}.", quoted(&path)));
        text_of(&self.bytes(&path)?.ok_or_else(missing)?)
    }

    /// The text of a shipped card game, or else of the rule file at this path from a scenario's.
    pub(crate) fn rule_file(
        &self,
        name: &str,
        scenario: Option<&str>,
    ) -> Result<String, Diagnostic> {
        let unknown = match games::shipped(name) {
            Ok(text) => return Ok(text.to_owned()),
            Err(unknown) => unknown,
        };
        match self.bytes(&beside(scenario.unwrap_or_default(), name)) {
            Ok(Some(bytes)) => text_file::decode(name, &bytes, RULE_FILE_BYTES),
            _ if !name.contains(['.', '/', '\\']) => Err(unknown),
            _ => Err(Diagnostic::new(
                name,
                "the studio's folder has no such rule file",
                "put it there, with a name that ends in .toml, and give its path from the scenario's folder",
            )),
        }
    }

    pub(crate) fn version(&self, request: FileRequest) -> Result<FileVersion, Problem> {
        Ok(FileVersion { version: self.bytes(&request.path)?.as_deref().map(version_of) })
    }

    pub(crate) fn save(&self, request: SaveRequest) -> Result<FileVersion, Problem> {
        let SaveRequest { path, text, replaces } = request;
        let _alone = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        let old = self.bytes_before("saved", &path)?;
        let version = old.as_deref().map(version_of);
        // Left as it is, a file keeps its encoding too.
        if old.as_deref().is_some_and(|old| text_of(old).is_ok_and(|old| old.text == text)) {
            return Ok(FileVersion { version });
        }
        if version.is_some() && version != replaces {
            return Err(Problem::new("changed", format!("{} has changed on disk.", quoted(&path))));
        }
        let has_mark = old.is_some_and(|old| old.starts_with(BYTE_ORDER_MARK));
        let bytes = [if has_mark { BYTE_ORDER_MARK } else { &[] }, text.as_bytes()].concat();
        let version = Some(text_of(&bytes)?.version);
        self.files.replace(&path, &bytes).map_err(|cause| failure("saved", &path, &cause))?;
        Ok(FileVersion { version })
    }

    /// A file's bytes as far as one past the limit, or `None` if there is no such file.
    fn bytes(&self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        self.bytes_before("read", path)
    }

    /// `deed` is what a failure says the file cannot be.
    fn bytes_before(&self, deed: &str, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        if !is_scenario_name(Path::new(path)) && self.file.as_deref() != Some(path) {
            let message = "Give a name that ends in .toml, within the studio's folder.";
            return Err(Problem::new("path", message));
        }
        self.files.read(path, FILE_BYTES + 1).map_err(|cause| failure(deed, path, &cause))
    }
}

/// Where `path` leads from the folder of `file`. A `..` stays only if it leads out of the served one.
fn beside(file: &str, path: &str) -> String {
    let mut joined = Path::new(file).with_file_name("");
    for part in Path::new(path).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if joined.file_name().is_some() => _ = joined.pop(),
            other => joined.push(other),
        }
    }
    joined.to_string_lossy().into_owned()
}

/// Hidden files and folders hold other programs' settings, often as TOML.
fn is_scenario_name(path: &Path) -> bool {
    let is_plain = |part: Component<'_>| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b"."));
    path.components().all(is_plain)
        && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

fn failure(deed: &str, path: &str, cause: &str) -> Problem {
    Problem::new("file", format!("{} cannot be {deed}: {cause}.", quoted(path)))
}

/// The text in a file's bytes, whatever their encoding.
pub(crate) fn text_of(bytes: &[u8]) -> Result<FileText, Problem> {
    let text = text_file::decode("", bytes, FILE_BYTES).map_err(|fault| {
        Problem::new("file", format!("That cannot be a scenario: {}.", fault.cause))
    })?;
    Ok(FileText { text, version: version_of(bytes) })
}

fn version_of(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
