//! A `postgres://` URL. No message from here repeats a part that could be a password.

use super::tls;
use crate::Error;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;
use std::str::FromStr;
use std::time::Duration;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

const SCHEMES: [&str; 2] = ["postgres://", "postgresql://"];
const USUAL_PORT: u16 = 5432;
/// So that a host that is down leaves time to try the next.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// A quiet connection to a host that has vanished is probed after this long.
const KEEPALIVE: Duration = Duration::from_secs(15);

/// libpq's variables that guard a connection, and the parameters that they stand in for.
const VARIABLES: [(&str, &str); 6] = [
    ("PGSSLMODE", "sslmode"),
    ("PGSSLROOTCERT", "sslrootcert"),
    ("PGSSLCERT", "sslcert"),
    ("PGSSLKEY", "sslkey"),
    ("PGCHANNELBINDING", "channel_binding"),
    ("PGTARGETSESSIONATTRS", "target_session_attrs"),
];

/// Where a database is, and how to get in. It is displayed with no user and no password.
#[derive(Clone)]
pub struct Address {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl Address {
    /// Whether some text is meant as such an address, be it sound or not.
    pub fn is_meant(text: &str) -> bool {
        after_scheme(text).is_some()
    }
}

fn after_scheme(text: &str) -> Option<&str> {
    let text = text.trim();
    let strip = |scheme: &&str| {
        let (start, rest) = text.split_at_checked(scheme.len())?;
        start.eq_ignore_ascii_case(scheme).then_some(rest)
    };
    SCHEMES.iter().find_map(strip)
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::in_environment(text, |name| Some(std::env::var_os(name)?.to_string_lossy().into()))
    }
}

impl Address {
    /// What the address leaves out is taken from `variable`, as libpq takes it.
    pub(super) fn in_environment(
        text: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, Error> {
        let fault = |cause: &str| Error::Failed(cause.to_owned());
        let rest = after_scheme(text).ok_or_else(|| fault("it must begin with postgres://"))?;
        // Misread, such an address would have part of its password taken for a host or a user.
        if rest.rsplit_once('@').is_some_and(|(before, _)| before.contains(['@', '?'])) {
            return Err(fault("in a name or a password, write `@` as %40 and `?` as %3F"));
        }
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        if place.rsplit('@').next().is_some_and(|shown| shown.contains('=')) {
            return Err(fault("its parameters must follow a `?`"));
        }
        let (mut query, mut inherited) = (query.to_owned(), Vec::new());
        for (name, parameter) in VARIABLES {
            let is_given = query.split('&').any(|pair| pair.split('=').next() == Some(parameter));
            if let Some(value) = variable(name).filter(|value| !is_given && !value.is_empty()) {
                query += &format!("&{parameter}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC));
                inherited.push(name);
            }
        }
        let mut address = Self::read(place, &query).map_err(|cause| match &inherited[..] {
            [] => cause,
            names => fault(&format!("{cause} (the environment sets {})", names.join(", "))),
        })?;
        if let (None, Some(password)) = (address.config.get_password(), variable("PGPASSWORD")) {
            address.config.password(password);
        }
        Ok(address)
    }

    fn read(place: &str, query: &str) -> Result<Self, Error> {
        let fault = |cause: &str| Error::Failed(cause.to_owned());
        // Of several hosts, only one that takes writes is of use. A later value replaces this one.
        let mut others = vec!["target_session_attrs=read-write"];
        let mut wishes = tls::Wishes::default();
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            match wishes.slot(key) {
                Some(slot) => *slot = Some(percent_decode_str(value).decode_utf8_lossy().into()),
                None => others.push(pair),
            }
        }
        let parsed = format!("postgres://{place}?{}", others.join("&")).parse();
        let mut config: Config = parsed.map_err(|error| {
            match std::error::Error::source(&error).filter(|_| !query.contains("password=")) {
                Some(cause) => fault(&cause.to_string()),
                None => fault("one of its parameters is unknown or has a wrong value"),
            }
        })?;
        let (mode, tls) = wishes.connector()?;
        fill_in(&mut config);
        // PostgreSQL has no TLS on a Unix socket, so libpq asks for none there.
        let is_networked = !config.get_hostaddrs().is_empty()
            || config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_)));
        config.ssl_mode(if is_networked { mode } else { SslMode::Disable });
        Ok(Self { config, tls })
    }
}

/// Gives a value to what the address leaves out.
fn fill_in(config: &mut Config) {
    // TLS needs a name.
    if config.get_hosts().is_empty() {
        let names: Vec<_> = config.get_hostaddrs().iter().map(ToString::to_string).collect();
        config.host(names.first().map_or("localhost", String::as_str));
        names.iter().skip(1).for_each(|name| _ = config.host(name));
    }
    if config.get_application_name().is_none() {
        config.application_name("ridotto");
    }
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(CONNECT_TIMEOUT);
    }
    if config.get_keepalives_idle() == Config::new().get_keepalives_idle() {
        config.keepalives_idle(KEEPALIVE);
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(name)) if name.contains(':') => format!("[{name}]"),
            Some(Host::Tcp(name)) => name.clone(),
            #[cfg(unix)]
            Some(Host::Unix(folder)) => folder.display().to_string(),
            None => String::new(),
        };
        let port = self.config.get_ports().first().unwrap_or(&USUAL_PORT);
        write!(out, "postgres://{host}:{port}/{}", self.config.get_dbname().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_shown_with_no_secret_whether_or_not_it_is_sound() {
        let shown = |text: &str| text.parse::<Address>().map(|it| it.to_string());
        for sound in [
            "postgres://ann:s3cret@db.test/play",
            " PostgreSQL://ann:s3/cret@db.test:5432/play?sslmode=require& ",
            "postgres://ann:s3%40cret@db.test/play",
            "postgres://db.test/play?user=ann&password=s3cret",
        ] {
            assert_eq!(shown(sound).unwrap(), "postgres://db.test:5432/play");
        }
        for faulty in [
            "postgres://ann:s3@cret@db.test/play",
            "postgres://ann:s3?cret@db.test/play",
            "postgres://ann:s3cret/play",
            "postgres://ann@db.test/play&password=s3cret",
            "postgres://db.test/play?password=s3@cret",
            "postgres://db.test/play?password=s3&cret=1",
            "postgres://ann:s3cret@db.test/play?sslmode=always",
            "mysql://ann:s3cret@db.test/play",
        ] {
            let refusal = shown(faulty).unwrap_err().to_string();
            assert!(!refusal.contains("s3") && !refusal.contains("cret"), "{refusal}");
        }
    }
}
