//! The onsides that a listing has met, each with its smallest example.

use std::ops::Range;

use onside_core::unstable::{Budget, Graph, Piece, Store};
use onside_core::{Region, Side};
use rustc_hash::FxHashMap;

use super::Examples;
use crate::cubes::sweep::{Arrangement, started_at};
use crate::cubes::symmetry::smallest_relabelling;

/// An onside's place among those of one [`Onsides`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct OnsideId(usize);

/// Some onsides of one [`Onsides`].
#[derive(PartialEq, Eq, Hash)]
pub(super) struct ValueSet(Vec<OnsideId>);

impl FromIterator<OnsideId> for ValueSet {
    fn from_iter<I: IntoIterator<Item = OnsideId>>(ids: I) -> Self {
        let mut ids: Vec<OnsideId> = ids.into_iter().collect();
        ids.sort_unstable();
        ids.dedup();
        Self(ids)
    }
}

#[derive(Default)]
pub(super) struct Onsides {
    ids: FxHashMap<Side, OnsideId>,
    /// By id.
    examples: Vec<Region>,
}

impl Onsides {
    /// The onsides at some positions of some graphs of one size, and the set that each has there.
    pub fn of_graphs(
        graphs: impl Iterator<Item = (Arrangement, Range<usize>)>,
        positions: usize,
    ) -> (Self, Vec<ValueSet>) {
        const SMALL: &str = "a small region is within every limit";
        let sizes = [
            started_at::<1>,
            started_at::<2>,
            started_at::<3>,
            started_at::<4>,
            started_at::<5>,
            started_at::<6>,
        ];
        let started_at = sizes[positions - 1];
        let (mut values, mut ids) = (Self::default(), FxHashMap::default());
        let store = &mut Store::new(Budget::unlimited());
        let sets = graphs.map(|(graph, starts)| {
            let whole = Piece::closed(Graph::of_region(started_at(graph, 0)));
            let onsides = store.onsides(&whole).expect(SMALL);
            let id_at = |start: usize| {
                let (onside, region) = (onsides[start], started_at(graph, start));
                let id = *ids.entry(onside).or_insert_with(|| {
                    let side = store.side(onside).expect(SMALL);
                    values.id(side, region)
                });
                values.offer(id, region);
                id
            };
            starts.map(id_at).collect()
        });
        let sets = sets.collect();
        (values, sets)
    }

    /// Takes in the onsides of `other`, and gives its `sets` in the ids of this one.
    pub fn merge(&mut self, other: Self, sets: Vec<ValueSet>) -> Vec<ValueSet> {
        let mut ids = vec![OnsideId(0); other.examples.len()];
        for (side, OnsideId(theirs)) in other.ids {
            ids[theirs] = self.id(side, other.examples[theirs]);
            self.keep_smaller(ids[theirs], other.examples[theirs]);
        }
        sets.into_iter()
            .map(|set| set.0.into_iter().map(|theirs| ids[theirs.0]).collect())
            .collect()
    }

    pub fn into_examples(self) -> Examples {
        self.ids.into_iter().map(|(side, id)| (side, self.examples[id.0])).collect()
    }

    /// The id of a side, which is added with this example if it is new.
    fn id(&mut self, side: Side, example: Region) -> OnsideId {
        *self.ids.entry(side).or_insert_with(|| {
            self.examples.push(example);
            OnsideId(self.examples.len() - 1)
        })
    }

    /// Tries every relabelling of a region as a side's example.
    fn offer(&mut self, id: OnsideId, region: Region) {
        if region.move_count() <= self.examples[id.0].move_count() {
            self.keep_smaller(id, smallest_relabelling(region));
        }
    }

    fn keep_smaller(&mut self, id: OnsideId, rival: Region) {
        let size = |region: &Region| (region.positions(), region.move_count(), region.code());
        self.examples[id.0] = std::cmp::min_by_key(self.examples[id.0], rival, size);
    }
}
