//! Putting new content in a database that other programs may be using.
//!
//! SQLite finds a journal or a log by the database's name, so after a rename the clients of the old
//! file would take those of the new one for their own. We therefore write through SQLite, as one
//! transaction, and rename only where there is no database.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::changes;
use super::digest::Hashes;
use super::saving::Replacement;
use crate::build::{BuildError, Obstacle};
use crate::db::snapshot::Stamp;
use crate::db::{Error, FORMAT_VERSION, file};

/// How long a finished build waits for other clients to end their transactions.
const PATIENCE: Duration = Duration::from_secs(15);

/// Where a build is to go.
#[derive(Clone, Copy)]
pub(crate) struct Destination<'a> {
    pub path: &'a Path,
    /// Whether to replace what a build cannot make again.
    pub force: bool,
}

/// What saving did.
#[derive(PartialEq)]
pub(crate) enum Saved {
    Written,
    /// The file already had the content.
    Untouched,
}

impl Destination<'_> {
    /// Refuses a destination that a build could not or should not replace, before any work is done.
    pub fn check(self) -> Result<(), BuildError> {
        if self.path.exists() {
            self.open()?;
            self.refuse_loss(None)?;
        }
        Replacement::write(self.path, &[]).map(drop).map_err(|cause| self.unwritable(cause))
    }

    /// The size of the file's pages, if it is in WAL mode. That cannot change while it has other clients.
    pub fn page_size_of_log(self) -> Option<u32> {
        let connection = file::open(self.path, OpenFlags::SQLITE_OPEN_READ_WRITE).ok()?;
        file::is_in_wal_mode(&connection).ok()?.then(|| page_size(&connection).ok())?
    }

    /// Gives the file the content of `source`, which has these hashes.
    pub fn save(self, source: &mut Connection, hashes: &Hashes) -> Result<Saved, BuildError> {
        loop {
            let stamp = Stamp::of(self.path);
            if stamp.is_some() {
                if let Some(connection) = self.open()? {
                    return self.save_in_place(connection, source, hashes);
                }
                self.refuse_loss(Some(hashes))?;
            }
            let bytes = source.serialize(MAIN_DB)?;
            if self.rename_over(stamp, &bytes).map_err(|cause| self.unwritable(cause))? {
                return Ok(Saved::Written);
            }
        }
    }

    /// A connection to the file, if SQLite takes that for a database. By then SQLite has recovered
    /// what a dead writer left, and no other writer is at work.
    fn open(self) -> Result<Option<Connection>, BuildError> {
        if !self.path.is_file() {
            return Err(self.occupied(Obstacle::NotAFile));
        }
        let Ok(connection) = file::open(self.path, OpenFlags::SQLITE_OPEN_READ_WRITE) else {
            return Ok(None);
        };
        match reserve(&connection).and_then(|_| connection.execute_batch("ROLLBACK")) {
            Ok(()) => Ok(Some(connection)),
            Err(error) => match error.sqlite_error_code() {
                // No client can be writing to a file that SQLite does not accept.
                Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Ok(None),
                _ => Err(self.failure(error)),
            },
        }
    }

    /// Other writers are kept out from before the old content is judged until the new is committed.
    fn save_in_place(
        self,
        mut connection: Connection,
        source: &Connection,
        hashes: &Hashes,
    ) -> Result<Saved, BuildError> {
        let failure = |error| self.failure(error);
        let is_read_only = connection.is_readonly(MAIN_DB).map_err(failure)?;
        let is_in_wal_mode = get_ready(&connection, source).map_err(failure)?;
        if is_read_only {
            return match self.has_content(hashes) {
                true => Ok(Saved::Untouched),
                false => Err(self.unwritable(io::Error::other("it is read-only"))),
            };
        }

        let backup = Backup::new(source, &mut connection).map_err(failure)?;
        let copy = |pages| match backup.step(pages).map_err(failure)? {
            StepResult::Done | StepResult::More => Ok(()),
            _ => Err(self.occupied(Obstacle::Locked)),
        };
        if is_in_wal_mode {
            // This takes the lock for writing, which in that mode lets readers in.
            copy(0)?;
        }
        if self.has_content(hashes) {
            return Ok(Saved::Untouched);
        }
        self.refuse_loss(Some(hashes))?;
        copy(-1)?;
        drop(backup);
        if is_in_wal_mode {
            // If a reader is in the way, the content stays in the log, which is as safe.
            connection.busy_timeout(Duration::from_secs(1)).ok();
            connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
        }
        Ok(Saved::Written)
    }

    /// Puts a new file where there is no database. Gives false if the path no longer has that stamp.
    fn rename_over(self, stamp: Option<Stamp>, bytes: &[u8]) -> io::Result<bool> {
        let replacement = Replacement::write(self.path, bytes)?;
        if Stamp::of(self.path) != stamp {
            return Ok(false);
        }
        // These outlived their database, and SQLite would apply them to ours.
        for suffix in ["-journal", "-wal", "-shm"] {
            let mut name = replacement.target.clone().into_os_string();
            name.push(suffix);
            match fs::remove_file(name) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        match stamp {
            Some(_) => replacement.put_in_place().map(|()| true),
            None => replacement.put_if_absent(),
        }
    }

    fn reader(self) -> rusqlite::Result<Connection> {
        file::open(self.path, file::READ_ONLY)
    }

    fn has_content(self, hashes: &Hashes) -> bool {
        self.reader().is_ok_and(|connection| file::identify(&connection, self.path).is_ok())
            && changes::has_just(&|| self.reader(), hashes) == Ok(true)
    }

    /// Fails if replacing the content would lose anything. `new` are the hashes of the new content,
    /// once there is any.
    fn refuse_loss(self, new: Option<&Hashes>) -> Result<(), BuildError> {
        if self.force || fs::metadata(self.path).is_ok_and(|found| found.len() == 0) {
            return Ok(());
        }
        let refuse = |reason| Err(self.occupied(reason));
        let Ok(connection) = self.reader() else { return refuse(Obstacle::Unreadable) };
        match file::identify(&connection, self.path) {
            Err(Error::Version { found, .. }) if found > FORMAT_VERSION => {
                refuse(Obstacle::NewerFormat)
            }
            Err(Error::Unreadable { .. }) => refuse(Obstacle::Unreadable),
            _ if !file::is_marked_ours(&connection) => refuse(Obstacle::NotOnside),
            _ => match changes::loss(&connection, &|| self.reader(), new) {
                Ok(Some(loss)) => refuse(loss),
                Ok(None) => Ok(()),
                Err(error) => Err(self.failure(error)),
            },
        }
    }

    fn occupied(self, reason: Obstacle) -> BuildError {
        BuildError::Occupied { path: self.path.to_owned(), reason }
    }

    fn unwritable(self, cause: io::Error) -> BuildError {
        BuildError::Unwritable { path: self.path.to_owned(), cause }
    }

    fn failure(self, error: rusqlite::Error) -> BuildError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                self.occupied(Obstacle::Locked)
            }
            _ => self.unwritable(io::Error::other(error)),
        }
    }
}

/// Begins a transaction beside which others can only read, and tells whether the file is in WAL mode.
fn reserve(connection: &Connection) -> rusqlite::Result<bool> {
    if connection.is_readonly(MAIN_DB)? {
        connection.execute_batch("BEGIN; SELECT count(*) FROM sqlite_schema")?;
    } else {
        connection.execute_batch("BEGIN IMMEDIATE")?;
    }
    file::is_in_wal_mode(connection)
}

fn page_size(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "page_size", |row| row.get(0))
}

/// Readies a connection for a backup from `source`, and tells whether it is in WAL mode. If it is
/// not, it now keeps other writers out.
fn get_ready(connection: &Connection, source: &Connection) -> rusqlite::Result<bool> {
    connection.busy_timeout(PATIENCE)?;
    if file::is_in_wal_mode(connection)? && page_size(connection)? != page_size(source)? {
        // A log cannot change the size of a page.
        connection.execute_batch("PRAGMA journal_mode = DELETE")?;
    }
    let is_in_wal_mode = reserve(connection)?;
    if !is_in_wal_mode {
        // A backup cannot start inside a transaction, and this makes the lock outlast one.
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    }
    connection.execute_batch("ROLLBACK")?;
    Ok(is_in_wal_mode)
}
