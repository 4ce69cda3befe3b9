//! Sets of points, as bits: one word for the builder's small boards, two for the boards of the
//! notation, and six for any NoGo board.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, Not};

/// A set of the points `0..CAPACITY`.
pub trait Points:
    Copy + Debug + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// The empty set.
    const NONE: Self;

    /// The set of one point.
    fn single(point: usize) -> Self;
    /// The least point.
    fn first(self) -> Option<usize>;
    /// The number of points.
    fn count(self) -> usize;
    /// Each point moved on by `distance`. Those that leave the range are lost.
    fn forward(self, distance: usize) -> Self;
    /// Each point moved back by `distance`. Those that leave the range are lost.
    fn back(self, distance: usize) -> Self;
    /// One word that depends on every point, for hashing.
    fn folded(self) -> u64;

    /// Whether there is no point.
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether the two sets have a point in common.
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether the set has a point.
    fn contains(self, point: usize) -> bool {
        self.meets(Self::single(point))
    }

    /// Whether there is exactly one point.
    fn is_single(self) -> bool {
        self.first().is_some_and(|point| self == Self::single(point))
    }

    /// The points, in order.
    fn members(self) -> impl Iterator<Item = usize> + Clone;

    /// The set of these points.
    fn of(points: impl IntoIterator<Item = usize>) -> Self {
        points.into_iter().fold(Self::NONE, |set, point| set | Self::single(point))
    }
}

macro_rules! points_in_an_integer {
    ($($type:ty),*) => {$(
        impl Points for $type {
            const NONE: Self = 0;

            fn single(point: usize) -> Self {
                1 << point
            }

            fn first(self) -> Option<usize> {
                (self != 0).then(|| self.trailing_zeros() as usize)
            }

            fn count(self) -> usize {
                self.count_ones() as usize
            }

            fn forward(self, distance: usize) -> Self {
                self.unbounded_shl(distance as u32)
            }

            fn back(self, distance: usize) -> Self {
                self.unbounded_shr(distance as u32)
            }

            /// A multiplicative hash never carries high bits down, and a search varies the last rows most.
            fn folded(self) -> u64 {
                let word = self as u64 ^ (self.back(64) as u64).rotate_left(11);
                word ^ word >> 32
            }

            fn is_single(self) -> bool {
                self != 0 && self & (self - 1) == 0
            }

            fn members(mut self) -> impl Iterator<Item = usize> + Clone {
                std::iter::from_fn(move || {
                    let point = self.first()?;
                    self &= self - 1;
                    Some(point)
                })
            }
        }
    )*};
}
points_in_an_integer!(u64, u128);

const WORDS: usize = 6;

/// A set of the points of a board of up to 19×19.
#[derive(Debug, Clone, Copy, Eq)]
pub struct Wide([u64; WORDS]);

impl Wide {
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(word))
    }

    /// A word by an index that may have run off either end.
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

/// The derived comparison is a call to `memcmp`.
impl PartialEq for Wide {
    fn eq(&self, other: &Self) -> bool {
        (0..WORDS).fold(0, |differing, i| differing | self.0[i] ^ other.0[i]) == 0
    }
}

impl Points for Wide {
    const NONE: Self = Self([0; WORDS]);

    fn single(point: usize) -> Self {
        Self::from_fn(|i| u64::from(i == point / 64) << (point % 64))
    }

    fn first(self) -> Option<usize> {
        (0..WORDS).find_map(|i| Some(64 * i + self.0[i].first()?))
    }

    fn count(self) -> usize {
        self.0.into_iter().map(u64::count).sum()
    }

    #[inline]
    fn forward(mut self, distance: usize) -> Self {
        for _ in 0..distance / 64 {
            self = Self::from_fn(|i| self.word(i.wrapping_sub(1)));
        }
        let bits = distance % 64;
        Self::from_fn(|i| self.0[i] << bits | self.word(i.wrapping_sub(1)) >> 1 >> (63 - bits))
    }

    #[inline]
    fn back(mut self, distance: usize) -> Self {
        for _ in 0..distance / 64 {
            self = Self::from_fn(|i| self.word(i + 1));
        }
        let bits = distance % 64;
        Self::from_fn(|i| self.0[i] >> bits | self.word(i + 1) << 1 << (63 - bits))
    }

    fn folded(self) -> u64 {
        self.0.into_iter().fold(0, |all, word| all.rotate_left(11) ^ word.folded())
    }

    fn contains(self, point: usize) -> bool {
        self.0[point / 64].contains(point % 64)
    }

    fn members(self) -> impl Iterator<Item = usize> + Clone {
        (0..WORDS).flat_map(move |i| self.0[i].members().map(move |bit| 64 * i + bit))
    }
}

impl BitAnd for Wide {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|i| self.0[i] & other.0[i])
    }
}

impl BitOr for Wide {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|i| self.0[i] | other.0[i])
    }
}

impl Not for Wide {
    type Output = Self;
    fn not(self) -> Self {
        Self::from_fn(|i| !self.0[i])
    }
}
