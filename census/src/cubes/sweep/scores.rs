//! Weighing one player's moves, to choose the one on which to split.

use super::arrows::Arrows;

/// A weight, and the pairs that earn it.
type Term = (i16, Arrows);

const MOST_BONUSES: usize = 3;

/// A score for each move: a part for its source, a part for its target, and some bonuses.
pub(crate) struct Scores {
    by_source: [i16; 8],
    by_target: [i16; 8],
    bonuses: [Term; MOST_BONUSES],
}

impl Scores {
    /// A move earns a weight for each of a term's pairs that starts at its source, or at its
    /// target. It earns a bonus by being one of the pairs.
    #[inline(always)]
    pub fn new<const S: usize, const T: usize, const B: usize>(
        at_source: [Term; S],
        at_target: [Term; T],
        bonuses: [Term; B],
    ) -> Self {
        const { assert!(B <= MOST_BONUSES) };
        let mut padded = [(0, Arrows::NONE); MOST_BONUSES];
        padded[..B].copy_from_slice(&bonuses);
        Self { by_source: sums(at_source), by_target: sums(at_target), bonuses: padded }
    }

    #[inline]
    pub(super) fn of(&self, from: usize, to: usize) -> i16 {
        let earned =
            self.bonuses.iter().map(|&(bonus, pairs)| bonus * i16::from(pairs.has(from, to)));
        self.by_source[from] + self.by_target[to] + earned.sum::<i16>()
    }
}

#[inline(always)]
fn sums<const K: usize>(terms: [Term; K]) -> [i16; 8] {
    let mut sums = [0; 8];
    for (weight, pairs) in terms {
        for (sum, count) in sums.iter_mut().zip(pairs.counts()) {
            *sum += weight * i16::from(count);
        }
    }
    sums
}
