//! Keeps the pages' generated types in step with the server's.

use ts_rs::{Config, TS};

macro_rules! declarations {
    ($($name:ty),* $(,)?) => { [$($crate::typescript::declare::<$name>()),*].join("\n") };
}
pub(crate) use declarations;

pub(crate) fn declare<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
}

/// `file` is within `web/src`.
pub(crate) fn require_current(file: &str, declarations: &str) {
    let source = format!(
        "// Made from the server's types. Renew it with `UPDATE_DOCS=1 cargo test -p ridotto-server`.\n\n{declarations}"
    );
    let source = source.replace(" \n", "\n");
    let path = format!("{}/../../../web/src/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &source).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == source, "run this test with UPDATE_DOCS=1");
}
