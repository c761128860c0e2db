//! Keeps other sites' pages from using the server, or showing its pages inside theirs.

use crate::refusal::Refusal;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; \
    style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The server's address behind a proxy, spelled as a browser spells an `Origin`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WANTED: &str =
            "give a scheme and a host with no path, such as https://play.example.org";
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let (authority, usual_port) = match text.split_once("://") {
            Some(("http", authority)) if !authority.contains('@') => (authority, ":80"),
            Some(("https", authority)) if !authority.contains('@') => (authority, ":443"),
            _ => return Err(WANTED),
        };
        let host = authority.parse::<Authority>().map_err(|_| WANTED)?.host().to_owned();
        Ok(Self { origin: text.strip_suffix(usual_port).unwrap_or(&text).to_owned(), host })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.origin)
    }
}

/// What the server goes by.
pub(crate) struct HostNames {
    hosts: Vec<String>,
    public_origin: Option<String>,
}

impl HostNames {
    /// `host` is the one that the server was told to listen on.
    pub(crate) fn new(host: &str, public_url: Option<PublicUrl>) -> Arc<Self> {
        let (public_origin, public_host) = public_url.map(|url| (url.origin, url.host)).unzip();
        let hosts = ["localhost", host].map(str::to_owned).into_iter().chain(public_host).collect();
        Arc::new(Self { hosts, public_origin })
    }
}

pub(crate) async fn admit(
    State(names): State<Arc<HostNames>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match check(request.headers(), &names) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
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

fn check(headers: &HeaderMap, names: &HostNames) -> Result<(), Refusal> {
    let refuse = |code, message| Refusal::new(StatusCode::FORBIDDEN, code, message);
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| is_ours(host, names)).ok_or_else(|| {
        refuse("host", "This server does not go by that name. Use the link that it printed.")
    })?;
    match headers.get(header::ORIGIN) {
        Some(origin) if names.public_origin.as_ref().is_some_and(|ours| origin == ours) => Ok(()),
        Some(origin) if *origin != format!("http://{host}") => {
            Err(refuse("origin", "Pages of other sites may not use this server."))
        }
        _ => Ok(()),
    }
}

/// Another site can point a name of its own at this machine, but cannot own a bare address.
fn is_ours(host: &str, names: &HostNames) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        host.parse::<IpAddr>().is_ok()
            || names.hosts.iter().any(|ours| host.eq_ignore_ascii_case(ours))
    })
}
