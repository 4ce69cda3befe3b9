//! The table `collections`: what each body of results is, how far it goes and how it was checked.

use rusqlite::Connection;

use super::writer::{Writer, row};
use crate::build::collections::{self, Built, Collection};
use crate::build::{BuildError, Options};

pub(crate) fn write(writer: &Writer, options: Options) -> Result<(), BuildError> {
    let mut table = writer.table("collections");
    for collection in collections::ALL {
        let size = count(collection, &writer.connection)?;
        if size == 0 && options.has(collection) {
            return Err(BuildError::Check(format!("the collection {} is empty", collection.name)));
        }
        table.insert(row! {
            name: collection.name,
            definition: collection.definition,
            completeness: if size > 0 { collection.completeness } else { when_absent(collection) },
            checked: collection.checked,
            in_build: size > 0,
            size,
        })?;
    }
    Ok(())
}

/// Whether the file says that it is a small build.
pub(crate) fn is_small(connection: &Connection) -> rusqlite::Result<bool> {
    connection.prepare("SELECT 1 FROM metadata WHERE key = 'build' AND value = 'small'")?.exists([])
}

/// The collections whose size differs from what the file says, and those that it should have but lacks.
/// No other check notices an empty collection, since it has no row to be at fault.
pub(crate) fn faults(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut statement = connection.prepare("SELECT name, in_build, size FROM collections")?;
    let (is_small, mut faults) = (is_small(connection)?, Vec::new());
    for row in statement.query_map([], |row| <(String, bool, i64)>::try_from(row))? {
        let (name, in_build, size) = row?;
        let Some(collection) = collections::ALL.iter().find(|known| known.name == name) else {
            continue;
        };
        let found = if in_build { count(collection, connection)? } else { 0 };
        if found != size || (found == 0 && (in_build || collection.built.is_unasked(is_small))) {
            faults.push(format!("name={name} size={size} found={found}"));
        }
    }
    Ok(faults)
}

/// Each collection that the build has, with its number of objects.
pub(crate) fn sizes(writer: &Writer) -> rusqlite::Result<Vec<(String, u64)>> {
    let mut statement =
        writer.connection.prepare("SELECT name, size FROM collections WHERE in_build")?;
    statement
        .query_map([], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?.unsigned_abs())))?
        .collect()
}

fn count(collection: &Collection, connection: &Connection) -> rusqlite::Result<i64> {
    let sql = format!("SELECT count(*) FROM {}", collection.objects);
    connection.query_row(&sql, [], |row| row.get(0))
}

/// What a file says of the completeness of a collection that it lacks.
fn when_absent(collection: &Collection) -> &'static str {
    match collection.built {
        Built::OnRequest { when_absent } => when_absent,
        Built::Always | Built::UnlessSmall => {
            "not in this build, which is small: `onside build` adds it"
        }
    }
}
