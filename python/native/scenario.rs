//! Loading, changing and saving a scenario.

use crate::fault::{raised, unwritten};
use pyo3::prelude::*;
use std::path::PathBuf;

#[pyclass(frozen, module = "ridotto._ridotto")]
pub(crate) struct Scenario(pub(crate) ridotto::Scenario);

#[pymethods]
impl Scenario {
    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> PyResult<Self> {
        py.detach(|| ridotto::Scenario::load(path)).map(Self).map_err(raised)
    }

    #[staticmethod]
    fn parse(py: Python, text: &str) -> PyResult<Self> {
        py.detach(|| ridotto::Scenario::parse(text)).map(Self).map_err(raised)
    }

    #[staticmethod]
    fn example(py: Python, name: &str) -> PyResult<Self> {
        py.detach(|| ridotto::Scenario::example(name)).map(Self).map_err(raised)
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn changed(&self, py: Python, changes: Vec<(String, String)>) -> PyResult<Self> {
        let change = || {
            let builder = self.0.to_builder()?;
            changes.iter().fold(builder, |builder, (key, value)| builder.set(key, value)).build()
        };
        py.detach(change).map(Self).map_err(raised)
    }

    fn to_toml(&self) -> PyResult<String> {
        self.0.to_toml().map_err(raised)
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        self.0.save(&path).map_err(|error| unwritten(&path, error))
    }
}
