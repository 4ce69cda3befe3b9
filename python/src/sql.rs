//! The `game_*` functions, for Python's `sqlite3`.

use onside::unstable::GameFunction;
use onside::{Cell, DEFAULT_BUDGET};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyList, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::work;

/// A function for `create_function`.
#[pyclass(frozen, module = "onside._native")]
pub struct SqlFunction(GameFunction);

#[pymethods]
impl SqlFunction {
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name
    }

    #[getter]
    fn arguments(&self) -> i32 {
        self.0.arguments
    }

    #[pyo3(signature = (*arguments))]
    fn __call__(&self, arguments: &Bound<'_, PyTuple>) -> PyResult<Py<PyAny>> {
        let py = arguments.py();
        let steps = work::budget(py).unwrap_or(DEFAULT_BUDGET);
        let cells: Vec<Cell> = arguments.iter().map(|it| cell(&it)).collect::<PyResult<_>>()?;
        object(py, work::answer(py, || self.0.call(&cells, steps))?)
    }
}

pub fn object(py: Python<'_>, cell: Cell) -> PyResult<Py<PyAny>> {
    match cell {
        Cell::Null => Ok(py.None()),
        Cell::Integer(n) => n.into_py_any(py),
        Cell::Real(x) => x.into_py_any(py),
        Cell::Text(text) => text.into_py_any(py),
        Cell::Blob(bytes) => bytes.into_py_any(py),
    }
}

pub fn cell(argument: &Bound<'_, PyAny>) -> PyResult<Cell> {
    if argument.is_none() {
        Ok(Cell::Null)
    } else if argument.is_instance_of::<PyInt>() {
        argument.extract().map(Cell::Integer)
    } else if argument.is_instance_of::<PyFloat>() {
        argument.extract().map(Cell::Real)
    } else if argument.is_instance_of::<PyBytes>() {
        argument.extract().map(Cell::Blob)
    } else {
        argument.extract().map(Cell::Text)
    }
}

/// Runs a statement on a connection of Python's.
pub fn rows(
    connection: &Bound<'_, PyAny>,
    sql: &str,
    parameters: &[Cell],
) -> PyResult<Vec<Vec<Cell>>> {
    let py = connection.py();
    py.check_signals()?;
    let parameters: Vec<_> =
        parameters.iter().map(|it| object(py, it.clone())).collect::<PyResult<_>>()?;
    let cursor =
        connection.call_method1(intern!(py, "execute"), (sql, PyTuple::new(py, parameters)?))?;
    let rows = cursor.call_method0(intern!(py, "fetchall"))?;
    rows.try_iter()?.map(|row| row?.try_iter()?.map(|it| cell(&it?)).collect()).collect()
}

#[pyfunction]
pub fn sql_functions() -> Vec<SqlFunction> {
    GameFunction::all().map(SqlFunction).collect()
}

/// Calls a function, and adds any exception from it to `failures`, since `sqlite3` would discard it.
/// In Python this could not catch a `KeyboardInterrupt` that came as it was entered.
#[pyfunction]
#[pyo3(signature = (failures, function, *arguments))]
pub fn recording<'py>(
    failures: &Bound<'py, PyList>,
    function: &Bound<'py, PyAny>,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    function.call1(arguments).or_else(|error| {
        failures.append(error.value(failures.py()))?;
        Err(error)
    })
}

/// Runs the handlers of any signals that have come.
#[pyfunction]
pub fn check_signals(py: Python<'_>) -> PyResult<()> {
    py.check_signals()
}
