//! Exact comparison of small regions, eight pairs at once.
//!
//! This is the game of [`super::compare`] on bit matrices. For regions of `N ≤ 5` positions, a set
//! of moves and a set of pairs of positions each fit a [`Matrix`], with `(i, j)` at bit `i·N + j`,
//! and a step back along the moves is a Boolean matrix product. The code is plain loops over
//! arrays, which the compiler turns into vector instructions.

use crate::outcome::ByPlayer;

/// The moves of one player, as bits.
pub type Matrix = u32;

/// The most positions that fit a [`Matrix`]. Code for more does not compile.
pub const MOST_POSITIONS: usize = Matrix::BITS.isqrt() as usize;

/// Each player's moves in a region.
pub type Moves = ByPlayer<Matrix>;

/// How many comparisons are made at once.
pub const LANES: usize = 8;

type Lanes = [Matrix; LANES];

/// Up to [`LANES`] questions "is `onside(g) ≥ onside(h)`?".
#[derive(Default)]
pub struct Comparisons {
    g: ByPlayer<Lanes>,
    h: ByPlayer<Lanes>,
    len: usize,
}

impl Comparisons {
    /// Puts the comparison of `g` with `h` in the next free lane.
    #[inline]
    pub fn ask(&mut self, g: Moves, h: Moves) {
        let lane = self.len;
        (self.g.left[lane], self.g.right[lane]) = (g.left, g.right);
        (self.h.left[lane], self.h.right[lane]) = (h.left, h.right);
        self.len += 1;
    }

    /// The answers in the order asked, for regions of `N` positions.
    #[inline]
    pub fn answer<const N: usize>(&self) -> [bool; LANES] {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the function needs AVX2 and nothing else, and this processor has it.
            #[allow(unsafe_code)]
            return unsafe { self.answer_with_avx2::<N>() };
        }
        self.answer_portably::<N>()
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn answer_with_avx2<const N: usize>(&self) -> [bool; LANES] {
        self.answer_portably::<N>()
    }

    #[inline(always)]
    pub(super) fn answer_portably<const N: usize>(&self) -> [bool; LANES] {
        const { assert!(N <= MOST_POSITIONS, "the moves must fit a `Matrix`") };
        let all: Matrix = (1 << (N * N)) - 1;
        let (g_left, g_right) = (columns::<N>(self.g.left), columns::<N>(self.g.right));
        let (h_left, h_right) = (sources::<N>(self.h.left), sources::<N>(self.h.right));
        // Pairs that Left wins moving second, and that she loses moving first.
        let (mut second, mut lost_first) = ([all; LANES], [0; LANES]);
        loop {
            let by_g = product::<N>(&g_left, &rows::<N>(second));
            let spoilt = product::<N>(&g_right, &rows::<N>(lost_first));
            // The least fixed point: pairs from which Left can force a safe move in G.
            let mut losing = map(by_g, |won| all & !won);
            let winning = loop {
                let by_h = product::<N>(&columns::<N>(losing), &h_left);
                let winning = zip(spoilt, by_h, |a, b| all & !(a | b));
                let by_h = product::<N>(&columns::<N>(winning), &h_right);
                let fewer = zip(losing, by_h, |lost, won| lost & !won);
                if same(fewer, losing) {
                    break winning;
                }
                losing = fewer;
            };
            // A lane whose start is lost has its answer, so it no longer holds up the others.
            let moved = zip(
                zip(winning, second, |a, b| a ^ b),
                zip(losing, lost_first, |a, b| a ^ b),
                |a, b| a | b,
            );
            if same(zip(moved, winning, |moved, won| moved & (won & 1).wrapping_neg()), [0; LANES])
            {
                return winning.map(|won| won & 1 == 1);
            }
            (second, lost_first) = (winning, losing);
        }
    }
}

#[inline(always)]
fn map(mut lanes: Lanes, f: impl Fn(Matrix) -> Matrix) -> Lanes {
    for lane in &mut lanes {
        *lane = f(*lane);
    }
    lanes
}

#[inline(always)]
fn zip(mut a: Lanes, b: Lanes, f: impl Fn(Matrix, Matrix) -> Matrix) -> Lanes {
    for lane in 0..LANES {
        a[lane] = f(a[lane], b[lane]);
    }
    a
}

/// `==` on arrays would call `memcmp`.
#[inline(always)]
fn same(a: Lanes, b: Lanes) -> bool {
    zip(a, b, |a, b| a ^ b).into_iter().fold(0, |any, lane| any | lane) == 0
}

/// Bits `0, stride, 2·stride, …`, `count` of them.
const fn comb(count: usize, stride: usize) -> Matrix {
    if count == 0 { 0 } else { comb(count - 1, stride) << stride | 1 }
}

#[inline(always)]
fn slices<const N: usize>(matrices: Lanes, step: usize, mask: Matrix) -> [Lanes; N] {
    let mut slices = [[0; LANES]; N];
    for (k, slice) in slices.iter_mut().enumerate() {
        *slice = map(matrices, |matrix| matrix >> (k * step) & mask);
    }
    slices
}

/// Each column, moved to column 0.
#[inline(always)]
fn columns<const N: usize>(matrices: Lanes) -> [Lanes; N] {
    slices(matrices, 1, const { comb(N, N) })
}

/// Each row, moved to row 0.
#[inline(always)]
fn rows<const N: usize>(matrices: Lanes) -> [Lanes; N] {
    slices(matrices, N, const { comb(N, 1) })
}

/// The rows of the transpose: for each position, those with a move to it. One multiplication lines
/// up the bits of a column, with no carries.
#[inline(always)]
fn sources<const N: usize>(matrices: Lanes) -> [Lanes; N] {
    let mut sources = columns::<N>(matrices);
    for column in &mut sources {
        let gather = const { comb(N, N - 1) };
        *column = map(*column, |bits| {
            bits.wrapping_mul(gather) >> ((N - 1) * (N - 1)) & const { comb(N, 1) }
        });
    }
    sources
}

/// The Boolean product. A column times a row, as integers, is their outer product.
#[inline(always)]
fn product<const N: usize>(columns: &[Lanes; N], rows: &[Lanes; N]) -> Lanes {
    let mut product = [0; LANES];
    for k in 0..N {
        product = zip(product, zip(columns[k], rows[k], Matrix::wrapping_mul), |a, b| a | b);
    }
    product
}
