//! The collections about games, regions and sides.

use super::games::Games;

use super::addition_table::AdditionTable;
use super::decompositions::Decompositions;
use super::diagram::Diagram;
use super::error::BuildError;
use super::first_regions::FirstRegions;
use super::key_method::KeyMethod;
use super::order::SideOrder;
use super::regions::Regions;
use super::samples::Samples;
use super::sides::Sides;
use super::writer::Writer;
use super::{Options, packed, steps};
use crate::db::index::WideDiagram;

pub(super) struct Loopy<'a> {
    games: Games,
    order: SideOrder,
    addition_table: AdditionTable,
    decompositions: Decompositions<'a>,
    region_sides: RegionSides,
    beyond_small: Option<BeyondSmall>,
}

/// The sides of every region to four positions. A small file has them only in its packed index.
pub(super) struct RegionSides {
    pub regions: Regions,
    diagram: Diagram,
    pub wide: WideDiagram,
}

/// What a small build has no need to compute.
struct BeyondSmall {
    first_regions: FirstRegions,
    samples: Samples,
    key_method: KeyMethod,
}

impl RegionSides {
    pub fn compute(sides: &Sides) -> Result<Self, BuildError> {
        let diagram = Diagram::compute(sides);
        let wide = diagram.widened(sides.negatives_up_to(4))?;
        Ok(Self { regions: Regions::compute(sides), diagram, wide })
    }
}

impl BeyondSmall {
    fn compute(sides: &Sides, diagram: &WideDiagram) -> Result<Self, BuildError> {
        Ok(Self {
            first_regions: FirstRegions::compute(diagram),
            samples: Samples::compute(sides),
            key_method: KeyMethod::compute(sides)?,
        })
    }
}

impl<'a> Loopy<'a> {
    pub fn compute(sides: &'a Sides, options: Options) -> Result<Self, BuildError> {
        let the_rest = || {
            let region_sides = RegionSides::compute(sides)?;
            let beyond_small =
                (!options.small).then(|| BeyondSmall::compute(sides, &region_sides.wide));
            let (decompositions, games) = (Decompositions::compute(sides)?, Games::compute()?);
            Ok::<_, BuildError>((region_sides, beyond_small.transpose()?, decompositions, games))
        };
        let (addition_table, the_rest) = rayon::join(|| AdditionTable::compute(sides), the_rest);
        let (region_sides, beyond_small, decompositions, games) = the_rest?;
        Ok(Self {
            games,
            order: SideOrder::compute(sides),
            addition_table: addition_table?,
            decompositions,
            region_sides,
            beyond_small,
        })
    }

    /// The rows of `sides` must be there already.
    pub fn write(&self, writer: &Writer, sides: &Sides) -> Result<(), BuildError> {
        let RegionSides { regions, diagram, wide } = &self.region_sides;
        self.games.write(writer)?;
        self.order.write(writer, sides)?;
        self.addition_table.write(writer)?;
        self.decompositions.write(writer)?;
        packed::write(writer, &packed::side_list(&writer.connection)?)?;
        packed::write(writer, &regions.packed())?;
        packed::write(writer, wide)?;
        if let Some(BeyondSmall { first_regions, samples, key_method }) = &self.beyond_small {
            regions.write(writer, sides)?;
            diagram.write(writer, sides)?;
            steps::write(writer, wide)?;
            first_regions.write(writer, sides)?;
            samples.write(writer, sides)?;
            key_method.write(writer)?;
        }
        Ok(())
    }
}
