//! How the studio says no.

use serde::Serialize;

/// The body of every refusal.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    code: &'static str,
    message: String,
}

impl Problem {
    /// The page goes by `code`, and shows `message`.
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}
