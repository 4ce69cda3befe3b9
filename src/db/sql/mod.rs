//! Running users' SQL: one statement, which can only read, within limits of time and memory.

mod cell;
pub(crate) mod columns;
mod error;
pub(crate) mod function_error;
pub(crate) mod games;
pub(crate) mod guard;
pub(crate) mod kos;
mod maths;
pub(crate) mod measures;
mod parameters;
pub(crate) mod role;
pub(crate) mod roles;
mod rows;
mod saved;
mod series;
mod statement;
mod tokens;

use std::time::Duration;

pub use self::cell::Cell;
pub use self::error::{ParameterError, SqlError};
pub use self::rows::Rows;
pub use self::saved::SavedQuery;
use super::Database;

impl Database {
    /// Runs one statement, which can only read. Each parameter is given by its name, or by its
    /// number if it is `?` or `?3`. Each call of a `game_*` function has the budget that
    /// [`with_budget`](crate::with_budget) sets around this call.
    ///
    /// Beside a numeric column, function or operator, a text such as `1/2` is bound as that number,
    /// and one that is no number is an error.
    ///
    /// # Errors
    ///
    /// If the statement or a parameter is at fault. Reading its rows can fail too.
    ///
    /// # Example: add two games in SQL
    ///
    /// ```
    /// use onside::{Cell, Database, SqlOptions};
    ///
    /// let parameters = [("g", "^".into()), ("h", "*".into())];
    /// let sql = "SELECT game_sum(:g, :h)";
    /// let mut rows = Database::empty().sql(sql, &parameters, SqlOptions::default())?;
    /// assert_eq!(rows.next().unwrap()?, [Cell::from("^*")]);
    /// # Ok::<(), onside::SqlError>(())
    /// ```
    pub fn sql(
        &self,
        statement: &str,
        parameters: &[(&str, Cell)],
        options: SqlOptions,
    ) -> Result<Rows, SqlError> {
        let given = parameters.iter().map(|(name, cell)| ((*name).to_owned(), cell.clone()));
        Rows::start(self.snapshot()?, statement, given.collect(), options)
    }
}

/// The limits on one statement.
///
/// # Example: stop a statement that runs too long
///
/// ```
/// use std::time::Duration;
///
/// use onside::{Database, SqlError, SqlOptions};
///
/// let mut options = SqlOptions::default();
/// options.time_limit = Some(Duration::from_millis(50));
/// let sql = "SELECT count(*) FROM generate_series(1, 1e15)";
/// let first_row = Database::empty().sql(sql, &[], options).and_then(|mut rows| rows.next().unwrap());
/// assert!(matches!(first_row, Err(SqlError::Timeout(_))));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct SqlOptions {
    /// How long it may run, not counting long pauses of its reader. The default is ten seconds.
    pub time_limit: Option<Duration>,
    /// The bytes by which SQLite's heap may grow while it runs. The default is 1 GiB. The heap is
    /// watched, and the statement is stopped once it has passed the limit. That holds no other
    /// connection back, but one row can take more before it is noticed.
    pub memory_limit: Option<u64>,
    /// Whether SQLite is also to refuse any allocation past `memory_limit`. It has one such cap for
    /// the whole process, which is never raised again, so the default is not to.
    pub caps_heap: bool,
}

impl Default for SqlOptions {
    fn default() -> Self {
        Self {
            time_limit: Some(Duration::from_secs(10)),
            memory_limit: Some(1 << 30),
            caps_heap: false,
        }
    }
}
