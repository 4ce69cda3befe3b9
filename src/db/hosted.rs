//! A database whose statements are run by the program that hosts us.
//!
//! Two copies of SQLite in one process do not see each other's locks. So where Python has the file open, our
//! lookups go through its copy, and ours never opens the file.

use std::path::Path;

use rusqlite::ToSql;
use rusqlite::types::ToSqlOutput;

use super::database::{Database, Source};
use super::row::Row;
use super::sql::Cell;

/// Runs a statement with some parameters, and gives all its rows. If it fails, it unwinds.
pub type Host = Box<dyn Fn(&str, &[Cell]) -> Vec<Vec<Cell>> + Send + Sync>;

/// A database that answers every lookup through a host, which has checked that the file is of our format.
/// The path only names it in messages. It runs no statement of a user's.
pub fn hosted_database(path: &Path, host: Host) -> Database {
    Database::new(path, Source::Hosted(host))
}

pub(super) fn rows<T>(
    host: &Host,
    sql: &str,
    parameters: &[&dyn ToSql],
    read: impl Fn(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    let cell = |parameter: &&dyn ToSql| match parameter.to_sql()? {
        ToSqlOutput::Borrowed(value) => Ok(Cell::of_value(value.try_into()?)),
        ToSqlOutput::Owned(value) => Ok(Cell::of_value(value)),
        _ => unreachable!("our parameters are numbers, texts and blobs"),
    };
    let parameters = parameters.iter().map(cell).collect::<rusqlite::Result<Vec<Cell>>>()?;
    host(sql, &parameters).iter().map(|cells| read(&Row::Hosted(cells))).collect()
}
