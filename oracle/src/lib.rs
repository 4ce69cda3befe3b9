//! The slow, obvious algorithms. They share no code or types with the product, so they can check
//! it. The tests use them as oracles and the benchmarks as baselines. Both also take the rules of
//! real games from here.

pub mod candidate;
pub mod coupons;
pub mod graph;
pub mod nogo;
pub mod rulesets;
pub mod short;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// The labels of the regions of six positions whose onsides equal no stopper, one for each such onside.
pub fn regions_with_no_stopper_form() -> impl Iterator<Item = &'static str> + Clone {
    include_str!("../no-stopper-form.txt").lines()
}

/// Seeded random choices.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The code of a region in which each move is present once in `odds` times.
    pub fn code(&mut self, positions: usize, odds: usize) -> u128 {
        (0..2 * positions * positions).map(|bit| u128::from(self.below(odds) == 0) << bit).sum()
    }
}
