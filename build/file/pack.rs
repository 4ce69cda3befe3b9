//! The dataset as it is shipped: compressed, with a checksum and metadata for Datasette.

use std::io;
use std::path::{Path, PathBuf};

use super::datasette;
use super::digest::sha256;
use super::frozen::{Frozen, content};
use super::saving::save;
use crate::build::BuildError;
use crate::build::verify::check;
use crate::db::Error;
use crate::db::snapshot::Snapshot;

/// The least level at which zstd searches for the best parse, which saves a seventh on these pages.
const LEVEL: i32 = 16;

/// What [`pack`] wrote.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packed {
    /// Each file, with its number of bytes.
    pub files: Vec<(PathBuf, u64)>,
    /// The kind and name of each object that a user added to the database. These are shipped with it.
    pub user_objects: Vec<String>,
}

/// Verifies a database, and writes it compressed into `folder`, with its checksum and metadata.
///
/// # Errors
///
/// If the database cannot be read or fails a check, or the folder cannot be written.
///
/// # Example: make the files of a release
///
/// ```no_run
/// let packed = onside::build::pack("onside.sqlite", "dist")?;
/// for (path, bytes) in packed.files {
///     println!("{}: {bytes} bytes", path.display());
/// }
/// # Ok::<(), onside::build::BuildError>(())
/// ```
pub fn pack(path: impl AsRef<Path>, folder: impl AsRef<Path>) -> Result<Packed, BuildError> {
    let (path, folder) = (path.as_ref(), folder.as_ref());
    let unwritable = |cause| BuildError::Unwritable { path: folder.to_owned(), cause };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();

    // Both come from one snapshot, so that the bytes checked are the bytes shipped.
    let mut snapshot = Snapshot::take(path)?;
    let (bytes, frozen) = (content(&mut snapshot), Frozen::new(snapshot)?);
    let bytes = bytes?;
    std::fs::create_dir_all(folder).map_err(unwritable)?;
    let verification = check(&frozen)?;
    let failures: Vec<_> = verification.failures().cloned().collect();
    if !failures.is_empty() {
        return Err(BuildError::Unsound { path: path.to_owned(), failures });
    }

    let metadata = frozen.readers()().and_then(|file| datasette::metadata_of_file(&file, &stem));
    let metadata = format!("{:#}\n", metadata.map_err(|error| Error::from_sqlite(path, error))?);
    drop(frozen);
    let packed = compress(&bytes).map_err(unwritable)?;
    let checksum = format!("{}  {name}.zst\n", sha256(&packed));
    let mut files = Vec::new();
    for (name, bytes) in [
        (format!("{name}.zst"), &packed[..]),
        (format!("{name}.zst.sha256"), checksum.as_bytes()),
        (format!("{stem}.metadata.json"), metadata.as_bytes()),
    ] {
        save(folder.join(&name), bytes)?;
        files.push((folder.join(name), bytes.len() as u64));
    }
    Ok(Packed { files, user_objects: verification.user_objects })
}

fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut compressor = zstd::bulk::Compressor::new(LEVEL)?;
    compressor.include_checksum(true)?;
    compressor.compress(bytes)
}
