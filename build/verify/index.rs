//! Checking the packed index, by deriving each part again from the tables.

use rusqlite::{Connection, Row};
use rustc_hash::FxHashMap;

use super::checks::Finding;
use crate::build::collections::Shared;
use crate::build::collections::nogo_parts::stored_parts;
use crate::build::collections::onside_diagram::Diagram;
use crate::build::collections::sides::side_list;
use crate::build::file::digest::{Hashes, sha256};
use crate::build::file::{Connect, inventory};
use crate::build::{BuildError, Options};
use crate::db::index::{IndexPart, SmallRegions, WideDiagram};
use crate::db::packing::unpack;
use crate::db::{SideId, file};

/// Checks every part. `hashes` are those of the content, unless that is known to have changed.
pub(super) fn finding(connect: Connect<'_>, hashes: Option<Hashes>) -> Finding {
    fn fault<T: IndexPart>(connection: &Connection, expected: Option<&T>) -> Option<String> {
        let sql = "SELECT sha256, data FROM packed_index WHERE part = ?";
        let stored = connection.query_row(sql, [T::NAME], |row| {
            Ok((row.get::<_, String>(0)?, row.get::<_, Vec<u8>>(1)?))
        });
        let problem = match stored {
            Err(error) => error.to_string(),
            Ok((checksum, data)) if checksum != sha256(&data) => "its checksum differs".to_owned(),
            Ok((_, data)) if expected.is_some() && unpack(&data).ok().as_ref() == expected => {
                return None;
            }
            Ok(_) => "it differs from what it should hold".to_owned(),
        };
        Some(format!("part={}: {problem}", T::NAME))
    }
    let faults: rusqlite::Result<_> = connect().and_then(|file| {
        let has_parts = file::holds(&file, "nogo_parts")?;
        let [regions, diagram] = if inventory::is_small(&file)? {
            // A small file has no tables of regions, so these parts are computed again.
            let shared = Shared::new(Options::default(), &|_| ());
            let regions = shared.regions().ok().map(|regions| regions.packed());
            [fault(&file, regions.as_ref()), fault(&file, shared.wide_diagram().ok())]
        } else {
            let (regions, diagram) = (small_regions(&file).ok(), wide_diagram(&file).ok());
            [fault(&file, regions.as_ref()), fault(&file, diagram.as_ref())]
        };
        let faults = [
            fault(&file, side_list(&file).ok().as_ref()),
            regions,
            diagram,
            has_parts.then(|| fault(&file, stored_parts(&file).ok().as_ref())).flatten(),
        ];
        let mut faults: Vec<String> = faults.into_iter().flatten().collect();
        // The hashes cover the other parts. A file of an earlier release has none.
        let sql = "SELECT 1 FROM packed_index WHERE part = ?";
        if faults.is_empty() && hashes.is_some() && file.prepare(sql)?.exists([Hashes::NAME])? {
            faults.extend(fault(&file, hashes.as_ref()));
        }
        Ok(faults)
    });
    let claim =
        "The packed index says what the tables say, or in a small file what the rules give.";
    Finding::new("packed-index", claim, faults)
}

fn rows<T>(
    connection: &Connection,
    sql: &str,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    connection.prepare(sql)?.query_map([], read)?.collect()
}

fn small_regions(connection: &Connection) -> Result<SmallRegions, BuildError> {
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

fn wide_diagram(connection: &Connection) -> Result<WideDiagram, BuildError> {
    let sql = "SELECT n.id FROM sides s JOIN sides n ON n.name = s.negative WHERE s.positions <= 4 ORDER BY s.id";
    let negatives = rows(connection, sql, |row| row.get(0).map(SideId))?;
    Diagram::read(connection)?.widened(negatives)
}
