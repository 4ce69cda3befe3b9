//! Putting a new database in the place of an old one that other programs may be using.
//!
//! SQLite finds a journal or a log by the database's name, so one that outlived the old file would be
//! applied to the new. We open the old file through SQLite, which recovers and removes whatever is
//! left over, and hold its lock for writing until the new file has the name.

use std::fs;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::additions;
use super::error::BuildError;
use super::saving::Replacement;
use crate::db::snapshot::{Fate, Stamp};
use crate::db::{Error, FORMAT_VERSION, file};

const IN_USE: &str =
    "another program is writing to it, or has it open in WAL mode; close that first";

/// Refuses a destination that a build could not or should not replace, before any work is done.
pub(super) fn check(path: &Path, force: bool) -> Result<(), BuildError> {
    claim(path, force)?;
    Replacement::write(path, &[]).map(drop).map_err(|cause| unwritable(path, cause))
}

pub(super) fn replace(path: &Path, bytes: &[u8], force: bool) -> Result<(), BuildError> {
    let replacement = Replacement::write(path, bytes).map_err(|cause| unwritable(path, cause))?;
    if !replacement.target.exists() {
        // On first reading an empty file, SQLite deletes the journal and log of the one before it.
        Connection::open(&replacement.target).map_err(|error| failure(path, error))?;
    }
    let lock = claim(path, force)?;
    if let Some(connection) = &lock {
        leave_wal_mode(connection).map_err(|error| failure(path, error))?;
    }
    // Windows renames over no open file, not even our own, and that keeps other clients safe.
    let _lock = lock.filter(|_| !cfg!(windows));
    replacement.put_in_place().map_err(|cause| unwritable(path, cause))
}

/// Decides whether the file may be replaced. If it is a database that SQLite can read, gives a
/// connection that keeps other writers out.
fn claim(path: &Path, force: bool) -> Result<Option<Connection>, BuildError> {
    loop {
        let Some(stamp) = Stamp::of(path) else { return Ok(None) };
        if !path.is_file() {
            return Err(occupied(path, "it is not an ordinary file"));
        }
        let connection = match file::connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE) {
            Ok(connection) => connection,
            Err(_) if force => return Ok(None),
            Err(_) => {
                return Err(occupied(
                    path,
                    "it cannot be read; set `Options::force` to replace it",
                ));
            }
        };
        let locked = lock(&connection);
        if stamp.fate(path) == Fate::Unlinked {
            // Another build has replaced the file while we waited for it.
            continue;
        }
        let is_locked = match locked {
            Ok(()) => true,
            Err(error) => match error.sqlite_error_code() {
                // No client can be writing to a file that SQLite does not accept.
                Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => false,
                _ => return Err(failure(path, error)),
            },
        };
        if !force && let Some(loss) = loss(&connection, path) {
            return Err(occupied(path, &format!("{loss}; set `Options::force` to replace it")));
        }
        return Ok(is_locked.then_some(connection));
    }
}

/// Keeps out other writers, and in WAL mode everyone, since any such client shares the log.
fn lock(connection: &Connection) -> rusqlite::Result<()> {
    if file::is_in_wal_mode(connection)? {
        return connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE");
    }
    // We must leave no journal of our own.
    connection.execute_batch("PRAGMA journal_mode = MEMORY")?;
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        // A reader's lock is enough to keep anyone from committing.
        connection.execute_batch("BEGIN; SELECT count(*) FROM sqlite_schema")
    } else {
        connection.execute_batch("BEGIN IMMEDIATE")
    }
}

/// Moves the log into the old file and removes it, without letting go of the lock.
fn leave_wal_mode(connection: &Connection) -> rusqlite::Result<()> {
    if file::is_in_wal_mode(connection)? {
        connection.execute_batch("ROLLBACK; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE")?;
    }
    Ok(())
}

/// What replacing the file would lose, if anything.
fn loss(connection: &Connection, path: &Path) -> Option<String> {
    if fs::metadata(path).is_ok_and(|found| found.len() == 0) {
        return None;
    }
    match file::identify(connection, path) {
        Err(Error::Version { found, .. }) if found > FORMAT_VERSION => {
            Some("it has a newer format".to_owned())
        }
        Err(Error::Unreadable { .. }) => Some("it cannot be read".to_owned()),
        _ if !file::is_marked_ours(connection) => Some("it is not an onside database".to_owned()),
        // A file too damaged to list its tables is there to be built again.
        _ => {
            let added = additions::list(connection).ok().filter(|added| !added.is_empty())?;
            Some(format!("a build would discard what was added to it: {}", added.join(", ")))
        }
    }
}

fn occupied(path: &Path, reason: &str) -> BuildError {
    BuildError::Occupied { path: path.to_owned(), reason: reason.to_owned() }
}

fn unwritable(path: &Path, cause: std::io::Error) -> BuildError {
    BuildError::Unwritable { path: path.to_owned(), cause }
}

fn failure(path: &Path, error: rusqlite::Error) -> BuildError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => occupied(path, IN_USE),
        _ => unwritable(path, std::io::Error::other(error)),
    }
}
