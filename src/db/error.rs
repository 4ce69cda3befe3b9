//! Why a database cannot answer.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::file::{FORMAT_VERSION, is_damage};
use crate::{Limit, ParseError};

/// Why a database cannot be opened, or cannot answer a lookup.
///
/// # Example: compute what the file does not hold
///
/// ```
/// use onside::{Database, Error, Region, Value};
///
/// let (database, region): (_, Region) = (Database::empty(), "R2.66".parse()?);
/// let onside = match database.region(region) {
///     Ok(record) => record.onside,
///     Err(Error::NotCovered(_)) => Value::of_region(region)?.onside().to_string(),
///     Err(other) => return Err(other),
/// };
/// assert_eq!(onside, "1");
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The database is sound, but does not hold the object described. [`Value`](crate::Value) can
    /// compute what it would have said of a game.
    #[error("the database does not cover {0}")]
    NotCovered(Uncovered),
    /// There is no file at the path.
    #[error("there is no database at {}", path.display())]
    Missing {
        /// The path.
        path: PathBuf,
    },
    /// The system would not let us read the file.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The path.
        path: PathBuf,
        /// What the system said.
        #[source]
        cause: io::Error,
    },
    /// The file is something else.
    #[error("{} is not an onside database", path.display())]
    NotOnside {
        /// The path.
        path: PathBuf,
    },
    /// The file is compressed, as the dataset is shipped. Unpack it, or give its bytes to
    /// [`Database::from_bytes`](crate::Database::from_bytes).
    #[error("{} is compressed", path.display())]
    Packed {
        /// The path.
        path: PathBuf,
    },
    /// The file is an onside database, but it is truncated or damaged.
    #[error("{} is corrupt: {detail}", path.display())]
    Corrupt {
        /// The path.
        path: PathBuf,
        /// What is wrong.
        detail: String,
    },
    /// Another program wrote over the file while it was being read. Asking again may succeed.
    #[error("{} was written over while it was being read", path.display())]
    Changed {
        /// The path.
        path: PathBuf,
    },
    /// The file has a format that this release does not read.
    #[error(
        "{} has format version {found}, which is {} than version {FORMAT_VERSION} that this release reads",
        path.display(), if *found > FORMAT_VERSION { "newer" } else { "older" },
    )]
    Version {
        /// The path.
        path: PathBuf,
        /// The file's format version.
        found: u32,
    },
    /// The bytes given to [`Database::from_bytes`](crate::Database::from_bytes) hold too large a file.
    #[error("the database is larger than the limit of {} MiB for one in memory", limit >> 20)]
    TooLarge {
        /// The most bytes that it may have, unpacked.
        limit: usize,
    },
    /// An answer had to be computed, and that passed a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// A text is no game, or reading it passed a limit.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

/// The object that a database does not hold. It prints as a description of that object.
///
/// # Example: learn which collection a lookup needs
///
/// ```
/// use onside::{Database, Error, Value};
///
/// let five = Value::number(5)?;
/// let Err(Error::NotCovered(uncovered)) = Database::empty().six_position_side(five.onside()) else {
///     panic!("an empty database holds no side");
/// };
/// assert_eq!(uncovered.collection(), Some("six_position_sides"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Uncovered {
    object: String,
    collection: Option<Box<str>>,
}

impl Uncovered {
    /// The collection that the lookup needs, if it failed because the file was built without one.
    /// The builder's `Options::with` takes this name.
    pub fn collection(&self) -> Option<&str> {
        self.collection.as_deref()
    }
}

impl fmt::Display for Uncovered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.object)
    }
}

impl Error {
    pub(crate) fn not_covered(object: impl Into<String>) -> Self {
        Self::NotCovered(Uncovered { object: object.into(), collection: None })
    }

    /// The object is not covered because the file lacks a collection.
    pub(crate) fn not_built(object: impl Into<String>, collection: &str) -> Self {
        Self::NotCovered(Uncovered { object: object.into(), collection: Some(collection.into()) })
    }

    pub(crate) fn corrupt(path: &Path, detail: impl fmt::Display) -> Self {
        Self::Corrupt { path: path.to_owned(), detail: detail.to_string() }
    }

    /// Our own statements fail only if the file cannot be read, or is not as we wrote it.
    pub(crate) fn from_sqlite(path: &Path, error: rusqlite::Error) -> Self {
        if is_damage(&error) {
            Self::corrupt(path, error)
        } else {
            Self::Unreadable { path: path.to_owned(), cause: io::Error::other(error) }
        }
    }
}
