//! The number of regions of each size that have each side.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use onside_census::cubes::{self, OnsideCensus};
use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;
use rustc_hash::FxHashMap;

use super::sides::Sides;
use super::{Built, Collection, Computed, Function, Shared, Source, text};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};

pub(super) const SIDE_CENSUS: Collection = Collection {
    name: "side_census",
    definition: "The number of regions of one to four positions with each side: side_census.",
    checked: "Each build checks that the counts of a size sum to its number of regions. The tests compare with plain enumeration to three positions.",
    objects: "side_census WHERE positions <= 4",
    source: Source::Computed(to_four),
    functions: &[Function { name: "onside_regions", arguments: 2, call: onside_regions }],
    ..Collection::USUAL
};

pub(crate) const SIDE_CENSUS_5: Collection = Collection {
    name: "side_census_5",
    definition: "The number of regions of five positions with each side: side_census, and the sides that are new there.",
    checked: "The code is that of the smaller sizes. A full build checks the total and the congruences that symmetry forces. Verify works out every example, and compares the large counts with a seeded sample of regions, classified one at a time.",
    objects: "side_census WHERE positions = 5",
    built: Built::OnRequest {
        when_absent: "not in this build: these sides exist, and `onside build --full` adds them",
    },
    source: Source::Computed(five),
    ..Collection::USUAL
};

fn to_four<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let (censuses, sides) = (shared.onsides(), shared.sides()?);
    Ok(Box::new(move |writer| {
        (1..=4).zip(censuses).try_for_each(|(size, census)| write(size, census, sides, writer))
    }))
}

fn five<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let (census, sides) = (&shared.onsides()[4], shared.sides()?);
    Ok(Box::new(move |writer| write(5, census, sides, writer)))
}

fn write(
    positions: u32,
    census: &OnsideCensus,
    sides: &Sides,
    writer: &Writer,
) -> Result<(), BuildError> {
    let mut table = writer.table("side_census");
    let by_name: BTreeMap<_, _> =
        census.iter().map(|(side, count)| (sides.name(sides.id(side)), (side, count))).collect();
    for (name, (side, count)) in by_name {
        // Negation pairs the regions with an offside with those with the negative onside.
        let as_offside = census.get(&side.negative()).map_or(0, |count| count.regions);
        table.insert(row! {
            positions,
            side: name,
            onside_regions: count.regions as i64,
            offside_regions: as_offside as i64,
            example: count.example.to_string(),
        })?;
    }
    Ok(())
}

/// `onside_regions(positions, side)`: how many regions of that size have that onside. It runs the same
/// census again, so it shows that the counts are as they were built, and not that the method is right.
fn onside_regions(call: &Context<'_>) -> rusqlite::Result<Cell> {
    static CENSUSES: LazyLock<[FxHashMap<String, i64>; 4]> = LazyLock::new(|| {
        cubes::onsides_to_four().map(|census| {
            census.iter().map(|(side, count)| (side.to_string(), count.regions as i64)).collect()
        })
    });
    let positions = call.get::<u32>(0).ok();
    let counts = positions.and_then(|positions| CENSUSES.get((positions as usize).wrapping_sub(1)));
    Ok(counts.and_then(|counts| counts.get(text(call, 1)).copied()).into())
}
