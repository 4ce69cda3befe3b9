//! The stated limits.

/// The most positions that are compared all with all: one for each class of a strongly connected
/// component, or those of a side that has no stopper form.
pub(crate) const MAX_POSITIONS: usize = 4096;
/// The longest chain of options in a game, not counting those inside numbers.
pub(crate) const MAX_DEPTH: usize = 10_000;
/// The largest `n` in `*n`, `^n`, `^[n]`, `^<n>` and `n.G`.
pub(crate) const MAX_MULTIPLE: u16 = 1023;

/// A limit that an input or a computation would have passed.
///
/// # Example: try again with a larger budget
///
/// ```
/// use onside_core::{DEFAULT_BUDGET, Limit, Value, with_budget};
///
/// let (g, h): (Value, Value) = ("{5|{2|1}}".parse()?, "upon".parse()?);
/// let sum = match with_budget(100, || g.checked_add(&h)) {
///     Err(Limit::Work(_)) => with_budget(DEFAULT_BUDGET, || g.checked_add(&h))?,
///     other => other?,
/// };
/// assert!(!sum.is_finite());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The budget of work ran out after this many steps. [`with_budget`](crate::with_budget) raises
    /// it, and for NoGo [`NogoSolver::with_budget`](crate::NogoSolver::with_budget) does.
    #[error("this takes more than the limit of {} steps of work", in_words(*.0))]
    Work(u64),
    /// A number is too large.
    #[error("a number is beyond the limit of 10^18")]
    Magnitude,
    /// A number is too fine.
    #[error("a denominator is beyond the limit of 2^60")]
    Denominator,
    /// A fraction in the thermograph of a game with kos is too large or too fine.
    #[error("a fraction is beyond the limit of 2^127 for its numerator and its denominator")]
    Fraction,
    /// A nimber or a multiple is too large.
    #[error("a nimber or multiple is beyond the limit of {MAX_MULTIPLE}")]
    Multiple,
    /// A chain of options is too long.
    #[error("the game is deeper than the limit of {MAX_DEPTH} moves")]
    Depth,
    /// More positions than this must be worked on at once.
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
    /// A board in the notation has more squares than this.
    #[error("the board has more than the limit of {0} squares")]
    Squares(usize),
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
    /// Positions that all lead to one another fall into more classes than this, as they do if they have
    /// more distinct values.
    #[error(
        "on one cycle, more than the limit of {0} kinds of position would have to be told apart: it has too many distinct values"
    )]
    Classes(usize),
}

/// A number of steps, in millions unless it is a fraction of one.
fn in_words(steps: u64) -> String {
    match steps {
        1..1_000_000 => steps.to_string(),
        _ => format!("{} million", steps as f64 / 1e6),
    }
}

/// Runs one level of a recursion whose depth the input decides, on a new stack if this one is low.
#[inline]
pub fn deeper<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 2 << 20, level)
}
