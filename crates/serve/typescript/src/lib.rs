//! Keeps the pages' generated types in step with the server's. Only tests use it.

use ts_rs::{Config, TS};

/// The declarations of some types, in order.
#[macro_export]
macro_rules! declarations {
    ($($name:ty),* $(,)?) => { [$($crate::declare::<$name>()),*].join("\n") };
}

/// One type as TypeScript, with its doc comment.
pub fn declare<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
}

/// Panics unless `file`, within `web/src`, holds these. With `UPDATE_DOCS` set it is written.
pub fn require_current(file: &str, declarations: &str) {
    let source = format!(
        "// Made from the server's types. Renew it with `UPDATE_DOCS=1 cargo test --workspace`.\n\n{declarations}"
    );
    let source = source.replace(" \n", "\n");
    let path = format!("{}/../../../web/src/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &source).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == source, "run this test with UPDATE_DOCS=1");
}
