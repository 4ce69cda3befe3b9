//! Sixteen lanes of 16 bits, as plain arrays for any processor and as AVX2 registers.
//!
//! The compiler turns plain loops into vector instructions only in part, so the operations are spelt out.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, Not, Sub};

pub(super) const LANES: usize = 16;

/// The lanes in memory.
pub(super) type Array = [u16; LANES];

/// Every operation works lane by lane, and sums wrap. A *mask* has all ones or all zeros in each lane.
pub(super) trait Vector:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
{
    /// Calls a function that is compiled with this type's instructions, and has `work` inside it.
    fn compiled<T>(work: impl FnOnce() -> T) -> T;

    fn load(lanes: Array) -> Self;
    fn store(self) -> Array;
    /// The mask of the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// The number of bits in each lane.
    fn counts(self) -> Self;
    fn times(self, factor: u16) -> Self;
    /// Each lane as a signed number, divided by `2^bits` and rounded down.
    fn halved(self, bits: u8) -> Self;

    /// The lanes of a mask, as bits.
    fn set(self) -> u16;
    /// The bits that any lane has.
    fn union(self) -> u16;
    /// The first lane with the least number.
    fn least(self) -> usize;

    #[inline(always)]
    fn all(bits: u16) -> Self {
        Self::load([bits; LANES])
    }

    /// In each lane, just its own bit.
    #[inline(always)]
    fn own_bits() -> Self {
        Self::load([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768])
    }

    /// The mask of some lanes: the inverse of [`Vector::set`].
    #[inline(always)]
    fn mask(set: u16) -> Self {
        (Self::all(set) & Self::own_bits()).equals(Self::own_bits())
    }

    #[inline(always)]
    fn is_empty(self) -> Self {
        self.equals(Self::all(0))
    }

    #[inline(always)]
    fn without_first(self) -> Self {
        self & (self - Self::all(1))
    }
}

/// Implements an operator on a type that wraps one field.
macro_rules! operator {
    ($type:ty, $trait:ident, $method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $trait for $type {
            type Output = Self;
            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let $a = self.0;
                Self($result)
            }
        }
    };
}

#[derive(Clone, Copy)]
pub(super) struct Portable(Array);

operator!(Portable, Add, add, |a, b| from_fn(|i| a[i].wrapping_add(b[i])));
operator!(Portable, Sub, sub, |a, b| from_fn(|i| a[i].wrapping_sub(b[i])));
operator!(Portable, BitAnd, bitand, |a, b| from_fn(|i| a[i] & b[i]));
operator!(Portable, BitOr, bitor, |a, b| from_fn(|i| a[i] | b[i]));

impl Not for Portable {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|lane| !lane))
    }
}

impl Vector for Portable {
    fn compiled<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(lanes: Array) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn store(self) -> Array {
        self.0
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(from_fn(|i| u16::from(self.0[i] == other.0[i]).wrapping_neg()))
    }

    #[inline(always)]
    fn counts(self) -> Self {
        Self(self.0.map(|lane| lane.count_ones() as u16))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(self.0.map(|lane| lane.wrapping_mul(factor)))
    }

    #[inline(always)]
    fn halved(self, bits: u8) -> Self {
        Self(self.0.map(|lane| (lane.cast_signed() >> bits).cast_unsigned()))
    }

    #[inline(always)]
    fn set(self) -> u16 {
        (self & Self::own_bits()).union()
    }

    #[inline(always)]
    fn union(self) -> u16 {
        self.0.into_iter().fold(0, u16::bitor)
    }

    #[inline(always)]
    fn least(self) -> usize {
        let least = self.0.into_iter().fold(u16::MAX, u16::min);
        self.equals(Self::all(least)).set().trailing_zeros() as usize
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

// SAFETY, of every block here: the instructions need AVX2 and nothing else, and the type is used only
// where `Avx2::is_available` has said so. An `Array` and a register are both any 32 bytes.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;
    use std::ops::{Add, BitAnd, BitOr, Not, Sub};

    use super::{Array, Vector};

    /// Ask [`Avx2::is_available`] before any use of this type.
    #[derive(Clone, Copy)]
    pub struct Avx2(__m256i);

    impl Avx2 {
        pub fn is_available() -> bool {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
        }

        #[inline(always)]
        fn halves(self) -> (__m128i, __m128i) {
            unsafe { (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0)) }
        }
    }

    operator!(Avx2, Add, add, |a, b| unsafe { _mm256_add_epi16(a, b) });
    operator!(Avx2, Sub, sub, |a, b| unsafe { _mm256_sub_epi16(a, b) });
    operator!(Avx2, BitAnd, bitand, |a, b| unsafe { _mm256_and_si256(a, b) });
    operator!(Avx2, BitOr, bitor, |a, b| unsafe { _mm256_or_si256(a, b) });

    impl Not for Avx2 {
        type Output = Self;
        #[inline(always)]
        fn not(self) -> Self {
            Self(unsafe { _mm256_xor_si256(self.0, Self::all(u16::MAX).0) })
        }
    }

    impl Vector for Avx2 {
        #[inline(always)]
        fn compiled<T>(work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_features<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            unsafe { with_features(work) }
        }

        #[inline(always)]
        fn load(lanes: Array) -> Self {
            Self(unsafe { transmute::<Array, __m256i>(lanes) })
        }

        #[inline(always)]
        fn store(self) -> Array {
            unsafe { transmute(self.0) }
        }

        #[inline(always)]
        fn all(bits: u16) -> Self {
            Self(unsafe { _mm256_set1_epi16(bits.cast_signed()) })
        }

        #[inline(always)]
        fn equals(self, other: Self) -> Self {
            Self(unsafe { _mm256_cmpeq_epi16(self.0, other.0) })
        }

        /// Looks up the count of each four bits, and adds those of a lane.
        #[inline(always)]
        fn counts(self) -> Self {
            unsafe {
                let table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
                let (table, low) = (_mm256_broadcastsi128_si256(table), Self::all(0x0f0f));
                let bytes = Self(_mm256_shuffle_epi8(table, (self & low).0))
                    + Self(_mm256_shuffle_epi8(table, (self.halved(4) & low).0));
                Self(_mm256_maddubs_epi16(bytes.0, _mm256_set1_epi8(1)))
            }
        }

        #[inline(always)]
        fn times(self, factor: u16) -> Self {
            Self(unsafe { _mm256_mullo_epi16(self.0, Self::all(factor).0) })
        }

        #[inline(always)]
        fn halved(self, bits: u8) -> Self {
            Self(unsafe { _mm256_sra_epi16(self.0, _mm_cvtsi32_si128(bits.into())) })
        }

        #[inline(always)]
        fn set(self) -> u16 {
            let (low, high) = self.halves();
            unsafe { _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u16 }
        }

        #[inline(always)]
        fn union(self) -> u16 {
            let (low, high) = self.halves();
            let four = unsafe {
                let eight = _mm_or_si128(low, high);
                _mm_cvtsi128_si64(_mm_or_si128(eight, _mm_unpackhi_epi64(eight, eight)))
            };
            let two = four | four >> 32;
            (two | two >> 16) as u16
        }

        #[inline(always)]
        fn least(self) -> usize {
            let (low, high) = self.halves();
            let least =
                unsafe { _mm256_broadcastw_epi16(_mm_minpos_epu16(_mm_min_epu16(low, high))) };
            self.equals(Self(least)).set().trailing_zeros() as usize
        }
    }
}
