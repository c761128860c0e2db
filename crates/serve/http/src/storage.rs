//! From `--store` to an open store.

use crate::BindError;
use ridotto_store::{Address, Error, Postgres, Sqlite, Store};
use ridotto_syntax::Diagnostic;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A store as the command line names it.
pub enum StoreName {
    /// `sqlite:PATH`
    Sqlite(PathBuf),
    /// `postgres://…`
    Postgres(Box<Address>),
}

impl StoreName {
    /// A fault names the `argument` and never repeats its text, which may hold a password.
    pub fn parse(argument: &str, text: &str) -> Result<Self, Diagnostic> {
        const FORM: &str = "postgres://USER:PASSWORD@HOST:PORT/DATABASE";
        if Address::is_meant(text) {
            return text.parse().map(|address| Self::Postgres(Box::new(address))).map_err(
                |cause| {
                    let cause = format!("the database's address cannot be used: {cause}");
                    Diagnostic::new(argument, cause, format!("write `{FORM}`"))
                },
            );
        }
        match text.strip_prefix("sqlite:").filter(|path| !path.is_empty() && !path.contains("://"))
        {
            Some(path) => Ok(Self::Sqlite(path.into())),
            None => {
                let remedy = format!("write `sqlite:PATH` or `{FORM}`");
                Err(Diagnostic::new(argument, "this is not a kind of store", remedy))
            }
        }
    }

    /// The path of the one in the user's data folder.
    pub fn usual_path() -> Result<PathBuf, Diagnostic> {
        let folder = dirs::data_local_dir().map(|data| data.join("ridotto")).ok_or_else(|| {
            Diagnostic::new("the store", "this user has no data folder", "name one as sqlite:PATH")
        })?;
        Ok(folder.join("matches.db"))
    }

    pub(crate) async fn open(&self) -> Result<Arc<dyn Store>, BindError> {
        Ok(match self {
            Self::Sqlite(path) => Arc::new(open_file(path)?),
            Self::Postgres(address) => Arc::new(
                Postgres::open(address)
                    .await
                    .map_err(|it| BindError::Database(address.clone(), it))?,
            ),
        })
    }
}

pub(crate) fn open_usual() -> Result<Arc<dyn Store>, Diagnostic> {
    let path = StoreName::usual_path()?;
    // If this fails so does opening the store, which says why.
    path.parent().map(std::fs::create_dir_all);
    Ok(Arc::new(open_file(&path)?))
}

fn open_file(path: &Path) -> Result<Sqlite, Diagnostic> {
    Sqlite::open(path).map_err(|error| {
        let remedy = match error {
            Error::InUse => "play on that server, or give this one its own --store sqlite:PATH",
            _ => "give another --store sqlite:PATH",
        };
        let cause = format!("the store of matches cannot be opened: {error}");
        Diagnostic::new(&path.display().to_string(), cause, remedy)
    })
}
