//! The stated limits, and the budget of work that enforces most of them.

use std::cell::Cell;

/// The most positions that are compared all with all: those of one strongly connected component, or
/// of a side that has no stopper form.
pub(crate) const MAX_POSITIONS: usize = 4096;
/// The longest chain of options in a game, not counting those inside numbers.
pub(crate) const MAX_DEPTH: usize = 10_000;
/// The largest `n` in `*n`, `^n`, `^[n]`, `^<n>` and `n.G`.
pub(crate) const MAX_MULTIPLE: u16 = 1023;

/// A limit that an input or a computation would have passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The budget of work, in steps, ran out.
    #[error("this takes more than the limit of {} million steps of work", *.0 as f64 / 1e6)]
    Work(u64),
    /// A number is too large.
    #[error("a number is beyond the limit of 10^18")]
    Magnitude,
    /// A number is too fine.
    #[error("a denominator is beyond the limit of 2^60")]
    Denominator,
    /// A nimber or a multiple is too large.
    #[error("a nimber or multiple is beyond the limit of {MAX_MULTIPLE}")]
    Multiple,
    /// A chain of options is too long.
    #[error("the game is deeper than the limit of {MAX_DEPTH} moves")]
    Depth,
    /// More positions than this must be worked on at once, as those on one cycle must.
    #[error("more than the limit of {0} positions would have to be worked on at once")]
    Positions(usize),
    /// A sum to be played out has more combinations of its parts' positions than this.
    #[error("to be played out, the sum has more than the limit of {0} positions")]
    Combinations(usize),
    /// More short games than this would have to be remembered.
    #[error("the work meets more than the limit of {0} short games")]
    Values(usize),
    /// The positions of a game, with their moves or their values, take more bytes than this.
    #[error("the game's positions take more than the limit of {} MiB of memory", .0 >> 20)]
    Memory(usize),
    /// A text has more bytes than this.
    #[error("the text is longer than the limit of {0} bytes")]
    Length(usize),
    /// A value in braces would take more bytes than this.
    #[error("written out in braces, the value is longer than the limit of {0} bytes")]
    Braces(usize),
    /// A sum has more parts than this.
    #[error("the sum has more than the limit of {0} parts")]
    Parts(usize),
    /// A NoGo board has more than 361 points.
    #[error("the board has more than the limit of 361 points")]
    Points,
    /// A part of a NoGo board has more points than this where someone may move.
    #[error("a part of the board has more than the limit of {0} playable points")]
    Playable(usize),
    /// Brackets are nested more deeply than this.
    #[error("brackets are nested beyond the limit of {0}")]
    Nesting(usize),
    /// The label of a position has more bytes than this.
    #[error("this name is longer than the limit of {0} bytes for a label")]
    Label(usize),
}

/// Steps of work that a computation may still take. A step is a few nanoseconds.
#[derive(Debug, Clone)]
#[doc(hidden)]
pub struct Budget {
    granted: u64,
    left: u64,
}

impl Budget {
    pub fn new(steps: u64) -> Self {
        Self { granted: steps, left: steps }
    }

    /// For work whose size is already bounded.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Adds the share of a game with this many positions, so that size alone does not exhaust it: the
    /// budget again for each of the first three thousands, which may all be compared with one
    /// another, and again for every 200,000.
    pub fn extend(&mut self, positions: usize) {
        let positions = positions as u64;
        let of_one_component = (self.granted / 1000).saturating_mul(positions.min(3000));
        let of_many = (self.granted / 200_000).saturating_mul(positions);
        self.left = self.left.saturating_add(of_one_component).saturating_add(of_many);
    }

    /// Does some work that may fail, with at most `steps` of what `budget` finds in `owner`.
    pub fn within<Owner, T>(
        owner: &mut Owner,
        budget: fn(&mut Owner) -> &mut Self,
        steps: u64,
        work: impl FnOnce(&mut Owner) -> T,
    ) -> T {
        let held_back = budget(owner).left.saturating_sub(steps);
        budget(owner).left -= held_back;
        let result = work(owner);
        budget(owner).left += held_back;
        result
    }

    /// The steps that have not been spent.
    pub fn left(&self) -> u64 {
        self.left
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.left = self.left.checked_sub(steps as u64).ok_or(Limit::Work(self.granted))?;
        Ok(())
    }
}

impl Default for Budget {
    /// The budget of one call.
    fn default() -> Self {
        Self::new(STEPS.get())
    }
}

/// The steps of work that one expression, comparison or game to play may take: one to three seconds.
pub const DEFAULT_BUDGET: u64 = 400_000_000;

thread_local!(static STEPS: Cell<u64> = const { Cell::new(DEFAULT_BUDGET) });

/// Gives each call that `work` makes on this thread `steps` steps, in place of [`DEFAULT_BUDGET`].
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
    /// Puts the earlier budget back, even if the work panics.
    struct Earlier(u64);
    impl Drop for Earlier {
        fn drop(&mut self) {
            STEPS.set(self.0);
        }
    }
    let _earlier = Earlier(STEPS.replace(steps));
    work()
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

/// Runs one level of a recursion whose depth the input decides, on a new stack if this one is low.
#[inline]
pub fn deeper<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 2 << 20, level)
}
