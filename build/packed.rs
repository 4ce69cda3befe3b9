//! Deriving the packed index from the tables.

use rusqlite::{Connection, Row};
use rustc_hash::FxHashMap;
use serde_bytes::ByteBuf;

use super::digest::sha256;
use super::error::BuildError;
use super::nogo::stored_parts;
use super::steps;
use super::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::{Part, SideList, SmallRegions, WideDiagram};
use crate::db::packing::pack;

pub(super) fn write(writer: &Writer) -> Result<(), BuildError> {
    fn write_part<T: Part>(writer: &Writer, part: &T) -> Result<(), BuildError> {
        let data = pack(part).map_err(|error| BuildError::Internal(error.to_string()))?;
        Ok(writer
            .table("packed_index")
            .insert(row! { part: T::NAME, sha256: sha256(&data), data })?)
    }
    write_part(writer, &side_list(&writer.connection)?)?;
    write_part(writer, &small_regions(&writer.connection)?)?;
    write_part(writer, &stored_parts(&writer.connection)?)?;
    let diagram = wide_diagram(&writer.connection)?;
    write_part(writer, &diagram)?;
    Ok(steps::write(writer, &diagram)?)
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
    struct Node {
        test: Option<(u32, [u32; 2])>,
        side: Option<u16>,
    }
    let sql = "SELECT bit, absent, present, id FROM onside_diagram LEFT JOIN sides ON name = side ORDER BY node";
    let nodes = rows(connection, sql, |row| {
        let next = row.get::<_, Option<u32>>(1)?.zip(row.get(2)?).map(Into::into);
        Ok(Node { test: row.get::<_, Option<u32>>(0)?.zip(next), side: row.get(3)? })
    })?;
    let node = |id: u32| {
        nodes.get((id as usize).wrapping_sub(1)).ok_or_else(|| malformed("onside_diagram"))
    };

    let mut steps: [ByteBuf; 8] = Default::default();
    let mut frontier = vec![1];
    for (step, table) in (0..).zip(&mut steps) {
        let (mut next, mut places) = (Vec::new(), FxHashMap::default());
        for &from in &frontier {
            for nibble in 0..16 {
                let mut at = from;
                for level in 0..4 {
                    let test = node(at)?
                        .test
                        .filter(|&(bit, _)| bit == WideDiagram::bit_at(4 * step + level));
                    at = test.map_or(at, |(_, next)| next[nibble >> level & 1]);
                }
                let place = *places.entry(at).or_insert_with(|| {
                    next.push(at);
                    next.len() - 1
                });
                let value = if step == 7 { node(at)?.side } else { place.try_into().ok() };
                table.extend(value.ok_or_else(|| malformed("onside_diagram"))?.to_le_bytes());
            }
        }
        frontier = next;
    }
    let sql = "SELECT n.id FROM sides s JOIN sides n ON n.name = s.negative WHERE s.positions <= 4 ORDER BY s.id";
    Ok(WideDiagram { steps, negatives: rows(connection, sql, |row| row.get(0).map(SideId))? })
}
