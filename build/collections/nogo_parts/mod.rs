//! The small reduced parts of real NoGo endgames.

mod packed;

use onside_census::nogo::parts::{Coverage, Parts, StoredPart, recomputed};
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

pub(crate) use self::packed::stored_parts;
use super::{Built, Collection, Computed, Function, Shared, Source, text};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};

pub(super) const NOGO_PARTS: Collection = Collection {
    name: "nogo_parts",
    definition: "The values of the small reduced parts that 9×9 NoGo endgames are made of: nogo_parts, nogo_part_coverage.",
    completeness: "sampled from random games: nogo_part_coverage has the share of parts that it covers",
    checked: "Verify works a sample out again without splitting. The tests hold reduced positions to a plain evaluator of whole boards.",
    objects: "nogo_parts",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    functions: &[Function { name: "nogo_part", arguments: 1, call: nogo_part }],
    ..Collection::USUAL
};

fn compute<'a>(_: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let parts = Parts::compute()?;
    Ok(Box::new(move |writer| {
        write(&parts, writer)?;
        writer.add_to_index(&stored_parts(&writer.connection)?)
    }))
}

fn write(found: &Parts, writer: &Writer) -> rusqlite::Result<()> {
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

/// `nogo_part(part)`: the value of a part, worked out without splitting it.
fn nogo_part(call: &Context<'_>) -> rusqlite::Result<Cell> {
    Ok(recomputed(text(call, 0)).into())
}
