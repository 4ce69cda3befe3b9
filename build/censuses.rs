//! The censuses of sides and of pairs, for each size, and the two listings that check them.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::census::listing::{self, Examples};
use super::census::{self, Count};
use super::collections::{PAIR_CENSUS_5, SIDE_CENSUS_5, SIX_POSITION_SIDES};
use super::error::BuildError;
use super::sides::Sides;
use super::stoppers::{self, Stopper};
use super::writer::{Writer, row};
use super::{Options, Progress};
use crate::{Region, Side, StopperForm};

/// Each census starts at one position.
pub(super) struct Censuses {
    pub onsides: Vec<FxHashMap<Side, Count>>,
    pairs: Vec<FxHashMap<(Side, Side), Count>>,
    /// The onsides to the largest size of the build, as the listing finds them.
    pub listed: Examples,
}

impl Censuses {
    pub fn compute(
        options: Options,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Self, BuildError> {
        let stage = |stage| move |done, total| progress(Progress { stage, done, total });
        let quiet = |_, _| ();
        // This goes first, since it needs the most memory.
        let five_pairs = options
            .includes(PAIR_CENSUS_5)
            .then(|| census::pairs::<5>(stage("counting the pairs of five positions")));
        let five = options
            .includes(SIDE_CENSUS_5)
            .then(|| census::onsides::<5>(stage("counting five positions")));
        let (size, listed) = if options.includes(SIX_POSITION_SIDES) {
            (6, listing::onsides::<6>(stage("listing the sides of six positions")))
        } else if five.is_some() {
            (5, listing::onsides::<5>(quiet))
        } else {
            (4, listing::onsides::<4>(quiet))
        };

        progress(Progress { stage: "computing games, sides and boards", done: 0, total: 0 });
        let onsides: Vec<_> = census::onsides_to_four().into_iter().chain(five).collect();
        confirm_equal(&onsides, &listed)?;
        confirm_stoppers(&listed, &stoppers::list(size, quiet))?;
        let pairs = [
            census::pairs::<1>(quiet),
            census::pairs::<2>(quiet),
            census::pairs::<3>(quiet),
            census::pairs::<4>(quiet),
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

/// Checks that, at the sizes which were counted, the censuses and the listing have the same onsides,
/// and need as many positions and moves for each.
pub(super) fn confirm_equal(
    censuses: &[FxHashMap<Side, Count>],
    listed: &Examples,
) -> Result<(), BuildError> {
    let size = |example: Region| (example.positions(), example.move_count());
    let differs = |side: &&Side| {
        let counted = censuses.iter().find_map(|census| census.get(side));
        let listed = listed.get(side).filter(|example| example.positions() <= censuses.len());
        counted.map(|count| size(count.example)) != listed.copied().map(size)
    };
    let sides = censuses.iter().flat_map(FxHashMap::keys).chain(listed.keys());
    match sides.filter(differs).map(Side::to_string).min() {
        Some(side) => {
            Err(BuildError::Check(format!("the census and the listing disagree about {side}")))
        }
        None => Ok(()),
    }
}

/// Checks that the listed sides with a stopper form are just the `stoppers`, each once and at its size.
pub(super) fn confirm_stoppers(listed: &Examples, stoppers: &[Stopper]) -> Result<(), BuildError> {
    let with_form = listed.par_iter().filter(|(side, _)| side.stopper_form() != StopperForm::None);
    let mut unmet: BTreeSet<(String, usize)> =
        with_form.map(|(side, example)| (side.to_string(), example.positions())).collect();
    let named: Vec<_> = stoppers.par_iter().map(|one| (one.name(), one.positions())).collect();
    match named.into_iter().find(|one| !unmet.remove(one)).or_else(|| unmet.pop_first()) {
        Some((name, _)) => Err(BuildError::Check(format!(
            "the lists of sides and of stoppers disagree about {name}"
        ))),
        None => Ok(()),
    }
}
