//! Splitting a cube until each part has one onside.

use onside_core::Region;
use onside_core::unstable::{Comparisons, LANES};

use super::cube::{Code, Cube};

/// The onside of every region of so many positions, by code. `number` gives the caller's number for
/// the onside of a region, and is asked only once for each cube of regions that have one onside.
///
/// # Panics
///
/// Unless `positions` is from 1 to 3.
pub fn onside_of_each(positions: usize, number: &dyn Fn(Region) -> u16) -> Vec<u16> {
    fn of_size<const N: usize>(number: &dyn Fn(Region) -> u16) -> Vec<u16> {
        let mut onsides = vec![0; Cube::<N>::ALL.size() as usize];
        for_each_leaf(Cube::<N>::ALL, |leaf| {
            let onside = number(Cube::<N>::region(leaf.barest()));
            leaf.codes().for_each(|code| onsides[code as usize] = onside);
        });
        onsides
    }
    [of_size::<1>, of_size::<2>, of_size::<3>][positions - 1](number)
}

/// Calls `leaf` on parts that make up the cube, each with one onside.
pub(crate) fn for_each_leaf<const N: usize>(cube: Cube<N>, mut leaf: impl FnMut(Cube<N>)) {
    fold(cube, &mut (), &mut |(), part| leaf(part), &|(), _, (), ()| ());
}

/// Folds the tree of splits. `join` gets the move, and the results without it and with it.
pub(crate) fn fold<const N: usize, S, T>(
    cube: Cube<N>,
    state: &mut S,
    leaf: &mut impl FnMut(&mut S, Cube<N>) -> T,
    join: &impl Fn(&mut S, Code, T, T) -> T,
) -> T {
    Probed::new(cube).fold(state, leaf, join)
}

/// The move on which to split a cube that has more than one onside.
pub(super) fn onside_split<const N: usize>(cube: Cube<N>) -> Option<Code> {
    Probed::new(cube).choose()
}

/// What flipping single moves is known to do to the side at one corner.
#[derive(Clone, Copy, Default)]
struct Flips {
    tried: Code,
    changing: Code,
}

/// A cube, and what is known at its corners. Each half of a split keeps one corner.
struct Probed<const N: usize> {
    cube: Cube<N>,
    bottom: Flips,
    top: Flips,
}

impl<const N: usize> Probed<N> {
    fn new(cube: Cube<N>) -> Self {
        Self { cube, bottom: Self::untried(cube.bottom), top: Self::untried(cube.top) }
    }

    /// A move from a position that cannot be reached changes nothing.
    fn untried(corner: Code) -> Flips {
        Flips { tried: !Cube::<N>::reachable_moves(corner), changing: 0 }
    }

    fn fold<S, T>(
        mut self,
        state: &mut S,
        leaf: &mut impl FnMut(&mut S, Cube<N>) -> T,
        join: &impl Fn(&mut S, Code, T, T) -> T,
    ) -> T {
        let Some(split) = self.choose() else { return leaf(state, self.cube) };
        let [absent, present] =
            [0, split].map(|present| self.half(self.cube.fixing(split, present)));
        let absent = absent.fold(state, leaf, join);
        let present = present.fold(state, leaf, join);
        join(state, split, absent, present)
    }

    fn half(&self, cube: Cube<N>) -> Self {
        if cube.top == self.cube.top {
            Self { cube, bottom: Self::untried(cube.bottom), top: self.top }
        } else {
            Self { cube, bottom: self.bottom, top: Self::untried(cube.top) }
        }
    }

    /// The move to split on, or `None` if the cube has one onside.
    ///
    /// It is a move whose flip changes the side at a corner, if there is one. Such a move matters
    /// to the cube, which a move taken in a fixed order seldom does.
    fn choose(&mut self) -> Option<Code> {
        let Cube { bottom, top } = self.cube;
        let free = self.cube.free();
        let mut must_split = false;
        loop {
            let changing = (self.bottom.changing | self.top.changing) & free;
            if changing != 0 {
                return Some(first(changing));
            }
            let mut untried = [free & !self.bottom.tried, free & !self.top.tried];
            if must_split && untried == [0, 0] {
                return Some(self.bisect());
            }
            let mut comparisons = Comparisons::default();
            let mut ask =
                |lower, upper| comparisons.ask(Cube::<N>::moves(lower), Cube::<N>::moves(upper));
            ask(bottom, top);
            // The moves that each further lane flips, at the bottom and at the top.
            let mut asked = [[0; 2]; LANES - 1];
            for flips in &mut asked {
                let flip = first(untried[0] | untried[1]);
                let corner = usize::from(untried[0] & flip == 0);
                (flips[corner], untried[corner]) = (flip, untried[corner] & !flip);
                let (lower, upper) =
                    if corner == 0 { (bottom, bottom ^ flip) } else { (top ^ flip, top) };
                ask(lower, upper);
            }
            let unchanged = comparisons.answer::<N>();
            if unchanged[0] {
                return None;
            }
            must_split = true;
            for (flips, &unchanged) in asked.iter().zip(&unchanged[1..]) {
                for (corner, &flip) in [&mut self.bottom, &mut self.top].into_iter().zip(flips) {
                    corner.tried |= flip;
                    corner.changing |= if unchanged { 0 } else { flip };
                }
            }
        }
    }

    /// The first move at which the side changes, as the free moves are flipped one after another
    /// on the way from the bottom to the top.
    fn bisect(&self) -> Code {
        let (mut free, mut reached) = (self.cube.free(), self.cube.bottom);
        loop {
            let mut comparisons = Comparisons::default();
            let flips = [(); LANES].map(|()| {
                let flip = first(free);
                (free, reached) = (free ^ flip, reached ^ flip);
                comparisons.ask(Cube::<N>::moves(self.cube.bottom), Cube::<N>::moves(reached));
                flip
            });
            if let Some(lane) = comparisons.answer::<N>().iter().position(|unchanged| !unchanged) {
                return flips[lane];
            }
        }
    }
}

/// The lowest of some moves in the code, or zero. Taking all of Left's moves before any of Right's
/// gives a tenth as many leaves at five positions as mixing them does.
#[inline]
fn first(moves: Code) -> Code {
    moves & moves.wrapping_neg()
}
