//! How `/api` says no.

use crate::secrets::for_logs;
use crate::wire::MoveId;
use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use ridotto_syntax::{Diagnostic, Report};
use ridotto_turns::Refusal;
use serde::Serialize;

pub(crate) type Outcome<T> = Result<T, ApiError>;

/// The body of every refusal, and the message for one on a socket.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Refused {
    pub(crate) error: ApiError,
    /// On a socket, the id of the move that was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) id: Option<MoveId>,
}

/// Why a request changed nothing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct ApiError {
    pub(crate) code: Code,
    /// For people. It may quote the request, so show it as plain text.
    message: String,
    /// With `invalid`, everything that is wrong with a game's rules or options.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    faults: Option<Vec<Fault>>,
}

/// One fault in a game's rules or options.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub(crate) struct Fault {
    /// In the rule file, from 1.
    line: Option<usize>,
    /// Such as `deal.hand`; may be empty.
    key: String,
    cause: String,
    remedy: String,
}

/// The names of refusals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    BadRequest,
    BadToken,
    BadInvite,
    NoHints,
    NotFound,
    WrongMethod,
    TooSlow,
    MatchFull,
    NotStarted,
    NotYourTurn,
    PastTurn,
    IdReused,
    MatchOver,
    NotOver,
    TooLarge,
    Invalid,
    Malformed,
    WrongPhase,
    Illegal,
    TooManyRequests,
    Internal,
    Busy,
    Unavailable,
}

impl Code {
    pub(crate) fn status(self) -> StatusCode {
        match self {
            Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::BadToken => StatusCode::UNAUTHORIZED,
            Self::BadInvite | Self::NoHints => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::MatchFull
            | Self::NotStarted
            | Self::NotYourTurn
            | Self::PastTurn
            | Self::IdReused
            | Self::MatchOver
            | Self::NotOver => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Invalid | Self::Malformed | Self::WrongPhase | Self::Illegal => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Busy | Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub(crate) fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { code: self, message: message.into(), faults: None }
    }
}

impl ApiError {
    pub(crate) fn no_match() -> Self {
        Code::NotFound.because("there is no such match")
    }

    pub(crate) fn bad_token() -> Self {
        Code::BadToken.because("this takes the token of a seat in this match")
    }

    pub(crate) fn not_over() -> Self {
        Code::NotOver.because("the match is not over")
    }

    pub(crate) fn stopping() -> Self {
        Code::Unavailable.because("the server is stopping")
    }

    pub(crate) fn store_failing() -> Self {
        Code::Unavailable.because("the server cannot use its store; try again")
    }

    pub(crate) fn overtaken() -> Self {
        Code::Busy.because("the match changed meanwhile; try again")
    }

    /// The cause is for the log alone.
    pub(crate) fn damaged(id: &str, cause: String) -> Self {
        tracing::error!(r#match = for_logs(id), cause, "a stored match cannot be read");
        Code::Internal.because("the stored match cannot be read")
    }

    pub(crate) fn internal() -> Self {
        Code::Internal.because("the server failed")
    }

    /// A fault in one key of a request.
    pub(crate) fn invalid(key: &str, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        let mut fault = Diagnostic::new("", cause, remedy);
        key.clone_into(&mut fault.key);
        Report::from(fault).into()
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        use ridotto_turns::Code as Game;
        let code = match refusal.code {
            Game::MatchOver => Code::MatchOver,
            Game::NotYourTurn => Code::NotYourTurn,
            Game::WrongPhase => Code::WrongPhase,
            Game::Malformed => Code::Malformed,
            Game::Illegal => Code::Illegal,
            Game::NoSuchSeat | Game::Internal => Code::Internal,
        };
        code.because(refusal.message)
    }
}

impl From<Report> for ApiError {
    fn from(report: Report) -> Self {
        let fault = |found: &Diagnostic| Fault {
            line: found.line(),
            key: found.key.clone(),
            cause: found.cause.clone(),
            remedy: found.remedy.clone(),
        };
        let faults: Vec<_> = report.diagnostics().iter().map(fault).collect();
        let sentence = |Fault { line, cause, remedy, .. }: &Fault| match line {
            Some(line) => format!("line {line}: {cause}; {remedy}"),
            None => format!("{cause}; {remedy}"),
        };
        let message = faults.iter().map(sentence).collect::<Vec<_>>().join("\n");
        Self { code: Code::Invalid, message, faults: Some(faults) }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let code = self.code;
        let mut response = (code.status(), Json(Refused { error: self, id: None })).into_response();
        let advice = match code {
            Code::BadToken => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Code::TooManyRequests | Code::Busy | Code::Unavailable => {
                Some((header::RETRY_AFTER, "5"))
            }
            _ => None,
        };
        let headers = advice.map(|(name, value)| (name, HeaderValue::from_static(value)));
        response.headers_mut().extend(headers);
        response.extensions_mut().insert(code);
        response
    }
}
