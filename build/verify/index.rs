//! Writing the parts of the packed index, and deriving them from the tables.

use rusqlite::{Connection, Row};
use rustc_hash::FxHashMap;

use super::diagram::Diagram;
use super::digest::sha256;
use super::error::BuildError;
use super::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::{Part, SideList, SmallRegions, WideDiagram};
use crate::db::packing::pack;

pub(super) fn write<T: Part>(writer: &Writer, part: &T) -> Result<(), BuildError> {
    let data = pack(part).map_err(|error| BuildError::Internal(error.to_string()))?;
    Ok(writer.table("packed_index").insert(row! { part: T::NAME, sha256: sha256(&data), data })?)
}

fn rows<T>(
    connection: &Connection,
    sql: &str,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    connection.prepare(sql)?.query_map([], read)?.collect()
}

fn malformed(what: &str) -> BuildError {
    BuildError::Internal(format!("{what} is malformed"))
}

pub(super) fn side_list(connection: &Connection) -> Result<SideList, BuildError> {
    let sql = "SELECT s.name, s.form, n.id FROM sides s JOIN sides n ON n.name = s.negative ORDER BY s.id";
    let sides = rows(connection, sql, |row| {
        Ok((row.get(0)?, row.get::<_, String>(1)?, SideId(row.get(2)?)))
    })?;
    let sides = sides.into_iter().map(|(name, form, negative)| {
        Ok((name, form.parse().map_err(|_| malformed(&form))?, negative))
    });
    sides.collect::<Result<_, _>>().map(SideList)
}

pub(super) fn small_regions(connection: &Connection) -> Result<SmallRegions, BuildError> {
    let sql = "SELECT name, id FROM sides WHERE positions <= 3";
    let ids: FxHashMap<String, u8> =
        rows(connection, sql, |row| Ok((row.get(0)?, row.get(1)?)))?.into_iter().collect();
    let id = |row: &Row<'_>, column| {
        Ok::<_, rusqlite::Error>(ids.get(row.get_ref(column)?.as_str()?).copied().unwrap_or(0))
    };
    let size = |positions| {
        let sql = format!(
            "SELECT onside, offside FROM regions WHERE positions = {positions} ORDER BY code"
        );
        rows(connection, &sql, |row| Ok([id(row, 0)?, id(row, 1)?]))
            .map(|pairs| pairs.into_flattened().into())
    };
    Ok(SmallRegions { by_size: [size(1)?, size(2)?, size(3)?] })
}

pub(super) fn wide_diagram(connection: &Connection) -> Result<WideDiagram, BuildError> {
    let sql = "SELECT n.id FROM sides s JOIN sides n ON n.name = s.negative WHERE s.positions <= 4 ORDER BY s.id";
    let negatives = rows(connection, sql, |row| row.get(0).map(SideId))?;
    Diagram::read(connection)?.widened(negatives)
}
