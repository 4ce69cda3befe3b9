//! Why a statement fails.

use std::time::Duration;

use crate::db::Error;
use crate::{Limit, Region};

/// Why a statement was not run to its end.
///
/// # Example: tell a limit from a mistake
///
/// ```
/// use onside::{Database, Limit, SqlError, SqlOptions};
///
/// let failure = |sql| {
///     let rows = Database::empty().sql(sql, &[], SqlOptions::default());
///     rows.and_then(|mut rows| rows.next().unwrap()).unwrap_err()
/// };
/// let too_large = failure("SELECT game_name('*5000')");
/// assert!(matches!(too_large, SqlError::Limit { limit: Limit::Multiple, .. }));
/// assert!(matches!(failure("SELECT game_name('{1|')"), SqlError::Statement(_)));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SqlError {
    /// It would write, attach a file or change a setting.
    #[error("only reading is allowed: a statement cannot write, attach, or change a setting")]
    NotReadOnly,
    /// It passed this time limit, which [`SqlOptions::time_limit`](crate::SqlOptions::time_limit) sets.
    #[error("the statement passed its time limit of {} s", .0.as_secs_f64())]
    Timeout(Duration),
    /// It passed the limit on memory, or the system has no more.
    #[error("the statement needs more memory than it may have")]
    Memory,
    /// One of its rows has more bytes than this.
    #[error("a row is longer than the limit of {} MiB", .0 >> 20)]
    RowLength(usize),
    /// A `game_*` function passed a limit, or a game that was given to a saved query did. For
    /// [`Limit::Work`], start the statement inside [`with_budget`](crate::with_budget).
    #[error("{message}")]
    Limit {
        /// The limit.
        limit: Limit,
        /// A sentence that names the limit, and the function or the parameter that passed it.
        message: String,
    },
    /// A parameter is missing, unknown or of the wrong kind.
    #[error(transparent)]
    Parameter(#[from] ParameterError),
    /// No saved query has this name. [`Database::saved_queries`](crate::Database::saved_queries)
    /// lists those that the file has.
    #[error("there is no saved query `{0}`")]
    UnknownQuery(String),
    /// The statement is at fault, as described.
    #[error("{0}")]
    Statement(String),
    /// The file cannot be read.
    #[error(transparent)]
    Database(#[from] Error),
}

/// What is wrong with a parameter of a statement or of a saved query.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParameterError {
    /// The statement has a parameter of this name, and no value was given for it.
    #[error("the parameter `{0}` has no value")]
    Unbound(String),
    /// It asks for a size that is in a collection which the file was built without.
    #[error("{objects} are not in this build")]
    NotBuilt {
        /// What was asked for, such as "five positions".
        objects: &'static str,
        /// The collection that has them. The builder's `Options::with` takes this name.
        collection: &'static str,
    },
    /// The region is too large for a saved query. [`Database::value`](crate::Database::value) gives
    /// the value of any region.
    #[error("`{name}` has at most four positions")]
    RegionTooLarge {
        /// The parameter.
        name: String,
        /// The region that it was given.
        region: Region,
    },
    /// It is unknown, is given twice or has an unsuitable value, as described.
    #[error("{0}")]
    Invalid(String),
}

impl SqlError {
    pub(super) fn invalid_parameter(description: String) -> Self {
        ParameterError::Invalid(description).into()
    }
}
