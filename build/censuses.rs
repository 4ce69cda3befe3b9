//! The censuses of sides and of pairs, for each size.

use rustc_hash::FxHashMap;

use super::census::{self, Count};
use super::sides::Sides;
use super::writer::Writer;
use crate::loopy::Side;

/// Each list starts at one position.
pub(super) struct Censuses {
    pub onsides: Vec<FxHashMap<Side, Count>>,
    pairs: Vec<FxHashMap<(Side, Side), Count>>,
}

impl Censuses {
    pub fn compute(five: Option<FxHashMap<Side, Count>>) -> Self {
        Self {
            onsides: census::onsides_to_four().into_iter().chain(five).collect(),
            pairs: vec![
                census::pairs::<1>(|_, _| ()),
                census::pairs::<2>(|_, _| ()),
                census::pairs::<3>(|_, _| ()),
                census::pairs::<4>(|_, _| ()),
            ],
        }
    }

    pub fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        for (positions, census) in (1..).zip(&self.onsides) {
            let by_id: FxHashMap<_, _> =
                census.iter().map(|(side, count)| (sides.id(side), count)).collect();
            let mut rows: Vec<_> = by_id
                .iter()
                .map(|(&id, count)| {
                    // Negation pairs the regions with an offside with those with the negative onside.
                    let offside_regions =
                        by_id.get(&sides.negative(id)).map_or(0, |count| count.regions);
                    (
                        positions,
                        sides.name(id),
                        count.regions as i64,
                        offside_regions as i64,
                        count.example.to_string(),
                    )
                })
                .collect();
            rows.sort_unstable();
            writer.insert("side_census", rows)?;
        }
        for (positions, census) in (1..).zip(&self.pairs) {
            let mut rows: Vec<_> = census
                .iter()
                .map(|((onside, offside), count)| {
                    let (onside, offside) = (sides.id(onside), sides.id(offside));
                    let play = sides.play(onside, offside);
                    let (left_first, right_first) =
                        (play.winners.left.as_str(), play.winners.right.as_str());
                    let (regions, example) = (count.regions as i64, count.example.to_string());
                    (
                        positions,
                        sides.name(onside),
                        sides.name(offside),
                        regions,
                        play.draws,
                        left_first,
                        right_first,
                        example,
                    )
                })
                .collect();
            rows.sort_unstable();
            writer.insert("pair_census", rows)?;
        }
        Ok(())
    }
}
