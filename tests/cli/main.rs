//! The `ridotto` command, used as a person or a script would use it.

mod accepted;
mod commands;
mod completions;
mod faults;
mod limits;
mod logs;
mod manual;
mod overrides;
mod plans;
mod robustness;
mod schema;
#[cfg(unix)]
mod stopping;
mod support;
