//! Files that appear whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A file being written under a hidden name beside its own. Dropping it removes it.
pub(super) struct WholeFile {
    draft: NamedTempFile,
    path: PathBuf,
}

impl WholeFile {
    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".ridotto-").suffix(".partial");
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
        std::fs::create_dir_all(folder)?;
        Ok(Self { draft: builder.tempfile_in(folder)?, path: path.to_owned() })
    }

    /// Gives the file its name, in place of any that has it.
    pub(super) fn replace(self) -> io::Result<()> {
        self.draft.as_file().sync_data()?;
        self.draft.persist(self.path).map(drop).map_err(|failed| failed.error)
    }

    /// Gives the file its name, or fails with `AlreadyExists`.
    pub(super) fn add(self) -> io::Result<()> {
        self.draft.as_file().sync_data()?;
        self.draft.persist_noclobber(self.path).map(drop).map_err(|failed| failed.error)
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
