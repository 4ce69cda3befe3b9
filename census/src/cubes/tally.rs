//! Counting the regions of each side, on all cores.

use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering};

use onside_core::unstable::{Catalogue, Graph, moves_of_region, onside_of_graph, small_form};
use onside_core::{Region, Side};
use rustc_hash::FxHashMap;

use super::cube::Cube;
use super::split::for_each_leaf;
use super::symmetry::{Task, onside_tasks, smallest_relabelling};
use super::threads::share;
use crate::{OnProgress, QUIET};

/// How many regions there are of some kind, and the one with the fewest moves, then the least code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    /// How many there are.
    pub regions: u64,
    /// The smallest of them.
    pub example: Region,
}

impl Count {
    fn add(&mut self, other: Self) {
        self.regions += other.regions;
        if other.example.move_count() <= self.example.move_count() {
            let rivals = [self.example, smallest_relabelling(other.example)];
            self.example = std::cmp::min_by_key(rivals[0], rivals[1], |example| {
                (example.move_count(), example.code())
            });
        }
    }

    fn add_to<K: Eq + Hash>(self, counts: &mut FxHashMap<K, Self>, key: K) {
        let first = || Self { example: smallest_relabelling(self.example), ..self };
        counts.entry(key).and_modify(|count| count.add(self)).or_insert_with(first);
    }
}

/// The regions of one size, by onside.
pub type OnsideCensus = FxHashMap<Side, Count>;

/// Counts the regions of so many positions that have each onside.
///
/// # Panics
///
/// Unless `positions` is from 1 to 5.
pub fn onsides(positions: usize, progress: OnProgress<'_>) -> OnsideCensus {
    let sizes = [of_size::<1>, of_size::<2>, of_size::<3>, of_size::<4>, of_size::<5>];
    sizes[positions - 1](progress)
}

fn of_size<const N: usize>(progress: OnProgress<'_>) -> OnsideCensus {
    let mut tasks = onside_tasks::<N>();
    // Neighbouring tasks are alike in cost, so scatter them to make progress even.
    tasks.sort_by_key(|task| {
        (task.cube.bottom ^ task.cube.top.rotate_left(7)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    });
    let done = AtomicUsize::new(0);
    let total = tasks.len();
    let tallies = share(tasks, |next_task| {
        let mut tally = Tally::<N, Met>::default();
        while let Some(Task { cube, copies }) = next_task() {
            for_each_leaf(cube, |leaf| {
                let example = Cube::<N>::region(leaf.barest());
                let onside = tally.onside(example);
                tally.add(onside, Count { regions: copies * leaf.size(), example });
            });
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        }
        tally
    });
    merged(tallies, |sides, Met(onside)| sides[onside].0.clone())
}

/// [`onsides`] for one to four positions.
pub fn onsides_to_four() -> [OnsideCensus; 4] {
    [1, 2, 3, 4].map(|positions| onsides(positions, QUIET))
}

/// A side's place among those that one thread has met.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Met(pub usize);

/// One thread's counts of regions of `N` positions, by some key made of the sides that it has met.
pub(super) struct Tally<const N: usize, K> {
    catalogue: Catalogue<N, Met>,
    /// Each with its negative.
    sides: Vec<(Side, Side)>,
    counts: FxHashMap<K, Count>,
}

impl<const N: usize, K> Default for Tally<N, K> {
    fn default() -> Self {
        Self { catalogue: Catalogue::default(), sides: Vec::new(), counts: FxHashMap::default() }
    }
}

impl<const N: usize, K: Eq + Hash> Tally<N, K> {
    pub fn onside(&mut self, region: Region) -> Met {
        self.catalogue.find_or_insert(moves_of_region::<N>(region), || {
            let side = onside_of_graph(&Graph::of_region(region))
                .expect("a small region is within every limit");
            // A canonical form compares faster than the region that happened to come first.
            let canonical = small_form(&side, N);
            self.sides.push((side.clone(), side.negative()));
            (moves_of_region::<N>(canonical.unwrap_or(region)), Met(self.sides.len() - 1))
        })
    }

    /// The example need not be the least of its relabellings.
    pub fn add(&mut self, key: K, count: Count) {
        count.add_to(&mut self.counts, key);
    }
}

/// The counts of all threads. `name` makes a key from a thread's own, given the sides that it met.
pub(super) fn merged<const N: usize, K, Named: Eq + Hash>(
    tallies: Vec<Tally<N, K>>,
    name: impl Fn(&[(Side, Side)], K) -> Named,
) -> FxHashMap<Named, Count> {
    let mut counts = FxHashMap::default();
    for tally in tallies {
        for (key, count) in tally.counts {
            count.add_to(&mut counts, name(&tally.sides, key));
        }
    }
    counts
}
