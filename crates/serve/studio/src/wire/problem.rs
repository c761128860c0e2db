//! How the studio says no.

use serde::Serialize;
use ts_rs::TS;

/// The body of every refusal.
#[derive(Debug, Serialize, TS)]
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
