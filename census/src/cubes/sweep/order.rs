//! Exact comparison of every position of `X` with every position of `Y`, for hundreds of pairs of
//! graphs at once.
//!
//! The work is *bit-sliced*: a [`Word`] holds one fact, such as "Left has a move from 2 to 3", with
//! a bit for each pair of graphs.

use onside_core::Player;
use onside_core::unstable::ByPlayer;

use super::arrows::{Arrangement, Arrows};
use super::unrooted_cube::{Edge, UnrootedCube};
use super::word::{Instructions, Job, MOST_WORDS, Word};

/// A game `X − Y` on graphs of `N` positions.
pub(crate) trait Difference<const N: usize>: Copy {
    /// Whether Left also wins by moving in `X` to the position at which `Y` stands.
    const CAN_COPY: bool;

    /// `X` and `Y`.
    fn graphs(self) -> [Arrangement; 2];
}

/// Any two graphs.
impl<const N: usize> Difference<N> for [Arrangement; 2] {
    const CAN_COPY: bool = false;

    #[inline]
    fn graphs(self) -> [Arrangement; 2] {
        self
    }
}

/// The *sure game* of a cube, in which `X` and `Y` may be any of its graphs. Left has only the
/// moves that are present, and Right has the free ones too. What she wins there, she wins in every
/// graph of the cube. Claim 11 of `docs/method.md` rests on it.
impl<const N: usize> Difference<N> for UnrootedCube<N> {
    const CAN_COPY: bool = true;

    #[inline]
    fn graphs(self) -> [Arrangement; 2] {
        [self.bottom(), self.top()]
    }
}

/// The pairs `(i, j)` from which Left wins a [`Difference`], with `X` at `i` and `Y` at `j`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Order {
    /// Moving first.
    pub wins_first: Arrows,
    /// Moving second, so that `onside(i) ≥ onside(j)`.
    pub at_least: Arrows,
}

impl Order {
    /// The order of each difference, by the widest instructions that the processor has.
    pub fn of_each<const N: usize, D: Difference<N>>(differences: &[D]) -> Vec<Self> {
        Self::with(Instructions::widest(), differences)
    }

    pub(super) fn with<const N: usize, D: Difference<N>>(
        instructions: Instructions,
        differences: &[D],
    ) -> Vec<Self> {
        let mut orders = Vec::with_capacity(differences.len());
        instructions.run(Ordering { differences, orders: &mut orders });
        orders
    }

    /// Of a player's free moves in a cube, those in this set are *idle*: in none of its graphs does adding
    /// or deleting one change the onside of any position.
    #[inline]
    pub fn idle(self, player: Player) -> Arrows {
        match player {
            Player::Left => self.wins_first,
            Player::Right => self.wins_first.reversed(),
        }
    }

    /// Whether one free move is [idle](Self::idle).
    #[inline]
    pub fn is_idle(self, Edge { player, from, to }: Edge) -> bool {
        match player {
            Player::Left => self.wins_first.has(from, to),
            Player::Right => self.wins_first.has(to, from),
        }
    }
}

struct Ordering<'a, const N: usize, D> {
    differences: &'a [D],
    orders: &'a mut Vec<Order>,
}

/// A set of pairs for each difference of a batch, as a word for each pair.
type Sliced<W> = [[W; 8]; 8];

impl<const N: usize, D: Difference<N>> Job for Ordering<'_, N, D> {
    #[inline(always)]
    fn run<W: Word>(self) {
        // Left's and Right's moves in X, then in Y. Spare places keep stale graphs.
        let mut words = [[0; 64 * MOST_WORDS]; 4];
        let mut moves = [[[W::splat(0); 8]; 8]; 4];
        for batch in self.differences.chunks(64 * W::WORDS) {
            for (place, difference) in batch.iter().enumerate() {
                let [x, y] = difference.graphs();
                (words[0][place], words[1][place]) = (x.left.0, x.right.0);
                (words[2][place], words[3][place]) = (y.left.0, y.right.0);
            }
            for (sliced, words) in moves.iter_mut().zip(&words) {
                for (word, words) in
                    sliced.as_flattened_mut().iter_mut().zip(words.chunks(W::WORDS))
                {
                    *word = W::load(words);
                }
                transpose(sliced);
            }
            let (x, y) = (ByPlayer::new(&moves[0], &moves[1]), ByPlayer::new(&moves[2], &moves[3]));
            let mut answers = [[0; 64 * MOST_WORDS]; 2];
            for (sliced, words) in solve::<N, W>(x, y, D::CAN_COPY).iter_mut().zip(&mut answers) {
                transpose(sliced);
                for (word, words) in sliced.as_flattened().iter().zip(words.chunks_mut(W::WORDS)) {
                    word.store(words);
                }
            }
            self.orders.extend(answers[0].iter().zip(&answers[1]).take(batch.len()).map(
                |(&first, &second)| Order { wins_first: Arrows(first), at_least: Arrows(second) },
            ));
        }
    }
}

/// The pairs that Left wins in `X − Y`, moving first and moving second: a greatest fixed point over
/// the moves in `X`, around a least one over the moves in `Y`.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "these are products of matrices")]
fn solve<const N: usize, W: Word>(
    x: ByPlayer<&Sliced<W>>,
    y: ByPlayer<&Sliced<W>>,
    can_copy: bool,
) -> [Sliced<W>; 2] {
    let (never, always) = (W::splat(0), W::splat(u64::MAX));
    let mut first = [[never; 8]; 8];
    for i in 0..N {
        first[i][..N].fill(always);
    }
    let mut second = first;
    loop {
        let mut changed = never;
        for i in 0..N {
            // Beside each position of Y: Left has a good move in X, and Right has none there.
            let (mut wins_first, mut is_safe) = ([never; N], [always; N]);
            for j in 0..N {
                wins_first[j] = if can_copy { x.left[i][j] } else { never };
                for to in 0..N {
                    wins_first[j] = wins_first[j] | x.left[i][to] & second[to][j];
                    is_safe[j] = is_safe[j] & ((x.right[i][to] ^ always) | first[to][j]);
                }
            }
            let wins_second = loop {
                let (mut wins_second, mut grew) = (is_safe, never);
                for j in 0..N {
                    for to in 0..N {
                        wins_second[j] =
                            wins_second[j] & ((y.left[j][to] ^ always) | wins_first[to]);
                    }
                }
                for j in 0..N {
                    let before = wins_first[j];
                    for to in 0..N {
                        wins_first[j] = wins_first[j] | y.right[j][to] & wins_second[to];
                    }
                    grew = grew | (wins_first[j] ^ before);
                }
                if grew.is_zero() {
                    break wins_second;
                }
            };
            for j in 0..N {
                changed = changed | (first[i][j] ^ wins_first[j]) | (second[i][j] ^ wins_second[j]);
                (first[i][j], second[i][j]) = (wins_first[j], wins_second[j]);
            }
        }
        if changed.is_zero() {
            return [first, second];
        }
    }
}

/// Exchanges bit `b` of word `w` with bit `w` of word `b`, in each of the 64 × 64 squares of bits
/// that lie side by side in the words.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "the words are a square, taken by columns")]
fn transpose<W: Word>(words: &mut Sliced<W>) {
    for column in 0..8 {
        let mut eight = [words[0][column]; 8];
        for row in 0..8 {
            eight[row] = words[row][column];
        }
        exchange(&mut eight, 4, 32, 0x0000_0000_ffff_ffff);
        exchange(&mut eight, 2, 16, 0x0000_ffff_0000_ffff);
        exchange(&mut eight, 1, 8, 0x00ff_00ff_00ff_00ff);
        for row in 0..8 {
            words[row][column] = eight[row];
        }
    }
    for eight in words {
        exchange(eight, 4, 4, 0x0f0f_0f0f_0f0f_0f0f);
        exchange(eight, 2, 2, 0x3333_3333_3333_3333);
        exchange(eight, 1, 1, 0x5555_5555_5555_5555);
    }
}

/// In each two words that are `apart`, exchanges the bits `mask` of the later with those `shift`
/// places higher in the earlier.
#[inline(always)]
fn exchange<W: Word>(words: &mut [W; 8], apart: usize, shift: u32, mask: u64) {
    for earlier in 0..8 {
        if earlier & apart == 0 {
            let later = earlier + apart;
            let differing = (words[earlier].shifted_down(shift) ^ words[later]) & W::splat(mask);
            words[earlier] = words[earlier] ^ differing.shifted_up(shift);
            words[later] = words[later] ^ differing;
        }
    }
}
