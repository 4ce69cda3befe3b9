//! Why a search failed.

use onside_core::{Limit, SideError};

/// Why a search failed. Each of these is a bug, or faulty hardware.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The results contradict one another, as described.
    #[error("{0}")]
    Contradiction(String),
    /// A game was too large to work with.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// An operation on sides failed.
    #[error(transparent)]
    Side(#[from] SideError),
}
