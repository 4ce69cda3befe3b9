//! Between Python's numbers and ours.

use onside::unstable::{command, decimal};
use onside::{Dyadic, Value};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyType};

use crate::errors::Failure;
use crate::work;

/// The value of an `int`, a `Fraction` or a `float`, NumPy's included, or `None` for anything else. A
/// float is read as the SQL functions read it, so 0.1 is refused and not rounded.
pub fn value_of(number: &Bound<'_, PyAny>) -> PyResult<Option<Value>> {
    static RATIONAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static REAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let py = number.py();
    if let Some(n) = number.cast::<PyInt>().ok().and_then(|n| n.extract::<i64>().ok()) {
        return work::answer(py, || Value::number(n)).map(Some);
    }
    let text = if number.is_instance(RATIONAL.import(py, "numbers", "Rational")?)? {
        let digits = |part| number.getattr(part)?.str();
        format!("{}/{}", digits("numerator")?, digits("denominator")?)
    } else if number.is_instance(REAL.import(py, "numbers", "Real")?)? {
        decimal(number.extract()?).map_err(Failure::from)?
    } else {
        return Ok(None);
    };
    work::answer(py, || command::parse(text.trim_end_matches("/1"))).map(Some)
}

pub fn fraction(py: Python<'_>, x: Dyadic) -> PyResult<Bound<'_, PyAny>> {
    static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    FRACTION.import(py, "fractions", "Fraction")?.call1((x.numerator(), x.denominator()))
}

/// A Python number that equals `x`. An `int` is far quicker to make than a `Fraction`.
pub fn equal_to(py: Python<'_>, x: Dyadic) -> PyResult<Bound<'_, PyAny>> {
    match i64::try_from(x.numerator()) {
        Ok(n) if x.denominator() == 1 => Ok(PyInt::new(py, n).into_any()),
        _ => fraction(py, x),
    }
}
