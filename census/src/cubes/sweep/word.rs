//! The widest row of bits that the processor has, chosen at run time.

use std::ops::{BitAnd, BitOr, BitXor};

/// Some 64-bit words, all treated alike.
pub(super) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const WORDS: usize;

    fn splat(word: u64) -> Self;
    fn load(words: &[u64]) -> Self;
    fn store(self, words: &mut [u64]);
    fn shifted_up(self, bits: u32) -> Self;
    fn shifted_down(self, bits: u32) -> Self;
    fn is_zero(self) -> bool;
}

/// The most 64-bit words in any [`Word`].
pub(super) const MOST_WORDS: usize = 8;

/// Work that can be done with any [`Word`]. It must be inlined whole into [`Job::run`], and that
/// into its caller, to be compiled for the wider instructions.
pub(super) trait Job {
    fn run<W: Word>(self);
}

/// A set of instructions.
#[derive(Debug, Clone, Copy)]
pub(super) enum Instructions {
    Avx512,
    Avx2,
    Portable,
}

impl Instructions {
    /// The widest that this processor has.
    pub fn widest() -> Self {
        [Self::Avx512, Self::Avx2]
            .into_iter()
            .find(|set| set.is_available())
            .unwrap_or(Self::Portable)
    }

    fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => is_x86_feature_detected!("avx512f"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => is_x86_feature_detected!("avx2"),
            other => matches!(other, Self::Portable),
        }
    }

    /// Does the job with these instructions, or portably if the processor lacks them.
    #[allow(unsafe_code)]
    pub fn run(self, job: impl Job) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 if self.is_available() => {
                // SAFETY: the function needs AVX-512F and nothing else, and this processor has it.
                unsafe { x86::with_avx512(job) }
            }
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 if self.is_available() => {
                // SAFETY: the function needs AVX2 and nothing else, and this processor has it.
                unsafe { x86::with_avx2(job) }
            }
            _ => job.run::<u64>(),
        }
    }
}

impl Word for u64 {
    const WORDS: usize = 1;

    fn splat(word: u64) -> Self {
        word
    }

    fn load(words: &[u64]) -> Self {
        words[0]
    }

    fn store(self, words: &mut [u64]) {
        words[0] = self;
    }

    fn shifted_up(self, bits: u32) -> Self {
        self << bits
    }

    fn shifted_down(self, bits: u32) -> Self {
        self >> bits
    }

    fn is_zero(self) -> bool {
        self == 0
    }
}

/// The compiler does not reliably turn arrays of words into vectors, so these name the instructions.
///
/// SAFETY, for every use of `unsafe`: each type is private, and is used only by the one function that has its
/// instructions enabled. Loads and stores need no alignment, and their slices are checked for length.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::x86_64::*;

    use super::{BitAnd, BitOr, BitXor, Job, Word};

    #[target_feature(enable = "avx512f")]
    pub fn with_avx512(job: impl Job) {
        job.run::<Avx512>();
    }

    #[target_feature(enable = "avx2")]
    pub fn with_avx2(job: impl Job) {
        job.run::<Avx2>();
    }

    macro_rules! word {
        (
            $name:ident($vector:ty), $words:literal, $splat:ident, $load:ident, $store:ident,
            $up:ident, $down:ident, $is_zero:expr, $($operator:ident $method:ident $apply:ident),*
        ) => {
            #[derive(Clone, Copy)]
            struct $name($vector);

            impl Word for $name {
                const WORDS: usize = $words;

                #[inline(always)]
                fn splat(word: u64) -> Self {
                    Self(unsafe { $splat(word.cast_signed()) })
                }

                #[inline(always)]
                fn load(words: &[u64]) -> Self {
                    Self(unsafe { $load(words[..$words].as_ptr().cast()) })
                }

                #[inline(always)]
                fn store(self, words: &mut [u64]) {
                    unsafe { $store(words[..$words].as_mut_ptr().cast(), self.0) }
                }

                #[inline(always)]
                fn shifted_up(self, bits: u32) -> Self {
                    Self(unsafe { $up(self.0, Self::splat(bits.into()).0) })
                }

                #[inline(always)]
                fn shifted_down(self, bits: u32) -> Self {
                    Self(unsafe { $down(self.0, Self::splat(bits.into()).0) })
                }

                #[inline(always)]
                fn is_zero(self) -> bool {
                    let (test, when_zero) = $is_zero;
                    unsafe { test(self.0, self.0) == when_zero }
                }
            }

            $(impl $operator for $name {
                type Output = Self;

                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    Self(unsafe { $apply(self.0, other.0) })
                }
            })*
        };
    }

    word! {
        Avx512(__m512i), 8, _mm512_set1_epi64, _mm512_loadu_si512, _mm512_storeu_si512,
        _mm512_sllv_epi64, _mm512_srlv_epi64, (_mm512_test_epi64_mask, 0),
        BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512
    }

    word! {
        Avx2(__m256i), 4, _mm256_set1_epi64x, _mm256_loadu_si256, _mm256_storeu_si256,
        _mm256_sllv_epi64, _mm256_srlv_epi64, (_mm256_testz_si256, 1),
        BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256
    }
}
