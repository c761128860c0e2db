//! A database's address on the command line. It may hold a password, so no message repeats it.

use ridotto_server::StoreName;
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

/// Refuses an address in any other place, where the refusal would quote it.
pub(super) fn check_placing(arguments: impl Iterator<Item = OsString>) -> Result<(), Diagnostic> {
    let mut previous = String::new();
    for argument in arguments {
        let argument = argument.to_string_lossy().into_owned();
        let joined = argument.split_once('=').filter(|(flag, _)| flag.starts_with('-'));
        let (flag, value) = joined.unwrap_or((&previous, &argument));
        if Address::is_meant(value) && !FLAGS.contains(&flag) {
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
