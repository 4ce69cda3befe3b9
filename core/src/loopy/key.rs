//! Keys: the outcome of a side beside each test game.
//!
//! Test games are solved 64 at a time, a bit for each. Their options are all older test games, so
//! no product graph is needed.

use std::fmt;
use std::sync::LazyLock;

use super::graph::Graph;
use crate::limit::deeper;
use crate::outcome::Player::{self, Left, Right};
use crate::outcome::{Outcome, outcome_of_letter};
use crate::short::days::{DAY_THREE, DAY_TWO};
use crate::short::wins::{DAY_TWO_MOVES, TestGames, Wins};

/// The outcome of a side plus each test game, in the order of `games.id`.
///
/// It prints as the letters that the database stores. A key is an index and never an identity:
/// `over` and `1/8` have the same keys.
///
/// # Example: find two unequal sides with one key
///
/// ```
/// use onside_core::Value;
///
/// let (over, eighth): (Value, Value) = ("over".parse()?, "1/8".parse()?);
/// assert_ne!(over, eighth);
/// assert_eq!(over.onside().key3(), eighth.onside().key3());
/// assert_eq!(over.onside().key3().outcomes().len(), 1474);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(Vec<Outcome>);

impl Key {
    /// The outcomes. The first is beside 0, so it is the side's own.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.0
    }

    /// The number of test games beside which the two keys differ.
    pub fn differences(&self, other: &Self) -> u32 {
        // Counting in bytes lets the compiler compare a whole vector of outcomes at once.
        let count = |(a, b): (&[Outcome], &[Outcome])| {
            a.iter().zip(b).fold(0_u8, |count, (a, b)| count.wrapping_add((a != b).into()))
        };
        self.0.chunks(224).zip(other.0.chunks(224)).map(count).map(u32::from).sum()
    }

    /// The key3 of `graph` when endless play goes to `endless`.
    pub(crate) fn day_three(graph: &Graph, endless: Player) -> Self {
        let order = options_first(graph);
        let older = day_two_rows(graph, &order, endless);
        let mut outcomes = Vec::with_capacity(DAY_THREE.games.len());
        for tests in DAY_THREE_TESTS.iter() {
            let moves: Vec<Wins> = older.iter().map(|&row| tests.moves(row)).collect();
            let wins = solve(graph, &order, endless, |position, _| moves[position])[0];
            outcomes.extend(wins.outcomes(tests.count));
        }
        Self(outcomes)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|outcome| outcome.as_str()).collect::<String>())
    }
}

/// The key that prints as these letters.
pub fn key_of_letters(letters: &str) -> Option<Key> {
    letters.chars().map(outcome_of_letter).collect::<Option<_>>().map(Key)
}

/// A key beside the values born by day two, as bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key2(pub(crate) Wins);

impl Key2 {
    /// The key of the side of a graph in which endless play goes to `endless`.
    pub fn of_graph(graph: &Graph, endless: Player) -> Self {
        Self(day_two_rows(graph, &options_first(graph), endless)[0])
    }

    /// The key of the onside of a region of `N` positions, given as in [`super::lanes`].
    #[inline]
    pub(super) fn of_onside<const N: usize>(moves: super::lanes::Moves) -> Self {
        let table = &*DAY_TWO_MOVES;
        let has_move = |player, from: usize, to: usize| {
            u64::from(moves[player] >> (from * N + to) & 1).wrapping_neg()
        };
        let (mut first, mut second) = ([table.all; N], [table.all; N]);
        loop {
            for from in 0..N {
                let by_test = table.first[second[from] as usize % table.first.len()];
                first[from] =
                    (0..N).fold(by_test, |wins, to| wins | has_move(Left, from, to) & second[to]);
            }
            let before = second;
            for from in 0..N {
                let by_test = table.second[first[from] as usize % table.second.len()];
                second[from] = (0..N)
                    .fold(by_test, |wins, to| wins & (!has_move(Right, from, to) | first[to]));
            }
            if second == before {
                return Self(Wins { first: first[0], second: second[0] });
            }
        }
    }

    /// Left's wins moving first, and above them her wins moving second.
    pub fn bits(self) -> u64 {
        self.0.first | self.0.second << DAY_TWO.games.len()
    }

    /// The same key, as outcomes.
    pub fn to_key(self) -> Key {
        Key(self.0.outcomes(DAY_TWO.games.len()).collect())
    }
}

static DAY_THREE_TESTS: LazyLock<Vec<TestGames>> = LazyLock::new(|| TestGames::of_day(&DAY_THREE));

fn day_two_rows(graph: &Graph, order: &[usize], endless: Player) -> Vec<Wins> {
    let table = &*DAY_TWO_MOVES;
    solve(graph, order, endless, |_, own| table.moves(own))
}

/// The wins at every position: the greatest fixed point if endless play is Left's, else the least.
/// `test_moves` gives what the moves in the test games add at a position, from its wins so far.
pub(super) fn solve(
    graph: &Graph,
    order: &[usize],
    endless: Player,
    test_moves: impl Fn(usize, Wins) -> Wins,
) -> Vec<Wins> {
    let assumed = if endless == Left { u64::MAX } else { 0 };
    let mut rows = vec![Wins { first: assumed, second: assumed }; graph.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &position in order {
            let mut wins = test_moves(position, rows[position]);
            graph.options(position, Left).iter().for_each(|&to| wins.first |= rows[to].second);
            graph.options(position, Right).iter().for_each(|&to| wins.second &= rows[to].first);
            changed |= std::mem::replace(&mut rows[position], wins) != wins;
        }
    }
    rows
}

/// The reachable positions, each after its options as far as cycles allow.
pub(super) fn options_first(graph: &Graph) -> Vec<usize> {
    fn visit(graph: &Graph, position: usize, seen: &mut [bool], order: &mut Vec<usize>) {
        seen[position] = true;
        for &option in graph.all_options(position) {
            if !seen[option] {
                deeper(|| visit(graph, option, seen, order));
            }
        }
        order.push(position);
    }
    let mut order = Vec::with_capacity(graph.len());
    visit(graph, 0, &mut vec![false; graph.len()], &mut order);
    order
}
