//! The small reduced parts of real endgames.

use onside_census::nogo::parts::{Coverage, Parts, StoredPart};

use crate::build::writer::{Writer, row};

pub(super) fn write(found: &Parts, writer: &Writer) -> rusqlite::Result<()> {
    let mut table = writer.table("nogo_parts");
    for StoredPart { spelling, points, value, outcome } in &found.parts {
        table.insert(row! {
            part: spelling,
            points: *points as u32,
            value,
            outcome: outcome.as_str(),
        })?;
    }
    let mut table = writer.table("nogo_part_coverage");
    for (&points, Coverage { parts, stored }) in &found.coverage {
        table.insert(row! { points: points as u32, parts, stored })?;
    }
    Ok(())
}
