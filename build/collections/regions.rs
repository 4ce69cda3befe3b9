//! Every region of up to three positions.

use std::collections::BTreeSet;

use onside_census::cubes::{onside_of_each, smallest_relabelling};
use onside_core::unstable::winner_of_sides;
use rustc_hash::FxHashMap;

use super::sides::Sides;
use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::SmallRegions;
use crate::{Key, Player, Region};

pub(super) const REGIONS: Collection = Collection {
    name: "regions",
    definition: "Every region of one, two and three positions: regions, region_moves.",
    checked: "Each build checks them against pair_census. The tests compare keys with plain retrograde analysis, for every region to two positions and a sample of three.",
    objects: "regions",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    ..Collection::USUAL
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let (regions, sides) = (shared.regions()?, shared.sides()?);
    Ok(Box::new(move |writer| Ok(regions.write(writer, sides)?)))
}

/// The onside and offside of each region, by size and code.
pub(crate) struct Regions {
    one: Vec<(SideId, SideId)>,
    two: Vec<(SideId, SideId)>,
    three: Vec<(SideId, SideId)>,
}

impl Regions {
    pub fn compute(sides: &Sides) -> Self {
        Self { one: of_size(1, sides), two: of_size(2, sides), three: of_size(3, sides) }
    }

    /// Their part of the packed index.
    pub fn packed(&self) -> SmallRegions {
        let byte = |id: SideId| u8::try_from(id.get()).expect("three positions have few sides");
        let bytes = |pairs: &Vec<(SideId, SideId)>| {
            pairs.iter().flat_map(|&(a, b)| [byte(a), byte(b)]).collect::<Vec<u8>>().into()
        };
        SmallRegions { by_size: [&self.one, &self.two, &self.three].map(bytes) }
    }

    fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        let values: BTreeSet<(SideId, SideId)> = self.three.iter().copied().collect();
        let (mut table, mut plays) = (writer.table("region_pairs"), FxHashMap::default());
        for (id, (onside, offside)) in (1..).zip(values) {
            let letters = |starter| {
                winner_letters(&sides.get(onside).key3, &sides.get(offside).key3, starter)
            };
            table.insert(row! {
                id,
                onside: sides.name(onside),
                offside: sides.name(offside),
                left_first: letters(Player::Left),
                right_first: letters(Player::Right),
            })?;
            plays.insert((onside, offside), sides.play(onside, offside));
        }

        let mut table = writer.table("regions");
        for (positions, of_size) in (1..).zip([&self.one, &self.two, &self.three]) {
            for (code, &(onside, offside)) in (0_u32..).zip(of_size) {
                let region = Region::new(positions, code.into())
                    .expect("the codes of a size count up from 0");
                let play = plays[&(onside, offside)];
                table.insert(row! {
                    positions: positions as u32,
                    code,
                    onside: sides.name(onside),
                    offside: sides.name(offside),
                    draws: play.draws,
                    left_first: play.winners.left.as_str(),
                    right_first: play.winners.right.as_str(),
                    is_stopper: region.is_stopper(),
                    is_stopper_everywhere: region.is_stopper_everywhere(),
                    label: region.to_string(),
                    class: smallest_relabelling(region).to_string(),
                })?;
            }
        }
        Ok(())
    }
}

/// For each day-three value, the first letter of who wins beside it.
fn winner_letters(onside: &Key, offside: &Key, starter: Player) -> Vec<u8> {
    let outcomes = onside.outcomes().iter().zip(offside.outcomes());
    outcomes
        .map(|(&upper, &lower)| winner_of_sides(upper, lower, starter).as_str().as_bytes()[0])
        .collect()
}

/// A region's offside is the negative of the onside of the code with its halves exchanged.
fn of_size(positions: usize, sides: &Sides) -> Vec<(SideId, SideId)> {
    let onsides = onside_of_each(positions, &|region| sides.onside(region).0);
    let half = positions * positions;
    let pair = |code: usize| {
        let negative = code >> half | (code % (1 << half)) << half;
        (SideId(onsides[code]), sides.negative(SideId(onsides[negative])))
    };
    (0..onsides.len()).map(pair).collect()
}
