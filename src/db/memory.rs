//! A database in memory that several threads can read.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

/// The most that SQLite lets such a database hold.
#[cfg(feature = "build")]
pub(crate) const MAX_BYTES: u64 = 1 << 30;

/// The name of a new database. It lasts for as long as some connection has it open.
pub(crate) fn new_name() -> String {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    format!("file:/onside-{}?vfs=memdb", MADE.fetch_add(1, Ordering::Relaxed))
}

/// A further connection to one.
pub(crate) fn reader(name: impl AsRef<Path>) -> rusqlite::Result<Connection> {
    let connection = Connection::open(name)?;
    connection.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -20000")?;
    Ok(connection)
}

/// Takes a database's bytes out of WAL mode, in which they can be read neither from memory nor from a
/// read-only folder.
pub(crate) fn leave_wal_mode(bytes: &mut [u8]) {
    if let Some(mode @ [2, 2]) = bytes.get_mut(18..20) {
        mode.fill(1);
    }
}

/// A copy of a database: its name, and the connection that keeps it. Only one connection can read
/// bytes that it is handed, so this is how it passes them on.
pub(crate) fn share(source: &Connection) -> rusqlite::Result<(String, Connection)> {
    let name = new_name();
    let mut keeper = Connection::open(&name)?;
    keeper.pragma_update(None, "journal_mode", "OFF")?;
    let step = Backup::new(source, &mut keeper)?.step(-1)?;
    assert_eq!(step, StepResult::Done, "no one else can hold a lock on either");
    Ok((name, keeper))
}
