//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const PREFIX: &str = ".ridotto-";
const SUFFIX: &str = ".partial";

/// A file being written under a hidden name beside its own. Dropping it removes it.
///
/// It is locked meanwhile, which tells it from one that a killed process left.
pub struct WholeFile {
    draft: NamedTempFile,
    path: PathBuf,
}

impl WholeFile {
    /// Begins the file, and makes its folder if need be.
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).suffix(SUFFIX);
        // A temporary file is private by default, but this one is to be an ordinary file.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Found only at the renaming, this would leave some of a set of files new and the rest old.
        if path.is_dir() {
            let name = path.file_name().unwrap_or_default().display();
            return Err(io::Error::other(format!("there is a folder named {name} in the way")));
        }
        fs::create_dir_all(folder)?;
        remove_abandoned(folder);
        loop {
            let draft = builder.tempfile_in(folder)?;
            // Where files cannot be locked, none is taken for abandoned either.
            draft.as_file().lock().ok();
            // Another process may have removed it in the moment before the lock.
            if draft.path().try_exists()? {
                return Ok(Self { draft, path: path.to_owned() });
            }
        }
    }

    /// Gives the file its name, in place of any that has it.
    pub fn replace(self) -> io::Result<()> {
        self.draft.as_file().sync_data()?;
        self.draft.persist(self.path).map(drop).map_err(|failed| failed.error)
    }

    /// Gives the file its name, or fails with `AlreadyExists`.
    pub fn add(self) -> io::Result<()> {
        self.draft.as_file().sync_data()?;
        self.draft.persist_noclobber(self.path).map(drop).map_err(|failed| failed.error)
    }
}

/// Removes the hidden files that no process is writing. Any that it cannot remove do no harm.
fn remove_abandoned(folder: &Path) {
    let is_draft = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

/// Whether a path leads to one of some files, by whatever way.
pub fn is_among(path: &Path, files: &[PathBuf]) -> bool {
    let real = path.canonicalize().ok();
    real.is_some() && files.iter().any(|file| file.canonicalize().ok() == real)
}
