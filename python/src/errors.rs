//! Which exception each error becomes: `LimitError` for a limit, and otherwise `ValueError`.

use onside::unstable::FunctionError;
use onside::unstable::command::{Refusal, printable_lines};
use onside::{KoError, Limit, OperatorError, SideError};
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    onside,
    LimitError,
    PyException,
    "The input is sound, but it or the work on it passes a stated limit."
);

/// An error that holds no Python object, and so can be made without Python's lock.
pub struct Failure {
    message: String,
    is_limit: bool,
}

/// What a user of Python can do about a limit, as the end of the error's sentence.
fn remedy(limit: Option<Limit>) -> &'static str {
    if let Some(Limit::Work(_)) = limit { "; `with_budget` raises it" } else { "" }
}

impl From<Failure> for PyErr {
    fn from(Failure { message, is_limit }: Failure) -> Self {
        let message = printable_lines(&message);
        if is_limit { LimitError::new_err(message) } else { PyValueError::new_err(message) }
    }
}

impl From<Refusal> for Failure {
    fn from(Refusal { message, pointer, limit, is_limit }: Refusal) -> Self {
        Self { message: format!("{message}{}{pointer}", remedy(limit)), is_limit }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self { message, is_limit: false }
    }
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Self {
        Self { message: format!("{limit}{}", remedy(Some(limit))), is_limit: true }
    }
}

/// Even at a limit this is a `ValueError`, which a connection turns into an `OperationalError`.
impl From<FunctionError> for Failure {
    fn from(error: FunctionError) -> Self {
        format!("{error}{}", remedy(error.limit)).into()
    }
}

impl From<SideError> for Failure {
    fn from(error: SideError) -> Self {
        if let SideError::Limit(limit) = error { limit.into() } else { error.to_string().into() }
    }
}

impl From<OperatorError> for Failure {
    fn from(error: OperatorError) -> Self {
        match error {
            OperatorError::Limit(limit) => limit.into(),
            _ => error.to_string().into(),
        }
    }
}

impl From<KoError> for Failure {
    fn from(error: KoError) -> Self {
        if let KoError::Limit(limit) = error { limit.into() } else { error.to_string().into() }
    }
}
