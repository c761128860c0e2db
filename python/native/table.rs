//! A table that data frames take without copying.

use crate::fault::unwritten;
use arrow_array::RecordBatchIterator;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use std::path::PathBuf;

#[pyclass(frozen, module = "ridotto._ridotto")]
pub(crate) struct Table(pub(crate) ridotto::Table);

#[pymethods]
impl Table {
    #[staticmethod]
    fn from_json(objects: &str, key_column: &str) -> PyResult<Self> {
        let objects = serde_json::from_str(objects);
        let objects = objects.map_err(|error| PyValueError::new_err(error.to_string()))?;
        Ok(Self(ridotto::Table::from_json(&objects, key_column)?))
    }

    fn __len__(&self) -> usize {
        self.0.arrow().num_rows()
    }

    fn columns(&self) -> Vec<&str> {
        self.0.names().collect()
    }

    fn row(&self, place: usize) -> Option<String> {
        self.0.row(place).map(|row| row.to_string())
    }

    fn stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        let batch = self.0.arrow();
        let reader = RecordBatchIterator::new([Ok(batch.clone())], batch.schema());
        PyCapsule::new_with_value(
            py,
            FFI_ArrowArrayStream::new(Box::new(reader)),
            c"arrow_array_stream",
        )
    }

    fn write_csv(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.write_csv(&path)).map_err(|error| unwritten(&path, error))
    }

    fn write_xlsx(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.write_xlsx(&path)).map_err(|error| unwritten(&path, error))
    }
}
