//! One state of a file, held still for the seconds that checking it takes.

use std::path::Path;

use rusqlite::serialize::{Data, OwnedData};
use rusqlite::{Connection, MAIN_DB};

use crate::db::snapshot::Snapshot;
use crate::db::{Error, file, memory};

pub(crate) enum Frozen {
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
        if snapshot.stamp?.length > memory::MAX_BYTES {
            return None;
        }
        let mut source = Connection::open_in_memory().ok()?;
        source.deserialize(MAIN_DB, content(snapshot).ok()?, true).ok()?;
        let (name, keeper) = memory::share(&source).ok()?;
        Some(Self::Copy { name, _keeper: keeper })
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

/// The bytes of a database, with whatever is still in its log. They are not in WAL mode.
pub(crate) fn content(snapshot: &mut Snapshot) -> Result<OwnedData, Error> {
    let path = &snapshot.path;
    match snapshot.connection.serialize(MAIN_DB).map_err(|error| Error::from_sqlite(path, error))? {
        Data::Owned(mut bytes) => {
            memory::leave_wal_mode(&mut bytes);
            Ok(bytes)
        }
        Data::Shared(_) => unreachable!("SQLite shares only the bytes of a database in memory"),
    }
}
