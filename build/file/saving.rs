//! Replacing a file so that readers see the old one or the new one, whole, whatever happens.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::build::BuildError;

const SUFFIX: &str = ".partial";
const RANDOM_LETTERS: usize = 6;
/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a file that is not a database. An ordinary file is replaced whole or not at all, and keeps
/// its permissions and any link to it. A pipe or a device is written to.
///
/// # Errors
///
/// [`BuildError::Unwritable`].
///
/// # Example: replace a file that another program may be reading
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("values.txt");
/// onside::build::save(&path, b"over")?;
/// onside::build::save(&path, b"under")?;
/// assert_eq!(std::fs::read(&path)?, b"under");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn save(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), BuildError> {
    let path = path.as_ref();
    let saved = if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        fs::write(path, bytes)
    } else {
        Replacement::write(path, bytes).and_then(Replacement::put_in_place)
    };
    saved.map_err(|cause| BuildError::Unwritable { path: path.to_owned(), cause })
}

/// New content, safe on disk beside the file that it is to replace.
pub(crate) struct Replacement {
    partial: NamedTempFile,
    /// The end of any symbolic links, which need not exist.
    pub target: PathBuf,
}

impl Replacement {
    pub fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = follow_links(path)?;
        let mut partial = partial_file(&target)?;
        if let Ok(old) = fs::metadata(&target) {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only the superuser may give a file away, and only a member give it to a group.
                fchown(partial.as_file(), None, Some(old.gid())).ok();
                fchown(partial.as_file(), Some(old.uid()), None).ok();
            }
            partial.as_file().set_permissions(old.permissions())?;
        }
        partial.as_file_mut().write_all(bytes)?;
        partial.as_file().sync_all()?;
        Ok(Self { partial, target })
    }

    pub fn put_in_place(self) -> io::Result<()> {
        self.partial.persist(&self.target)?;
        sync_folder(&self.target)
    }

    /// Puts it in place unless there is a file at the target, and tells whether it did.
    pub fn put_if_absent(self) -> io::Result<bool> {
        match self.partial.persist_noclobber(&self.target) {
            Ok(_) => sync_folder(&self.target).map(|()| true),
            Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(refusal) => Err(refusal.error),
        }
    }
}

/// A file's new name is durable only when its folder is.
fn sync_folder(file: &Path) -> io::Result<()> {
    match file.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a loop"))
}

/// A new file beside `path`, locked for as long as it is in use. Any that a killed build left
/// behind is no longer locked, and is removed first.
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
