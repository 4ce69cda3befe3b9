//! Values of a game that is given by its rules.

use std::fmt;
use std::hash::Hash;

use super::Value;
use crate::budget::Budget;
use crate::limit::Limit;
use crate::loopy::{Descent, Positions, Progress, Store};
use crate::outcome::Player;

/// Finds the values of positions of one game, and keeps what it has learnt.
///
/// # Example: solve a game on heaps
///
/// ```
/// use onside_core::{Player, Solver, Value};
///
/// // From a heap, Left takes one or two counters and Right takes two or three.
/// let mut solver = Solver::new(|&heap: &u32, player| {
///     let takes = if player == Player::Left { [1, 2] } else { [2, 3] };
///     takes.into_iter().filter_map(move |take| heap.checked_sub(take))
/// });
/// assert_eq!(solver.value(1)?, Value::number(1)?);
/// solver.value(1000)?;
/// assert_eq!(solver.positions(), 1001);
/// # Ok::<(), onside_core::Limit>(())
/// ```
pub struct Solver<P, F, S = fn(&P) -> Option<P>> {
    moves: F,
    parts: S,
    positions: Positions<P, Progress>,
    /// How many of the positions, from the first, have their values.
    solved: usize,
    /// The values are ids of this store, so it is the solver's own and goes where the solver goes.
    store: Store,
}

impl<P, F, I> Solver<P, F>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P, Player) -> I,
    I: IntoIterator<Item = P>,
{
    /// `moves` gives a player's options at a position. It is called at most once for each position
    /// and player.
    pub fn new(moves: F) -> Self {
        let (positions, store) = (Positions::default(), Store::new(Budget::unlimited()));
        Self { moves, parts: |_| None, positions, solved: 0, store }
    }
}

impl<P, F, I, S, J> Solver<P, F, S>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P, Player) -> I,
    I: IntoIterator<Item = P>,
    S: FnMut(&P) -> J,
    J: IntoIterator<Item = P>,
{
    /// Has the solver give a position that falls apart the sum of the values of its parts, loopy or not.
    ///
    /// `parts` gives positions whose sum is the given one, and is asked about those in turn. For a
    /// position that does not split, it may give the position itself or nothing. It may also give one
    /// other position of the same value, such as a standard one among its reflections. The solver
    /// takes its word for all this.
    ///
    /// # Example: solve a long row of Kayles
    ///
    /// ```
    /// use onside_core::{Solver, Value};
    ///
    /// // Kayles: take one pin, or two neighbours, from a row. A gap parts the row for good.
    /// let moves = |&pins: &u128, _| {
    ///     let taken = (0..127).flat_map(|at| [1 << at, 3 << at]);
    ///     taken.filter(move |taken| pins & taken == *taken).map(move |taken| pins ^ taken)
    /// };
    /// let rows = |&pins: &u128| {
    ///     let first = pins ^ (pins & (pins + (pins & pins.wrapping_neg())));
    ///     [first, pins ^ first].into_iter().filter(|&row| row != 0).map(|row| row >> row.trailing_zeros())
    /// };
    /// assert_eq!(Solver::new(moves).with_parts(rows).value((1 << 70) - 1)?, Value::nimber(6)?);
    /// # Ok::<(), onside_core::Limit>(())
    /// ```
    #[must_use]
    pub fn with_parts<T, K>(self, parts: T) -> Solver<P, F, T>
    where
        T: FnMut(&P) -> K,
        K: IntoIterator<Item = P>,
    {
        let Self { moves, positions, solved, store, .. } = self;
        Solver { moves, parts, positions, solved, store }
    }

    /// The value of a position. Only positions that are new to this solver are worked out.
    ///
    /// # Errors
    ///
    /// [`Limit::Memory`] if the positions take more than 1 GiB, as those of an endless game do,
    /// [`Limit::Classes`] if one cycle has too many distinct values, and [`Limit::Parts`] if a position
    /// has more than 100,000 parts. The budget of work grows with the number of new positions. After an
    /// error, earlier results are still known.
    pub fn value(&mut self, start: P) -> Result<Value, Limit> {
        let Self { moves, parts, positions, solved, store } = self;
        // An earlier call may have failed, or its move function panicked, part way.
        positions.truncate(*solved);
        let start = positions.place(start, Progress::Met);
        Budget::for_answer(|budget| {
            store.spending(budget, |store| {
                if start == *solved {
                    Descent::solve(start, moves, parts, positions, store)?;
                    *solved = positions.met.len();
                }
                Value::of_id(store, positions.met[start].value())
            })
        })
    }

    /// The number of positions whose values are known.
    pub fn positions(&self) -> usize {
        self.solved
    }

    /// Each of those positions with its value, in the order in which they were met.
    ///
    /// # Example: list every position that a call has solved
    ///
    /// ```
    /// use onside_core::{Solver, Value};
    ///
    /// let mut nim = Solver::new(|&heap: &u32, _| 0..heap);
    /// nim.value(5)?;
    /// for entry in nim.solved() {
    ///     let (&heap, value) = entry?;
    ///     assert_eq!(value, Value::nimber(heap)?);
    /// }
    /// assert_eq!(nim.positions(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An item fails if writing out a loopy value passes a [`Limit`].
    pub fn solved(&mut self) -> impl ExactSizeIterator<Item = Result<(&P, Value), Limit>> {
        self.positions.met[..self.solved].iter().map(|(position, progress)| {
            let value = |store: &mut Store| Value::of_id(store, progress.value());
            Ok((position, Budget::for_answer(|budget| self.store.spending(budget, value))?))
        })
    }
}

impl<P, F, S> fmt::Debug for Solver<P, F, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("positions", &self.solved).finish_non_exhaustive()
    }
}
