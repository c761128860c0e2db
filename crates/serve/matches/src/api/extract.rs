//! Reads the parts of a request, so that every fault in one gets the API's own form of refusal.

use crate::error::{ApiError, Code, Outcome};
use crate::registry::MatchRegistry;
use crate::secrets::Digest;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header;
use axum::http::request::Parts;
use futures_util::StreamExt;
use ridotto_syntax::wording::plain;
use serde::de::DeserializeOwned;
use std::sync::Arc;
use std::time::Duration;

const BODY_TIMEOUT: Duration = Duration::from_secs(20);
/// Up to this much of a body that is too large is read and dropped. Hanging up on a client that
/// is still sending would lose it the refusal.
const MOST_DISCARDED: usize = 32 << 20;

/// The match's id.
pub(super) struct Id(pub(super) String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Outcome<Self> {
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(id)| Self(id)).map_err(|_| ApiError::no_match())
    }
}

pub(super) struct Parameters<T>(pub(super) T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Parameters<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Outcome<Self> {
        let query = Query::try_from_uri(&parts.uri);
        query.map(|Query(it)| Self(it)).map_err(|bad| Code::BadRequest.because(bad.body_text()))
    }
}

/// A seat's token, if the request has one.
pub(super) struct Bearer(pub(super) Option<Digest>);

impl Bearer {
    pub(super) fn required(self) -> Outcome<Digest> {
        self.0.ok_or_else(ApiError::bad_token)
    }
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Outcome<Self> {
        // Another scheme may be meant for a proxy in front.
        let words = parts.headers.get(header::AUTHORIZATION).map(|value| value.as_bytes());
        let words = String::from_utf8_lossy(words.unwrap_or_default());
        let (scheme, token) = words.split_once(' ').unwrap_or((&words, ""));
        Ok(Self(scheme.eq_ignore_ascii_case("bearer").then(|| Digest::of(token.trim()))))
    }
}

pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<Arc<MatchRegistry>> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, registry: &Arc<MatchRegistry>) -> Outcome<Self> {
        parse(&read(request, registry.limits.max_message_bytes).await?, Code::Malformed).map(Self)
    }
}

pub(super) struct BodyWithRules<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<Arc<MatchRegistry>> for BodyWithRules<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, registry: &Arc<MatchRegistry>) -> Outcome<Self> {
        // JSON's escapes can make text three times as long.
        let most = registry.limits.max_message_bytes + 3 * registry.limits.max_rules_bytes;
        parse(&read(request, most).await?, Code::Invalid).map(Self)
    }
}

/// A request's body. An empty one stands for an object with no fields.
async fn read(request: Request, most: u32) -> Outcome<Vec<u8>> {
    let (mut chunks, mut bytes, mut length) = (request.into_body().into_data_stream(), vec![], 0);
    let gather = async {
        while let Some(chunk) = chunks.next().await.filter(|_| length < MOST_DISCARDED) {
            let chunk = chunk.map_err(|_| Code::BadRequest.because("the body was cut short"))?;
            length += chunk.len();
            if length <= most as usize {
                bytes.extend_from_slice(&chunk);
            }
        }
        Outcome::Ok(())
    };
    let gathered = tokio::time::timeout(BODY_TIMEOUT, gather).await;
    if length > most as usize {
        return Err(too_large(most));
    }
    gathered.map_err(|_| Code::TooSlow.because("the body took too long to arrive"))??;
    Ok(if bytes.is_empty() { b"{}".into() } else { bytes })
}

pub(super) fn too_large(most: u32) -> ApiError {
    Code::TooLarge.because(format!("this may have {} bytes here", plain(most.into())))
}

/// A JSON object. `misfit` is the refusal for JSON of the wrong form.
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8], misfit: Code) -> Outcome<T> {
    const LONGEST_CAUSE: usize = 300;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let read = serde_json::from_slice(bytes).map_err(|error| {
        let cause: String = error.to_string().chars().take(LONGEST_CAUSE).collect();
        match serde_json::from_slice::<serde::de::IgnoredAny>(bytes) {
            Ok(_) => misfit.because(cause),
            Err(error) => Code::BadRequest.because(format!("this is not JSON: {error}")),
        }
    })?;
    // A list would be taken for the fields in their order, which is no part of the API.
    let is_object = bytes.trim_ascii_start().starts_with(b"{");
    is_object.then_some(read).ok_or_else(|| misfit.because("this must be a JSON object"))
}
