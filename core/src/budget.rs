//! The budget of work. Each answer has one, and all that goes into the answer spends from it.

use std::cell::Cell;
use std::ops::Range;
use std::thread::LocalKey;

use crate::limit::Limit;

/// The steps of work that one answer may take: a few seconds.
pub const DEFAULT_BUDGET: u64 = 400_000_000;

thread_local! {
    /// The steps for each answer.
    static STEPS: Cell<u64> = const { Cell::new(DEFAULT_BUDGET) };
    /// The steps that are left, while several calls make one answer.
    static SHARED: Cell<Option<u64>> = const { Cell::new(None) };
    static WATCHER: Cell<Option<fn()>> = const { Cell::new(None) };
}

/// A game that is given by its moves gets the budget once more for every so many positions.
const POSITIONS_PER_BUDGET: usize = 1000;
/// The most budgets that such a game gets in all.
const MOST_BUDGETS: usize = 10;

/// A watcher is called whenever the steps that are left pass a multiple of this.
const STEPS_PER_WATCH: u64 = 1 << 19;

/// Gives each call that `work` makes on this thread `steps` steps, in place of [`DEFAULT_BUDGET`].
///
/// What the thread remembers from earlier calls costs next to nothing, so a call may succeed where
/// it would have failed as the first. It never fails where it would have succeeded.
///
/// # Example: give up early on a sum
///
/// ```
/// use onside_core::{Limit, Value, with_budget};
///
/// let (g, h): (Value, Value) = ("{3|{2|1}}".parse()?, "upon".parse()?);
/// assert_eq!(with_budget(100, || g.checked_add(&h)), Err(Limit::Work(100)));
/// assert!(g.checked_add(&h).is_ok());
/// # Ok::<(), onside_core::ParseError>(())
/// ```
pub fn with_budget<T>(steps: u64, work: impl FnOnce() -> T) -> T {
    setting(&STEPS, steps, work)
}

/// Gives all the calls that `work` makes on this thread `steps` steps between them.
///
/// Inside it, [`with_budget`] can hold one call to fewer steps than are left, but cannot give it more.
///
/// # Example: bound the work of a whole loop
///
/// ```
/// use onside_core::{Limit, Value, with_shared_budget};
///
/// let switch = |n: i32| Value::of_options(&[Value::number(n)?], &[Value::number(-n)?]);
/// let all: Result<Vec<Value>, Limit> = with_shared_budget(10_000, || (1..10_000).map(switch).collect());
/// assert_eq!(all, Err(Limit::Work(10_000)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn with_shared_budget<T>(steps: u64, work: impl FnOnce() -> T) -> T {
    Budget::for_answer_of(steps, |budget| {
        setting(&SHARED, Some(budget.left), || {
            let result = with_budget(steps, work);
            budget.left = SHARED.get().unwrap_or(0);
            result
        })
    })
}

/// Makes one answer of several calls.
pub fn as_one_answer<T>(work: impl FnOnce() -> T) -> T {
    with_shared_budget(current_budget(), work)
}

/// Does work that is ours and not the caller's, such as reading a stored name, whatever budget is set.
pub fn with_own_budget<T>(work: impl FnOnce() -> T) -> T {
    setting(&SHARED, None, || with_budget(DEFAULT_BUDGET, work))
}

/// Has the answers that `work` asks for on this thread call `watcher` every few milliseconds.
///
/// It may stop the work by unwinding. The thread then forgets what it had remembered, and a solver
/// that was at work must not be used again.
#[inline]
pub fn with_watcher<T>(watcher: fn(), work: impl FnOnce() -> T) -> T {
    setting(&WATCHER, Some(watcher), work)
}

/// Calls the watcher now, if there is one. It is for a loop whose work spends no budget.
pub fn watch() {
    WATCHER.get().inspect(|watcher| watcher());
}

/// The steps that this thread gives an answer.
pub fn current_budget() -> u64 {
    STEPS.get()
}

/// Gives a cell a value for the time of `work`, even if that panics.
pub(crate) fn setting<V: Default, T>(
    cell: &'static LocalKey<Cell<V>>,
    value: V,
    work: impl FnOnce() -> T,
) -> T {
    struct Earlier<V: Default + 'static>(&'static LocalKey<Cell<V>>, V);
    impl<V: Default> Drop for Earlier<V> {
        fn drop(&mut self) {
            self.0.set(std::mem::take(&mut self.1));
        }
    }
    let _earlier = Earlier(cell, cell.replace(value));
    work()
}

/// Steps of work that a computation may still take. A step is a few nanoseconds.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    granted: u64,
    left: u64,
}

impl Budget {
    /// A budget of so many steps.
    pub fn new(steps: u64) -> Self {
        Self { granted: steps, left: steps }
    }

    /// For work whose size is already bounded.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Works out one answer from the budget that the caller has set.
    #[inline]
    pub(crate) fn for_answer<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        Self::for_answer_of(STEPS.get(), work)
    }

    /// Works out one answer in so many steps, which come out of the shared ones if there are any.
    #[inline]
    pub(crate) fn for_answer_of<T>(steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = SHARED.get().map_or(steps, |shared| shared.min(steps));
        let mut budget = Self { granted: steps, left: before };
        let result = work(&mut budget);
        let spent = before.saturating_sub(budget.left);
        SHARED.set(SHARED.get().map(|shared| shared.saturating_sub(spent)));
        result
    }

    /// Lets the budget grow with a game that is given by its moves, as more of its positions are met.
    /// Each adds a thousandth of the budget, until the game has ten budgets in all.
    pub(crate) fn extend(&mut self, positions: Range<usize>) {
        let counted = positions.start..positions.end.min((MOST_BUDGETS - 1) * POSITIONS_PER_BUDGET);
        let each = self.granted / POSITIONS_PER_BUDGET as u64;
        self.grant(each.saturating_mul(counted.len() as u64));
    }

    /// The steps for guessing the values on a cycle of so many positions, while it is too large for all of
    /// them to be compared with one another. Guessing that succeeds takes few steps for each position,
    /// so this is well below what such a game has, and a hopeless cycle is refused quickly.
    pub(crate) fn for_guessing(&self, positions: usize) -> u64 {
        self.granted.saturating_add((self.granted / 200_000).saturating_mul(positions as u64))
    }

    /// Adds some steps.
    pub(crate) fn grant(&mut self, steps: u64) {
        self.left = self.left.saturating_add(steps);
    }

    /// Does some work with at most `steps` of what `budget` finds in `owner`.
    pub(crate) fn within<Owner, T>(
        owner: &mut Owner,
        budget: fn(&mut Owner) -> &mut Self,
        steps: u64,
        work: impl FnOnce(&mut Owner) -> T,
    ) -> T {
        let held_back = budget(owner).hold_back_all_but(steps);
        let result = work(owner);
        budget(owner).grant(held_back);
        result
    }

    /// Leaves at most so many steps, and gives the number of the others.
    pub(crate) fn hold_back_all_but(&mut self, steps: u64) -> u64 {
        let held_back = self.left.saturating_sub(steps);
        self.left -= held_back;
        held_back
    }

    /// The steps that have not been spent.
    pub(crate) fn left(&self) -> u64 {
        self.left
    }

    /// Spends all that is left on work that needed more, and gives the limit that it passed.
    pub(crate) fn exhaust(&mut self) -> Limit {
        self.left = 0;
        Limit::Work(self.granted)
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        let before = self.left;
        self.left = before.checked_sub(steps as u64).ok_or(Limit::Work(self.granted))?;
        if before ^ self.left >= STEPS_PER_WATCH {
            self.call_watcher();
        }
        Ok(())
    }

    /// Unlimited work is not watched, since it may be filling a static, which unwinding would poison.
    #[cold]
    #[inline(never)]
    fn call_watcher(&self) {
        if let Some(watcher) = WATCHER.get().filter(|_| self.granted != u64::MAX) {
            watcher();
        }
    }
}

/// What common pieces of work cost, in steps.
pub(crate) mod cost {
    /// A few reads and a comparison.
    pub const GLANCE: usize = 5;
    /// Finding something in a hash table.
    pub const LOOKUP: usize = 30;
    /// Working out and remembering one comparison, apart from the comparisons that it makes.
    pub const COMPARISON: usize = 40;
    /// Allocating something, and keeping it.
    pub const RECORD: usize = 100;
    /// Keeping one option of a form, or one move of a graph.
    pub const MOVE: usize = 4;
}
