//! The censuses of sides and of pairs, for each size, and the two listings that check them.

use std::collections::BTreeMap;

use onside_census::agreement::{confirm_equal, confirm_stoppers};
use onside_census::cubes::listing::{self, Examples};
use onside_census::cubes::{self, OnsideCensus, PairCensus};
use onside_census::{QUIET, stoppers};

use super::collections::{PAIR_CENSUS_5, SIDE_CENSUS_5, SIX_POSITION_SIDES};
use super::error::BuildError;
use super::sides::Sides;
use super::writer::{Writer, row};
use super::{Options, Progress};

/// Each census starts at one position.
pub(super) struct Censuses {
    pub onsides: Vec<OnsideCensus>,
    pairs: Vec<PairCensus>,
    /// The onsides to the largest size of the build, as the listing finds them.
    pub listed: Examples,
}

impl Censuses {
    pub fn compute(
        options: Options,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Self, BuildError> {
        let stage = |stage| move |done, total| progress(Progress { stage, done, total });
        // This goes first, since it needs the most memory.
        let five_pairs = options
            .includes(PAIR_CENSUS_5)
            .then(|| cubes::pairs(5, &stage("counting the pairs of five positions")));
        let five = options
            .includes(SIDE_CENSUS_5)
            .then(|| cubes::onsides(5, &stage("counting five positions")));
        let (size, listed) = if options.includes(SIX_POSITION_SIDES) {
            (6, listing::onsides(6, &stage("listing the sides of six positions")))
        } else if five.is_some() {
            (5, listing::onsides(5, QUIET))
        } else {
            (4, listing::onsides(4, QUIET))
        };

        progress(Progress { stage: "computing games, sides and boards", done: 0, total: 0 });
        let onsides: Vec<_> = cubes::onsides_to_four().into_iter().chain(five).collect();
        confirm_equal(&onsides, &listed)?;
        confirm_stoppers(&listed, &stoppers::list(size, QUIET))?;
        let pairs = [
            cubes::pairs(1, QUIET),
            cubes::pairs(2, QUIET),
            cubes::pairs(3, QUIET),
            cubes::pairs(4, QUIET),
        ];
        Ok(Self { onsides, pairs: pairs.into_iter().chain(five_pairs).collect(), listed })
    }

    pub fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        let mut table = writer.table("side_census");
        for (positions, census) in (1..).zip(&self.onsides) {
            let by_name: BTreeMap<_, _> = census
                .iter()
                .map(|(side, count)| (sides.name(sides.id(side)), (side, count)))
                .collect();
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
        }
        let mut table = writer.table("pair_census");
        for (positions, census) in (1..).zip(&self.pairs) {
            let mut pairs: Vec<_> =
                census.iter().map(|((a, b), count)| (sides.id(a), sides.id(b), count)).collect();
            pairs.sort_unstable_by_key(|&(onside, offside, _)| {
                (sides.name(onside), sides.name(offside))
            });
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
        }
        Ok(())
    }
}
