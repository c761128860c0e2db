//! Keeps other sites' pages from using the server, or showing its pages inside theirs.

use crate::problem::Problem;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use std::net::IpAddr;
use std::sync::Arc;

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; \
    style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// `name` is the host that the server was told to listen on.
pub(crate) async fn admit(State(name): State<Arc<str>>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), &name) {
        Ok(()) => next.run(request).await,
        Err(problem) => problem.into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(headers: &HeaderMap, name: &str) -> Result<(), Problem> {
    let refuse = |code, message| Problem::new(StatusCode::FORBIDDEN, code, message);
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| is_ours(host, name)).ok_or_else(|| {
        refuse("host", "This server does not go by that name. Use the link that it printed.")
    })?;
    match headers.get(header::ORIGIN) {
        Some(origin) if *origin != format!("http://{host}") => {
            Err(refuse("origin", "Pages of other sites may not use this server."))
        }
        _ => Ok(()),
    }
}

/// Another site can point a name of its own at this machine, but cannot own a bare address.
fn is_ours(host: &str, name: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        host.parse::<IpAddr>().is_ok()
            || ["localhost", name].iter().any(|ours| host.eq_ignore_ascii_case(ours))
    })
}
