//! Cubes: the regions that have some moves fixed and the rest free.

use onside_core::Region;
use onside_core::unstable::{ByPlayer, MOST_POSITIONS, Matrix, Moves, region_of_moves};

/// A set of moves, as the bits of a region's code.
pub(crate) type Code = u64;

/// A cube of regions of `N` positions, given by its two extreme corners.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cube<const N: usize> {
    /// The region with every free Right move and no free Left move.
    pub bottom: Code,
    /// The region with every free Left move and no free Right move.
    pub top: Code,
}

impl<const N: usize> Cube<N> {
    const LEFT_MOVES: Code = {
        assert!(N <= MOST_POSITIONS, "the moves must fit a `Code` and a `Matrix`");
        (1 << (N * N)) - 1
    };

    pub const ALL: Self = Self { bottom: Self::LEFT_MOVES << (N * N), top: Self::LEFT_MOVES };

    #[inline]
    pub fn moves(code: Code) -> Moves {
        ByPlayer::new((code & Self::LEFT_MOVES) as Matrix, (code >> (N * N)) as Matrix)
    }

    pub fn region(code: Code) -> Region {
        region_of_moves(N, Self::moves(code))
    }

    pub fn free(self) -> Code {
        self.bottom ^ self.top
    }

    /// The region with the fewest moves.
    pub fn barest(self) -> Code {
        self.bottom & self.top
    }

    pub fn size(self) -> Code {
        1 << self.free().count_ones()
    }

    /// The part in which, of the free moves `moves`, just those of `present` are there.
    pub fn fixing(self, moves: Code, present: Code) -> Self {
        Self { bottom: self.bottom & !moves | present, top: self.top & !moves | present }
    }

    pub fn codes(self) -> impl Iterator<Item = Code> {
        subsets(self.free()).map(move |present| self.barest() | present)
    }

    /// Every move, of either player, from a position that the region `code` can reach.
    #[inline]
    pub fn reachable_moves(code: Code) -> Code {
        let row: Code = (1 << N) - 1;
        let moves = code | code >> (N * N);
        let mut reached = 1 | moves & row;
        for _ in 2..N {
            reached = (1..N).fold(reached, |reached, from| {
                reached | moves >> (from * N) & row & (reached >> from & 1).wrapping_neg()
            });
        }
        let rows = (0..N).fold(0, |rows, from| rows | ((reached >> from & 1) * row) << (from * N));
        rows | rows << (N * N)
    }
}

/// The subsets of a set of moves, ascending.
pub(super) fn subsets(set: Code) -> impl Iterator<Item = Code> {
    std::iter::successors(Some(0), move |&subset: &Code| {
        (subset != set).then(|| subset.wrapping_sub(set) & set)
    })
}
