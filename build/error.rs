//! Why a build failed.

use std::path::PathBuf;
use std::{fmt, io};

use super::Finding;
use crate::{Limit, SideError};

/// Why a build failed. Any earlier file is left as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The destination holds something that a build should not replace. Where
    /// [`Obstacle::yields_to_force`], setting [`Options::force`](super::Options::force) replaces it.
    #[error("will not replace {}: {reason}", path.display())]
    Occupied {
        /// The destination.
        path: PathBuf,
        /// What is there.
        reason: Obstacle,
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
    /// The database to be packed fails some checks.
    #[error("will not pack {}, since it fails these checks:\n{}", path.display(), lines(failures))]
    Unsound {
        /// The database.
        path: PathBuf,
        /// The checks that failed.
        failures: Vec<Finding>,
    },
    /// The database could not be put together, as when memory runs out.
    #[error("the build failed: {0}")]
    Internal(String),
}

fn lines(findings: &[Finding]) -> String {
    findings.iter().map(Finding::to_string).collect::<Vec<_>>().join("\n")
}

/// Why a build will not replace what is at its destination.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// It is a folder, a pipe or a device.
    NotAFile,
    /// Another program has it locked. Build again once that has finished, or has closed it.
    Locked,
    /// It cannot be read, so what it holds is unknown.
    Unreadable,
    /// It is not an onside database.
    NotOnside,
    /// It is a database of a later release, in a format that this one cannot read.
    NewerFormat,
    /// It holds a user's work. Each object is given by its kind and name, as in `table notes`.
    #[non_exhaustive]
    UserWork {
        /// The tables, views, indexes, triggers and columns that no build made.
        added: Vec<String>,
        /// The objects that a build made, and that have been changed since.
        changed: Vec<String>,
        /// Whether each of `changed` is known to have been changed. The file of an earlier release
        /// shows only that at least one was.
        is_exact: bool,
    },
}

impl Obstacle {
    /// Whether a build with [`Options::force`](super::Options::force) replaces the file all the same.
    pub fn yields_to_force(&self) -> bool {
        !matches!(self, Self::NotAFile | Self::Locked)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAFile => f.write_str("it is not an ordinary file"),
            Self::Locked => f.write_str("another program has it locked"),
            Self::Unreadable => f.write_str("it cannot be read"),
            Self::NotOnside => f.write_str("it is not an onside database"),
            Self::NewerFormat => f.write_str("it has a newer format"),
            Self::UserWork { added, changed, is_exact } => {
                let mut losses = Vec::new();
                if !added.is_empty() {
                    losses.push(format!("what was added to it: {}", added.join(", ")));
                }
                if !changed.is_empty() {
                    let which = if *is_exact { "" } else { " at least one of" };
                    losses.push(format!(
                        "what was added or changed in{which}: {}",
                        changed.join(", ")
                    ));
                }
                write!(f, "a build would discard {}", losses.join("; and "))
            }
        }
    }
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
