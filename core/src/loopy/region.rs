//! Regions: small graphs with a numeric code.

use std::fmt;

use super::graph::Graph;
use super::lanes::{MOST_POSITIONS, Matrix, Moves};
use crate::outcome::{ByPlayer, Player};

/// Any set of Left and Right moves between `n` positions, started at position 0.
///
/// Its code is `L | R << n*n`, where bit `i*n + j` of `L` or `R` lets that player move from `i` to
/// `j`. It prints and parses as its label, `R<n>.<code>`.
///
/// # Example: read the moves of a label
///
/// ```
/// use onside_core::{Player, Region};
///
/// let region: Region = "R2.66".parse()?;
/// assert_eq!(region, Region::new(2, 66)?);
/// assert!(region.has_move(Player::Left, 0, 1) && region.has_move(Player::Right, 1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region {
    positions: u8,
    moves: ByPlayer<u64>,
}

/// Why a size and a code are not a region.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegionError {
    /// The size is not from 1 to 8.
    #[error(
        "a region has 1 to {} positions; write a larger graph as equations",
        Region::MAX_POSITIONS
    )]
    Positions,
    /// The code is too large for this number of positions.
    #[error("codes of {} position{} end at {}", .0, if *.0 == 1 { "" } else { "s" }, Region::last_code(*.0))]
    Code(usize),
    /// A move names this position, which the region lacks.
    #[error("the region has no position {0}")]
    Move(usize),
}

impl Region {
    pub(crate) const MAX_POSITIONS: usize = 8;

    /// The region of that size with that code.
    ///
    /// # Errors
    ///
    /// If `positions` is not from 1 to 8, or `code` has more than `2 * positions²` bits.
    #[inline]
    pub fn new(positions: usize, code: u128) -> Result<Self, RegionError> {
        if !(1..=Self::MAX_POSITIONS).contains(&positions) {
            return Err(RegionError::Positions);
        }
        if code > Self::last_code(positions) {
            return Err(RegionError::Code(positions));
        }
        let bits = positions * positions;
        let moves = ByPlayer::new(code as u64 & u64::MAX >> (64 - bits), (code >> bits) as u64);
        Ok(Self { positions: positions as u8, moves })
    }

    /// The region of that size with just these moves, each a player, a source and a target.
    ///
    /// # Example: find the code of a graph
    ///
    /// ```
    /// use onside_core::{Player, Region};
    ///
    /// let tis = Region::of_moves(2, [(Player::Left, 0, 1), (Player::Right, 1, 0)])?;
    /// assert_eq!(tis.code(), 66);
    /// # Ok::<(), onside_core::RegionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `positions` is not from 1 to 8, or a move names a position beyond them.
    pub fn of_moves(
        positions: usize,
        moves: impl IntoIterator<Item = (Player, usize, usize)>,
    ) -> Result<Self, RegionError> {
        let mut region = Self::new(positions, 0)?;
        for (player, from, to) in moves {
            if from.max(to) >= positions {
                return Err(RegionError::Move(from.max(to)));
            }
            region.moves[player] |= 1 << (from * positions + to);
        }
        Ok(region)
    }

    #[inline]
    fn last_code(positions: usize) -> u128 {
        u128::MAX >> (128 - 2 * positions * positions)
    }

    fn from_fn(positions: usize, has_move: impl Fn(Player, usize, usize) -> bool) -> Self {
        let moves = ByPlayer::from_fn(|player| {
            let present =
                |bit: usize| u64::from(has_move(player, bit / positions, bit % positions));
            (0..positions * positions).fold(0, |moves, bit| moves | present(bit) << bit)
        });
        Self { positions: positions as u8, moves }
    }

    /// The number of positions, reachable or not.
    #[inline]
    pub fn positions(self) -> usize {
        self.positions.into()
    }

    /// The code.
    pub fn code(self) -> u128 {
        u128::from(self.moves.left) | u128::from(self.moves.right) << self.positions().pow(2)
    }

    /// Whether `player` may move from one position to the other.
    pub fn has_move(self, player: Player, from: usize, to: usize) -> bool {
        from < self.positions() && to < self.positions() && self.row(player, from) >> to & 1 == 1
    }

    /// The region with the players' moves exchanged.
    #[inline]
    #[must_use]
    pub fn negative(self) -> Self {
        Self { moves: self.moves.swapped(), ..self }
    }

    /// Whether alternating play must end from every position that can be reached.
    pub fn is_stopper(self) -> bool {
        self.endless() & self.reached() == 0
    }

    /// The lowest position that can be reached and has a pass, with a player who can pass there.
    pub(crate) fn first_pass(self) -> Option<(usize, Player)> {
        let reached = self.reached();
        let positions = (0..self.positions()).filter(|at| reached >> at & 1 == 1);
        let mut turns = positions.flat_map(|at| Player::BOTH.map(|player| (at, player)));
        turns.find(|&(at, player)| self.has_move(player, at, at))
    }

    /// The positions that can be reached.
    fn reached(self) -> u64 {
        let mut reached = 1;
        for _ in 1..self.positions() {
            for from in 0..self.positions() {
                if reached >> from & 1 == 1 {
                    reached |= self.row(Player::Left, from) | self.row(Player::Right, from);
                }
            }
        }
        reached
    }

    /// Whether alternating play must end from every position, reachable or not.
    pub fn is_stopper_everywhere(self) -> bool {
        self.endless() == 0
    }

    /// The positions from which alternating play can go on for ever, with either player first.
    fn endless(self) -> u64 {
        let sources = |player, targets: u64| {
            (0..self.positions())
                .fold(0, |set, from| set | u64::from(self.row(player, from) & targets != 0) << from)
        };
        let mut left_first = u64::MAX;
        loop {
            let right_first = sources(Player::Right, left_first);
            let fewer = sources(Player::Left, right_first);
            if fewer == left_first {
                return left_first | right_first;
            }
            left_first = fewer;
        }
    }

    fn row(self, player: Player, from: usize) -> u64 {
        self.moves[player] >> (from * self.positions()) & ((1 << self.positions) - 1)
    }

    /// The number of moves of both players, from reachable positions or not.
    pub fn move_count(self) -> u32 {
        self.moves.left.count_ones() + self.moves.right.count_ones()
    }

    /// The same moves, with the start and `start` exchanged.
    pub(crate) fn started_at(self, start: usize) -> Self {
        let mut old: Vec<usize> = (0..self.positions()).collect();
        old.swap(0, start);
        relabelled(self, &old)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("R{}.{}", self.positions, self.code()))
    }
}

impl Graph {
    /// The moves of a region, unreachable positions included.
    pub fn of_region(region: Region) -> Self {
        Self::from_fn(region.positions(), |from, player| {
            (0..region.positions()).filter(move |&to| region.has_move(player, from, to))
        })
    }

    /// The graph as a region, if it is small enough.
    pub fn to_region(&self) -> Option<Region> {
        let has_move = |player, from, to| self.options(from, player).contains(&to);
        (self.len() <= Region::MAX_POSITIONS).then(|| Region::from_fn(self.len(), has_move))
    }
}

/// The region of up to five positions that has these moves.
#[inline]
pub fn region_of_moves(positions: usize, moves: Moves) -> Region {
    Region { positions: positions as u8, moves: ByPlayer::from_fn(|player| moves[player].into()) }
}

/// The moves of a region, with unreachable positions added to make `N`.
#[inline]
pub fn moves_of_region<const N: usize>(region: Region) -> Moves {
    const { assert!(N <= MOST_POSITIONS, "the moves must fit a `Matrix`") };
    if region.positions() == N {
        return ByPlayer::from_fn(|player| region.moves[player] as Matrix);
    }
    assert!(region.positions() < N, "{region} has more than {N} positions");
    let rows = |player| {
        (0..region.positions())
            .fold(0, |moves, from| moves | region.row(player, from) << (from * N))
    };
    ByPlayer::from_fn(|player| rows(player) as Matrix)
}

/// The code of a region of up to five positions.
#[inline]
pub fn small_code(region: Region) -> u64 {
    debug_assert!(region.positions() <= MOST_POSITIONS);
    region.moves.left | region.moves.right.wrapping_shl(region.positions().pow(2) as u32)
}

/// The region in which position `i` has the moves that position `old[i]` has in `region`.
pub fn relabelled(region: Region, old: &[usize]) -> Region {
    Region::from_fn(region.positions(), |player, from, to| {
        region.has_move(player, old[from], old[to])
    })
}
