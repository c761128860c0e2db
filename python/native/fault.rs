//! The library's errors as Python's exceptions.

use pyo3::prelude::*;
use std::io;
use std::path::Path;

pyo3::import_exception!(ridotto.faults, Error);

pub(crate) fn raised(error: ridotto::Error) -> PyErr {
    let faults =
        error.faults().into_iter().map(|it| (it.origin, it.line, it.key, it.cause, it.remedy));
    Error::new_err((error.to_string(), faults.collect::<Vec<_>>()))
}

/// The same kind of `OSError`, which also names the file.
pub(crate) fn unwritten(path: &Path, error: io::Error) -> PyErr {
    io::Error::new(error.kind(), format!("{} cannot be written: {error}", path.display())).into()
}
