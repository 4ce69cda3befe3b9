//! The dataset as it is shipped: compressed, with a checksum and metadata for Datasette.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use super::digest::sha256;
use super::error::BuildError;
use super::saving::save;
use super::verify::verify;
use crate::db::snapshot::Snapshot;
use crate::db::{Database, Error};

/// The least level at which zstd searches for the best parse, which saves a seventh on these pages.
const LEVEL: i32 = 16;
/// The bytes of SQLite's header that are 2 in WAL mode and otherwise 1.
const JOURNAL_MODE: Range<usize> = 18..20;

/// What [`pack`] wrote.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packed {
    /// Each file, with its number of bytes.
    pub files: Vec<(PathBuf, u64)>,
    /// What users had added to the database, which is shipped with it.
    pub additions: Vec<String>,
}

/// Verifies a database, and writes it compressed into `folder`, with its checksum and metadata.
///
/// # Errors
///
/// If the database cannot be read or fails a check, or the folder cannot be written.
pub fn pack(path: impl AsRef<Path>, folder: impl AsRef<Path>) -> Result<Packed, BuildError> {
    let (path, folder) = (path.as_ref(), folder.as_ref());
    let unwritable = |cause| BuildError::Unwritable { path: folder.to_owned(), cause };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();

    let mut bytes = content(path)?;
    // A file in WAL mode cannot be read from a read-only folder.
    bytes[JOURNAL_MODE].fill(1);

    // We check a copy, so that the bytes checked are the bytes shipped.
    std::fs::create_dir_all(folder).map_err(unwritable)?;
    let scratch = tempfile::tempdir_in(folder).map_err(unwritable)?;
    let copy = scratch.path().join(&*name);
    std::fs::write(&copy, &bytes).map_err(unwritable)?;
    let verification = verify(&copy)?;
    let faults: Vec<String> = verification.failures().map(ToString::to_string).collect();
    if !faults.is_empty() {
        return Err(BuildError::Unsound { path: path.to_owned(), faults: faults.join("\n") });
    }

    let packed = compress(&bytes).map_err(unwritable)?;
    let checksum = format!("{}  {name}.zst\n", sha256(&packed));
    let metadata = format!("{:#}\n", datasette_metadata(&Database::open(&copy)?, &stem)?);
    let mut files = Vec::new();
    for (name, bytes) in [
        (format!("{name}.zst"), &packed[..]),
        (format!("{name}.zst.sha256"), checksum.as_bytes()),
        (format!("{stem}.metadata.json"), metadata.as_bytes()),
    ] {
        save(folder.join(&name), bytes)?;
        files.push((folder.join(name), bytes.len() as u64));
    }
    Ok(Packed { files, additions: verification.additions })
}

/// The bytes of a database. Read through SQLite, they include whatever is still in its log.
fn content(path: &Path) -> Result<Vec<u8>, Error> {
    let mut snapshot = Snapshot::take(path)?;
    let bytes = snapshot.connection.serialize(rusqlite::MAIN_DB).map(|data| data.to_vec());
    snapshot.confirm()?;
    bytes.map_err(|error| Error::from_sqlite(path, error))
}

fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut compressor = zstd::bulk::Compressor::new(LEVEL)?;
    compressor.include_checksum(true)?;
    compressor.compress(bytes)
}

/// The file's own descriptions and saved queries, in Datasette's terms.
fn datasette_metadata(database: &Database, name: &str) -> Result<Json, Error> {
    let about: BTreeMap<String, String> = database
        .rows("SELECT key, value FROM metadata", [], |row| row.try_into())?
        .into_iter()
        .collect();
    let fact = |key| about.get(key).map_or("", String::as_str);
    let descriptions: Vec<(String, String, String)> =
        database.rows("SELECT * FROM descriptions", [], |row| row.try_into())?;
    let mut tables = json!({});
    for (table, column, description) in descriptions {
        *if column.is_empty() {
            &mut tables[table]["description"]
        } else {
            &mut tables[table]["columns"][column]
        } = description.into();
    }
    // Their primary key is the name, which is what Datasette's links need.
    for table in ["games", "sides", "key_parts"] {
        tables[table]["sort"] = "id".into();
    }
    tables["packed_index"]["hidden"] = true.into();
    let mut queries = json!({});
    for query in database.saved_queries()? {
        queries[query.name] = json!({ "title": query.description, "sql": query.sql });
    }
    Ok(json!({
        "title": fact("title"),
        "description": format!("Version {}, {} build, digest {}", fact("version"), fact("build"), fact("digest")),
        "license": fact("licence"),
        "databases": { name: { "tables": tables, "queries": queries } },
    }))
}
