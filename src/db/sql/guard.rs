//! Setting a connection up so that a statement can only read, and explaining its failures.

use std::path::Path;

use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::{Connection, ErrorCode, Statement};

use super::function_error::PassedLimit;
use super::{SqlError, SqlOptions, games, maths, series};
use crate::db::Error;

const MAX_CELL_BYTES: i32 = 32 << 20;

pub(super) fn install(
    connection: &mut Connection,
    options: SqlOptions,
    passed: &PassedLimit,
) -> rusqlite::Result<()> {
    if let Some(bytes) = options.memory_limit.filter(|_| options.caps_heap) {
        connection.pragma_update(
            None,
            "hard_heap_limit",
            i64::try_from(bytes).unwrap_or(i64::MAX),
        )?;
    }
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_CELL_BYTES)?;
    connection.set_limit(Limit::SQLITE_LIMIT_ATTACHED, 0)?;
    connection.pragma_update(None, "query_only", true)?;
    games::install(connection, passed)?;
    maths::install(connection)?;
    series::install(connection)?;
    connection.authorizer(Some(authorize))
}

/// Adds the functions on games, and the mathematical ones that the stock shell has.
#[cfg(feature = "build")]
pub(crate) fn install_functions(connection: &Connection) -> rusqlite::Result<()> {
    games::install(connection, &PassedLimit::default()).and_then(|()| maths::install(connection))
}

/// Tells whether SQLite's heap has since grown by more than the limit.
pub(super) fn heap_watch(options: SqlOptions) -> impl Fn() -> bool + Copy + use<> {
    #[expect(unsafe_code, reason = "it takes no argument, and SQLite locks what it reads")]
    let used = || unsafe { rusqlite::ffi::sqlite3_memory_used() }.unsigned_abs();
    let most = options.memory_limit.map(|bytes| used().saturating_add(bytes));
    move || most.is_some_and(|most| used() > most)
}

/// Read-only flags alone would let `VACUUM INTO`, `ATTACH` and `PRAGMA` through.
fn authorize(context: AuthContext<'_>) -> Authorization {
    const DESCRIBING: [&str; 6] =
        ["table_info", "table_xinfo", "table_list", "index_list", "index_info", "foreign_key_list"];
    const ASKING: [&str; 4] = ["application_id", "user_version", "data_version", "page_size"];
    let allowed = match context.action {
        AuthAction::Select
        | AuthAction::Read { .. }
        | AuthAction::Recursive
        | AuthAction::Function { .. } => true,
        // A virtual table such as FTS5 prepares these for itself. `prepare` refuses a user's own.
        AuthAction::Insert { .. } | AuthAction::Update { .. } | AuthAction::Delete { .. } => true,
        AuthAction::Pragma { pragma_name, pragma_value } => {
            let name = pragma_name.to_ascii_lowercase();
            DESCRIBING.contains(&&*name) || (pragma_value.is_none() && ASKING.contains(&&*name))
        }
        _ => false,
    };
    if allowed { Authorization::Allow } else { Authorization::Deny }
}

/// One statement that only reads.
pub(super) fn prepare<'a>(
    connection: &'a Connection,
    path: &Path,
    sql: &str,
) -> Result<Statement<'a>, SqlError> {
    let statement = connection.prepare(sql).map_err(|error| explain(path, error))?;
    match (statement.readonly(), statement.column_count()) {
        (false, _) => Err(SqlError::NotReadOnly),
        (true, 0) => Err(not_one()),
        (true, _) => Ok(statement),
    }
}

fn not_one() -> SqlError {
    SqlError::Statement("expected exactly one statement".to_owned())
}

pub(super) fn too_big() -> String {
    format!("a text or a blob is longer than the limit of {} MiB", MAX_CELL_BYTES >> 20)
}

pub(super) fn explain(path: &Path, error: rusqlite::Error) -> SqlError {
    match (error.sqlite_error_code(), error) {
        (Some(ErrorCode::AuthorizationForStatementDenied | ErrorCode::ReadOnly), _) => {
            SqlError::NotReadOnly
        }
        // A statement is otherwise interrupted only once its reader has left.
        (Some(ErrorCode::OutOfMemory | ErrorCode::OperationInterrupted), _) => SqlError::Memory,
        (Some(ErrorCode::TooBig), _) => SqlError::Statement(too_big()),
        (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), error) => {
            Error::corrupt(path, error).into()
        }
        (_, rusqlite::Error::MultipleStatement) => not_one(),
        (_, rusqlite::Error::SqlInputError { msg, sql, offset, .. }) => {
            let before =
                sql.char_indices().take_while(|&(at, _)| (at as i64) < offset.into()).count();
            SqlError::Statement(format!("at character {}: {msg}", before + 1))
        }
        (_, error) => SqlError::Statement(error.to_string()),
    }
}
