//! One state of a file, held still for the seconds that checking it takes.

use std::ops::Range;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::serialize::{Data, OwnedData};
use rusqlite::{Connection, MAIN_DB};

use super::memory;
use crate::db::snapshot::Snapshot;
use crate::db::{Error, file};

/// The bytes of SQLite's header that are 2 in WAL mode and otherwise 1.
const JOURNAL_MODE: Range<usize> = 18..20;

pub(super) enum Frozen {
    /// A copy in memory, so that the file is free again at once and nothing is left if we are killed.
    Copy { name: String, _keeper: Connection },
    /// The file under its lock, if it is too large or too damaged to copy.
    Locked(Snapshot),
}

impl Frozen {
    pub fn new(mut snapshot: Snapshot) -> Result<Self, Error> {
        let Some(copy) = Self::copy(&mut snapshot) else { return Ok(Self::Locked(snapshot)) };
        snapshot.confirm().map(|()| copy)
    }

    fn copy(snapshot: &mut Snapshot) -> Option<Self> {
        if snapshot.stamp.length > memory::MAX_BYTES {
            return None;
        }
        // Only one connection can read bytes that it is handed, so it passes them on.
        let mut source = Connection::open_in_memory().ok()?;
        source.deserialize(MAIN_DB, content(snapshot).ok()?, true).ok()?;
        let name = memory::new_name();
        let mut keeper = Connection::open(&name).ok()?;
        keeper.pragma_update(None, "journal_mode", "OFF").ok()?;
        let step = Backup::new(&source, &mut keeper).ok()?.step(-1).ok()?;
        (step == StepResult::Done).then_some(Self::Copy { name, _keeper: keeper })
    }

    /// Opens connections to it, on any thread.
    pub fn readers(&self) -> impl Fn() -> rusqlite::Result<Connection> + Sync + Copy {
        let (is_copy, place): (bool, &Path) = match self {
            Self::Copy { name, .. } => (true, name.as_ref()),
            Self::Locked(snapshot) => (false, &snapshot.path),
        };
        move || if is_copy { memory::reader(place) } else { file::open(place, file::READ_ONLY) }
    }

    /// Fails if what was read may be a mixture of two files.
    pub fn confirm(&self) -> Result<(), Error> {
        match self {
            Self::Copy { .. } => Ok(()),
            Self::Locked(snapshot) => snapshot.confirm(),
        }
    }
}

/// The bytes of a database, with whatever is still in its log. They are not in WAL mode, in which a
/// file can be read neither from memory nor from a read-only folder.
pub(super) fn content(snapshot: &mut Snapshot) -> Result<OwnedData, Error> {
    let path = &snapshot.path;
    match snapshot.connection.serialize(MAIN_DB).map_err(|error| Error::from_sqlite(path, error))? {
        Data::Owned(mut bytes) => {
            bytes[JOURNAL_MODE].fill(1);
            Ok(bytes)
        }
        Data::Shared(_) => unreachable!("SQLite shares only the bytes of a database in memory"),
    }
}
