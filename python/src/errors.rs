//! Which exception each error becomes: `LimitError` for a limit, and otherwise `ValueError`.

use onside::unstable::command::{Refusal, printable_lines};
use onside::{Limit, OperatorError, SideError};
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    onside,
    LimitError,
    PyException,
    "The input is sound, but it or the work on it passes a stated limit."
);

/// An error that holds no Python object, and so can be made without Python's lock.
pub struct Failure(Refusal);

impl Failure {
    fn new(error: impl ToString, is_limit: bool) -> Self {
        Self(Refusal { message: error.to_string(), is_limit })
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(Refusal { message, is_limit }): Failure) -> Self {
        let message = printable_lines(&message);
        if is_limit { LimitError::new_err(message) } else { PyValueError::new_err(message) }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::new(message, false)
    }
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Self {
        Self::new(limit, true)
    }
}

impl From<SideError> for Failure {
    fn from(error: SideError) -> Self {
        Self::new(error, matches!(error, SideError::Limit(_)))
    }
}

impl From<OperatorError> for Failure {
    fn from(error: OperatorError) -> Self {
        Self::new(error, matches!(error, OperatorError::Limit(_)))
    }
}
