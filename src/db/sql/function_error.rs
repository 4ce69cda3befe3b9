//! Why a `game_*` function fails, and how that gets past SQLite.

use std::sync::{Arc, Mutex, PoisonError};

use crate::{Limit, OperatorError, SideError};

/// Why a function has no answer.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct FunctionError {
    pub(super) message: String,
    /// The limit that was passed, if that is why.
    pub limit: Option<Limit>,
}

impl From<String> for FunctionError {
    fn from(message: String) -> Self {
        Self { message, limit: None }
    }
}

impl From<Limit> for FunctionError {
    fn from(limit: Limit) -> Self {
        Self { message: limit.to_string(), limit: Some(limit) }
    }
}

impl From<SideError> for FunctionError {
    fn from(error: SideError) -> Self {
        if let SideError::Limit(limit) = error { limit.into() } else { error.to_string().into() }
    }
}

impl From<OperatorError> for FunctionError {
    fn from(error: OperatorError) -> Self {
        match error {
            OperatorError::Limit(limit) => limit.into(),
            _ => error.to_string().into(),
        }
    }
}

/// Where a connection's functions leave the limit that stopped one of them. SQLite itself passes on
/// only the text of an error.
#[derive(Clone, Default)]
pub(super) struct PassedLimit(Arc<Mutex<Option<Limit>>>);

impl PassedLimit {
    pub fn set(&self, limit: Option<Limit>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = limit;
    }

    pub fn take(&self) -> Option<Limit> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
