//! The number of regions of each size that have each onside and offside.

use onside_census::QUIET;
use onside_census::cubes::{self, PairCensus};

use super::side_census::SIDE_CENSUS_5;
use super::sides::Sides;
use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};

pub(super) const PAIR_CENSUS: Collection = Collection {
    name: "pair_census",
    definition: "The number of regions of one to four positions with each onside and offside: pair_census.",
    checked: "Each build checks its margins against side_census, and to three positions its rows against regions.",
    objects: "pair_census WHERE positions <= 4",
    source: Source::Computed(to_four),
    ..Collection::USUAL
};

pub(super) const PAIR_CENSUS_5: Collection = Collection {
    name: "pair_census_5",
    definition: "The number of regions of five positions with each onside and offside: pair_census.",
    checked: "A build checks both its margins against side_census, which is counted by another method. Verify works out a sample of the examples.",
    objects: "pair_census WHERE positions = 5",
    built: Built::OnRequest {
        when_absent: "not in this build: these pairs exist, and `onside build --with pair_census_5` adds them",
    },
    needs: &[SIDE_CENSUS_5.name],
    source: Source::Computed(five),
    ..Collection::USUAL
};

fn to_four<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let censuses = [1, 2, 3, 4].map(|positions| cubes::pairs(positions, QUIET));
    let sides = shared.sides()?;
    Ok(Box::new(move |writer| {
        (1..).zip(&censuses).try_for_each(|(size, census)| write(size, census, sides, writer))
    }))
}

fn five<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let census = cubes::pairs(5, &shared.stage("counting the pairs of five positions"));
    let sides = shared.sides()?;
    Ok(Box::new(move |writer| write(5, &census, sides, writer)))
}

fn write(
    positions: u32,
    census: &PairCensus,
    sides: &Sides,
    writer: &Writer,
) -> Result<(), BuildError> {
    let mut table = writer.table("pair_census");
    let mut pairs: Vec<_> =
        census.iter().map(|((a, b), count)| (sides.id(a), sides.id(b), count)).collect();
    pairs.sort_unstable_by_key(|&(onside, offside, _)| (sides.name(onside), sides.name(offside)));
    for (onside, offside, count) in pairs {
        let play = sides.play(onside, offside);
        table.insert(row! {
            positions,
            onside: sides.name(onside),
            offside: sides.name(offside),
            regions: count.regions as i64,
            draws: play.draws,
            left_first: play.winners.left.as_str(),
            right_first: play.winners.right.as_str(),
            example: count.example.to_string(),
        })?;
    }
    Ok(())
}
