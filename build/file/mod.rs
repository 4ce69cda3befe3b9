//! The file: putting a database together, saving it without losing a user's work, and packing it.

pub(super) mod about;
pub(super) mod batches;
pub(super) mod changes;
pub(crate) mod datasette;
pub(super) mod destination;
pub(crate) mod digest;
pub(super) mod frozen;
pub(super) mod inventory;
pub(super) mod pack;
pub(super) mod saving;
pub(super) mod sql_files;
pub(super) mod user_objects;
pub(super) mod writer;

use rusqlite::Connection;

/// A function that opens another connection to one database, on any thread.
pub(super) type Connect<'a> = &'a (dyn Fn() -> rusqlite::Result<Connection> + Sync);
