//! The tables by which SQL can join a region to its sides and outcomes.

mod first_regions;
mod steps;

use self::first_regions::FirstRegions;
use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;

pub(super) const REGION_JOINS: Collection = Collection {
    name: "region_joins",
    definition: "Each region to three positions beside each game: region_outcomes, region_pairs. The sides of each four-position code: four_position_regions, move_sets, onside_steps. The least such codes with each side: first_regions. Its size counts the nodes of onside_steps.",
    checked: "Each build checks them against regions, the keys and the samples. The tests compare a sample with plain retrograde analysis.",
    objects: "onside_steps",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    ..Collection::USUAL
};

/// The rows of `region_pairs` are written with those of `regions`.
fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let (diagram, sides) = (shared.wide_diagram()?, shared.sides()?);
    let first_regions = FirstRegions::compute(diagram);
    Ok(Box::new(move |writer| {
        steps::write(writer, diagram)?;
        Ok(first_regions.write(writer, sides)?)
    }))
}
