//! A database's address on the command line. It may hold a password, so no message repeats it.

use ridotto_http::StoreName;
use ridotto_store::Address;
use ridotto_syntax::Diagnostic;
use std::ffi::OsString;

/// The flags that take one.
const FLAGS: [&str; 2] = ["--store", "--to"];

pub(super) fn address(flag: &str, text: &str) -> Result<Address, Diagnostic> {
    match StoreName::parse(flag, text)? {
        StoreName::Postgres(address) => Ok(*address),
        StoreName::Sqlite(_) => Err(Diagnostic::new(
            flag,
            "this must be a PostgreSQL database, since machines cannot share an SQLite file",
            "give an address that begins with postgres://",
        )),
    }
}

/// A URL with a password, even if it is mistyped, or one of libpq's `key=value` words.
fn may_hold_password(text: &str) -> bool {
    let has_login = |(scheme, rest): (&str, &str)| {
        scheme.chars().all(char::is_alphabetic)
            && rest.rsplit_once('@').is_some_and(|(login, _)| login.contains(':'))
    };
    Address::is_meant(text)
        || text.starts_with("password=")
        || text.split_once(":/").is_some_and(has_login)
}

/// Refuses an address in any other place, where the refusal would quote it.
pub(super) fn check_placing(arguments: impl Iterator<Item = OsString>) -> Result<(), Diagnostic> {
    let mut previous = String::new();
    for argument in arguments {
        let argument = argument.to_string_lossy().into_owned();
        let joined = argument.split_once('=').filter(|(flag, _)| flag.starts_with('-'));
        let (flag, value) = joined.unwrap_or((&previous, &argument));
        if may_hold_password(value) && !FLAGS.contains(&flag) {
            let cause = "a database's address is out of place";
            return Err(Diagnostic::new(
                "the command line",
                cause,
                "put it after --store, or after --to for copy-store",
            ));
        }
        previous = argument;
    }
    Ok(())
}
