//! A database that was given as bytes.

use std::io::Read;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, MAIN_DB};

use super::error::Error;
use super::snapshot::Snapshot;
use super::{file, memory};

/// What errors have in place of a path.
pub(super) const NAME: &str = "<bytes>";
/// The most that such a database may have, once it is unpacked.
const MAX_BYTES: usize = 512 << 20;

pub(super) struct Embedded {
    name: String,
    /// Those not in use. The first is never lent, since the database lasts only while one is open.
    connections: Mutex<Vec<Connection>>,
}

impl Embedded {
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut bytes = unpacked(bytes)?;
        memory::leave_wal_mode(&mut bytes);
        let mut source = Connection::open_in_memory().map_err(failure)?;
        source.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), true).map_err(failure)?;
        let length = bytes.len() as u64;
        drop(bytes);
        file::identify_content(&source, NAME.as_ref(), length)?;
        let (name, keeper) = memory::share(&source).map_err(failure)?;
        Ok(Self { name, connections: Mutex::new(vec![keeper]) })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.connections.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs our own statements.
    pub fn read<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        let spare = Some(self.idle()).filter(|idle| idle.len() > 1).and_then(|mut idle| idle.pop());
        let connection = spare.map_or_else(|| memory::reader(&self.name), Ok).map_err(failure)?;
        let answer = work(&connection).map_err(failure);
        self.idle().push(connection);
        answer
    }

    pub fn snapshot(&self) -> Result<Snapshot, Error> {
        memory::reader(&self.name).map(Snapshot::of_memory).map_err(failure)
    }
}

pub(super) fn failure(error: rusqlite::Error) -> Error {
    Error::from_sqlite(Path::new(NAME), error)
}

fn unpacked(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut content, most) = (Vec::new(), MAX_BYTES as u64 + 1);
    let read = if bytes.starts_with(&file::ZSTD_MAGIC) {
        zstd::Decoder::with_buffer(bytes).and_then(|all| all.take(most).read_to_end(&mut content))
    } else {
        bytes.take(most).read_to_end(&mut content)
    };
    match read.map_err(|error| Error::corrupt(Path::new(NAME), format!("in unpacking, {error}")))? {
        0 => Err(Error::NotOnside { path: NAME.into() }),
        1..=MAX_BYTES => Ok(content),
        _ => Err(Error::TooLarge { limit: MAX_BYTES }),
    }
}
