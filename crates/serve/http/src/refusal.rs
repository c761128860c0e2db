//! How the server says no, outside `/api`.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ridotto_studio::Problem;
use serde_json::json;

pub(crate) struct Refusal(StatusCode, Problem);

impl Refusal {
    pub(crate) fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self(status, Problem::new(code, message))
    }

    /// One that the page expects and explains. A browser logs any error status, so this has none.
    pub(crate) fn expected(problem: Problem) -> Self {
        Self(StatusCode::OK, problem)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}
