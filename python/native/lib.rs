//! The Rust library as the module `ridotto._ridotto`. `ridotto/` makes it pleasant to use.
//!
//! Every call that takes time frees the interpreter.

mod analyses;
mod fault;
mod report;
mod scenario;
mod table;

use pyo3::prelude::*;

#[pymodule]
mod _ridotto {
    #[pymodule_export]
    use super::{
        analyses::{Monitor, compare, fit, forecast, optimise, outlook, run, sweep},
        report::Report,
        scenario::Scenario,
        table::Table,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
