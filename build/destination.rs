//! Replacing a file so that readers see the old one or the new one, whole, whatever happens.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::error::BuildError;
use crate::db::{Error, FORMAT_VERSION, file};

const SUFFIX: &str = ".partial";
const RANDOM_LETTERS: usize = 6;

/// Refuses a destination that holds something else or cannot be written, before any work is done.
pub(super) fn check(path: &Path, force: bool) -> Result<(), BuildError> {
    let occupied = |reason: &str| {
        Err(BuildError::Occupied { path: path.to_owned(), reason: reason.to_owned() })
    };
    let has_content = |path: &Path| fs::metadata(path).is_ok_and(|found| found.len() > 0);
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return occupied("it is not an ordinary file");
    }
    // SQLite would apply the old file's journal to the new file.
    if ["-journal", "-wal"].iter().any(|journal| has_content(&with_suffix(path, journal))) {
        return occupied("a journal beside it shows that a program is writing to it, or was");
    }
    match file::connect(path, file::READ_ONLY).map(drop) {
        _ if force || !has_content(path) => {}
        Err(Error::NotOnside { .. } | Error::Packed { .. }) => {
            return occupied("it is not an onside database; use --force to replace it");
        }
        Err(Error::Version { found, .. }) if found > FORMAT_VERSION => {
            return occupied("it has a newer format; use --force to replace it");
        }
        Err(Error::Unreadable { .. }) => {
            return occupied("it cannot be read; use --force to replace it");
        }
        _ => {}
    }
    partial_file(&real_path(path))
        .map(drop)
        .map_err(|cause| BuildError::Unwritable { path: path.to_owned(), cause })
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes the bytes beside `path`, makes them durable, and renames them over it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), BuildError> {
    let real = real_path(path);
    let written = partial_file(&real).and_then(|mut partial| {
        partial.as_file_mut().write_all(bytes)?;
        partial.as_file().sync_all()?;
        partial.persist(&real).map(drop).map_err(|failed| failed.error)
    });
    written.map_err(|cause| BuildError::Unwritable { path: path.to_owned(), cause })
}

/// Through a symbolic link, we replace the file and keep the link.
fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| Path::new(".").join(path))
}

/// A new file beside `path`, locked for as long as it is in use. Those that killed builds left
/// behind are not locked, and go first.
fn partial_file(path: &Path) -> io::Result<NamedTempFile> {
    let (directory, name) =
        path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidFilename)?;
    let prefix: OsString = [".".as_ref(), name, ".".as_ref()].into_iter().collect();
    for entry in fs::read_dir(directory)?.flatten() {
        let name = entry.file_name();
        let random = name
            .as_encoded_bytes()
            .strip_prefix(prefix.as_encoded_bytes())
            .and_then(|rest| rest.strip_suffix(SUFFIX.as_bytes()));
        if random.is_some_and(|random| random.len() == RANDOM_LETTERS)
            && let Ok(stray) = File::open(entry.path())
            && stray.try_lock().is_ok()
        {
            // Another user's stray file is no reason to fail.
            fs::remove_file(entry.path()).ok();
        }
    }
    loop {
        let mut builder = tempfile::Builder::new();
        builder.prefix(&prefix).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
        let partial = builder.make_in(directory, |path| File::create_new(path))?;
        // Where there are no locks, no other build can take one to clear this file either.
        partial.as_file().lock().ok();
        // Another build may have cleared it before we had the lock.
        if partial.path().exists() {
            return Ok(partial);
        }
    }
}
