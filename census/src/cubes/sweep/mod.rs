//! Splitting cubes breadth first, so that those that become alike are split only once.
//!
//! The census of sides asks about the start of a region. A sweep asks about every position of a
//! graph at once, so its cubes are *unrooted*. It deletes the moves that change no position's side,
//! and goes on until no move is free. What is left are the few graphs in which every move matters.

mod arrows;
mod order;
mod scores;

#[cfg(test)]
mod tests;
mod unrooted_cube;
mod word;

use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::{FxBuildHasher, FxHashMap};

pub(super) use self::arrows::{Arrangement, Arrows, moves_of, started_at};
pub(super) use self::order::Order;
pub(super) use self::scores::Scores;
pub(super) use self::unrooted_cube::{Edge, UnrootedCube, for_each_edge};
use super::threads::share;

/// The cubes with one number of free moves are kept in this many tables, so that threads seldom
/// wait and memory is given back as the sweep goes.
const SHARDS: usize = 64;

/// Cubes are split this many at a time, which fills the vectors and fits the cache.
const BATCH: usize = 256;

/// What a sweep does with cubes of `N` positions.
pub(super) trait Rules<const N: usize>: Sync {
    /// A cube as it is stored.
    type Key: Copy + Eq + Hash + Send + Sync;
    /// What a cube carries with it.
    type Tag: Copy + Send + Sync;

    fn pack(cube: UnrootedCube<N>) -> Self::Key;
    fn unpack(key: Self::Key) -> UnrootedCube<N>;

    /// The tag of a cube that is reached a second time.
    fn merge(earlier: Self::Tag, later: Self::Tag) -> Self::Tag;

    /// What takes the place of some cubes. Each must give way to ones with fewer free moves.
    fn split(&self, cubes: &[(UnrootedCube<N>, Self::Tag)]) -> Vec<(UnrootedCube<N>, Self::Tag)>;

    /// Roughly how the work is spread over the numbers of free moves, for the sake of progress.
    fn work(free: usize) -> f64;
}

/// Splits the `roots` on all cores until no move is free, and gives the graphs that remain, in no
/// fixed order. `progress` is told the share of the work that is done.
pub(super) fn sweep<const N: usize, R: Rules<N>>(
    rules: &R,
    roots: Vec<(UnrootedCube<N>, R::Tag)>,
    progress: &(dyn Fn(f64) + Sync),
) -> Vec<(Arrangement, R::Tag)> {
    let most_free = roots.iter().map(|(root, _)| root.free_count()).max().unwrap_or(0);
    let mut levels: Vec<Level<N, R>> = (0..=most_free).map(|_| Level::new()).collect();
    file(&levels, roots);
    let all_work: f64 = (1..=most_free).map(R::work).sum();
    let mut work_done = 0.0;
    progress(0.0);
    for free in (1..=most_free).rev() {
        let parts = levels.pop().expect("there is a level for each number").into_parts();
        let (part_count, parts_done) = (parts.len(), AtomicUsize::new(0));
        share(parts, |next_part| {
            while let Some(part) = next_part() {
                let mut cubes = part.into_iter().flatten().map(|(key, tag)| (R::unpack(key), tag));
                loop {
                    let batch: Vec<_> = cubes.by_ref().take(BATCH).collect();
                    if batch.is_empty() {
                        break;
                    }
                    file(&levels, rules.split(&batch));
                }
                let done =
                    (parts_done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / part_count as f64;
                progress((work_done + done * R::work(free)) / all_work);
            }
        });
        work_done += R::work(free);
    }
    let graphs = levels.into_iter().flat_map(Level::into_parts).flatten().flatten();
    graphs.map(|(key, tag)| (R::unpack(key).present, tag)).collect()
}

type Shard<const N: usize, R> = FxHashMap<<R as Rules<N>>::Key, <R as Rules<N>>::Tag>;

/// The cubes with one number of free moves.
struct Level<const N: usize, R: Rules<N>>([Mutex<Shard<N, R>>; SHARDS]);

const UNPOISONED: &str = "no thread panics while it files a cube";

impl<const N: usize, R: Rules<N>> Level<N, R> {
    fn new() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }

    /// The tables, in parts that are worth giving to a thread.
    fn into_parts(self) -> Vec<Vec<Shard<N, R>>> {
        let (mut parts, mut size) = (vec![Vec::new()], 0);
        for table in self.0.map(|shard| shard.into_inner().expect(UNPOISONED)) {
            if size >= BATCH {
                parts.push(Vec::new());
                size = 0;
            }
            size += table.len();
            parts.last_mut().expect("there is always a part").push(table);
        }
        parts
    }
}

/// Puts each cube at its level, merging it with an equal one.
fn file<const N: usize, R: Rules<N>>(
    levels: &[Level<N, R>],
    cubes: Vec<(UnrootedCube<N>, R::Tag)>,
) {
    let keys: Vec<R::Key> = cubes.iter().map(|&(cube, _)| R::pack(cube)).collect();
    // Each number is a cube's table, above its place in `cubes`. Sorting them groups the cubes by table.
    let number = |place: usize| {
        // A table uses the lowest and the highest bits of the same hash.
        let shard = (FxBuildHasher.hash_one(keys[place]) >> 40) as usize % SHARDS;
        ((cubes[place].0.free_count() * SHARDS + shard) as u64) << 32 | place as u64
    };
    let mut numbers: Vec<u64> = (0..cubes.len()).map(number).collect();
    numbers.sort_unstable();
    for run in numbers.chunk_by(|a, b| a >> 32 == b >> 32) {
        let table = (run[0] >> 32) as usize;
        let mut table = levels[table / SHARDS].0[table % SHARDS].lock().expect(UNPOISONED);
        for place in run.iter().map(|&number| number as u32 as usize) {
            let tag = cubes[place].1;
            table.entry(keys[place]).and_modify(|old| *old = R::merge(*old, tag)).or_insert(tag);
        }
    }
}
