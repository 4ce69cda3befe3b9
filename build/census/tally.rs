//! Counting the regions of each side, on all cores.

use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::cube::{Code, Cube};
use super::split::for_each_leaf;
use super::symmetry::{Task, onside_tasks, pair_tasks, smallest_relabelling};
use crate::loopy::{Catalogue, Region, Side};

/// How many regions there are of some kind, and the one with the fewest moves, then the least code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Count {
    pub regions: Code,
    pub example: Region,
}

impl Count {
    /// The example is not yet the least of its relabellings.
    fn of<const N: usize>(leaf: Cube<N>, copies: Code) -> Self {
        Self { regions: copies * leaf.size(), example: Cube::<N>::region(leaf.barest()) }
    }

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

/// The regions of `N` positions, by onside. `progress` is told the tasks done and in all.
pub(crate) fn onsides<const N: usize>(
    progress: impl Fn(usize, usize) + Sync,
) -> FxHashMap<Side, Count> {
    let count_task = |tally: &mut Tally<N, Met>, task: &Task<N>| {
        for_each_leaf(task.cube, |leaf| {
            let onside = tally.onside(leaf);
            Count::of(leaf, task.copies).add_to(&mut tally.counts, onside);
        });
    };
    census(onside_tasks(), progress, count_task, |sides, Met(onside)| sides[onside].0.clone())
}

/// The regions of `N` positions, by onside and offside.
pub(crate) fn pairs<const N: usize>() -> FxHashMap<(Side, Side), Count> {
    let count_task = |tally: &mut Tally<N, [Met; 2]>, task: &Task<N>| {
        for_each_leaf(task.cube, |leaf| {
            let onside = tally.onside(leaf);
            for_each_leaf(leaf.negative(), |part| {
                let of_negative = tally.onside(part);
                // A task's copies include negatives. Counting each region as itself and as its
                // negative counts every region twice, whichever of the two the task held.
                Count::of(part, task.copies).add_to(&mut tally.counts, [of_negative, onside]);
                Count::of(part.negative(), task.copies)
                    .add_to(&mut tally.counts, [onside, of_negative]);
            });
        });
    };
    let name = |sides: &[(Side, Side)], [Met(onside), Met(of_negative)]: [Met; 2]| {
        (sides[onside].0.clone(), sides[of_negative].1.clone())
    };
    let mut pairs = census(pair_tasks(), |_, _| (), count_task, name);
    pairs.values_mut().for_each(|count| count.regions /= 2);
    pairs
}

/// A side's place among those that one thread has met.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Met(usize);

struct Tally<const N: usize, K> {
    catalogue: Catalogue<N, Met>,
    /// Each with its negative.
    sides: Vec<(Side, Side)>,
    counts: FxHashMap<K, Count>,
}

impl<const N: usize, K> Tally<N, K> {
    fn onside(&mut self, leaf: Cube<N>) -> Met {
        let region = Cube::<N>::region(leaf.barest());
        self.catalogue.find_or_insert(region.moves::<N>(), || {
            let side =
                Side::of_graph(&region.graph()).expect("a small region is within every limit");
            // A canonical form compares faster than the region that happened to come first.
            let canonical = side.region().filter(|canonical| canonical.positions() <= N);
            self.sides.push((side.clone(), side.negative()));
            (canonical.unwrap_or(region).moves::<N>(), Met(self.sides.len() - 1))
        })
    }
}

fn census<const N: usize, K: Send, Named: Eq + Hash>(
    mut tasks: Vec<Task<N>>,
    progress: impl Fn(usize, usize) + Sync,
    count_task: impl Fn(&mut Tally<N, K>, &Task<N>) + Sync,
    name: impl Fn(&[(Side, Side)], K) -> Named,
) -> FxHashMap<Named, Count> {
    // Neighbouring tasks are alike in cost, so scatter them to make progress even.
    tasks.sort_by_key(|task| {
        (task.cube.bottom ^ task.cube.top.rotate_left(7)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    });
    let done = AtomicUsize::new(0);
    let empty = || Tally {
        catalogue: Catalogue::default(),
        sides: Vec::new(),
        counts: FxHashMap::default(),
    };
    let tallies: Vec<Tally<N, K>> = tasks
        .iter()
        .par_bridge()
        .fold(empty, |mut tally, task| {
            count_task(&mut tally, task);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, tasks.len());
            tally
        })
        .collect();
    let mut counts = FxHashMap::default();
    for tally in tallies {
        for (key, count) in tally.counts {
            count.add_to(&mut counts, name(&tally.sides, key));
        }
    }
    counts
}

/// [`onsides`] for one to four positions.
pub(crate) fn onsides_to_four() -> [FxHashMap<Side, Count>; 4] {
    let quiet = |_, _| ();
    [onsides::<1>(quiet), onsides::<2>(quiet), onsides::<3>(quiet), onsides::<4>(quiet)]
}
