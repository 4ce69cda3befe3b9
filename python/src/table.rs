//! A user's table, whose statements all run on a connection of Python's `sqlite3`.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use onside::unstable::{Run, TableFile};
use onside::{Cell, TableError};
use pyo3::exceptions::PyValueError;
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::errors::Failure;
use crate::solver::Search;
use crate::sql::rows;
use crate::value::PyValue;
use crate::work::{self, in_python};

import_exception!(sqlite3, DatabaseError);

/// Python lets only one thread at a time use it, and gives it the same connection at each call.
#[pyclass(frozen, module = "onside._native", name = "TableFile")]
pub struct PyTableFile(Mutex<TableFile>);

/// Does some work with the statements of a connection. An exception of theirs ends it.
fn on<T>(
    connection: &Bound<'_, PyAny>,
    work: impl FnOnce(Run<'_>) -> Result<T, TableError> + Send,
) -> PyResult<T> {
    let (py, connection) = (connection.py(), connection.as_unbound());
    let mut run = |sql: &str, parameters: &[Cell]| {
        Ok(in_python(|py| rows(connection.bind(py), sql, parameters)))
    };
    work::run(py, || work(&mut run))?.map_err(|error| match error {
        TableError::Limit(limit) => Failure::from(limit).into(),
        TableError::Conflict { .. } | TableError::SharedKey { .. } => {
            PyValueError::new_err(error.to_string())
        }
        _ => DatabaseError::new_err(error.to_string()),
    })
}

impl PyTableFile {
    /// An exception that unwinds through the lock leaves the file's memory sound.
    fn with<T>(&self, work: impl FnOnce(&mut TableFile) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[pymethods]
impl PyTableFile {
    /// The seconds for which a connection is to wait for another client's lock.
    #[classattr]
    const PATIENCE: f64 = TableFile::PATIENCE.as_secs_f64();

    #[new]
    fn new(connection: &Bound<'_, PyAny>, path: PathBuf, name: &str) -> PyResult<Self> {
        on(connection, |run| TableFile::open(run, &path, name)).map(|file| Self(Mutex::new(file)))
    }

    fn get(&self, connection: &Bound<'_, PyAny>, position: &str) -> PyResult<Option<PyValue>> {
        Ok(on(connection, |run| self.with(|file| file.get(run, position)))?.map(Into::into))
    }

    fn save(
        &self,
        connection: &Bound<'_, PyAny>,
        search: &Search,
        key: &Bound<'_, PyAny>,
    ) -> PyResult<usize> {
        let (positions, values) = search.solutions(connection.py())?;
        let text = |(position, value)| Ok((key.call1((position,))?.extract()?, value));
        let positions = positions.into_iter().map(text).collect::<PyResult<_>>()?;
        on(connection, |run| {
            // Naming the values spends little budget, so the lock would not be released for that.
            work::release();
            self.with(|file| file.save(run, positions, &values))
        })
    }
}
