//! The memory that Python objects take, with all that they refer to.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyList, PyModule, PyString, PyType};
use rustc_hash::FxHashSet;

/// What we ourselves take to remember an object.
const BYTES_PER_OBJECT: usize = 16;

/// The objects that have been counted, by address. They must stay alive while this is in use.
#[derive(Default)]
pub struct Footprint(FxHashSet<usize>);

impl Footprint {
    /// The bytes of an object and of what it refers to, apart from what was counted before.
    pub fn add(&mut self, object: &Bound<'_, PyAny>) -> PyResult<usize> {
        static SIZE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        static REFERENTS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        static FUNCTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let py = object.py();
        let function = FUNCTION.import(py, "types", "FunctionType")?;
        let (size, referents) =
            (SIZE.import(py, "sys", "getsizeof")?, REFERENTS.import(py, "gc", "get_referents")?);
        let (mut bytes, mut waiting) = (0, Vec::new());
        let mut next = self.is_new(object).then(|| object.clone());
        while let Some(object) = next.take().or_else(|| waiting.pop()) {
            // Through these, an object refers to the whole program.
            if object.is_instance_of::<PyType>()
                || object.is_instance_of::<PyModule>()
                || object.is_exact_instance(function)
            {
                continue;
            }
            bytes += BYTES_PER_OBJECT + size.call1((&object,))?.extract::<usize>()?;
            let is_flat = object.is_exact_instance_of::<PyString>()
                || object.is_exact_instance_of::<PyInt>()
                || object.is_exact_instance_of::<PyBytes>();
            if !is_flat {
                let inner = referents.call1((&object,))?.cast_into::<PyList>()?;
                // A NumPy view tells neither function of the array that has its cells.
                if inner.is_empty() && object.hasattr(intern!(py, "__array_interface__"))? {
                    inner.append(object.getattr_opt(intern!(py, "base"))?)?;
                }
                waiting.extend(inner.iter().filter(|referent| self.is_new(referent)));
            }
        }
        Ok(bytes)
    }

    fn is_new(&mut self, object: &Bound<'_, PyAny>) -> bool {
        self.0.insert(object.as_ptr().addr())
    }
}
