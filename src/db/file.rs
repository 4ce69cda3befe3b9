//! Opening a file, and telling ours from others.
//!
//! Only SQLite may open a database: closing any other descriptor of the file would drop every lock
//! that this process holds on it.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags, Params};

use super::error::Error;

/// The format that this release writes and reads. A file holds it as SQLite's `user_version`.
pub const FORMAT_VERSION: u32 = 1;

/// What marks a file as ours.
pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"onsd");

pub(super) const ZSTD_MAGIC: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
const HEADER_LENGTH: u64 = 100;

pub(crate) const READ_ONLY: OpenFlags =
    OpenFlags::SQLITE_OPEN_READ_ONLY.union(OpenFlags::SQLITE_OPEN_NO_MUTEX);

/// Sorting in memory means that no statement creates a file.
pub(super) fn configure(connection: &mut Connection) -> rusqlite::Result<()> {
    connection.execute_batch("PRAGMA temp_store = MEMORY")
}

/// The path in a form that SQLite cannot take for a URI or for `:memory:`.
fn literal(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

/// The path in a form that does not depend on the working directory.
pub(super) fn absolute(path: &Path) -> Result<PathBuf, Error> {
    std::path::absolute(path).map_err(|cause| Error::Unreadable { path: path.to_owned(), cause })
}

/// A connection to an ordinary file. It holds no lock until it first reads.
pub(crate) fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, Error> {
    if !metadata(path)?.is_file() {
        return Err(Error::NotOnside { path: path.to_owned() });
    }
    open(path, flags).map_err(|error| Error::from_sqlite(path, error))
}

/// [`connect`], to a path that is known to hold an ordinary file.
pub(crate) fn open(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open_with_flags(literal(path), flags)?;
    configure(&mut connection)?;
    Ok(connection)
}

fn metadata(path: &Path) -> Result<fs::Metadata, Error> {
    fs::metadata(path).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => Error::Missing { path: path.to_owned() },
        _ => Error::Unreadable { path: path.to_owned(), cause },
    })
}

fn pragma<T: rusqlite::types::FromSql>(connection: &Connection, name: &str) -> rusqlite::Result<T> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}

/// Whether a statement gave up waiting for another client's lock, as it does after five seconds.
pub(super) fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}

/// Whether one of our own statements failed because the file is not as we wrote it.
pub(crate) fn is_damage(error: &rusqlite::Error) -> bool {
    use ErrorCode::{DatabaseCorrupt, NotADatabase, TooBig, Unknown};
    // `Unknown` is a missing table or column, and `None` a cell of the wrong kind.
    matches!(
        error.sqlite_error_code(),
        Some(DatabaseCorrupt | NotADatabase | TooBig | Unknown) | None
    )
}

/// The one column of text that a statement gives.
pub(crate) fn column(
    connection: &Connection,
    sql: &str,
    parameters: impl Params,
) -> rusqlite::Result<Vec<String>> {
    connection.prepare(sql)?.query_map(parameters, |row| row.get(0))?.collect()
}

/// A name as SQL has it.
pub(crate) fn quoted(identifier: &str) -> String {
    format!("\"{}\"", identifier.replace('"', "\"\""))
}

/// Whether the connection reads through a write-ahead log. It then holds a lock until it closes.
pub(crate) fn is_in_wal_mode(connection: &Connection) -> rusqlite::Result<bool> {
    Ok(pragma::<String>(connection, "journal_mode")? == "wal")
}

/// Gives a row if the file holds a collection. One from an earlier release does not even list it.
pub(super) const HOLDS: &str = "SELECT 1 FROM collections WHERE name = ? AND in_build";

#[cfg(feature = "build")]
pub(crate) fn holds(connection: &Connection, collection: &str) -> rusqlite::Result<bool> {
    connection.prepare_cached(HOLDS)?.exists([collection])
}

/// Whether the header says that the file is ours. Ask after [`identify`], which lets a truncated file be read.
#[cfg(feature = "build")]
pub(crate) fn is_marked_ours(connection: &Connection) -> bool {
    pragma(connection, "application_id") == Ok(APPLICATION_ID)
}

/// Checks that a connection is to a whole onside database of our format.
pub(crate) fn identify(connection: &Connection, path: &Path) -> Result<(), Error> {
    match identify_content(connection, path, metadata(path)?.len()) {
        Err(Error::NotOnside { path }) if is_compressed(connection, &path) => {
            Err(Error::Packed { path })
        }
        other => other,
    }
}

/// The same for a database of so many bytes, which need not be in a file.
pub(super) fn identify_content(
    connection: &Connection,
    path: &Path,
    length: u64,
) -> Result<(), Error> {
    let sqlite = |error| Error::from_sqlite(path, error);
    let is_ours = match pragma::<i32>(connection, "application_id") {
        // SQLite takes any file of one byte for an empty database.
        Ok(_) if (2..HEADER_LENGTH).contains(&length) => {
            return Err(Error::corrupt(path, "it is truncated inside its header"));
        }
        Ok(id) => id == APPLICATION_ID,
        Err(error) => match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => false,
            Some(ErrorCode::DatabaseCorrupt) => {
                return Err(identify_truncated(connection, path, length));
            }
            _ => return Err(sqlite(error)),
        },
    };
    if !is_ours {
        return Err(Error::NotOnside { path: path.to_owned() });
    }
    let found = pragma::<i32>(connection, "user_version").map_err(sqlite)?.cast_unsigned();
    if found != FORMAT_VERSION {
        return Err(Error::Version { path: path.to_owned(), found });
    }
    // SQLite counts a last page that is cut short as whole, and fails to count if it holds the schema.
    let size = |name| pragma::<u32>(connection, name).map(u64::from);
    let page_size = size("page_size").map_err(sqlite)?;
    let is_whole = length.is_multiple_of(page_size)
        || size("page_count").is_ok_and(|pages| length >= pages * page_size);
    if !is_whole && is_in_wal_mode(connection) != Ok(true) {
        return Err(Error::corrupt(path, format!("it is truncated, to {length} bytes")));
    }
    Ok(())
}

/// The error for a file that has fewer pages than its header says.
fn identify_truncated(connection: &Connection, path: &Path, length: u64) -> Error {
    // With this setting, SQLite reads the pages that are there.
    let id = connection
        .pragma_update(None, "writable_schema", true)
        .and_then(|()| pragma::<i32>(connection, "application_id"));
    if id == Ok(APPLICATION_ID) {
        Error::corrupt(path, format!("it is truncated, to {length} bytes"))
    } else {
        Error::NotOnside { path: path.to_owned() }
    }
}

/// The file is opened only if SQLite refuses it, and so holds no lock on it.
fn is_compressed(connection: &Connection, path: &Path) -> bool {
    let refusal = pragma::<i32>(connection, "application_id").err();
    let mut magic = [0; ZSTD_MAGIC.len()];
    refusal.and_then(|error| error.sqlite_error_code()) == Some(ErrorCode::NotADatabase)
        && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && magic == ZSTD_MAGIC
}
