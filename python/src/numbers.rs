//! Between Python's numbers and ours.

use onside::unstable::command;
use onside::{Dyadic, Rational, Value};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyType};

use crate::{floats, work};

/// The value of an integer, a rational or a float of any class that is registered with `numbers`, or
/// `None` for anything else. A float is read as the SQL functions read it, so 0.1 is refused and not rounded.
pub fn value_of(number: &Bound<'_, PyAny>) -> PyResult<Option<Value>> {
    static REAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let py = number.py();
    if let Some(n) = number.cast::<PyInt>().ok().and_then(|n| n.extract::<i64>().ok()) {
        return work::answer(py, || Value::number(n)).map(Some);
    }
    let text = if let Some(rational) = rational(number)? {
        rational.str()?.to_string()
    } else if number.is_instance(REAL.import(py, "numbers", "Real")?)? {
        floats::meant(number)?
    } else {
        return Ok(None);
    };
    work::answer(py, || command::parse(&text)).map(Some)
}

/// An integer of any registered class, as an `int`.
pub fn integer<'py>(number: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    static INTEGRAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let py = number.py();
    let is_integer = number.is_exact_instance_of::<PyInt>()
        || number.is_instance(INTEGRAL.import(py, "numbers", "Integral")?)?;
    is_integer.then(|| py.get_type::<PyInt>().call1((number,))).transpose()
}

/// An integer or a rational of any registered class, as an `int` or a `Fraction`.
#[pyfunction]
pub fn rational<'py>(number: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    static RATIONAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let (py, whole) = (number.py(), integer(number)?);
    if whole.is_some() || !number.is_instance(RATIONAL.import(py, "numbers", "Rational")?)? {
        return Ok(whole);
    }
    let part = |name| py.get_type::<PyInt>().call1((property(number, name)?,));
    fraction_class(py)?.call1((part("numerator")?, part("denominator")?)).map(Some)
}

/// An attribute, which Sage's numbers have as a method.
pub fn property<'py>(number: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let found = number.getattr(name)?;
    if found.is_callable() { found.call0() } else { Ok(found) }
}

fn fraction_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    FRACTION.import(py, "fractions", "Fraction")
}

pub fn fraction(py: Python<'_>, x: impl Into<Rational>) -> PyResult<Bound<'_, PyAny>> {
    fraction_class(py)?.call1(x.into().into_raw())
}

/// A Python number that equals `x`. An `int` is far quicker to make than a `Fraction`.
pub fn equal_to(py: Python<'_>, x: Dyadic) -> PyResult<Bound<'_, PyAny>> {
    match i64::try_from(x.numerator()) {
        Ok(n) if x.denominator() == 1 => Ok(PyInt::new(py, n).into_any()),
        _ => fraction(py, x),
    }
}
