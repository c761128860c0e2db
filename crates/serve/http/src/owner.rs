//! The secrets that tell the server's owner from everyone else.

use crate::refusal::Refusal;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use ridotto_syntax::Diagnostic;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use subtle::ConstantTimeEq;

const BYTES: usize = 32;
/// A link that nobody used must not lie in a log for good, waiting for a reader.
const CODE_LIFE: Duration = Duration::from_secs(15 * 60);

pub(crate) struct Owner {
    /// It lasts, so it is never printed or put on a command line.
    token: String,
    /// The link holds this instead, and the first page to bring it is given the token.
    code: String,
    /// `None` once the code is spent.
    code_expires_at: Mutex<Option<Instant>>,
    /// Opens `/metrics` alone, so that a scraper need not be trusted with the owner's files.
    metrics_token: Option<String>,
}

impl Owner {
    /// The token is the one in the user's data folder, so that an open page outlives a restart of
    /// the server. If that folder cannot be used, the token lasts as long as this process.
    pub(crate) fn load() -> Result<Self, Diagnostic> {
        let (fresh, folder) = (secret()?, dirs::data_local_dir().map(|data| data.join("ridotto")));
        Self::new(folder.and_then(|folder| keep(&folder, &fresh).ok()).unwrap_or(fresh))
    }

    fn new(token: String) -> Result<Self, Diagnostic> {
        let metrics_token = std::env::var("RIDOTTO_METRICS_TOKEN").ok();
        Ok(Self {
            token,
            code: secret()?,
            code_expires_at: Mutex::new(Some(Instant::now() + CODE_LIFE)),
            metrics_token: metrics_token.map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()),
        })
    }

    pub(crate) fn code(&self) -> &str {
        &self.code
    }

    /// The token, in exchange for the code.
    pub(crate) fn redeem(&self, code: &str, now: Instant) -> Option<&str> {
        let mut expiry = self.code_expires_at.lock().unwrap_or_else(PoisonError::into_inner);
        let expires_at = expiry.take_if(|_| is_same(&self.code, code))?;
        (now < expires_at).then_some(&self.token)
    }

    fn sent(&self, headers: &HeaderMap) -> bool {
        is_offered(&self.token, headers)
    }
}

pub(crate) async fn guard_studio(
    State(owner): State<Arc<Owner>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if !owner.sent(request.headers()) {
        let message = "Open the studio with the link that `ridotto serve` printed.";
        return Err(Refusal::new(StatusCode::UNAUTHORIZED, "token", message));
    }
    Ok(next.run(request).await)
}

pub(crate) async fn guard_metrics(
    State(owner): State<Arc<Owner>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let mut tokens = owner.metrics_token.iter().chain([&owner.token]);
    if !tokens.any(|token| is_offered(token, request.headers())) {
        let message = "Send the server's RIDOTTO_METRICS_TOKEN as a bearer token.";
        return Err(Refusal::new(StatusCode::UNAUTHORIZED, "token", message));
    }
    Ok(next.run(request).await)
}

/// A browser cannot give a socket headers, so there a token comes as the last protocol.
fn is_offered(token: &str, headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name)?.to_str().ok();
    let bearer = text(header::AUTHORIZATION).and_then(|words| Some(words.split_once(' ')?.1));
    let offered = bearer.or_else(|| text(header::SEC_WEBSOCKET_PROTOCOL)?.rsplit(',').next());
    offered.is_some_and(|offered| is_same(token, offered.trim()))
}

fn is_same(secret: &str, offered: &str) -> bool {
    secret.as_bytes().ct_eq(offered.as_bytes()).into()
}

fn secret() -> Result<String, Diagnostic> {
    let mut bytes = [0_u8; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| {
        Diagnostic::new("the system", format!("it gave no random bytes: {error}"), "try again")
    })?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_that_has_grown_old_opens_nothing() {
        for (age, token) in [(CODE_LIFE / 2, Some("token")), (CODE_LIFE, None)] {
            let owner = Owner::new("token".into()).unwrap();
            assert_eq!(owner.redeem(owner.code(), Instant::now() + age), token);
        }
    }

    #[test]
    fn a_shorter_token_such_as_earlier_versions_printed_is_replaced() {
        let (folder, fresh) = (tempfile::TempDir::new().unwrap(), secret().unwrap());
        std::fs::write(folder.path().join("owner-token"), "ab".repeat(24)).unwrap();
        assert_eq!(keep(folder.path(), &fresh).unwrap(), fresh);
        assert_eq!(keep(folder.path(), &secret().unwrap()).unwrap(), fresh);
    }
}
