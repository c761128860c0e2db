//! From `--store` to an open store.

use ridotto_store::{Error, Sqlite, Store};
use ridotto_syntax::Diagnostic;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) fn open_named(name: &str) -> Result<Arc<dyn Store>, Diagnostic> {
    // The name is not repeated, since a database's address may hold a password.
    let path = name.strip_prefix("sqlite:").filter(|path| !path.is_empty()).ok_or_else(|| {
        Diagnostic::new("--store", "this is not a kind of store", "write `sqlite:PATH`")
    })?;
    open(path.into())
}

/// The one in the user's data folder.
pub(crate) fn open_usual() -> Result<Arc<dyn Store>, Diagnostic> {
    let folder = dirs::data_local_dir().map(|data| data.join("ridotto")).ok_or_else(|| {
        Diagnostic::new("the store", "this user has no data folder", "give --store sqlite:PATH")
    })?;
    // If this fails so does opening the store, which says why.
    std::fs::create_dir_all(&folder).ok();
    open(folder.join("matches.db"))
}

fn open(path: PathBuf) -> Result<Arc<dyn Store>, Diagnostic> {
    let store = Sqlite::open(&path).map_err(|error| {
        let remedy = match error {
            Error::InUse => "play on that server, or give this one its own --store sqlite:PATH",
            _ => "give another --store sqlite:PATH",
        };
        let cause = format!("the store of matches cannot be opened: {error}");
        Diagnostic::new(&path.display().to_string(), cause, remedy)
    })?;
    Ok(Arc::new(store))
}
