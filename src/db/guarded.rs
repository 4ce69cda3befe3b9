//! Running users' SQL: one statement, which can only read, within a time limit.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::functions::FunctionFlags;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::types::{Value as SqlValue, ValueRef};
use rusqlite::{Connection, ErrorCode, Statement};

use super::error::Error;
use super::file;
use crate::loopy::Value;

const MAX_CELL_BYTES: i32 = 32 << 20;
/// SQLite has one such limit for the whole process.
const MAX_HEAP_BYTES: i64 = 1 << 30;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SqlError {
    #[error("only reading is allowed: a statement cannot write, attach, or change a setting")]
    NotReadOnly,
    #[error("expected exactly one statement")]
    NotOne,
    #[error("the statement passed its time limit of {} s; raise it with --timeout", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("the statement needs more than the limit of 1 GiB of memory")]
    Memory,
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Database(#[from] Error),
}

/// When the running statement must stop.
#[derive(Clone, Default)]
struct Deadline(Arc<Mutex<Option<Instant>>>);

impl Deadline {
    fn update<T>(&self, change: impl FnOnce(&mut Option<Instant>) -> T) -> T {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn has_passed(&self) -> bool {
        self.update(|deadline| deadline.is_some_and(|deadline| Instant::now() > deadline))
    }
}

pub(crate) struct Guarded {
    connection: Connection,
    path: PathBuf,
    time_limit: Option<Duration>,
    deadline: Deadline,
}

impl Guarded {
    pub fn open(path: &Path, time_limit: Option<Duration>) -> Result<Self, Error> {
        let mut guarded = Self {
            connection: file::connect(path, file::READ_ONLY)?,
            path: path.to_owned(),
            time_limit,
            deadline: Deadline::default(),
        };
        guarded.install().map_err(|error| Error::from_sqlite(path, error))?;
        Ok(guarded)
    }

    fn install(&mut self) -> rusqlite::Result<()> {
        let connection = &mut self.connection;
        connection.pragma_update(None, "hard_heap_limit", MAX_HEAP_BYTES)?;
        connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_CELL_BYTES)?;
        connection.set_limit(Limit::SQLITE_LIMIT_ATTACHED, 0)?;
        let deadline = self.deadline.clone();
        connection.progress_handler(200, Some(move || deadline.has_passed()))?;
        let deadline = self.deadline.clone();
        let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
        connection.create_scalar_function("game_name", 1, flags, move |call| {
            // One call can outlast thousands of SQLite's own steps.
            let name = if deadline.has_passed() {
                Err("out of time".to_owned())
            } else {
                game_name(call.get_raw(0))
            };
            name.map_err(|message| rusqlite::Error::UserFunctionError(message.into()))
        })?;
        connection.authorizer(Some(authorize))
    }

    pub fn prepare(&self, sql: &str) -> Result<Query<'_>, SqlError> {
        self.deadline.update(|deadline| {
            *deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit))
        });
        let statement = self.connection.prepare(sql).map_err(|error| self.explain(error))?;
        match (statement.readonly(), statement.column_count()) {
            (false, _) => Err(SqlError::NotReadOnly),
            (true, 0) => Err(SqlError::NotOne),
            (true, _) => Ok(Query { guarded: self, statement }),
        }
    }

    fn explain(&self, error: rusqlite::Error) -> SqlError {
        match (error.sqlite_error_code(), self.time_limit, error) {
            (_, Some(limit), _) if self.deadline.has_passed() => SqlError::Timeout(limit),
            (Some(ErrorCode::AuthorizationForStatementDenied | ErrorCode::ReadOnly), ..) => {
                SqlError::NotReadOnly
            }
            (Some(ErrorCode::OutOfMemory), ..) => SqlError::Memory,
            (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _, error) => {
                Error::corrupt(&self.path, error).into()
            }
            (.., rusqlite::Error::MultipleStatement) => SqlError::NotOne,
            (.., rusqlite::Error::SqlInputError { msg, sql, offset, .. }) => {
                let before =
                    sql.char_indices().take_while(|&(at, _)| (at as i64) < offset.into()).count();
                SqlError::Other(format!("at character {}: {msg}", before + 1))
            }
            (.., error) => SqlError::Other(error.to_string()),
        }
    }
}

/// The printed name of a game in any spelling.
fn game_name(argument: ValueRef<'_>) -> Result<Option<String>, String> {
    let text = match argument {
        ValueRef::Null => return Ok(None),
        ValueRef::Integer(n) => n.to_string(),
        // Enough places to write any denominator within the limit exactly.
        ValueRef::Real(x) => format!("{x:.70}"),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            String::from_utf8_lossy(bytes).into_owned()
        }
    };
    let value = text.parse::<Value>().map_err(|error| format!("game_name({text:.40}): {error}"))?;
    Ok(Some(value.to_string()))
}

/// Read-only flags alone would let `VACUUM INTO`, `ATTACH` and `PRAGMA` through.
fn authorize(context: AuthContext<'_>) -> Authorization {
    const DESCRIBING: [&str; 6] =
        ["table_info", "table_xinfo", "table_list", "index_list", "index_info", "foreign_key_list"];
    let allowed = match context.action {
        AuthAction::Select
        | AuthAction::Read { .. }
        | AuthAction::Recursive
        | AuthAction::Function { .. } => true,
        AuthAction::Pragma { pragma_name, pragma_value } => {
            let name = pragma_name.to_ascii_lowercase();
            DESCRIBING.contains(&&*name)
                || (pragma_value.is_none() && ["application_id", "user_version"].contains(&&*name))
        }
        _ => false,
    };
    if allowed { Authorization::Allow } else { Authorization::Deny }
}

pub(crate) struct Query<'a> {
    guarded: &'a Guarded,
    statement: Statement<'a>,
}

impl Query<'_> {
    pub fn columns(&self) -> Vec<String> {
        self.statement.column_names().map(String::from).collect()
    }

    /// The name of each parameter without its sign, or its number if it has no name.
    pub fn parameters(&self) -> Vec<String> {
        let name = |index| {
            self.statement
                .parameter_name(index)
                .map_or(index.to_string(), |name| name[1..].to_owned())
        };
        (1..=self.statement.parameter_count()).map(name).collect()
    }

    /// Streams the rows, with a value for each of [`Query::parameters`].
    pub fn run<E: From<SqlError>>(
        mut self,
        values: &[SqlValue],
        mut visit: impl FnMut(&[ValueRef<'_>]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (guarded, width) = (self.guarded, self.statement.column_count());
        let mut rows = self
            .statement
            .query(rusqlite::params_from_iter(values))
            .map_err(|error| guarded.explain(error))?;
        while let Some(row) = rows.next().map_err(|error| guarded.explain(error))? {
            let cells: Result<Vec<_>, _> = (0..width).map(|column| row.get_ref(column)).collect();
            let started = Instant::now();
            visit(&cells.map_err(|error| guarded.explain(error))?)?;
            // Waiting for a slow reader, such as a pager, is not the statement's time.
            let waited = started.elapsed();
            if waited > Duration::from_millis(20) {
                guarded
                    .deadline
                    .update(|deadline| *deadline = deadline.and_then(|at| at.checked_add(waited)));
            }
        }
        Ok(())
    }
}
