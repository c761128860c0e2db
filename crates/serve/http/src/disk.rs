//! The folder on disk that the studio is kept to.

use cap_std::fs::Dir;
use cap_tempfile::TempFile;
use ridotto_catalog::text_file;
use ridotto_model::limits::FILE_BYTES;
use ridotto_studio::{Files, Studio};
use ridotto_syntax::Diagnostic;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Refuses every path that leads out of it, by `..` or by a link.
struct Disk(Dir);

/// The folder that holds `file`, or else the present one, and its studio.
pub(crate) fn open_studio(file: Option<&Path>) -> Result<(PathBuf, Studio), Diagnostic> {
    file.map(|file| text_file::read(file, FILE_BYTES)).transpose()?;
    let given = file.unwrap_or(Path::new("."));
    let open = || {
        let mut path = given.canonicalize()?;
        let file = file.and(path.file_name()).map(|name| name.to_string_lossy().into_owned());
        if file.is_some() {
            path.pop();
        }
        let disk = Disk(Dir::open_ambient_dir(&path, cap_std::ambient_authority())?);
        let studio = Studio::new(disk, path.display().to_string(), file);
        Ok((path, studio))
    };
    open().map_err(|error: io::Error| {
        let cause = format!("the folder cannot be opened: {error}");
        Diagnostic::new(&given.display().to_string(), cause, "serve one that you may read")
    })
}

impl Files for Disk {
    fn names(&self, folder: &str, most: usize) -> Vec<String> {
        let entries = self.0.read_dir(format!("./{folder}")).into_iter().flatten().flatten();
        let names = entries.take(most).map(|entry| {
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            format!("{}{}", entry.file_name().display(), if is_folder { "/" } else { "" })
        });
        names.collect()
    }

    fn read(&self, path: &str, most_bytes: u64) -> Result<Option<Vec<u8>>, String> {
        let read = || {
            // Opening a pipe would wait for ever.
            if !self.0.metadata(path)?.is_file() {
                return Err(io::Error::other("it is not a file"));
            }
            let mut bytes = Vec::new();
            self.0.open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        match read() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some).map_err(|error| cause(path, &error)),
        }
    }

    /// The file keeps its permissions, and a link stays a link.
    fn replace(&self, path: &str, bytes: &[u8]) -> Result<(), String> {
        let replace = || {
            let target = self.0.canonicalize(path).unwrap_or_else(|_| path.into());
            let holder = self.0.open_dir(Path::new(".").join(&target).with_file_name(""))?;
            let mut file = TempFile::new(&holder)?;
            if let Ok(old) = self.0.metadata(&target) {
                if old.permissions().readonly() {
                    return Err(io::Error::other("it is read-only"));
                }
                file.as_file().set_permissions(old.permissions())?;
            }
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.replace(target.file_name().unwrap_or_default())
        };
        replace().map_err(|error| cause(path, &error))
    }
}

fn cause(path: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        _ if error.raw_os_error().is_none() => return error.to_string(),
        ErrorKind::NotFound | ErrorKind::NotADirectory => "its folder does not exist",
        ErrorKind::PermissionDenied => "Ridotto is not allowed into it or its folder",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::InvalidFilename => "its name is too long, or has a letter that is not allowed",
        _ => {
            tracing::warn!(path, %error, "a scenario file cannot be read or saved");
            "the system refused, and Ridotto's log says why"
        }
    };
    cause.to_owned()
}
