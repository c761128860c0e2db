//! The secret that tells the server's owner from everyone else.

use ridotto_syntax::Diagnostic;
use std::io::{self, Write};
use std::path::Path;
use subtle::ConstantTimeEq;

const BYTES: usize = 24;

pub(crate) struct OwnerToken(String);

impl OwnerToken {
    /// The one in the user's data folder, so that an open page outlives a restart of the server.
    ///
    /// If that folder cannot be used, the token lasts as long as this process.
    pub(crate) fn load() -> Result<Self, Diagnostic> {
        let mut secret = [0_u8; BYTES];
        getrandom::fill(&mut secret).map_err(|error| {
            Diagnostic::new("the system", format!("it gave no random bytes: {error}"), "try again")
        })?;
        let fresh: String = secret.iter().map(|byte| format!("{byte:02x}")).collect();
        let folder = dirs::data_local_dir().map(|data| data.join("ridotto"));
        Ok(Self(folder.and_then(|folder| keep(&folder, &fresh).ok()).unwrap_or(fresh)))
    }

    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }

    pub(crate) fn is(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.as_bytes()).into()
    }
}

/// The token in `folder`, which is `fresh` if it had none.
fn keep(folder: &Path, fresh: &str) -> io::Result<String> {
    let path = folder.join("owner-token");
    let is_token =
        |text: &String| text.len() == 2 * BYTES && text.bytes().all(|it| it.is_ascii_hexdigit());
    if let Some(kept) = std::fs::read_to_string(&path).ok().filter(is_token) {
        return Ok(kept);
    }
    std::fs::create_dir_all(folder)?;
    // A temporary file is made readable by its owner alone.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(fresh.as_bytes())?;
    file.persist(path)?;
    Ok(fresh.to_owned())
}
