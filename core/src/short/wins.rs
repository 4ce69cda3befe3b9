//! Who wins a game beside each of some test games, with a bit for each.
//!
//! If `G ≤ H`, then Left wins `H + T` wherever she wins `G + T`. The converse holds if the negatives
//! of the options of `G` and `H` are among the tests. So the wins beside the 22 values of day two
//! refute most comparisons at once, and decide those of day three.

use std::sync::LazyLock;

use super::days::{DAY_TWO, Day};
use crate::outcome::{ByPlayer, Outcome, Player};

/// The test games beside which Left wins a position, moving first and moving second.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Wins {
    pub first: u64,
    pub second: u64,
}

impl Wins {
    pub fn outcome(self, test: usize) -> Outcome {
        Outcome::from_left_wins(self.first >> test & 1 == 1, self.second >> test & 1 == 1)
    }

    pub fn outcomes(self, count: usize) -> impl Iterator<Item = Outcome> {
        (0..count).map(move |test| self.outcome(test))
    }
}

/// Up to 64 test games.
pub(crate) struct TestGames {
    pub count: usize,
    /// For each older game, the tests that have it as an option.
    parents: Vec<ByPlayer<u64>>,
}

impl TestGames {
    pub fn of_day(day: &Day) -> Vec<Self> {
        let tests = day.options.chunks(64).map(|games| {
            let mut parents = vec![ByPlayer::<u64>::default(); day.older];
            for (test, options) in games.iter().enumerate() {
                for player in Player::BOTH {
                    options[player].iter().for_each(|&option| parents[option][player] |= 1 << test);
                }
            }
            Self { count: games.len(), parents }
        });
        tests.collect()
    }

    /// The tests in which Left has a winning move, and those in which Right has none, given the
    /// wins beside the older games.
    pub fn moves(&self, older: Wins) -> Wins {
        let mut moves = Wins { first: 0, second: u64::MAX >> (64 - self.count) };
        for (option, parents) in self.parents.iter().enumerate() {
            moves.first |= parents.left & (older.second >> option & 1).wrapping_neg();
            moves.second &= !parents.right | (older.first >> option & 1).wrapping_neg();
        }
        moves
    }
}

/// [`TestGames::moves`] for day two, tabulated over the wins beside the four values born by day one.
pub(crate) struct DayTwoMoves {
    pub first: [u64; 16],
    pub second: [u64; 16],
    pub all: u64,
    /// The last day whose values these tests tell apart.
    pub last_day: u8,
}

/// No tests, for the arena in which day two itself is found.
pub(super) static NO_TESTS: DayTwoMoves =
    DayTwoMoves { first: [0; 16], second: [0; 16], all: 0, last_day: 0 };

pub(crate) static DAY_TWO_MOVES: LazyLock<DayTwoMoves> = LazyLock::new(|| {
    let tests = &TestGames::of_day(&DAY_TWO)[0];
    let moves = |older: usize| tests.moves(Wins { first: older as u64, second: older as u64 });
    DayTwoMoves {
        first: std::array::from_fn(|older| moves(older).first),
        second: std::array::from_fn(|older| moves(older).second),
        all: (1 << tests.count) - 1,
        last_day: 3,
    }
});

impl DayTwoMoves {
    #[inline]
    pub fn moves(&self, own: Wins) -> Wins {
        Wins {
            first: self.first[own.second as usize % self.first.len()],
            second: self.second[own.first as usize % self.second.len()],
        }
    }

    /// The wins of a short game, from those of Left's options and of Right's.
    #[inline]
    pub(super) fn wins(
        &self,
        left: impl IntoIterator<Item = DayTwoWins>,
        right: impl IntoIterator<Item = DayTwoWins>,
    ) -> DayTwoWins {
        let first = left.into_iter().fold(0, |wins, option| wins | option.unpacked().second);
        let second =
            right.into_iter().fold(self.all, |wins, option| wins & option.unpacked().first);
        // Each round settles the tests of one more day.
        let wins = (0..=2).fold(Wins::default(), |so_far, _| {
            let in_tests = self.moves(so_far);
            Wins { first: first | in_tests.first, second: second & in_tests.second }
        });
        DayTwoWins(wins.first | wins.second << 32)
    }
}

/// The [`Wins`] beside day two, in one word.
#[derive(Debug, Clone, Copy)]
pub(crate) struct DayTwoWins(u64);

impl DayTwoWins {
    #[inline]
    pub fn unpacked(self) -> Wins {
        Wins { first: self.0 & u64::from(u32::MAX), second: self.0 >> 32 }
    }

    #[inline]
    pub fn are_among(self, others: Self) -> bool {
        self.0 & !others.0 == 0
    }
}
