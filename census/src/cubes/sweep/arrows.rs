//! Sets of ordered pairs of positions: one player's moves, or a relation between positions.

use std::ops::{BitAnd, BitOr, Not};

use onside_core::Region;
use onside_core::unstable::ByPlayer;

/// A set of pairs of up to eight positions, with `(from, to)` at bit `8·from + to`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Arrows(pub u64);

const FIRST_ROW: u64 = 0xff;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

impl Arrows {
    pub const NONE: Self = Self(0);

    /// The pairs `(i, i)`.
    pub const LOOPS: Self = Self(0x8040_2010_0804_0201);

    #[inline]
    pub fn one(from: usize, to: usize) -> Self {
        Self(1 << (8 * from + to))
    }

    /// Every pair from a position in one range to a position in the other.
    pub fn between(from: std::ops::Range<usize>, to: std::ops::Range<usize>) -> Self {
        let row = (1 << to.end) - (1 << to.start);
        Self(from.fold(0, |pairs, from| pairs | row << (8 * from)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline]
    pub fn has(self, from: usize, to: usize) -> bool {
        !(self & Self::one(from, to)).is_empty()
    }

    #[inline]
    pub fn includes(self, other: Self) -> bool {
        self & other == other
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn pairs(self) -> impl Iterator<Item = (usize, usize)> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some((bit / 8, bit % 8))
        })
    }

    /// For each position, the number of pairs that start there.
    #[inline]
    pub fn counts(self) -> [u8; 8] {
        let twos = self.0 - (self.0 >> 1 & 0x5555_5555_5555_5555);
        let fours = (twos & 0x3333_3333_3333_3333) + (twos >> 2 & 0x3333_3333_3333_3333);
        ((fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes()
    }

    /// For each position, the positions that it is paired with, as bits.
    #[inline]
    pub fn rows(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    /// Each pair turned round.
    #[inline]
    pub fn reversed(self) -> Self {
        let swaps = [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0xf0f0_f0f0, 28)];
        Self(swaps.into_iter().fold(self.0, |bits, (mask, shift)| {
            let differing = (bits ^ bits >> shift) & mask;
            bits ^ differing ^ differing << shift
        }))
    }

    /// The pairs that are joined by a path of one or more of these, among `N` positions.
    #[inline]
    pub fn paths<const N: usize>(self) -> Self {
        // A column times a row, as integers, is every pair from the one to the other.
        Self((0..N).fold(self.0, |paths, via| {
            paths | ((paths >> via & FIRST_COLUMN) * (paths >> (8 * via) & FIRST_ROW))
        }))
    }

    /// The set in which position `i` has the part that `old[i]` has here.
    #[inline]
    pub fn relabelled<const N: usize>(self, old: &[usize; N]) -> Self {
        let rows = (0..N).fold(0, |rows, i| rows | (self.0 >> (8 * old[i]) & FIRST_ROW) << (8 * i));
        Self((0..N).fold(0, |pairs, i| pairs | (rows >> old[i] & FIRST_COLUMN) << i))
    }

    /// The pairs of `N` positions as in a region's code, with `(from, to)` at bit `N·from + to`.
    #[inline]
    pub fn packed<const N: usize>(self) -> u64 {
        (0..N).fold(0, |bits, from| bits | (self.0 >> (8 * from) & FIRST_ROW) << (N * from))
    }

    #[inline]
    pub fn unpacked<const N: usize>(bits: u64) -> Self {
        let row = (1 << N) - 1;
        Self((0..N).fold(0, |pairs, from| pairs | (bits >> (N * from) & row) << (8 * from)))
    }
}

impl BitAnd for Arrows {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Arrows {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Arrows {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A graph with no start: each player's moves.
pub(crate) type Arrangement = ByPlayer<Arrows>;

/// The moves of a region.
pub(crate) fn moves_of(region: Region) -> Arrangement {
    let (positions, code) = (region.positions(), region.code());
    let row = |index: usize| (code >> (positions * index)) as u64 & ((1 << positions) - 1);
    let rows = |first| (0..positions).fold(0, |rows, from| rows | row(first + from) << (8 * from));
    ByPlayer::new(Arrows(rows(0)), Arrows(rows(positions)))
}

/// A graph of `N` positions as a region, with `start` and position 0 exchanged.
#[inline]
pub(crate) fn started_at<const N: usize>(graph: Arrangement, start: usize) -> Region {
    let mut old: [usize; N] = std::array::from_fn(|position| position);
    old.swap(0, start);
    let [left, right] =
        [graph.left, graph.right].map(|moves| u128::from(moves.relabelled(&old).packed::<N>()));
    Region::new(N, left | right << (N * N)).expect("arrows join at most eight positions")
}
