//! Finding the onside of a small region among known ones.

use rustc_hash::FxHashMap;

use super::key::Key2;
use super::lanes::{Comparisons, LANES, Moves};

/// Regions of `N` positions with distinct onsides, each with a tag.
///
/// The key only picks the candidates. A match is an exact comparison, both ways.
#[derive(Debug)]
pub struct Catalogue<const N: usize, T> {
    by_key: FxHashMap<Key2, Vec<(Moves, T)>>,
}

impl<const N: usize, T> Default for Catalogue<N, T> {
    fn default() -> Self {
        Self { by_key: FxHashMap::default() }
    }
}

impl<const N: usize, T: Copy> Catalogue<N, T> {
    /// Adds a region whose onside is not yet there. Earlier entries are found sooner.
    pub fn insert(&mut self, region: Moves, tag: T) {
        self.by_key.entry(Key2::of_onside::<N>(region)).or_default().push((region, tag));
    }

    /// The tag of the entry with the same onside as the region, if there is one.
    pub fn find(&self, region: Moves) -> Option<T> {
        let candidates = self.by_key.get(&Key2::of_onside::<N>(region))?;
        Self::place(candidates, region).map(|place| candidates[place].1)
    }

    /// Finds the region's onside, or adds it with what `new` gives: an equal region and a tag.
    /// What is found moves to the front, since neighbouring regions tend to share a side.
    pub fn find_or_insert(&mut self, region: Moves, new: impl FnOnce() -> (Moves, T)) -> T {
        let candidates = self.by_key.entry(Key2::of_onside::<N>(region)).or_default();
        let place = Self::place(candidates, region).unwrap_or_else(|| {
            candidates.push(new());
            candidates.len() - 1
        });
        candidates[..=place].rotate_right(1);
        candidates[0].1
    }

    fn place(candidates: &[(Moves, T)], region: Moves) -> Option<usize> {
        const AT_ONCE: usize = LANES / 2;
        candidates.chunks(AT_ONCE).enumerate().find_map(|(chunk, candidates)| {
            let mut comparisons = Comparisons::default();
            for &(candidate, _) in candidates {
                comparisons.ask(region, candidate);
                comparisons.ask(candidate, region);
            }
            let answers = comparisons.answer::<N>();
            let equal = (0..candidates.len()).find(|i| answers[2 * i] && answers[2 * i + 1]);
            equal.map(|i| chunk * AT_ONCE + i)
        })
    }
}
