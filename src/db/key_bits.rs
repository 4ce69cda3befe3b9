//! What a handle keeps in memory of each side's key, so that a region's play needs no SQL.

use crate::{Key, Outcome, Player};

/// A key as two sets of test games: those beside which Left wins moving first, and moving second.
pub(super) struct KeyBits {
    /// The outcome beside 0, which is the side's own.
    pub outcome: Outcome,
    words: Vec<[u64; 2]>,
}

impl KeyBits {
    pub fn new(key: &Key) -> Option<Self> {
        let word = |outcomes: &[Outcome]| {
            Player::BOTH.map(|starter| {
                let wins = outcomes.iter().map(|outcome| outcome.winner(starter) == Player::Left);
                wins.fold(0, |bits, wins| bits << 1 | u64::from(wins))
            })
        };
        let words = key.outcomes().chunks(u64::BITS as usize).map(word).collect();
        Some(Self { outcome: *key.outcomes().first()?, words })
    }

    /// The number of test games beside which the two keys differ.
    pub fn differences(&self, other: &Self) -> u32 {
        let pairs = self.words.iter().zip(&other.words);
        pairs.map(|(a, b)| ((a[0] ^ b[0]) | (a[1] ^ b[1])).count_ones()).sum()
    }
}
