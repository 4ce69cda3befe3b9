//! A database in memory that several threads can read.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use rusqlite::Connection;

/// The most that SQLite lets such a database hold.
pub(super) const MAX_BYTES: u64 = 1 << 30;

/// The name of a new database. It lasts for as long as some connection has it open.
pub(super) fn new_name() -> String {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    format!("file:/onside-{}?vfs=memdb", MADE.fetch_add(1, Ordering::Relaxed))
}

/// A further connection to one.
pub(super) fn reader(name: impl AsRef<Path>) -> rusqlite::Result<Connection> {
    let connection = Connection::open(name)?;
    connection.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -20000")?;
    Ok(connection)
}
