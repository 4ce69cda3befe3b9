//! The digest of a database's content, which does not depend on how SQLite lays it out.
//!
//! `docs/dataset.md` defines it. A change here is a change of format.

use rayon::prelude::*;
use rusqlite::Connection;
use rusqlite::types::ValueRef;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Connect;
use super::user_objects;
use crate::db::file::{column, quoted};
use crate::db::index::IndexPart;

/// The digest of a default build. It changes with any stored result, description or query. The Python
/// package tells by it whether the file in its cache is current.
pub const DEFAULT_DIGEST: &str = "733af298d1fbb945513076a83c878e5376e1aba8275c87f83fc9890ff3cc64fb";

pub(crate) fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

type Hash = [u8; 32];

/// The digest, and the hashes by which a later build tells which tables a user has changed.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Hashes {
    pub digest: String,
    /// Our tables, views and indexes, by name.
    pub(crate) objects: Vec<Object>,
}

impl IndexPart for Hashes {
    const NAME: &'static str = "hashes";
}

impl Hashes {
    pub fn of(connect: Connect<'_>) -> rusqlite::Result<Self> {
        let connection = connect()?;
        let ours = format!("sqlite_schema WHERE {} ORDER BY name", user_objects::is_ours());
        let schema = hash_rows(&connection, &format!("SELECT type, name, sql FROM {ours}"))?;
        let listed: Vec<(String, String)> = connection
            .prepare(&format!("SELECT type, name FROM {ours}"))?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        let objects: Vec<Object> = (listed.par_iter().with_max_len(1))
            .map(|(kind, name)| Object::of(&connect()?, kind, name))
            .collect::<Result<_, _>>()?;
        let in_digest = objects.iter().filter(|object| object.name != "packed_index");
        let hashes: Vec<Hash> =
            [schema].into_iter().chain(in_digest.filter_map(|object| object.rows)).collect();
        Ok(Self { digest: sha256(hashes.as_flattened()), objects })
    }
}

/// The hashes of one table, view or index.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Object {
    pub kind: String,
    pub name: String,
    definition: String,
    /// The hash of its rows, if it is a table.
    rows: Option<Hash>,
}

impl Object {
    pub fn of(connection: &Connection, kind: &str, name: &str) -> rusqlite::Result<Self> {
        let sql = "SELECT sql FROM sqlite_schema WHERE type = ? AND name = ?";
        let definition: String = connection.query_row(sql, [kind, name], |row| row.get(0))?;
        Ok(Self {
            kind: kind.to_owned(),
            name: name.to_owned(),
            definition: sha256(definition.as_bytes()),
            rows: (kind == "table").then(|| hash_table(connection, name)).transpose()?,
        })
    }
}

fn hash_table(connection: &Connection, table: &str) -> rusqlite::Result<Hash> {
    let sql = "SELECT name FROM pragma_table_info(?, 'main') WHERE pk ORDER BY pk";
    let key: Vec<String> =
        column(connection, sql, [table])?.iter().map(|name| quoted(name)).collect();
    let order = if key.is_empty() { "rowid".to_owned() } else { key.join(", ") };
    // These two rows are written last, from the hashes.
    let filter = match table {
        "metadata" => "WHERE key <> 'digest'",
        "packed_index" => "WHERE part <> 'hashes'",
        _ => "",
    };
    hash_rows(connection, &format!("SELECT * FROM {} {filter} ORDER BY {order}", quoted(table)))
}

fn hash_rows(connection: &Connection, sql: &str) -> rusqlite::Result<Hash> {
    let mut statement = connection.prepare(sql)?;
    let width = statement.column_count();
    let mut hash = Sha256::new();
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        for column in 0..width {
            let (tag, word, bytes): (u8, u64, &[u8]) = match row.get_ref(column)? {
                ValueRef::Null => (b'n', 0, &[]),
                ValueRef::Integer(n) => (b'i', n.cast_unsigned(), &[]),
                ValueRef::Real(x) => (b'r', x.to_bits(), &[]),
                ValueRef::Text(bytes) => (b't', bytes.len() as u64, bytes),
                ValueRef::Blob(bytes) => (b'b', bytes.len() as u64, bytes),
            };
            hash.update([tag]);
            hash.update(word.to_be_bytes());
            hash.update(bytes);
        }
    }
    Ok(hash.finalize().into())
}
