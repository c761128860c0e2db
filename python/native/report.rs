//! A result's figures, page and workbook.

use crate::fault::unwritten;
use pyo3::prelude::*;
use std::path::PathBuf;

#[pyclass(frozen, module = "ridotto._ridotto")]
pub(crate) struct Report(pub(crate) ridotto::Report);

#[pymethods]
impl Report {
    fn json(&self) -> String {
        self.0.json().to_string()
    }

    fn sheets(&self) -> String {
        self.0.sheets().to_string()
    }

    fn html(&self) -> String {
        self.0.html()
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.save(&path)).map_err(|error| unwritten(&path, error))
    }
}
