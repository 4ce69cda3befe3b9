//! Why a build failed.

use std::io;
use std::path::PathBuf;

use crate::{Limit, SideError};

/// Why a build failed. Any earlier file is left as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The destination holds something that a build should not replace.
    #[error("will not replace {}: {reason}", path.display())]
    Occupied {
        /// The destination.
        path: PathBuf,
        /// What is there, and what to do about it.
        reason: String,
    },
    /// The destination cannot be written.
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable {
        /// The destination.
        path: PathBuf,
        /// What the system said.
        #[source]
        cause: io::Error,
    },
    /// The results contradict one another, as described. This is a bug, or faulty hardware.
    #[error("the build failed its checks:\n{0}")]
    Check(String),
    /// No collection has this name.
    #[error("there is no collection `{name}`; those that a build adds on request are: {}", optional.join(", "))]
    Unknown {
        /// The name.
        name: String,
        /// The collections that are not in a default build.
        optional: Vec<&'static str>,
    },
    /// A small build was asked for together with more collections.
    #[error("a small build takes no further collections")]
    SmallWithMore,
    /// The database to be packed cannot be read.
    #[error(transparent)]
    Database(#[from] crate::db::Error),
    /// The database to be packed fails these checks.
    #[error("will not pack {}, since it fails these checks:\n{faults}", path.display())]
    Unsound {
        /// The database.
        path: PathBuf,
        /// A line for each check that failed.
        faults: String,
    },
    /// The database could not be put together, as when memory runs out.
    #[error("the build failed: {0}")]
    Internal(String),
}

impl From<rusqlite::Error> for BuildError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Internal(error.to_string())
    }
}

impl From<Limit> for BuildError {
    fn from(limit: Limit) -> Self {
        Self::Internal(limit.to_string())
    }
}

impl From<SideError> for BuildError {
    fn from(error: SideError) -> Self {
        Self::Internal(error.to_string())
    }
}

impl From<onside_census::Error> for BuildError {
    fn from(error: onside_census::Error) -> Self {
        match error {
            onside_census::Error::Contradiction(fault) => Self::Check(fault),
            other => Self::Internal(other.to_string()),
        }
    }
}
