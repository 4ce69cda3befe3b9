//! Binding a parameter as a number or as a name, by what it stands beside in its statement.

use onside::unstable::{self, Role};
use onside_core::unstable::GameOrSide;
use pyo3::prelude::*;

use crate::sql::object;
use crate::value::PyValue;
use crate::work;

#[pyclass(frozen, module = "onside._native")]
pub struct Roles(unstable::Roles);

/// A parameter's number, from 1, or its name.
#[derive(FromPyObject)]
enum Key {
    Number(usize),
    Name(String),
}

impl Roles {
    fn of(&self, key: Key) -> Role {
        match key {
            Key::Number(number) => self.0.numbered(number),
            Key::Name(name) => self.0.named(&name),
        }
    }
}

#[pymethods]
impl Roles {
    /// `ask` runs a statement, and gives its one column.
    #[new]
    fn new(sql: &str, ask: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut failure = None;
        let roles = unstable::Roles::of(sql, &mut |sql| {
            let column = ask.call1((sql,)).and_then(|column| column.extract());
            column.map_err(|error| failure = Some(error)).unwrap_or_default()
        });
        failure.map_or(Ok(Self(roles)), Err)
    }

    fn is_name(&self, key: Key) -> bool {
        self.of(key).is_name()
    }

    fn is_number(&self, key: Key) -> bool {
        self.of(key).is_number()
    }

    fn bind_text(&self, py: Python<'_>, key: Key, text: &str) -> PyResult<Py<PyAny>> {
        let role = self.of(key);
        object(py, work::answer(py, || role.bind(text.into()))?)
    }

    fn bind_value(&self, py: Python<'_>, key: Key, value: &PyValue) -> PyResult<Py<PyAny>> {
        let role = self.of(key);
        let bind = || match &value.0 {
            GameOrSide::Whole(value) => role.bind_value(value),
            side => role.bind(side.to_text().as_str().into()),
        };
        object(py, work::answer(py, bind)?)
    }
}
